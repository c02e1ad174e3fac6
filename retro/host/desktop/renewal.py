"""Replaces the game's process with a new one, which carries on where it left off.

That is needed before pyxel's frame clock stops, and after a crash in a kiosk.
"""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from retro.content.files import PACKAGE
from retro.content.graphics.geometry import Rect
from retro.content.saves.codec import Json, from_json, to_json
from retro.host.desktop.signals import StopSignals

# This environment variable names the file that holds the handover.
HANDOVER = "RETROPEGS_HANDOVER"
# This one is set for a child whose parent waits for it. Such a child asks its parent
# for the next process by exiting with RENEW_ME.
WAITING = "RETROPEGS_WAITING"
RENEW_ME = 75

LONGEST_PAUSE = 60  # seconds
HEALTHY_AFTER = 600  # seconds; a run that lasted this long forgets earlier crashes
# The seconds that a child has to end by itself. On Windows, `terminate` gives it no
# time to save.
_GRACE = 2 if sys.platform == "win32" else 0


class Handover(NamedTuple):
    """The state that a process passes to the process that replaces it."""

    app: Json | None = None  # a snapshot
    # The config and options, frozen, in case their files have been broken since.
    settings: str | None = None
    fullscreen: bool | None = None
    rect: Rect | None = None  # of the window
    crashes: int = 0


def read_handover() -> Handover:
    """Read and delete the file of state that the previous process left.

    Return an empty Handover if there is no such file, as on a first run.
    """
    with suppress(KeyError, OSError, ValueError):
        file = Path(os.environ.pop(HANDOVER))
        data = file.read_bytes()
        file.unlink()
        return from_json(Handover, json.loads(data))
    return Handover()


def keeps_process(argv: Sequence[str] | None) -> bool:
    """Return whether a restart can use `exec`, which keeps the same process id.

    It cannot on Windows, or if another Python program has called the game and passed it
    `argv`.
    """
    return argv is None and sys.platform != "win32"


def replace_process(
    handover: Handover, argv: Sequence[str] | None, signals: StopSignals
) -> NoReturn:
    """Start the game in a new process, and never return.

    This normally uses `exec`. Where it cannot, this process runs the new one as a
    child, and raises SystemExit with the child's status. That happens on Windows, and
    when `argv` is given. `argv` means that another program called the game, and `exec`
    would start that program again.
    """
    if sys.stdout:
        sys.stdout.flush()
    file = _write_handover(handover, os.environ.get(WAITING))
    if WAITING in os.environ:
        raise SystemExit(RENEW_ME)
    environment = _environment(file, argv)
    command = _command(argv)
    if keeps_process(argv):
        signals.let_them_kill()
        if not signals.received:
            os.execve(sys.executable, command, environment)
        raise SystemExit(0)
    environment[WAITING] = file
    status = RENEW_ME
    while status == RENEW_ME:
        status = _run_child(command, environment, signals)
    raise SystemExit(status)


def pause_after(crashes: int) -> int:
    """Return the seconds to wait before a restart, which double with each crash."""
    return int(min(2 ** (crashes - 1), LONGEST_PAUSE))


def _environment(handover_file: str, argv: Sequence[str] | None) -> dict[str, str]:
    """Return the new process's environment."""
    environment = os.environ | {HANDOVER: handover_file}
    if argv is not None:
        # The calling program may have found the game by a path of its own.
        folders = filter(None, (str(PACKAGE.parent), os.environ.get("PYTHONPATH")))
        environment["PYTHONPATH"] = os.pathsep.join(folders)
    return environment


def _command(argv: Sequence[str] | None) -> list[str]:
    """Return the command that starts the new process."""
    if argv is not None:
        return [sys.executable, "-m", "retro", *argv]
    if getattr(sys, "frozen", False):
        # A program made by `pyxel app2exe` is its own Python.
        return [sys.executable, *sys.argv[1:]]
    return [sys.executable, *sys.orig_argv[1:]]


def _write_handover(handover: Handover, name: str | None) -> str:
    """Write the handover to a file, and return the file's name.

    A handover is too large for an environment variable. If the file cannot be written,
    as on a full disk, the new process starts afresh.
    """
    from tempfile import mktemp  # slow to import

    name = name or mktemp(".json", "retropegs-")
    open_privately = partial(os.open, mode=0o600)
    with suppress(OSError), open(name, "x", opener=open_privately) as file:
        json.dump(to_json(handover), file)
    return name


def _run_child(
    command: list[str], environment: dict[str, str], signals: StopSignals
) -> int:
    """Run the game as a child process, and return its exit status.

    If this process gets SIGTERM or SIGINT, it ends the child and returns 0.
    """
    import subprocess  # slow to import

    with subprocess.Popen(command, env=environment) as child:
        if sys.platform == "win32":
            from retro.host.desktop.win32.process import end_with_this_process

            end_with_this_process(child.pid)
        while child.poll() is None:
            if signals.wait(0.25):
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_GRACE)
                child.terminate()
                child.wait()
    return 0 if signals.received else abs(child.returncode)
