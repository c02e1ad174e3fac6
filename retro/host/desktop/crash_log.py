"""A kiosk's crash.log. As a script, this is the watchdog's helper, so it imports nothing of the game."""

import ctypes
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

CRASH_LOG = "crash.log"
KEPT_BYTES = 128 * 1024
FED = b"fed\n"


def log_failure(folder: Path, report: str) -> None:
    """The newest reports are kept, up to a bound."""
    file = folder / CRASH_LOG
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = file.read_bytes() if file.exists() else b""
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{report}\n".encode(
            errors="replace"
        )
        file.write_bytes((earlier + entry)[-KEPT_BYTES:])


class _Listener(threading.Thread):
    """Reads what the game sends, until the game ends."""

    silent_seconds, traceback = 0, ""

    def run(self) -> None:
        for line in sys.stdin.buffer:
            if line == FED:
                self.silent_seconds = 0
            else:
                self.traceback += line.decode()

    def lives_for(self, seconds: float) -> bool:
        self.join(seconds)
        return self.is_alive()


def _watch(game: int, folder: Path, hang_seconds: float, thread: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game
    listener = _Listener()
    listener.start()
    # Counted, and not read from a clock: time in which both processes are suspended is one second at most.
    while listener.silent_seconds <= hang_seconds:
        if not listener.lives_for(1):
            return
        if (
            listener.silent_seconds == 0
        ):  # not at each feeding: asking for the traceback can wake the game
            listener.traceback = ""
        is_stopped = _is_stopped(game, thread, listener.silent_seconds)
        listener.silent_seconds = 0 if is_stopped else listener.silent_seconds + 1
    if sys.platform != "win32":
        os.kill(game, signal.SIGUSR1)  # asks for the traceback
    listener.join(1)
    log_failure(folder, f"the kiosk hung\n{listener.traceback}")
    if listener.is_alive():
        _end(game, listener)


def _is_stopped(game: int, thread: int, silent_seconds: int) -> bool:
    """By a signal (T) or a debugger (t). Windows tells only whoever suspends a thread once more."""
    if sys.platform == "win32" and silent_seconds > 2:
        kernel, right_to_suspend = ctypes.windll.kernel32, 2
        handle = kernel.OpenThread(right_to_suspend, False, thread)
        earlier_suspensions: int = kernel.SuspendThread(handle)
        kernel.ResumeThread(handle)
        kernel.CloseHandle(handle)
        return earlier_suspensions > 0
    with suppress(OSError):
        return b"state:\tt" in Path(f"/proc/{game}/status").read_bytes().lower()
    return False


def _end(game: int, listener: _Listener) -> None:
    if sys.platform == "win32":  # where `os.kill` takes 1 for Ctrl+Break
        kernel, right_to_terminate = ctypes.windll.kernel32, 1
        kernel.TerminateProcess(kernel.OpenProcess(right_to_terminate, False, game), 1)
    else:
        os.kill(game, signal.SIGHUP)
        if listener.lives_for(5):
            os.kill(game, signal.SIGKILL)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4]))
