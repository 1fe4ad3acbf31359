PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin

.PHONY: setup run test lint

setup: .venv/with-test

run: .venv/with-test
	exec $(BIN)/longwood serve --host $(HOST) --port $(PORT)

test: .venv/with-test
	$(BIN)/pytest $(ARGS)

lint: .venv/with-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/longwood makemigrations --check --dry-run
	npx tsc -p jsconfig.json
	node .ci/compat/check.js frontend/static frontend/templates
	node .ci/check-asyncapi.js docs/asyncapi.yaml

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/with-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[$*]'
	touch $@ .venv/with-test

node_modules: package.json
	npm install --silent
	touch $@
