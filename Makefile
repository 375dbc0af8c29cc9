# Each target does all its own set-up. Flags go in ARGS: make run ARGS="--port 8080"
PYTHON ?= python3
BIN := .venv/bin
JS_BIN := .tools/lint/node_modules/.bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test quick lint bench soak spec clients test-tools kernel

run: .venv/.product
	@PYTHONDONTWRITEBYTECODE= exec $(BIN)/raspisnoy serve $(ARGS)

test: test-tools
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

quick: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2 tests/domain tests/projections \
		--ignore tests/projections/bots --ignore tests/projections/sheets $(ARGS)

lint: .venv/.dev .tools/lint/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(JS_BIN)/biome check --error-on-warnings
	$(JS_BIN)/tsc

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(ARGS)

soak: .venv/.dev
	$(BIN)/python -m tests.faults $(ARGS)

spec: kernel
	$(BIN)/python -m tests.api_spec.recording
	$(BIN)/python -m tools.page_rulebook
	$(BIN)/raspisnoy openapi > .venv/openapi.json
	mv .venv/openapi.json api-spec/openapi.json

clients: .venv/.dev
	@tests/api_spec/install-openapi-generator
	$(BIN)/pytest tests/api_spec/generated_clients.py $(ARGS)

test-tools: kernel .tools/lint/installed
	@tests/install-tools

# Compiled once, before anything waits for it with a time limit.
kernel: .venv/.dev
	@$(BIN)/python -c 'import raspisnoy_projections.bots.kernel'

.tools/lint/installed: Makefile
	npm install --silent --no-save --no-package-lock --prefix .tools/lint \
		@biomejs/biome@2.6.12 typescript@7.1.2 @types/node@20.19.43
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Raspisnoy needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Serving imports a small part of what is installed, so compiling all of it first would only delay the start.
.venv/.product: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --no-compile --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev]'
	@touch $@ .venv/.product
