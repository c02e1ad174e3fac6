"""Starting pyxel, and keeping its habits away from the rest of the program."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

import pyxel

from retro.content.graphics.bitmap import MAX_COLOURS, Sprite, distance
from retro.content.graphics.geometry import Size

IN_BROWSER = sys.platform == "emscripten"
CAN_BE_HEADLESS = tuple(map(int, pyxel.VERSION.split(".")[:2])) >= (2, 9)  # a site may have an older engine
_ICON_COLOURS = 15  # pyxel takes an icon as hexadecimal digits, and one of them is transparent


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


def assign(sequence: Any, values: list[Any]) -> None:
    """Replace one of pyxel's lists. Older web engines take no slices."""
    if hasattr(sequence, "append"):
        sequence[:] = values
    else:
        sequence.from_list(values)


def append(sequence: Any, value: object) -> None:
    assign(sequence, [*(sequence[index] for index in range(len(sequence))), value])


def set_palette(colours: list[int]) -> None:
    assign(pyxel.colors, colours + [0] * (MAX_COLOURS - len(colours)))


def set_title(title: str, icon: Sprite | None) -> None:
    """This changes the palette."""
    pyxel.title(title)
    if icon is None:
        return
    bitmap = icon.frames[0]
    colours: list[int] = [*bitmap.colours[:_ICON_COLOURS]] or [0]
    nearest = (min(colours, key=partial(distance, colour)) for colour in bitmap.colours)
    digits = [0, *(1 + colours.index(colour) for colour in nearest)]
    set_palette([0, *map(int, colours)])
    pyxel.icon(["".join(f"{digits[pixel]:x}" for pixel in row[:128]) for row in bitmap.rows[:128]], 1, 0)


def start(size: Size, title: str, fps: int, *, scale: int | None = None, headless: bool = False) -> None:
    extra = {"headless": True} if headless else {}  # older web engines lack the argument
    with _undisturbed(), _staying_in_place(), guarded():
        pyxel.init(
            *size, title=title, fps=fps, quit_key=pyxel.KEY_NONE, display_scale=scale, capture_sec=0, **extra
        )


class _QuickInspect(ModuleType):
    """The real `inspect` is slow to import, and its `stack` looks up the file of every loaded module."""

    def stack(self) -> list[SimpleNamespace]:
        return [SimpleNamespace(filename="")] * 2

    def __getattr__(self, name: str) -> Any:  # a later pyxel may ask for more
        del sys.modules["inspect"]
        return getattr(import_module("inspect"), name)


@contextmanager
def _staying_in_place() -> Iterator[None]:
    """`init` asks `inspect` for its caller's file, and goes to that folder. With no file, it stays.

    On the web, this module's folder does not exist.
    """
    real, sys.modules["inspect"] = sys.modules.get("inspect"), _QuickInspect("inspect")
    try:
        yield
    finally:
        del sys.modules["inspect"]
        if real:
            sys.modules["inspect"] = real


@contextmanager
def _undisturbed() -> Iterator[None]:
    """`init` takes Ctrl+C for itself, and prints where the event log may be going."""
    if IN_BROWSER:
        yield
        return
    with ExitStack() as afterwards:
        with suppress(ValueError):  # outside the main thread
            handler = signal.getsignal(signal.SIGINT)
            afterwards.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, handler))
        if sys.stdout is not None:
            sys.stdout.flush()
            output = os.dup(1)
            afterwards.callback(os.close, output)
            afterwards.callback(os.dup2, output, 1)
            os.dup2(2, 1)
        yield
