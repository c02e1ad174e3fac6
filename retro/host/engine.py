"""Starting pyxel, and keeping its habits away from the rest of the program."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pyxel

from retro.content.graphics.bitmap import MAX_COLOURS, Sprite, distance
from retro.content.graphics.geometry import Size

IN_BROWSER = sys.platform == "emscripten"
_ICON_COLOURS = (
    15  # pyxel takes an icon as hexadecimal digits, and one of them is transparent
)


class EngineError(Exception):
    """pyxel refused something, or panicked."""


@contextmanager
def guarded() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic is not an Exception
        raise EngineError(str(error)) from error


def set_palette(colours: list[int]) -> None:
    pyxel.colors[:] = colours + [0] * (MAX_COLOURS - len(colours))


def set_title(title: str, icon: Sprite | None) -> None:
    """Set the window's title and icon. This changes the palette."""
    pyxel.title(title)
    if icon is None:
        return
    bitmap = icon.frames[0]
    colours: list[int] = [*bitmap.colours[:_ICON_COLOURS]] or [0]
    nearest = (min(colours, key=partial(distance, colour)) for colour in bitmap.colours)
    digits = [0, *(1 + colours.index(colour) for colour in nearest)]
    set_palette([0, *map(int, colours)])
    pyxel.icon(
        [
            "".join(f"{digits[pixel]:x}" for pixel in row[:128])
            for row in bitmap.rows[:128]
        ],
        1,
        0,
    )


def start(
    size: Size,
    title: str,
    fps: int,
    *,
    scale: int | None = None,
    headless: bool = False,
) -> None:
    keywords = {"display_scale": scale, "capture_sec": 0, "headless": headless}
    init = partial(pyxel.init, *size, title, fps, pyxel.KEY_NONE, **keywords)  # type: ignore[arg-type]
    with _undisturbed(), guarded():
        # `init` goes to the folder of its caller's file. Called from no file, it stays where it is.
        eval("init()", {"init": init})


@contextmanager
def _undisturbed() -> Iterator[None]:
    """`init` takes Ctrl+C for itself, and prints where the event log may be going."""
    if IN_BROWSER:
        yield
        return
    with ExitStack() as afterwards:
        with suppress(ValueError):  # outside the main thread
            handler = signal.getsignal(signal.SIGINT)
            afterwards.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, handler)
            )
        if sys.stdout is not None:
            sys.stdout.flush()
            output = os.dup(1)
            afterwards.callback(os.close, output)
            afterwards.callback(os.dup2, output, 1)
            os.dup2(2, 1)
        yield
