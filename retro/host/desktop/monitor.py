"""Finds out whether there is a display, how large it is, and how its window can be reached."""

import ctypes
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module

import pyxel  # it loads SDL

from retro.content.graphics.geometry import Size
from retro.host.desktop.sdl.library import Sdl
from retro.host.desktop.system import WindowSystem

_SHARED_MODULES = (
    "_json",
    "_pickle",
    "_opcode",
    "_bz2",
    "_bisect",
    "array",
    "cmath",
    "unicodedata",
    "zlib",
)


class NoDisplay(Exception):
    pass


class Monitor:
    """On Linux, opening the display and loading its driver take half of pyxel's start.

    ctypes lets another thread do both while this one imports the game and reads the skin.
    """

    def __init__(self, *, keeps_awake: bool = False) -> None:
        os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] = str(int(not keeps_awake))
        for name in (
            "SDL_VIDEO_X11_WMCLASS",
            "SDL_VIDEO_WAYLAND_WMCLASS",
            "SDL_APP_ID",
        ):
            os.environ[name] = "retropegs"  # by which a dock knows its window
        self._sdl = Sdl.reach()
        self.system: WindowSystem | None = self._sdl
        self._size: Size | None = None
        self._measured = threading.Event()
        self._search = threading.Thread(target=self._open, args=(self._sdl,))
        if self._sdl:
            # Loading the driver holds the system's lock on shared libraries, which these would wait for.
            for name in _SHARED_MODULES:
                import_module(name)
            self._search.start()
        elif sys.platform == "win32":
            from retro.host.desktop.win32.window import Win32Window

            self.system = Win32Window()
            self._size = self.system.monitors()[0].size
        elif sys.platform == "darwin":
            self._size = _size_on_macos()

    @property
    def size(self) -> Size | None:
        if self._sdl:
            self._measured.wait()
        return self._size

    def require(self) -> None:
        if self._sdl and not self.size:
            advice = "Run this on a desktop, or set DISPLAY; 'replay' and 'screenshot' need none"
            raise NoDisplay(f"there is no display to open a window on. {advice}")

    def wait_for_driver(self) -> None:
        if self._sdl:
            self._search.join()

    def close_window(self) -> None:
        with suppress(BaseException):  # it panics if it never started
            pyxel.stop()
        if self.system:
            self.system.close_window()

    def _open(self, sdl: Sdl) -> None:
        try:
            self._size = sdl.monitor()
        finally:
            self._measured.set()
        if self._size:
            sdl.load_drivers()


def _size_on_macos() -> Size | None:
    size = Size(0, 0)
    with suppress(OSError, AttributeError):
        graphics = ctypes.CDLL(
            "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
        )
        main = graphics.CGMainDisplayID()
        size = Size(
            graphics.CGDisplayPixelsWide(main), graphics.CGDisplayPixelsHigh(main)
        )
    return size if all(size) else None
