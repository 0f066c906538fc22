"""Turns SIGINT and SIGTERM into an orderly exit that cannot hang."""

import os
import signal
import threading
import time

SIGNALS = {signal.SIGINT, signal.SIGTERM}
GRACE_SECONDS = 1.0


class StopSignal:
    """Waits for the signals on a thread of its own, so they interrupt nothing.

    Create it before any other thread: threads inherit the signal mask when they start.
    """

    def __init__(self) -> None:
        self.received = False
        signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
        threading.Thread(target=self._wait, name="stop_signal", daemon=True).start()

    def _wait(self) -> None:
        signal.sigwait(SIGNALS)
        self.received = True
        # Loading a model or running a slow one cannot be interrupted, and has nothing to save.
        time.sleep(GRACE_SECONDS)
        os._exit(0)
