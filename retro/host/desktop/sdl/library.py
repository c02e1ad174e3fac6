"""The SDL that pyxel runs on, reached with ctypes. That works only where it is a shared library: on Linux."""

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
SYSTEM_EVENT, USER_EVENT = 0x201, 0x8000
_AUDIO_DEVICE_EVENTS, _ADD_EVENT = (0x1100, 0x1101), 0
_AUDIO_DEVICES, _SIGNED_16_BITS, _AUDIO_SPEC_BYTES = range(1, 17), 0x8010, 32
_VIDEO, _GAME_CONTROLLER, _MINIMISED, _MAXIMISED, _FOCUSED = (
    0x20,
    0x2000,
    0x40,
    0x80,
    0x200,
)
_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_WAYLAND_SETTINGS = {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"}
_Filter = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)


class Sdl:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._sdl = library
        self._filter: object = None  # C holds a pointer to it, so it must stay alive
        library.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        library.SDL_GL_GetCurrentWindow.restype = (
            library.SDL_GL_GetProcAddress.restype
        ) = c_void_p

    @classmethod
    def reach(cls) -> "Sdl | None":
        """Import pyxel first: it loads the library."""
        try:
            return cls(ctypes.CDLL(LIBRARY)) if sys.platform == "linux" else None
        except (OSError, AttributeError):
            return None

    def monitor(self) -> Size | None:
        """None without a display, where pyxel would run on unseen."""
        if (
            os.environ.get("XDG_SESSION_TYPE") == "wayland"
        ):  # the order in which pyxel would try them
            self._sdl.SDL_SetHint(b"SDL_VIDEODRIVER", b"wayland,x11")
        elif (
            not os.environ.keys() & _WAYLAND_SETTINGS
        ):  # Wayland would only print a complaint of its own
            self._sdl.SDL_SetHint(b"SDL_VIDEODRIVER", b"x11,kmsdrm")
        self._sdl.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        mode = (c_int * 8)()
        if (
            self._sdl.SDL_Init(_VIDEO)
            or self._sdl.SDL_GetCurrentVideoDriver() in _INVISIBLE_DRIVERS
        ):
            return None
        return (
            None
            if self._sdl.SDL_GetCurrentDisplayMode(0, mode)
            else Size(mode[1], mode[2])
        )

    def close_window(self) -> None:
        self._sdl.SDL_Quit()

    def load_drivers(self) -> None:
        self._sdl.SDL_GL_LoadLibrary(None)
        self._sdl.SDL_Init(_GAME_CONTROLLER)

    def window_rect(self) -> Rect:
        return Rect(
            *self._pair(self._sdl.SDL_GetWindowPosition),
            *self._pair(self._sdl.SDL_GetWindowSize),
        )

    def monitors(self) -> list[Rect]:
        bounds = [(c_int * 4)() for _ in range(self._sdl.SDL_GetNumVideoDisplays())]
        return [
            Rect(*each)
            for n, each in enumerate(bounds)
            if not self._sdl.SDL_GetDisplayBounds(n, each)
        ]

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
        wanted = struct.pack("iHBBH", 22_050, _SIGNED_16_BITS, 1, 0, 1024).ljust(
            _AUDIO_SPEC_BYTES, b"\0"
        )
        try:  # starting afresh lets SDL choose another driver
            has_driver = not self._sdl.SDL_AudioInit(None)
            return has_driver and bool(
                self._sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
            )
        finally:
            self._sdl.SDL_AudioQuit()

    def keep_fullscreen(self) -> None:
        self._sdl.SDL_SetHint(b"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", b"0")
        self._sdl.SDL_SetHint(b"SDL_GRAB_KEYBOARD", b"1")
        self._sdl.SDL_SetHint(b"SDL_ALLOW_ALT_TAB_WHILE_GRABBED", b"0")
        self._sdl.SDL_SetWindowGrab(self._window, 1)

    def filter_events(self, take: Callable[[int], bool]) -> None:
        """`take` gets the address of each event before it is queued, and says if pyxel must not see it."""
        wake_up = USER_EVENT.to_bytes(4, sys.byteorder).ljust(EVENT_BYTES, b"\0")

        def accept(_data: int, event: int) -> int:
            if not take(event):
                return 1
            # Changing the event would not do: sdl2-compat hands the filter a copy.
            self._sdl.SDL_PeepEvents(wake_up, 1, _ADD_EVENT, 0, 0)
            return 0

        # SDL reports these from its audio thread, holding a lock that `flip` waits for while it holds
        # Python's own. A filter that is written in Python would deadlock there.
        for kind in _AUDIO_DEVICE_EVENTS:
            self._sdl.SDL_EventState(kind, 0)
        self._sdl.SDL_EventState(SYSTEM_EVENT, 1)
        self._filter = _Filter(accept)
        self._sdl.SDL_SetEventFilter(self._filter, None)

    def stop_filtering(self) -> None:
        self._sdl.SDL_SetEventFilter(None, None)

    def wait(self, milliseconds: int) -> None:
        self._sdl.SDL_WaitEventTimeout(None, milliseconds)

    def flush(self, first: int, last: int) -> None:
        self._sdl.SDL_FlushEvents(first, last)

    def has_events(self, first: int, last: int) -> bool:
        return bool(self._sdl.SDL_HasEvents(first, last))

    @cached_property
    def _window(self) -> c_void_p:
        """Once it is open. Only the thread that opened it can ask."""
        return c_void_p(self._sdl.SDL_GL_GetCurrentWindow())

    def _pair(self, function: Callable[..., object]) -> tuple[int, int]:
        first, second = c_int(), c_int()
        function(self._window, byref(first), byref(second))
        return first.value, second.value
