"""Catches SIGTERM and Ctrl+C, so that they end the game cleanly at any moment."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = (signal.SIGTERM, signal.SIGINT)


class StopSignals:
    """Remembers whether a signal has asked the game to stop."""

    def __init__(self) -> None:
        self.received = False

    def wait(self, seconds: float) -> bool:
        """Sleep until one is received, or for so long. Return whether one was."""
        end = time.monotonic() + seconds
        while not self.received and time.monotonic() < end:
            time.sleep(0.05)
        return self.received

    def let_them_kill(self) -> None:
        """Let the signals end the process at once, as they do by default.

        This is for the moment between two processes, when nobody could take note.
        """
        for number in STOPS:
            signal.signal(number, signal.SIG_DFL)

    def note(self, *_: object) -> None:
        """Remember that a signal has come. This is its handler."""
        self.received = True


@contextmanager
def stop_signals() -> Iterator[StopSignals]:
    """Catch the signals during the block. Only the main thread can do that."""
    signals = StopSignals()
    before = {}
    if threading.current_thread() is threading.main_thread():
        before = {number: signal.signal(number, signals.note) for number in STOPS}
    try:
        yield signals
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
