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
        """Sleep for `seconds`, or until a stop signal. Return whether one has come."""
        end = time.monotonic() + seconds
        while not self.received and time.monotonic() < end:
            time.sleep(0.05)
        return self.received

    def let_them_kill(self) -> None:
        """Let SIGTERM and SIGINT end the process at once, as they do by default.

        Call this just before `exec`. A signal that only set `received` would be
        forgotten when the process is replaced.
        """
        for number in STOPS:
            signal.signal(number, signal.SIG_DFL)

    def note(self, *_: object) -> None:
        """Set `received`. This is the signal handler for SIGTERM and SIGINT."""
        self.received = True


@contextmanager
def stop_signals() -> Iterator[StopSignals]:
    """Yield a StopSignals that records SIGTERM and SIGINT during the block.

    Outside the main thread it records nothing, since no handler can be set there.
    """
    signals = StopSignals()
    before = {}
    if threading.current_thread() is threading.main_thread():
        before = {number: signal.signal(number, signals.note) for number in STOPS}
    try:
        yield signals
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
