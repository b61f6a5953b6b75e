PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check benchmark sweep fuzz docs

run: .venv/app
	$(BIN)/bayes-explorer $(FLAGS)

test: check
	$(BIN)/pytest -q -n 2 --dist loadfile

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/dev
	$(BIN)/python -m benchmarks

sweep: .venv/dev
	$(BIN)/python -m tools.sweep

fuzz: .venv/dev
	$(BIN)/python -m tools.fuzz

docs: .venv/dev
	$(BIN)/python -m tools.link_docs
	$(BIN)/python -m tools.pictures

.venv/app: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: .venv/app
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
