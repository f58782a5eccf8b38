# `make play` and `make test` each set up all that they need, in .play and .venv.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(CURDIR)/.venv/node/bin:$(PATH)
# The tests start many Pythons, and each would compile the source afresh.
unexport PYTHONDONTWRITEBYTECODE

PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: play site test test-everywhere check format constraints

play:
	@sh scripts/start.sh $(ARGS)

site: .venv/.to-develop node_modules/.installed
	$(BIN)/python scripts/build_site.py $(ARGS)

test: check
	node --test tests/page/*.test.js
	$(BIN)/python scripts/prepare.py chromium
	$(PYTEST) -m "not everywhere" $(ARGS)

test-everywhere: .venv/.to-develop node_modules/.installed
	$(BIN)/python scripts/prepare.py chromium webkit firefox wine namespaces actionlint postgresql \
		caddy nginx compose
	$(PYTEST) -m everywhere $(ARGS)

check: .venv/.to-develop node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc

format: .venv/.to-develop node_modules/.installed
	$(BIN)/python scripts/protocol_types.py
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	npx biome check --write

# Pins what is installed now. Upgrade in .venv first.
constraints: .venv/.to-develop
	$(BIN)/pip list --format=freeze --exclude dragontable --exclude pip > constraints.txt

$(BIN)/pip:
	$(if $(PYTHON),,$(error Dragon Table needs Python 3.11 or later))
	$(PYTHON) -m venv .venv

.venv/.to-develop: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet 'pip>=25.1'
	$(BIN)/pip install --quiet --constraint constraints.txt --group dev --editable ".[all]"
	touch $@

node_modules/.installed: package.json | .venv/.to-develop
	$(BIN)/python scripts/prepare.py node
	npm install --no-audit --no-fund
	touch $@
