PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: install demo test test-faults test-gpu lint

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/hoptrail predict examples/questions.jsonl --out runs/demo --overwrite
	@$(BIN)/hoptrail show runs/demo
	$(BIN)/hoptrail evaluate runs/demo examples/questions.jsonl

# The tests are offline, so the shipped models' encoders are fetched first. Without them, their tests are skipped.
test: install
	-$(BIN)/hoptrail download
	$(BIN)/pytest -m 'not faults' $(PYTEST_FLAGS)

test-faults: install
	$(BIN)/pytest -m faults $(PYTEST_FLAGS)

test-gpu: install
	$(BIN)/pytest --gpu $(PYTEST_FLAGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
