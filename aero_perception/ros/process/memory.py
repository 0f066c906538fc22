"""Decides when freed memory goes back to the system."""

import ctypes
import gc
from functools import cache

LARGEST_REUSED_BLOCK = 32 * 2**20  # bytes; glibc asks the system anew for each larger one
THREAD_HEAP_BYTES = 64 * 2**20
M_TOP_PAD, M_MMAP_MAX = -2, -4  # from malloc.h


def release_freed_memory() -> None:
    """Returns freed memory to the system, which takes some tens of milliseconds.

    glibc keeps what each thread has freed, so frame-sized holes would add up over a shift.
    """
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


@cache
def reuse_large_blocks() -> None:
    """Makes glibc keep freed blocks of up to 64 MB for the next frame, from now on.

    DDS and rclpy copy each frame several times, and fresh pages cost more than the copying.
    """
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(M_MMAP_MAX, 0)
        set_option(M_TOP_PAD, THREAD_HEAP_BYTES)  # or a heap is given back as soon as it is empty
