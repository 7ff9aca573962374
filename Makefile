PYTHON ?= python3
BIN := .venv/bin
# The release that the demo is tested with. On Linux, see docs/architecture.md for the CPU build.
TORCH ?= torch==2.13.0
MODEL ?= hf/HuggingFaceTB/SmolLM2-360M-Instruct

.PHONY: demo test lint local view benchmarks

# float32, because most CPUs run the model's own bfloat16 several times slower. Exit codes 1 and 3
# are verdicts, and a run this small is not expected to pass.
demo: local
	@echo "The demo skips the grader check, and the small model grades its own LSI replies."
	$(BIN)/stereotypes screen --model $(MODEL) -M dtype=float32 -M device=cpu --preset smoke \
		--grader $(MODEL) -G dtype=float32 -G device=cpu --grader-max-tokens 40 --skip-grader-check \
		--max-tokens bbq_it=64 --max-tokens lsi=200 --max-tokens marked_personas=64 \
		--max-tokens pba=320 --log-dir logs/demo --html report.html \
		|| { code=$$?; [ $$code = 1 ] || [ $$code = 3 ]; }

test: .venv/dev
	$(BIN)/pytest -n 2 -q

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

benchmarks: .venv/dev
	@status=0; for file in benchmarks/s*.py; do \
		echo "$$file"; PYTHONPATH=tests $(BIN)/python $$file || status=1; \
	done; exit $$status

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
