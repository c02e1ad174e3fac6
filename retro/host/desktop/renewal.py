"""Replacing the process: before pyxel's frame clock stops, and after a crash in a kiosk."""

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

HANDOVER = "RETROPEGS_HANDOVER"  # names the file that holds the handover
WAITING = "RETROPEGS_WAITING"  # set for a child whose parent waits, and starts the next one for it
RENEW_ME = 75  # that child's exit status
_GRACE = (
    2 if sys.platform == "win32" else 0
)  # seconds; there `terminate` gives a child no time to save
LONGEST_PAUSE = 60  # seconds
HEALTHY_AFTER = 600  # seconds; a run that lasted this long forgets earlier crashes


class Handover(NamedTuple):
    """What a process leaves to the one that replaces it."""

    app: Json | None = None  # a snapshot
    settings: str | None = (
        None  # the config and options, frozen, in case their files have been broken since
    )
    fullscreen: bool | None = None
    rect: Rect | None = None  # of the window
    crashes: int = 0


def read_handover() -> Handover:
    """In a first run, it is empty."""
    with suppress(KeyError, OSError, ValueError):
        file = Path(os.environ.pop(HANDOVER))
        data = file.read_bytes()
        file.unlink()
        return from_json(Handover, json.loads(data))
    return Handover()


def keeps_process(argv: Sequence[str] | None) -> bool:
    """Whether the new game can take this process's place, and its id. Windows has no call for that."""
    return argv is None and sys.platform != "win32"


def replace_process(
    handover: Handover, argv: Sequence[str] | None, signals: StopSignals
) -> NoReturn:
    """Start the game again, so that whoever started this process sees it running until the game ends.

    With `argv`, another program has called the game. That one is not started again: it waits for the new
    process, and SystemExit then gives it the status.
    """
    if sys.stdout:
        sys.stdout.flush()
    file = _leave(handover, os.environ.get(WAITING))
    if WAITING in os.environ:
        raise SystemExit(RENEW_ME)
    environment, command = os.environ | {HANDOVER: file}, _command(argv)
    if argv is not None:
        folders = filter(None, (str(PACKAGE.parent), os.environ.get("PYTHONPATH")))
        environment["PYTHONPATH"] = os.pathsep.join(folders)
    if keeps_process(argv):
        signals.let_them_kill()
        if not signals.received:
            os.execve(sys.executable, command, environment)
        raise SystemExit(0)
    while (
        status := _wait_for(command, environment | {WAITING: file}, signals)
    ) == RENEW_ME:
        pass
    raise SystemExit(status)


def pause_after(crashes: int) -> int:
    return int(min(2 ** (crashes - 1), LONGEST_PAUSE))


def _command(argv: Sequence[str] | None) -> list[str]:
    if argv is not None:
        return [sys.executable, "-m", "retro", *argv]
    is_frozen = getattr(
        sys, "frozen", False
    )  # by `pyxel app2exe`: the program is its own Python
    return [sys.executable, *(sys.argv if is_frozen else sys.orig_argv)[1:]]


def _leave(handover: Handover, name: str | None) -> str:
    """In a file, since it is too large for the environment. If the disk is full, the game starts afresh."""
    from tempfile import mktemp  # slow to import

    name = name or mktemp(".json", "retropegs-")
    with (
        suppress(OSError),
        open(name, "x", opener=partial(os.open, mode=0o600)) as file,
    ):
        json.dump(to_json(handover), file)
    return name


def _wait_for(
    command: list[str], environment: dict[str, str], signals: StopSignals
) -> int:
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
