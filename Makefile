# Needs only Python 3.11+ and make: uv is installed into .uv/, and the locked dependencies into .venv/.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint format schemas evals benchmark

demo: .venv/.synced
	@rm -rf demo
	@$(BIN)/predigest init demo --example > /dev/null
	@$(BIN)/predigest run -w demo --no-model > /dev/null 2> demo/.log || { cat demo/.log >&2; exit 1; }
	@cat demo/inbox/predigest/*-e1prep.md

test: .venv/.synced
	$(BIN)/pytest -q

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.synced
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

schemas: .venv/.synced
	$(BIN)/python schemas/generate.py

evals: .venv/.synced
	$(BIN)/python -m evals

benchmark: .venv/.synced
	$(BIN)/python -m evals.benchmark

.venv/.synced: pyproject.toml uv.lock | .uv/bin/uv
	.uv/bin/uv sync --quiet --frozen --python "$$($(PYTHON) -c 'import sys; print(sys.executable)')"
	@touch $@

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet --disable-pip-version-check 'uv>=0.8'
