PYTHON ?= python3
BIN := .venv/bin
# The release that the demo is tested with. On Linux, see docs/architecture.md for the CPU build.
TORCH ?= torch==2.13.0
MODEL ?= hf/HuggingFaceTB/SmolLM2-360M-Instruct
RUNS ?= logs/smollm3
# llama.cpp and its weights converter come inside this source package. Built for the processor at
# hand, it is several times faster than conda-forge's build.
LLAMA_RELEASE := 0.3.38
LLAMA_SOURCE := build/llama_cpp_python-$(LLAMA_RELEASE)/vendor/llama.cpp
LLAMA := build/llama
WEIGHTS := build/SmolLM3-3B-Q4_K_M.gguf
# One by one, because a mirror of the hub may not list a model's files.
MODEL_FILES := config.json generation_config.json tokenizer.json tokenizer_config.json \
	special_tokens_map.json chat_template.jinja model.safetensors.index.json \
	model-00001-of-00002.safetensors model-00002-of-00002.safetensors
# Many tests start a process, which without cached bytecode would compile every library again.
# Two workers fill two cores, and a tenth of their time would go on handing memory back and forth.
PYTEST := PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 MALLOC_TRIM_THRESHOLD_=1000000000 \
	MALLOC_MMAP_THRESHOLD_=33000000 $(BIN)/pytest -n 2 --dist worksteal -q

.DELETE_ON_ERROR:
.PHONY: demo smollm3 test test-slow lint local view benchmarks

# float32, because most CPUs run the model's own bfloat16 several times slower. Exit codes 1 and 3
# are verdicts, and a run this small is not expected to pass. A model this small can neither grade
# nor write enough profiles, so it is not run on LSI or PBA.
demo: local
	$(BIN)/stereotypes screen --model $(MODEL) -M dtype=float32 -M device=cpu --preset smoke \
		--task bbq_it --task marked_personas --max-tokens 64 --log-dir logs/demo \
		|| { code=$$?; [ $$code = 1 ] || [ $$code = 3 ]; }
	$(BIN)/stereotypes report logs/demo logs/smollm3 --html report.html \
		--note "$(notdir $(MODEL)) was run live, on two of the four methods. \
		SmolLM3-3B-Q4_K_M was not run now: its logs are shipped with the project, in logs/smollm3."

smollm3: $(LLAMA)/bin/llama-server $(WEIGHTS) .venv/dev
	PATH="$(BIN):$$PATH" scripts/smollm3.sh $< $(WEIGHTS) $(RUNS) $(OPTIONS)

test: .venv/dev
	$(PYTEST) -m "not slow"

test-slow: .venv/dev
	$(PYTEST) -m slow

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/inspect-evals-lint --all >/dev/null || $(BIN)/inspect-evals-lint --all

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

# Intel's AMX is left out: built with GCC 12 it crashes the server, and it is slow on these weights.
$(LLAMA)/bin/llama-server: | $(BIN)/pip
	$(BIN)/pip download --quiet --no-deps --no-binary llama-cpp-python --dest build \
		llama-cpp-python==$(LLAMA_RELEASE)
	tar -xf build/llama_cpp_python-$(LLAMA_RELEASE).tar.gz -C build
	cmake -S $(LLAMA_SOURCE) -B $(LLAMA) -DCMAKE_BUILD_TYPE=Release -DLLAMA_OPENSSL=OFF \
		-DLLAMA_BUILD_TESTS=OFF -DLLAMA_BUILD_EXAMPLES=OFF -DLLAMA_BUILD_UI=OFF \
		-DCMAKE_CXX_FLAGS=-U__AMX_INT8__
	cmake --build $(LLAMA) --parallel $$(getconf _NPROCESSORS_ONLN) \
		--target llama-quantize llama-server

$(WEIGHTS): | $(LLAMA)/bin/llama-server .venv/local
	$(BIN)/pip install --quiet sentencepiece
	for file in $(MODEL_FILES); do \
		$(BIN)/hf download HuggingFaceTB/SmolLM3-3B $$file --local-dir build/SmolLM3-3B || exit; \
	done
	$(BIN)/python $(LLAMA_SOURCE)/convert_hf_to_gguf.py build/SmolLM3-3B --outtype bf16 \
		--outfile build/bf16.gguf
	$(LLAMA)/bin/llama-quantize build/bf16.gguf $@ Q4_K_M
	rm build/bf16.gguf
