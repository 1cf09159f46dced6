PYTHON ?= python3
BIN := .venv/bin

.PHONY: help demo play test test-all lint chaos bench catalogues

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-10s %s\n", $$1, $$2}' Makefile

demo: .venv/installed ## Play in the browser, with no account and no Redis
	@$(BIN)/bluffline demo

play: .venv/installed ## Play with real friends on Telegram, from this computer
	@$(BIN)/bluffline play

test: .venv/installed-dev ## Run the quick tests
	$(BIN)/pytest -n 3 --dist worksteal -m "not slow"

test-all: .venv/installed-dev .venv/node_modules/axe-core ## Run those and the browser, process and failover tests
	$(BIN)/pytest -n 4 --dist worksteal

lint: .venv/installed-dev ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: .venv/installed-dev ## Simulate evenings, then play 50 games while processes are killed
	$(BIN)/python -m tests.simulation --steps 50000 --processes 2
	$(BIN)/python -m tests.chaos $(ARGS)

bench: .venv/installed-dev ## Measure cost and speed in about five minutes; ARGS=--long for more
	$(BIN)/python -m tests.benchmarks $(ARGS)

catalogues: .venv/installed-dev ## Put new and changed wording into each language's messages.po
	$(BIN)/python -m tests.support.catalogues $(ARGS)

.venv/node_modules/axe-core: | $(BIN)/python
	npm install --silent --no-save --ignore-scripts --prefix .venv axe-core@4.14.1

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/installed
