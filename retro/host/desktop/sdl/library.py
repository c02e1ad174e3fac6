"""Calls the SDL library that pyxel runs on, through ctypes.

That works only on Linux, where SDL is a shared library. Most of SDL's functions return
0 when they succeed.
"""

import ctypes
import os
import struct
import sys
from collections.abc import Callable
from ctypes import byref, c_int, c_void_p
from functools import cached_property
from typing import cast

from retro.content.graphics.geometry import Point, Rect, Size

LIBRARY = "libSDL2-2.0.so.0"
EVENT_BYTES = 56

# Events
SYSTEM_EVENT = 0x201
USER_EVENT = 0x8000
_AUDIO_DEVICE_EVENTS = (0x1100, 0x1101)  # added and removed
_ADD_EVENT = 0
_IGNORE = 0
_ENABLE = 1

# Subsystems
_VIDEO = 0x20
_GAME_CONTROLLER = 0x2000

# A window's flags
_MINIMISED = 0x40
_MAXIMISED = 0x80
_FOCUSED = 0x200

# Audio
_AUDIO_DEVICES = range(1, 17)  # every id that an open device can have
_SIGNED_16_BITS = 0x8010
_AUDIO_SPEC_BYTES = 32

_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_WAYLAND_SETTINGS = {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"}
_Filter = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)


