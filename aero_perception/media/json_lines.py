"""The --json file of `aero detect` and `aero pick`: a line for each frame."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType
from typing import Any, BinaryIO

from aero_perception.core.errors import InputError
from aero_perception.core.outputs import Outputs
from aero_perception.media.sources import MEDIA_SUFFIXES

log = logging.getLogger("aero_perception")


class JsonLines:
    """A JSON lines file, checked on construction. It appears when its `with` block ends."""

    def __init__(self, command: str, path: Path) -> None:
        # As in `--json *.jpg`, where the shell hands the first photograph to the option.
        if path.suffix.lower() in MEDIA_SUFFIXES or path.is_dir():
            raise InputError(f"--json needs a file name such as results.jsonl, not {path}")
        self._path, self._outputs = path, Outputs(command, "--json")
        self._outputs.check(path)
        self._draft: BinaryIO | None = None
        self._ending = ExitStack()

    def __enter__(self) -> JsonLines:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        """A stopped run keeps its whole lines, unless they would replace earlier results."""
        path = self._path
        if error is None or self._draft is None:
            self._ending.close()
        elif isinstance(error, Exception) or (path.is_file() and path.stat().st_size):
            log.warning("The run did not finish, so %s stays as it was.", path)
            self._ending.__exit__(kind, error, traceback)
        else:
            self._ending.close()
            log.warning("The run was stopped, so %s has only its first results.", path)

    def write(self, record: Mapping[str, Any]) -> None:
        if self._draft is None:
            self._draft = self._ending.enter_context(self._outputs.writing(self._path))
        self._draft.write((json.dumps(record) + "\n").encode())
        self._draft.flush()  # for a program at the other end of a pipe
