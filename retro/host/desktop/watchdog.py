"""Ends a kiosk that hangs, with status 1 and a traceback in its log.

While it is not fed, faulthandler sends tracebacks to a helper process, which counts them. That works even if
Python's lock is held. A process that is stopped or suspended sends none, however long it lies.
"""

import ctypes
import faulthandler
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from retro.host.desktop import crash_log

HANG_SECONDS = 25
FEEDINGS_PER_STRIKE = 3  # setting the timer starts a thread, so it is not done on each turn


class Watchdog:
    def __init__(self, folder: Path) -> None:
        reading, self._pipe = os.pipe()
        command = [sys.executable, "-I", "-S", crash_log.__file__, str(os.getpid()), str(folder)]
        self._helper = subprocess.Popen(command, stdin=reading, stdout=subprocess.DEVNULL)
        os.close(reading)
        self._next_feeding = 0.0
        _exit_on_signal_one(True)
        self.feed()

    def feed(self) -> None:
        if time.monotonic() > self._next_feeding:
            strike = HANG_SECONDS / crash_log.STRIKES
            self._next_feeding = time.monotonic() + strike / FEEDINGS_PER_STRIKE
            faulthandler.dump_traceback_later(strike, repeat=True, file=self._pipe)
            with suppress(OSError):  # a signal to the whole group has ended the helper
                os.write(self._pipe, crash_log.FED.encode())

    def close(self) -> None:
        if self._helper.returncode is None:
            faulthandler.cancel_dump_traceback_later()
            _exit_on_signal_one(False)
            os.close(self._pipe)
            self._helper.wait()


def _exit_on_signal_one(is_wanted: bool) -> None:
    """A handler in Python could not run in a hang. C's `_exit` can, and gets the number as its status."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGHUP, libc._exit if is_wanted else None)
