"""Numba's `njit`, with a cache that may be damaged or full.

Numba itself raises on a cache file that was cut short, and runs whatever bytes a whole one holds.
"""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, serialize

Function = TypeVar("Function", bound=Callable[..., Any])


def njit(*, cache: bool = False, **options: Any) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        dispatcher = numba.njit(**options)(function)
        if cache:
            dispatcher._cache = _OptionalCache(function)
        return cast(Function, dispatcher)

    return decorate


class _WithChecksum(caching.CompileResultCacheImpl):
    """Stores a checksum with each compiled function, and refuses code that fails it."""

    def reduce(self, cres: Any) -> tuple[int, bytes]:
        stored = serialize.dumps(super().reduce(cres))
        return zlib.crc32(stored), stored

    def rebuild(self, target_context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, stored = payload
        if zlib.crc32(stored) != checksum:
            raise ValueError("the cached code is damaged")
        return super().rebuild(target_context, pickle.loads(stored))


class _OptionalCache(caching.FunctionCache):
    """A Numba cache whose failure to load or to save only costs a compilation."""

    _impl_class = _WithChecksum

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that cannot be replaced
            super().save_overload(sig, data)
