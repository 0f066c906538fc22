"""Decides when freed memory goes back to the system. Only glibc has these settings."""

import ctypes
import gc
from functools import cache

LARGEST_REUSED_BLOCK = 32 * 2**20  # bytes; glibc asks the system anew for each larger one
M_TRIM_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -4, -8  # from malloc.h


def share_one_heap() -> None:
    """Makes all later threads share a heap, or each would keep tens of megabytes that it freed."""
    _call("mallopt", M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """Returns freed memory to the system, which takes some tens of milliseconds."""
    gc.collect()
    _call("malloc_trim", 0)


@cache
def reuse_large_blocks() -> None:
    """Keeps freed blocks of any size for the next frame, from now on.

    DDS and rclpy copy each frame several times, and fresh pages cost more than the copying.
    """
    _call("mallopt", M_MMAP_MAX, 0)
    _call("mallopt", M_TRIM_THRESHOLD, 2**30)


def _call(name: str, *arguments: int) -> None:
    if function := getattr(ctypes.CDLL(None), name, None):
        function(*arguments)
