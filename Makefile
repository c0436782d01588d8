PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

.PHONY: repro test check lint install

repro: install .git
	"$(BIN)/dvc" repro
	@"$(BIN)/subjectivity" results

test: install
	"$(BIN)/pytest" --numprocesses auto --maxprocesses 4

check: lint test

lint: install
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

install: .venv/installed

.venv/installed: pyproject.toml constraints/pipeline.txt constraints/tools.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	test -x "$(BIN)/python" || $(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet -c constraints/pipeline.txt -c constraints/tools.txt -e '.[dev]'
	touch $@

# DVC needs a repository, and its experiments need a commit. A downloaded archive has neither.
.git:
	git init --quiet
	git add --all
	git -c user.name=subjectivity -c user.email=subjectivity@localhost commit --quiet -m "Start from a download"
