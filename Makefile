PYTHON ?= python3
BIN := .venv/bin
# The release that the demo is tested with. On Linux, see docs/architecture.md for the CPU build.
TORCH ?= torch==2.13.0
MODEL ?= hf/HuggingFaceTB/SmolLM2-360M-Instruct

.PHONY: demo test lint local view

# float32, because most CPUs run the model's own bfloat16 several times slower.
demo: local
	$(BIN)/stereotypes screen --model $(MODEL) -M dtype=float32 -M device=cpu --preset smoke \
		--max-tokens bbq_it=32 --log-dir logs/demo --html report.html

test: .venv/dev
	$(BIN)/pytest -n 2 -q

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

view: .venv/dev
	$(BIN)/inspect view

local: .venv/local

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable ".[dev]"
	touch $@

.venv/local: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile "$(TORCH)" --editable ".[local]"
	touch $@
