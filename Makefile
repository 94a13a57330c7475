PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmarks

demo: .venv/.base
	$(BIN)/neologize blend breakfast lunch
	$(BIN)/neologize coin "an umbrella repair kiosk"

test: .venv/.test
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Repeats the runs that are stale. It needs the papers extra and `neologize data fetch`.
benchmarks: .venv/.base
	$(BIN)/neologize bench --results benchmarks/results.json \
		--page docs/benchmarks.md --page-tables benchmarks/README.md

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Installing compiles the dictionaries, so it is repeated when their compiler changes.
SETUP := pyproject.toml hatch_build.py $(wildcard dictionaries/*.py dictionaries/*.txt)

.venv/.base: $(SETUP) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[llm,mcp]'
	$(BIN)/python -m compileall -q src
	touch $@

.venv/.test: $(SETUP) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[test]'
	$(BIN)/python -m compileall -q src
	touch $@ .venv/.base

.venv/.dev: $(SETUP) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q src
	touch $@ .venv/.test .venv/.base
