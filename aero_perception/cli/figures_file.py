"""The --json file of `aero check`, `eval`, `threshold` and `bench`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aero_perception.core.outputs import Outputs


class FiguresFile:
    """A JSON file of figures, checked on construction. With no path, it does nothing."""

    def __init__(self, command: str, path: Path | None) -> None:
        self._path = path
        self._outputs = Outputs(command, "--json")
        if path:
            self._outputs.check(path)

    def write(self, figures: Mapping[str, Any]) -> None:
        if self._path:
            self._outputs.write(self._path, (json.dumps(figures, indent=2) + "\n").encode())
