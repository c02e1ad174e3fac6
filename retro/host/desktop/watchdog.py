"""Ends a kiosk that hangs, with exit status 1 and a traceback in its crash log.

The timer runs in a helper process, so it works even if the game holds Python's global
interpreter lock. The helper asks faulthandler for the traceback with a signal. It does
so only after a hang, because reading the stack of a running game can crash it. Windows
has no such signal, so there the log has no traceback.
"""

import ctypes
import faulthandler
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from retro.host.desktop import crash_log

HANG_SECONDS = 25


class Watchdog:
    """Starts a helper process that ends the game if `feed` is not called in time.

    The limit is HANG_SECONDS.
    """

    def __init__(self, folder: Path) -> None:
        reading, self._pipe = os.pipe()
        arguments = [
            str(os.getpid()),
            str(folder),
            str(HANG_SECONDS),
            str(threading.get_native_id()),
        ]
        command = [sys.executable, "-I", "-S", crash_log.__file__, *arguments]
        self._helper = subprocess.Popen(
            command, stdin=reading, stdout=subprocess.DEVNULL
        )
        os.close(reading)
        self._next_feeding = 0.0
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, self._pipe)
            _exit_on_hangup(is_wanted=True)
        self.feed()

    def feed(self) -> None:
        """Tell the helper that the game is alive, at most once a second."""
        if time.monotonic() > self._next_feeding:
            self._next_feeding = time.monotonic() + 1
            with suppress(OSError):  # a signal to the whole group has ended the helper
                os.write(self._pipe, crash_log.FED)

    def close(self) -> None:
        """Stop watching, and wait for the helper to end. It may be called twice."""
        if self._helper.returncode is not None:
            return
        if sys.platform != "win32":
            faulthandler.unregister(signal.SIGUSR1)
            _exit_on_hangup(is_wanted=False)
        os.close(self._pipe)
        self._helper.wait()


def _exit_on_hangup(*, is_wanted: bool) -> None:
    """Make SIGHUP end the process with status 1, or restore the default behaviour.

    A handler written in Python could not run while the game hangs. So the handler is
    C's `_exit`, which receives the signal's number, 1, and uses it as the status.
    """
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGHUP, libc._exit if is_wanted else None)
