"""Finds out whether there is a display, and how large it is."""

import ctypes
import sys
from contextlib import suppress
from typing import NamedTuple

import pyxel  # noqa: F401 (it loads SDL)

from retro.content.geometry import Size
from retro.host.sdl import Sdl


class Monitor(NamedTuple):
    sdl: Sdl | None
    size: Size | None

    @property
    def is_missing(self) -> bool:
        return self.sdl is not None and self.size is None


def find_monitor() -> Monitor:
    if sdl := Sdl.reach():
        return Monitor(sdl, sdl.monitor())
    size = Size(0, 0)
    with suppress(OSError, AttributeError):
        if sys.platform == "win32":
            size = Size(*map(ctypes.windll.user32.GetSystemMetrics, (0, 1)))
        elif sys.platform == "darwin":
            graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
            main = graphics.CGMainDisplayID()
            size = Size(graphics.CGDisplayPixelsWide(main), graphics.CGDisplayPixelsHigh(main))
    return Monitor(None, size if all(size) else None)
