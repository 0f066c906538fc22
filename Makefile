PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup setup-runtime demo test lint

setup:
	@$(PYTHON) scripts/set_up.py

# For a robot that only detects and picks on the CPU: no PyTorch.
setup-runtime:
	@$(PYTHON) scripts/set_up.py runtime

demo:
	@$(PYTHON) scripts/set_up.py unchanged
	@$(BIN)/python scripts/demo.py $(if $(INPUT),"$(INPUT)")

lint: setup
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/lint-imports

# Two at a time, because the ROS tests mostly wait.
test: lint
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile
