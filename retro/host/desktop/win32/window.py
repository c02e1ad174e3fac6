"""pyxel's window and the monitors, through user32."""

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref, c_int, c_size_t, c_ssize_t, c_void_p
from functools import cached_property
from typing import Any

from retro.content.graphics.geometry import Point, Rect, Size
from retro.host.desktop.win32.api import (
    EachMonitor,
    EachWindow,
    WindowProcedure,
    checked,
    library,
    words,
)

Listener = Callable[
    [int, int, int], bool
]  # gets a message and its parameters; says if pyxel must not see it

_WM_SETCURSOR, _WM_GETMINMAXINFO, _WM_DISPLAYCHANGE = 0x20, 0x24, 0x7E
_PER_MONITOR_DPI, _WINDOW_PROCEDURE, _TOPMOST = c_void_p(-4), -4, c_void_p(-1)
_KEEP_SIZE, _KEEP_PLACE, _KEEP_ORDER = 0x1, 0x2, 0x14
_INSIDE, _ARROW, _UNREAD_TOO, _REMOVE = 1, c_void_p(32512), 0x4, 0x1
_ANY_INPUT = 0x1CFF  # QS_ALLINPUT since Windows 8, with QS_TOUCH and QS_POINTER
_MESSAGE_BYTES = 64
_UNICODE_TEXT, _MOVEABLE = 13, 2


class Win32Window:
    def __init__(self) -> None:
        self._user = library("user32")
        self._procedure: Any = (
            None  # Windows holds a pointer to it, so it must stay alive
        )
        self._sdl_procedure = c_void_p()
        self._rect, self._least = Rect(0, 0, 1, 1), Size(0, 0)
        self._shows_cursor, self._has_cursor, self._covers_monitor = True, False, False
        # Or else Windows stretches the picture on a scaled display, and misreports the monitor's size.
        # It must be said before either is asked about. The first call needs Windows 10 of 2017.
        with suppress(AttributeError):
            self._user.SetProcessDpiAwarenessContext(_PER_MONITOR_DPI)
        self._user.SetProcessDPIAware()

    def monitors(self) -> list[Rect]:
        """The main one first. Its corner is the origin."""
        found: list[Rect] = []

        def note(_monitor: int, _context: int, edges: Any, _data: int) -> bool:
            found.append(_rect(edges.contents))
            return True

        self._user.EnumDisplayMonitors(None, None, EachMonitor(note), None)
        # While the screen sleeps or is unplugged, there may be none.
        return sorted(found, key=lambda rect: rect.corner != (0, 0)) or [self._rect]

    def window_rect(self) -> Rect:
        if not self.is_minimised():  # then Windows parks it far away, with no size
            edges = (c_int * 4)()
            self._user.GetClientRect(self._handle, edges)
            self._user.ClientToScreen(self._handle, edges)
            self._rect = Rect(*edges)
        return self._rect

    def copy_text(self, text: str) -> bool:
        """It fails while another program has the clipboard open."""
        user, kernel = self._user, library("kernel32")
        data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
        memory = c_void_p(kernel.GlobalAlloc(_MOVEABLE, c_size_t(len(data))))
        if not memory:
            return False
        ctypes.memmove(kernel.GlobalLock(memory), data, len(data))
        kernel.GlobalUnlock(memory)
        is_copied = False
        if user.OpenClipboard(self._handle):
            is_copied = bool(
                user.EmptyClipboard() and user.SetClipboardData(_UNICODE_TEXT, memory)
            )
            user.CloseClipboard()
        if not is_copied:  # or else Windows owns the memory now
            kernel.GlobalFree(memory)
        return is_copied

    def has_sound(self) -> bool:
        return self.finds_sound_device()

    def finds_sound_device(self) -> bool:
        return bool(library("winmm").waveOutGetNumDevs())

    def is_minimised(self) -> bool:
        return bool(self._user.IsIconic(self._handle))

    def is_maximised(self) -> bool:
        return bool(self._user.IsZoomed(self._handle))

    def has_focus(self) -> bool:
        return bool(self._user.GetFocus())

    def size_window(self, size: Size) -> None:
        self._user.SetWindowPos(
            self._handle, None, 0, 0, *self._framed(size), _KEEP_PLACE | _KEEP_ORDER
        )

    def move_window(self, to: Point) -> None:
        corner = self._frame().corner.plus(to).plus(self.window_rect().corner, -1)
        self._user.SetWindowPos(
            self._handle, None, *corner, 0, 0, _KEEP_SIZE | _KEEP_ORDER
        )

    def limit_window(self, least: Size) -> None:
        self._least = least

    def gl_function(self, name: str) -> int | None:
        """OpenGL 1.1 is in the library, and the rest in the driver."""
        opengl = library("opengl32")
        if hasattr(opengl, name):
            return ctypes.cast(getattr(opengl, name), c_void_p).value
        return int(opengl.wglGetProcAddress(name.encode()))

    def show_cursor(self, shown: bool) -> None:
        self._shows_cursor = shown
        if self._has_cursor:
            self._user.SetCursor(
                c_void_p(self._user.LoadCursorW(None, _ARROW) if shown else None)
            )

    def keep_fullscreen(self) -> None:
        self._covers_monitor = True
        self._user.SetWindowPos(self._handle, _TOPMOST, *self.monitors()[0], 0)

    def close_window(self) -> None:
        with suppress(OSError):
            self._user.DestroyWindow(self._handle)

    def listen(self, take: Listener) -> None:
        def procedure(window: int, message: int, first: int, second: int) -> int:
            if take(message, first, second):
                return 0
            if message == _WM_SETCURSOR:
                self._has_cursor = words(second)[0] == _INSIDE
                self.show_cursor(self._shows_cursor)
                if self._has_cursor:
                    return 1
            parameters = c_void_p(window), message, c_size_t(first), c_ssize_t(second)
            result = self._user.CallWindowProcW(self._sdl_procedure, *parameters)
            if message == _WM_GETMINMAXINFO:
                (c_int * 8).from_address(second)[6:] = [*self._framed(self._least)]
            elif message == _WM_DISPLAYCHANGE and self._covers_monitor:
                self.keep_fullscreen()
            return int(result)

        self._procedure = WindowProcedure(procedure)
        before = self._user.SetWindowLongPtrW(
            self._handle, _WINDOW_PROCEDURE, self._procedure
        )
        self._sdl_procedure = c_void_p(checked(before))
        self._user.UnregisterTouchWindow(
            self._handle
        )  # SDL asked for an older kind of touch message

    def stop_listening(self) -> None:
        self._user.SetWindowLongPtrW(
            self._handle, _WINDOW_PROCEDURE, self._sdl_procedure
        )

    def capture_mouse(self, captured: bool) -> None:
        """So that a release outside the window arrives too."""
        if captured:
            self._user.SetCapture(self._handle)
        else:
            self._user.ReleaseCapture()

    def report_leaving(self) -> None:
        """Ask for one message when the mouse leaves the window."""
        request = (c_size_t * 3)(
            24 | 0x2 << 32, self._handle.value or 0
        )  # its own size, and TME_LEAVE
        self._user.TrackMouseEvent(request)

    def wait(self, milliseconds: int) -> None:
        """Sleep until there are messages, and deliver them."""
        message = ctypes.create_string_buffer(_MESSAGE_BYTES)
        self._user.MsgWaitForMultipleObjectsEx(
            0, None, milliseconds, _ANY_INPUT, _UNREAD_TOO
        )
        while self._user.PeekMessageW(byref(message), None, 0, 0, _REMOVE):
            self._user.DispatchMessageW(byref(message))

    @cached_property
    def _handle(self) -> c_void_p:
        """Once it is open. Raise OSError if it is not found."""
        found: list[int] = []

        def note(window: int, _data: int) -> bool:
            name = ctypes.create_unicode_buffer(16)
            self._user.GetClassNameW(c_void_p(window), name, len(name))
            if name.value == "SDL_app":
                found.append(window)
            return True

        self._user.EnumThreadWindows(threading.get_native_id(), EachWindow(note), None)
        if not found:
            raise OSError("pyxel's window was not found")
        return c_void_p(found[0])

    def _frame(self) -> Rect:
        edges = (c_int * 4)()
        self._user.GetWindowRect(self._handle, edges)
        return _rect(edges)

    def _framed(self, size: Size) -> Size:
        """The frame is measured, since its width depends on the monitor's scale."""
        outer, inner = self._frame(), self.window_rect()
        return Size(
            size.width + outer.width - inner.width,
            size.height + outer.height - inner.height,
        )


def _rect(edges: Any) -> Rect:
    left, top, right, bottom = edges
    return Rect(left, top, right - left, bottom - top)
