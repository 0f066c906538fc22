"""Where caches lie. Each only saves time, so the package runs where none can be kept."""

from __future__ import annotations

import atexit
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def user_cache() -> Path | None:
    """The user's cache folder, or None for a user without a home, as in a container."""
    root = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    return root if root.is_absolute() else None


def ensure_numba_cache() -> None:
    """Gives Numba a temporary cache folder if it has none, since `njit(cache=True)` would raise."""
    chosen, user = os.environ.get("NUMBA_CACHE_DIR"), user_cache()
    beside_source = Path(__file__).parents[1] / "shapes" / "__pycache__"
    places = chosen and Path(chosen), beside_source, user and user / "numba"  # in Numba's order
    if any(_can_write(place) for place in places if place):
        return
    for parent in (None, "/dev/shm"):  # a read-only container has only the second
        with suppress(OSError):
            # A new one, because Numba runs what it finds there.
            os.environ["NUMBA_CACHE_DIR"] = folder = tempfile.mkdtemp(".numba", dir=parent)
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            break
    if numba := sys.modules.get("numba"):
        numba.config.reload_config()


def _can_write(folder: Path) -> bool:
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    return os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)  # noqa: PTH112