class Sdl:
    """The `WindowSystem` for Linux. It also gives access to SDL's event queue."""

    def __init__(self, library: ctypes.CDLL) -> None:
        self._sdl = library
        self._filter: object = None  # C holds a pointer to it, so it must stay alive
        library.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        library.SDL_GL_GetCurrentWindow.restype = c_void_p
        library.SDL_GL_GetProcAddress.restype = c_void_p

    @classmethod
    def reach(cls) -> "Sdl | None":
        """Return a wrapper for pyxel's SDL library, or None if it cannot be loaded.

        Import pyxel first, so that its copy of the library is already loaded.
        """
        try:
            return cls(ctypes.CDLL(LIBRARY)) if sys.platform == "linux" else None
        except (OSError, AttributeError):
            return None

    def monitor(self) -> Size | None:
        """Open the display, and return the first monitor's size.

        Return None if there is no real display. pyxel would still run then, but with no
        visible window.
        """
        self._choose_video_drivers()
        self._sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        if self._sdl.SDL_Init(_VIDEO) != 0:
            return None
        if self._sdl.SDL_GetCurrentVideoDriver() in _INVISIBLE_DRIVERS:
            return None
        mode = (c_int * 8)()  # an SDL_DisplayMode
        if self._sdl.SDL_GetCurrentDisplayMode(0, mode) != 0:
            return None
        return Size(width=mode[1], height=mode[2])

    def _choose_video_drivers(self) -> None:
        if os.environ.get("XDG_SESSION_TYPE") == "wayland":
            # This is the order in which pyxel would try them.
            self._sdl.SDL_SetHint(b"SDL_VIDEODRIVER", b"wayland,x11")
        elif _WAYLAND_SETTINGS.isdisjoint(os.environ):
            # Wayland would only print a complaint of its own.
            self._sdl.SDL_SetHint(b"SDL_VIDEODRIVER", b"x11,kmsdrm")

    def close_window(self) -> None:
        self._sdl.SDL_Quit()

    def load_drivers(self) -> None:
        """Load the OpenGL and gamepad drivers now, so that pyxel starts faster."""
        self._sdl.SDL_GL_LoadLibrary(None)
        self._sdl.SDL_Init(_GAME_CONTROLLER)

    def window_rect(self) -> Rect:
        x, y = self._ask_for_pair(self._sdl.SDL_GetWindowPosition)
        width, height = self._ask_for_pair(self._sdl.SDL_GetWindowSize)
        return Rect(x, y, width, height)

    def monitors(self) -> list[Rect]:
        found = []
        for index in range(self._sdl.SDL_GetNumVideoDisplays()):
            bounds = (c_int * 4)()
            if self._sdl.SDL_GetDisplayBounds(index, bounds) == 0:
                found.append(Rect(*bounds))
        return found

    def is_minimised(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._window) & _MINIMISED)

    def is_maximised(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._window) & _MAXIMISED)

    def has_focus(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._window) & _FOCUSED)

    def size_window(self, size: Size) -> None:
        self._sdl.SDL_SetWindowSize(self._window, *size)

    def move_window(self, to: Point) -> None:
        self._sdl.SDL_SetWindowPosition(self._window, *to)

    def limit_window(self, least: Size) -> None:
        self._sdl.SDL_SetWindowMinimumSize(self._window, *least)

    def gl_function(self, name: str) -> int | None:
        return cast(int | None, self._sdl.SDL_GL_GetProcAddress(name.encode()))

    def show_cursor(self, shown: bool) -> None:
        self._sdl.SDL_ShowCursor(int(shown))

    def copy_text(self, text: str) -> bool:
        return not self._sdl.SDL_SetClipboardText(text.encode(errors="replace"))

    def has_sound(self) -> bool:
        return any(
            self._sdl.SDL_GetAudioDeviceStatus(device) for device in _AUDIO_DEVICES
        )

    def finds_sound_device(self) -> bool:
        # An SDL_AudioSpec: rate, format, channels, silence and the buffer's length.
        wanted = struct.pack("iHBBH", 22_050, _SIGNED_16_BITS, 1, 0, 1024)
        wanted = wanted.ljust(_AUDIO_SPEC_BYTES, b"\0")
        try:
            # Starting afresh lets SDL choose another driver.
            if self._sdl.SDL_AudioInit(None) != 0:
                return False
            return bool(self._sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0))
        finally:
            self._sdl.SDL_AudioQuit()

    def keep_fullscreen(self) -> None:
        self._sdl.SDL_SetHint(b"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", b"0")
        self._sdl.SDL_SetHint(b"SDL_GRAB_KEYBOARD", b"1")
        self._sdl.SDL_SetHint(b"SDL_ALLOW_ALT_TAB_WHILE_GRABBED", b"0")
        self._sdl.SDL_SetWindowGrab(self._window, 1)

    def filter_events(self, take: Callable[[int], bool]) -> None:
        """Have SDL call `take` with the address of each event, before it is queued.

        If `take` returns True, pyxel never sees the event. An empty event is queued in
        its place, so that `wait` ends.
        """
        wake_up = USER_EVENT.to_bytes(4, sys.byteorder).ljust(EVENT_BYTES, b"\0")

        def accept(_data: int, event: int) -> int:
            if not take(event):
                return 1
            # Changing the event would not do: sdl2-compat hands the filter a copy.
            self._sdl.SDL_PeepEvents(wake_up, 1, _ADD_EVENT, 0, 0)
            return 0

        # SDL reports these from its audio thread, holding a lock that `flip` waits for
        # while it holds Python's own. A filter in Python would deadlock there.
        for kind in _AUDIO_DEVICE_EVENTS:
            self._sdl.SDL_EventState(kind, _IGNORE)
        self._sdl.SDL_EventState(SYSTEM_EVENT, _ENABLE)
        self._filter = _Filter(accept)
        self._sdl.SDL_SetEventFilter(self._filter, None)

    def stop_filtering(self) -> None:
        """Let pyxel have all events again."""
        self._sdl.SDL_SetEventFilter(None, None)

    def wait(self, milliseconds: int) -> None:
        """Sleep until there is an event, with a timeout of `milliseconds`."""
        self._sdl.SDL_WaitEventTimeout(None, milliseconds)

    def flush(self, first: int, last: int) -> None:
        """Drop the queued events whose SDL type is from `first` to `last`."""
        self._sdl.SDL_FlushEvents(first, last)

    def has_events(self, first: int, last: int) -> bool:
        """Return whether a queued event has an SDL type from `first` to `last`."""
        return bool(self._sdl.SDL_HasEvents(first, last))

    @cached_property
    def _window(self) -> c_void_p:
        """The pointer to pyxel's SDL window.

        First read it after the window is open, and on the thread that opened it.
        """
        return c_void_p(self._sdl.SDL_GL_GetCurrentWindow())

    def _ask_for_pair(self, function: Callable[..., object]) -> tuple[int, int]:
        """Call an SDL window getter with two int outputs, and return their values."""
        first, second = c_int(), c_int()
        function(self._window, byref(first), byref(second))
        return first.value, second.value
