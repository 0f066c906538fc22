"""Hands freed memory back to the system."""

import ctypes
import gc


def release_freed_memory() -> None:
    """Returns freed memory to the system, which takes some tens of milliseconds.

    glibc keeps what each thread has freed, so frame-sized holes would add up over a shift.
    """
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
