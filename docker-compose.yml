# Settings come from a .env file beside this one: see docs/hosting/docker.md.
name: stepdice

services:
  stepdice:
    build: .
    command: ["serve", "--host", "0.0.0.0", "--no-lan", "--workers", "${STEPDICE_WORKERS:-2}"]
    init: true
    restart: unless-stopped
    ports:
      - "${STEPDICE_PUBLISH:-8000}:8000"
    environment:
      DATABASE_URL: postgres://stepdice:${POSTGRES_PASSWORD:-stepdice}@database:5432/stepdice
      STEPDICE_ADDRESS: ${STEPDICE_ADDRESS:-}
      STEPDICE_HOSTS: ${STEPDICE_HOSTS:-}
      STEPDICE_PROXIES: ${STEPDICE_PROXIES:-}
      STEPDICE_SECRET_KEY: ${STEPDICE_SECRET_KEY:-}
      STEPDICE_SIGN_UP: ${STEPDICE_SIGN_UP:-}
      STEPDICE_RATE_LIMITS: ${STEPDICE_RATE_LIMITS:-}
      STEPDICE_EMAIL_URL: ${STEPDICE_EMAIL_URL:-}
      STEPDICE_EMAIL_FROM: ${STEPDICE_EMAIL_FROM:-}
      STEPDICE_PRIVATE_WEBHOOKS: ${STEPDICE_PRIVATE_WEBHOOKS:-}
      STEPDICE_TELEGRAM_API: ${STEPDICE_TELEGRAM_API:-}
    volumes:
      - data:/data
    # Its own health check is in the Dockerfile.
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port, so only Stepdice can reach it.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stepdice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-stepdice}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket too.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "stepdice"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  data:
  database:
