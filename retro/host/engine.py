"""Starts pyxel without its side effects, and sets its palette, title and icon."""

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
# pyxel takes an icon as hexadecimal digits, and one of them is transparent.
_ICON_COLOURS = 15
_LARGEST_ICON = 128
_STDOUT = 1
_STDERR = 2


class EngineError(Exception):
    """pyxel refused something, or panicked."""


@contextmanager
def guarded() -> Iterator[None]:
    """Turn any failure in the block into an EngineError."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic is not an Exception
        raise EngineError(str(error)) from error


def set_palette(colours: list[int]) -> None:
    """Set pyxel's palette to these colours, and its remaining entries to black."""
    pyxel.colors[:] = colours + [0] * (MAX_COLOURS - len(colours))


def set_title(title: str, icon: Sprite | None) -> None:
    """Set the window's title and icon. Setting an icon overwrites pyxel's palette."""
    pyxel.title(title)
    if icon is None:
        return
    bitmap = icon.frames[0]
    colours: list[int] = [*bitmap.colours[:_ICON_COLOURS]] or [0]
    digits = ["0"]  # for each of the bitmap's indexes; 0 is transparent
    for colour in bitmap.colours:
        nearest: int = colour
        if colour not in colours:
            nearest = min(colours, key=partial(distance, colour))
        digits.append(f"{1 + colours.index(nearest):x}")
    rows = [
        "".join(digits[pixel] for pixel in row[:_LARGEST_ICON])
        for row in bitmap.rows[:_LARGEST_ICON]
    ]
    set_palette([0, *map(int, colours)])
    pyxel.icon(rows, scale=1, colkey=0)


def start(
    size: Size,
    title: str,
    fps: int,
    *,
    scale: int | None = None,
    headless: bool = False,
) -> None:
    """Start pyxel, with a window unless `headless`. Raise EngineError if it fails."""
    init = partial(
        pyxel.init,
        size.width,
        size.height,
        title,
        fps,
        pyxel.KEY_NONE,  # no key quits
        display_scale=scale,
        capture_sec=0,
        headless=headless,
    )
    with _undisturbed(), guarded():
        # `init` goes to the folder of its caller's file. Called from no file, it
        # stays where it is.
        eval("init()", {"init": init})


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Shield the Ctrl+C handler and stdout from `pyxel.init`, during the block.

    The SIGINT handler is restored afterwards. Whatever pyxel prints goes to stderr,
    since stdout may carry the event log.
    """
    if IN_BROWSER:
        yield
        return
    with ExitStack() as afterwards:
        with suppress(ValueError):  # outside the main thread
            # Setting the same handler again finds out whether this thread may.
            handler = signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT))
            afterwards.callback(signal.signal, signal.SIGINT, handler)
        if sys.stdout is not None:
            sys.stdout.flush()
            output = os.dup(_STDOUT)
            afterwards.callback(os.close, output)
            afterwards.callback(os.dup2, output, _STDOUT)
            os.dup2(_STDERR, _STDOUT)
        yield
