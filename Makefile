PYTHON ?= python3
export DENO_NO_UPDATE_CHECK := 1
BIN := .venv/bin
READY := .venv/.ready
# In the order of the folders. By size, the slowest files would come last, and one worker would finish alone.
PYTEST := $(BIN)/pytest -n 2 --dist loadscope --no-loadscope-reorder
STORAGE := tests/datamgr/records tests/datamgr/test_webhook.py tests/api/cli/test_rulebooks.py
API_AND_SEARCH := tests/api/http tests/datamgr/documents/index tests/datamgr/documents/search/test_search.py \
	tests/agents/chat/serving/test_claims.py

.PHONY: run test test-slow lint setup screenshots lock editor

run: setup
	$(BIN)/rulebound serve --watch $(ARGS)

test: setup
	$(PYTEST) -m "not slow"
	$(PYTEST) --servers $(STORAGE)

test-slow: setup
	$(PYTEST) -m slow
	$(PYTEST) --servers $(API_AND_SEARCH)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint --quiet
	$(BIN)/deno fmt --quiet --check

setup: $(READY)

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebound needs Python 3.11 or later: make PYTHON=python3.12")'
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q engine datamgr agents api
	touch $@

screenshots: setup
	SCREENSHOTS=.venv/screenshots $(BIN)/pytest tests/api/console -k "corrected or tried_case or one_is_rejected"
	cp .venv/screenshots/desk-verdict-1280.png docs/desk.png
	cp .venv/screenshots/decision-1280.png docs/studio.png
	cp .venv/screenshots/drafted-doubt-1280.png docs/drafting.png

# Bundles the studio's text editor, which ships in the package. It needs Node.js.
editor:
	cd api/console/editor && npm install --silent --no-package-lock && npm run --silent build && rm -r node_modules

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--output-file constraints.txt pyproject.toml
