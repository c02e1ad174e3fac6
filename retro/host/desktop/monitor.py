"""Detects the display and its size, and picks the platform's `WindowSystem`."""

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

# These give the name by which a dock knows the game's window.
_APP_NAME_SETTINGS = (
    "SDL_VIDEO_X11_WMCLASS",
    "SDL_VIDEO_WAYLAND_WMCLASS",
    "SDL_APP_ID",
)
_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
# The game needs these modules, which are shared libraries. Loading the graphics driver
# holds the system's lock on those, so they are imported before it.
_SHARED_MODULES = (
    "_json",
    "_pickle",
    "_opcode",
    "_bisect",
    "unicodedata",
    "zlib",
)


class NoDisplay(Exception):
    """There is no display to open a window on."""


class Monitor:
    """The computer's display, and the `WindowSystem` for it.

    On Linux, opening the display and loading its driver take half of pyxel's start-up
    time. So a background thread does both, while the main thread imports the game and
    reads the skin.
    """

    def __init__(self, *, keeps_awake: bool = False) -> None:
        os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] = "0" if keeps_awake else "1"
        for name in _APP_NAME_SETTINGS:
            os.environ[name] = "retropegs"
        self._sdl = Sdl.reach()
        self.system: WindowSystem | None = self._sdl
        self._size: Size | None = None
        self._measured = threading.Event()
        self._opener = threading.Thread(target=self._open, args=(self._sdl,))
        if self._sdl:
            for name in _SHARED_MODULES:
                import_module(name)
            self._opener.start()
        elif sys.platform == "win32":
            from retro.host.desktop.win32.window import Win32Window

            self.system = Win32Window()
            self._size = self.system.monitors()[0].size
        elif sys.platform == "darwin":
            self._size = _size_on_macos()

    @property
    def size(self) -> Size | None:
        """The main monitor's size, or None if it is unknown.

        On Linux, this blocks until the background thread has opened the display.
        """
        if self._sdl:
            self._measured.wait()
        return self._size

    def require(self) -> None:
        """Raise NoDisplay if there is certainly no display to open a window on."""
        if self._sdl and not self.size:
            raise NoDisplay(
                "there is no display to open a window on. Run this on a desktop, "
                "or set DISPLAY; 'replay' and 'screenshot' need none"
            )

    def wait_for_driver(self) -> None:
        """Wait for the background thread to load the drivers, so pyxel can start."""
        if self._sdl:
            self._opener.join()

    def close_window(self) -> None:
        """Stop the sound, and close pyxel's window if there is a `WindowSystem`."""
        with suppress(BaseException):  # it panics if it never started
            pyxel.stop()
        if self.system:
            self.system.close_window()

    def _open(self, sdl: Sdl) -> None:
        """Open and measure the display, and then load its drivers."""
        try:
            self._size = sdl.monitor()
        finally:
            self._measured.set()
        if self._size:
            sdl.load_drivers()


def _size_on_macos() -> Size | None:
    try:
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        main = graphics.CGMainDisplayID()
        width = graphics.CGDisplayPixelsWide(main)
        height = graphics.CGDisplayPixelsHigh(main)
    except (OSError, AttributeError):
        return None
    return Size(width, height) if width and height else None
