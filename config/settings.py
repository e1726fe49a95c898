"""Settings. What an operator may change comes from the environment."""

from importlib.metadata import version

from csp.constants import NONE, SELF

from config import environment, installation
from config.account_settings import *  # noqa: F403
from config.api_settings import *  # noqa: F403

# The registry of games: each is an app whose `game` module says what it adds.
GAMES = [
    "sheets.cortex",
    "sheets.frequencies",
    "sheets.supplies",
]

DATA_DIR = installation.data_dir()
DEBUG = environment.switch("STEPDICE_DEBUG", default=False)
SECRET_KEY_GIVEN = bool(environment.text("STEPDICE_SECRET_KEY"))
SECRET_KEY = environment.text("STEPDICE_SECRET_KEY") or installation.secret_key(DATA_DIR)
RATE_LIMITS = environment.switch("STEPDICE_RATE_LIMITS", default=True)
OPEN_SIGN_UP = environment.switch("STEPDICE_SIGN_UP", default=True)
PRIVATE_WEBHOOKS = environment.switch("STEPDICE_PRIVATE_WEBHOOKS", default=False)
TELEGRAM_API = environment.telegram_api()
EMAIL_CONFIGURED = bool(environment.email())
vars().update(environment.email())
DEFAULT_FROM_EMAIL = environment.text("STEPDICE_EMAIL_FROM", "stepdice@localhost")
THREADS = 4

_address = environment.address()
# The base of links meant for other people, with no trailing slash, or "". `serve` may supply the home network's.
STEPDICE_ADDRESS = _address or environment.text("STEPDICE_LAN_ADDRESS")
ALLOWED_HOSTS = environment.allowed_hosts(_address)
CSRF_TRUSTED_ORIGINS = [_address] if _address else []
TRUSTED_PROXIES = environment.proxies(_address)

_https = _address.startswith("https:")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SECURE_SSL_HOST = _address.removeprefix("https://") if _https else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# Too short for the browsers' preload list, which wants a year and is hard to leave.
SECURE_HSTS_SECONDS = 30 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
# Browsers warn of this header over plain HTTP, which a home network uses.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

INSTALLED_APPS = [
    # First, so that its `changepassword` takes the place of Django's.
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "core",
    "tables",
    "sheets",
    "sheets.portraits",
    "sheets.sharing",
    "sheets.scenes",
    "sheets.ordinary",
    *GAMES,
    "campaigns",
    "campaigns.journal",
    "campaigns.library",
    "campaigns.publishing",
    "campaigns.seat_links",
    "integrations.notices",
    "integrations.webhooks",
    "transfer",
    "home",
    "config",
]

MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",
    "config.host_check.check_host",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "core.api.cors.allow_token_requests",
    "core.middleware.RefusalMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.note_device",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [installation.ASSETS / "templates"],
        "OPTIONS": {"environment": "config.jinja.environment"},
    }
]

DATABASES = {"default": environment.database(DATA_DIR, threads=THREADS)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# It holds the log's rendered lines, and nothing else. Templates may be edited while debugging.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "TIMEOUT": 0 if DEBUG else None,
        "OPTIONS": {"MAX_ENTRIES": 4000},
    }
}

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "core.errors.stale_form"
AXES_ENABLED = RATE_LIMITS

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# RefusalMiddleware holds each view to its own size limit.
DATA_UPLOAD_MAX_MEMORY_SIZE = None

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский"), ("fr", "Français")]
LOCALE_PATHS = [installation.ASSETS / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

STATICFILES_DIRS = [installation.ASSETS / "static"]
STATIC_URL = f"/static/{installation.static_fingerprint(version('django-htmx') + version('drf-spectacular-sidecar'))}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "config.logs.Discreet", "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
