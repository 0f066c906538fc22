PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup setup-runtime demo demo-robot test lint style types pytest

setup:
	@$(PYTHON) scripts/set_up.py

# For a robot that only detects and picks on the CPU: no PyTorch.
setup-runtime:
	@$(PYTHON) scripts/set_up.py runtime

demo:
	@$(PYTHON) scripts/set_up.py unchanged
	@$(BIN)/python scripts/demo.py $(if $(INPUT),"$(INPUT)")

# A simulated arm empties one bin. Delete runs/robot to see it done anew.
demo-robot: setup
	@$(BIN)/aero experiment robot --count 1 --seed 9 --out runs/robot --animate
	@echo "Open runs/robot/bin_00/animation.webp in a browser."

lint: style types

style: setup
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/lint-imports

types: setup
	$(BIN)/python -m mypy

pytest: setup
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

# A first run of mypy takes a minute of one core, so the tests do not wait for it.
test: style
	@$(MAKE) --no-print-directory -j 2 types pytest
