"""Reads a file that a parameter names once, and again whenever it is replaced."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from aero_perception.core.errors import InputError

KEPT = 64  # files, with their earlier versions

Content = TypeVar("Content")


class FileCache(Generic[Content]):
    """Wraps a function of a path and further arguments. It is quick enough for every frame.

    An InputError is kept too, so that a damaged file is not read again for each.
    """

    def __init__(self, read: Callable[..., Content]) -> None:
        @lru_cache(KEPT)
        def outcome(_version: object, *arguments: Hashable) -> Content | InputError:
            try:
                return read(*arguments)
            except InputError as error:
                return InputError(str(error))

        self._outcome = outcome

    def __call__(self, path: str | Path, *arguments: Hashable) -> Content:
        path = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises without a home)
        try:
            status = path.stat()
        except OSError as error:
            raise InputError(f"{path.absolute()}: {error.strerror}") from error
        version = status.st_ino, status.st_size, status.st_ctime_ns
        if isinstance(outcome := self._outcome(version, path, *arguments), InputError):
            raise InputError(str(outcome))
        return outcome
