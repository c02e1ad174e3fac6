"""A kiosk's crash.log. As a script, this is the watchdog's helper, so it imports nothing of the game."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

CRASH_LOG = "crash.log"
KEPT_BYTES = 128 * 1024
FED = "fed\n"
STRIKES = 5  # tracebacks in a row that make a hang
_END, _KILL = 1, 9  # signals. Windows takes the number for the exit status


def log_failure(folder: Path, report: str) -> None:
    """The newest reports are kept, up to a bound."""
    file = folder / CRASH_LOG
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = file.read_bytes() if file.exists() else b""
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{report}\n".encode(errors="replace")
        file.write_bytes((earlier + entry)[-KEPT_BYTES:])


def _watch(game: int, folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game
    strikes, traceback = 0, ""
    for line in sys.stdin:
        if line == FED:
            strikes = 0
        elif not line.startswith("Timeout"):
            traceback += line
        else:
            strikes += 1
            if strikes == STRIKES:
                log_failure(folder, f"the kiosk hung\n{traceback}")
            if strikes >= STRIKES:
                os.kill(game, _END if strikes == STRIKES else _KILL)
            traceback = ""


if __name__ == "__main__":
    _watch(int(sys.argv[1]), Path(sys.argv[2]))
