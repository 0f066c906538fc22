"""Lets a command that is told to stop write what it has."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def orderly_stop() -> Iterator[Callable[[], None]]:
    """The first SIGTERM or SIGHUP raises SystemExit, as Ctrl-C raises KeyboardInterrupt.

    Gives a function to call before the last writes, after which none of the three interrupts.
    """
    # A signal that is ignored, as under nohup, stays so.
    previous = {n: old for n in _SIGNALS if (old := signal.getsignal(n)) != signal.SIG_IGN}

    def finish_undisturbed() -> None:
        for number in previous:
            signal.signal(number, lambda *_: None)

    def stop(number: int, _: object) -> None:
        finish_undisturbed()  # a terminal and its shell may each send one
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for number in previous:
        signal.signal(number, stop)
    try:
        yield finish_undisturbed
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
