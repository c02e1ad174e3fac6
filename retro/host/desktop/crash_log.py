"""Writes a kiosk's crash.log, and ends a game that hangs.

The watchdog runs this file as a script, in a helper process. That is why it imports
none of the game's modules.
"""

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
FED = b"fed\n"  # the line by which the game says that it is alive

# Windows' access rights
_RIGHT_TO_TERMINATE = 1
_RIGHT_TO_SUSPEND = 2


def log_failure(folder: Path, report: str) -> None:
    """Append a report to crash.log, and trim the file to its last KEPT_BYTES."""
    file = folder / CRASH_LOG
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{report}\n"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = file.read_bytes() if file.exists() else b""
        log = earlier + entry.encode(errors="replace")
        file.write_bytes(log[-KEPT_BYTES:])


class _Listener(threading.Thread):
    """A thread that reads the game's heartbeats, and any traceback, from stdin."""

    silent_seconds = 0
    traceback = ""

    def run(self) -> None:
        for line in sys.stdin.buffer:
            if line == FED:
                self.silent_seconds = 0
            else:
                self.traceback += line.decode()

    def lives_for(self, seconds: float) -> bool:
        """Wait up to `seconds` for the game to exit. Return True if it still runs."""
        self.join(seconds)
        return self.is_alive()


def _watch(process_id: int, folder: Path, hang_seconds: float, thread_id: int) -> None:
    """Wait until the game exits. If it hangs first, log the hang and end the game.

    The game has hung if it sends no heartbeat for more than `hang_seconds`.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game
    listener = _Listener()
    listener.start()
    # The seconds are counted, and not read from a clock. So a time in which both
    # processes are suspended counts as one second at most.
    while listener.silent_seconds <= hang_seconds:
        if not listener.lives_for(1):
            return
        # Cleared here, and not at each FED line: the signal that asks for the
        # traceback can make the game run again, and send one.
        if listener.silent_seconds == 0:
            listener.traceback = ""
        if _is_paused(process_id, thread_id, listener.silent_seconds):
            listener.silent_seconds = 0
        else:
            listener.silent_seconds += 1
    if sys.platform != "win32":
        os.kill(process_id, signal.SIGUSR1)  # asks for the traceback
    listener.join(1)
    log_failure(folder, f"the kiosk hung\n{listener.traceback}")
    if listener.is_alive():
        _end_game(process_id, listener)


def _is_paused(process_id: int, thread_id: int, silent_seconds: int) -> bool:
    """Return whether a signal or a debugger has suspended the game's process."""
    if sys.platform == "win32" and silent_seconds > 2:
        # Windows tells this only to whoever suspends the thread once more.
        kernel = ctypes.windll.kernel32
        handle = kernel.OpenThread(_RIGHT_TO_SUSPEND, False, thread_id)
        earlier_suspensions: int = kernel.SuspendThread(handle)
        kernel.ResumeThread(handle)
        kernel.CloseHandle(handle)
        return earlier_suspensions > 0
    with suppress(OSError):
        status = Path(f"/proc/{process_id}/status").read_bytes()
        return b"state:\tt" in status.lower()  # T for a signal, and t for a debugger
    return False


def _end_game(process_id: int, listener: _Listener) -> None:
    """End the game with status 1, or kill it if that fails."""
    if sys.platform == "win32":  # where `os.kill` takes 1 for Ctrl+Break
        kernel = ctypes.windll.kernel32
        handle = kernel.OpenProcess(_RIGHT_TO_TERMINATE, False, process_id)
        kernel.TerminateProcess(handle, 1)
    else:
        os.kill(process_id, signal.SIGHUP)
        if listener.lives_for(5):
            os.kill(process_id, signal.SIGKILL)


if __name__ == "__main__":
    _watch(
        process_id=int(sys.argv[1]),
        folder=Path(sys.argv[2]),
        hang_seconds=float(sys.argv[3]),
        thread_id=int(sys.argv[4]),
    )
