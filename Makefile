PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Tests are dealt one at a time and in order, so the longest are over well before the end.
PYTEST := $(BIN)/pytest -n auto --dist load --maxschedchunk 1
CATALOGUES := $(wildcard locale/*/LC_MESSAGES/*.po)
# Checks load the settings, which must not touch anyone's real data folder.
SCRATCH := STEPDICE_DATA_DIR=$(VENV)/scratch

.PHONY: run test test-postgres check-install keep-release lint format messages bench screenshots schema requirements

## Install what is needed and serve. For example: make run ARGS="--host 0.0.0.0"
run: $(VENV)/installed
	@$(BIN)/stepdice serve $(ARGS)

test: $(VENV)/dev-installed
	$(PYTEST) $(ARGS)

## The same on a throw-away PostgreSQL cluster. Left out: browsers, and tests that have no database or bring their own.
test-postgres: $(VENV)/dev-installed
	$(BIN)/python -m scripts.cluster $(PYTEST) -m "database and not browser" \
		--ignore tests/faults --ignore tests/config $(ARGS)

## Install the last commit from a wheel and from git, outside the checkout, and compare what they serve.
check-install: $(VENV)/dev-installed
	$(BIN)/python -m scripts.check_install

## Keep a database, a backup and exports of this version, which the tests of every later one must open.
keep-release: $(VENV)/dev-installed
	$(BIN)/python -m scripts.keep_release

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates --lint
	@! LC_ALL=C.UTF-8 grep -rnE '.{121}' templates || { echo 'These template lines are over 120 characters.'; exit 1; }
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run

format: $(VENV)/dev-installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

## Bring the translation catalogues up to date with the source.
messages: $(VENV)/dev-installed
	$(BIN)/python -m scripts.messages

schema: $(VENV)/dev-installed
	$(SCRATCH) $(BIN)/python manage.py spectacular --validate --fail-on-warn --file docs/openapi.yaml

bench: $(VENV)/dev-installed
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: $(VENV)/dev-installed
	$(BIN)/python -m scripts.screenshots

## Pin the newest versions that pyproject.toml allows. Needs uv.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --upgrade pyproject.toml
requirements:
	$(PIN) -o requirements.txt
	$(PIN) --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stepdice needs Python 3.11 or later.")'
	$(PYTHON) -m venv $(VENV)

# Installing the project also compiles its catalogues.
$(VENV)/installed: requirements.txt pyproject.toml $(CATALOGUES) | $(BIN)/python
	$(INSTALL) -r requirements.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

$(VENV)/dev-installed: requirements-dev.txt $(VENV)/installed
	$(INSTALL) -r requirements-dev.txt
	@touch $@
