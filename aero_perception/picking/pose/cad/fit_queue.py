"""Fits proposals on a second thread, ahead of the one that asks for them."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from aero_perception.picking.pose.cad.cache import CachedFit


class FitQueue:
    """No fit depends on another, and only those that are taken count, so timing changes no result.

    There is one thread besides the caller's, since about half of a fit holds Python's lock.
    """

    def __init__(
        self, fit: Callable[[int], CachedFit], rows: Sequence[int], threads: int | None
    ) -> None:
        """`rows` are in the order in which they will probably be taken."""
        self._fit, self._worker = fit, ThreadPoolExecutor(1, "fit")
        has_worker = threads != 1 and len(os.sched_getaffinity(0)) > 1 and len(rows) > 1
        self._ahead = {row: self._worker.submit(fit, row) for row in rows if has_worker}
        self._own: dict[int, CachedFit] = {}  # fitted on the caller's thread, and not yet taken

    def take(self, row: int) -> CachedFit:
        """While the worker is busy with that row, the caller fits later ones."""
        if row in self._own:
            return self._own.pop(row)
        future = self._ahead.pop(row, None)
        if future is None or future.cancel():
            return self._fit(row)
        for later in list(self._ahead):
            if future.done():
                break
            if self._ahead[later].cancel():
                del self._ahead[later]
                self._own[later] = self._fit(later)
        return future.result()

    def close(self) -> None:
        """Drops the rows that are not begun."""
        self._worker.shutdown(cancel_futures=True)
