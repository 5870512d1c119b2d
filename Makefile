# Each step leaves a stamp beside its output, and runs again only when its inputs change.
# docs/operating/running.md describes the targets.

# The tests start many processes, and each would compile the whole tree again.
unexport PYTHONDONTWRITEBYTECODE

PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/pip install --disable-pip-version-check --constraint requirements.txt
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

RUNTIME := .venv/.runtime-installed
DEV_TOOLS := .venv/.dev-tools-installed
NPM := node_modules/.installed
DEX := games/pokerpg/engine/dex/data/.built
SPRITES := games/pokerpg/sprites/bundled/.built
PAGES := static/dist/.built
BUILT := $(RUNTIME) $(DEX) $(SPRITES) $(PAGES)

# Folders are listed too, so that deleting a file counts as a change. The API's types are
# generated, and leave nothing in the build.
PAGE_SOURCES := $(shell find static/src ! -name schema.d.ts ! -path static/src/common/api)

PYTHON ?= python3 python3.13 python3.12 python3.11
PYTHON_FITS := import ensurepip, sys; sys.exit(sys.version_info < (3, 11))
python = $(or \
	$(shell for each in $(PYTHON); do \
		$$each -c '$(PYTHON_FITS)' 2>/dev/null && echo $$each && break; done), \
	$(error É preciso o Python 3.11 ou mais novo, com o módulo venv (no Debian: python3-venv)))

# Vite's requirement: 20.19, 22.12, or anything after 22.
NODE_FITS := ^v(20\.(19|[2-9][0-9])|22\.(1[2-9]|[2-9][0-9])|2[3-9]|[3-9][0-9])\.
need_node = $(if \
	$(shell command -v npm >/dev/null && node --version 2>/dev/null | grep -E '$(NODE_FITS)'),, \
	$(error É preciso o Node.js 20.19+ ou 22.12+, com o npm: instale-o de https://nodejs.org))

.PHONY: run setup test test-postgresql lint bench wheel

run: $(BUILT)
	@exec $(BIN)/python manage.py serve --port $(PORT)

setup: $(BUILT) $(DEV_TOOLS)

test: setup
	npm test
	$(PYTEST)

test-postgresql: setup
	FLIPERAMA_TEST_DATABASE=postgresql $(PYTEST)

wheel: $(BUILT)
	FLIPERAMA_PREBUILT=1 $(BIN)/pip wheel --disable-pip-version-check --no-deps --wheel-dir dist .

lint: export DJANGO_SETTINGS_MODULE = tests.settings
lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py check --fail-level=WARNING
	$(BIN)/python manage.py makemigrations --check --dry-run
	PYTHON=$(BIN)/python npm run build:types
	npm run lint

bench: setup
	@status=0; for file in $(filter-out benchmarks/_%,$(wildcard benchmarks/*.py)); do \
		echo "==> $$file"; PYTHONPATH=. $(BIN)/python $$file || status=1; \
	done; exit $$status

# Node is checked here too, so that its absence is reported before anything is downloaded.
.venv/pyvenv.cfg:
	@$(need_node)
	@echo "==> Criando o ambiente Python em .venv"
	@$(python) -m venv .venv

$(RUNTIME): requirements.txt pyproject.toml .venv/pyvenv.cfg
	@echo "==> Instalando os pacotes Python"
	@$(PIP) --editable .
	@touch $@

$(DEV_TOOLS): $(RUNTIME)
	@echo "==> Instalando as ferramentas de teste"
	@$(PIP) --quiet --editable '.[dev]'
	@touch $@

$(NPM): package.json package-lock.json
	@$(need_node)
	@echo "==> Instalando os pacotes npm"
	@npm ci --include=dev --no-audit --no-fund
	@touch $@

$(DEX): $(NPM) $(shell find tools/dex)
	@$(need_node)
	@echo "==> Montando a Pokédex"
	@npm run --silent build:dex
	@touch $@

$(SPRITES): $(DEX) $(shell find tools/sprites)
	@$(need_node)
	@echo "==> Separando os sprites"
	@npm run --silent build:sprites
	@touch $@

$(PAGES): $(NPM) $(PAGE_SOURCES) $(wildcard tools/offline/*) vite.config.ts tsconfig.json | $(RUNTIME)
	@$(need_node)
	@echo "==> Compilando as páginas"
	@npm run --silent build:pages -- --logLevel warn
	@$(BIN)/python -m servestatic.compress --quiet static/dist
	@touch $@
