"""Controls pyxel's window and lists the monitors, through Windows' user32 library."""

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
    Edges,
    WindowProcedure,
    checked,
    library,
    words,
)

# It gets a message and its two parameters, and returns whether to keep it from pyxel.
Listener = Callable[[int, int, int], bool]

_WM_SETCURSOR = 0x20
_WM_GETMINMAXINFO = 0x24
_WM_DISPLAYCHANGE = 0x7E

# Other constants, with Windows' own names
_PER_MONITOR_DPI = c_void_p(-4)  # DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2
_WINDOW_PROCEDURE = -4  # GWLP_WNDPROC
_TOPMOST = c_void_p(-1)  # HWND_TOPMOST
_KEEP_SIZE = 0x1  # SWP_NOSIZE
_KEEP_PLACE = 0x2  # SWP_NOMOVE
_KEEP_ORDER = 0x14  # SWP_NOZORDER and SWP_NOACTIVATE
_INSIDE = 1  # HTCLIENT
_ARROW = c_void_p(32512)  # IDC_ARROW
_UNREAD_TOO = 0x4  # MWMO_INPUTAVAILABLE
_REMOVE = 0x1  # PM_REMOVE
_ANY_INPUT = 0x1CFF  # QS_ALLINPUT since Windows 8, with QS_TOUCH and QS_POINTER
_UNICODE_TEXT = 13  # CF_UNICODETEXT
_MOVEABLE = 2  # GMEM_MOVEABLE
_ON_LEAVING = 0x2  # TME_LEAVE

_MESSAGE_BYTES = 64  # enough for a MSG
_TRACK_REQUEST_BYTES = 24  # a TRACKMOUSEEVENT


class Win32Window:
    """The `WindowSystem` for Windows. It can also intercept the window's messages."""

    def __init__(self) -> None:
        self._user = library("user32")
        # Windows holds a pointer to our window procedure, so it must stay alive.
        self._procedure: Any = None
        self._sdl_procedure = c_void_p()
        self._rect = Rect(0, 0, 1, 1)
        self._least = Size(0, 0)
        self._shows_cursor = True
        self._has_cursor = False  # the system's pointer is inside the window
        self._covers_monitor = False
        self._declare_dpi_aware()

    def _declare_dpi_aware(self) -> None:
        """Keep Windows from stretching the picture on a scaled display.

        Call this before asking for a monitor's size, or Windows reports a scaled size.
        """
        with suppress(AttributeError):  # this call needs Windows 10 of 2017
            self._user.SetProcessDpiAwarenessContext(_PER_MONITOR_DPI)
        self._user.SetProcessDPIAware()

    def monitors(self) -> list[Rect]:
        found: list[Rect] = []

        def note(_monitor: int, _context: int, edges: Any, _data: int) -> bool:
            found.append(_rect(edges.contents))
            return True

        self._user.EnumDisplayMonitors(None, None, EachMonitor(note), None)
        if not found:  # as while the screen sleeps or is unplugged
            return [self._rect]
        # The main one has its corner at the origin.
        return sorted(found, key=lambda rect: rect.corner != (0, 0))

    def window_rect(self) -> Rect:
        if not self.is_minimised():  # then Windows parks it far away, with no size
            # The first call gives 0, 0 and the size. The second moves only the corner.
            numbers = Edges()
            self._user.GetClientRect(self._handle, numbers)
            self._user.ClientToScreen(self._handle, numbers)
            self._rect = Rect(*numbers)
        return self._rect

    def copy_text(self, text: str) -> bool:
        user = self._user
        kernel = library("kernel32")
        data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
        memory = c_void_p(kernel.GlobalAlloc(_MOVEABLE, c_size_t(len(data))))
        if not memory:
            return False
        ctypes.memmove(kernel.GlobalLock(memory), data, len(data))
        kernel.GlobalUnlock(memory)
        is_copied = False
        if user.OpenClipboard(self._handle):  # another program may have it open
            if user.EmptyClipboard():
                is_copied = bool(user.SetClipboardData(_UNICODE_TEXT, memory))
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
        flags = _KEEP_PLACE | _KEEP_ORDER
        self._user.SetWindowPos(self._handle, None, 0, 0, *self._framed(size), flags)

    def move_window(self, to: Point) -> None:
        # Windows places the frame, which moves as far as the inside must.
        corner = self._frame().corner.plus(to).plus(self.window_rect().corner, -1)
        flags = _KEEP_SIZE | _KEEP_ORDER
        self._user.SetWindowPos(self._handle, None, *corner, 0, 0, flags)

    def limit_window(self, least: Size) -> None:
        self._least = least

    def gl_function(self, name: str) -> int | None:
        # OpenGL 1.1 is in the library, and the rest in the driver.
        opengl = library("opengl32")
        if hasattr(opengl, name):
            return ctypes.cast(getattr(opengl, name), c_void_p).value
        return int(opengl.wglGetProcAddress(name.encode()))

    def show_cursor(self, shown: bool) -> None:
        self._shows_cursor = shown
        if self._has_cursor:
            cursor = self._user.LoadCursorW(None, _ARROW) if shown else None
            self._user.SetCursor(c_void_p(cursor))

    def keep_fullscreen(self) -> None:
        self._covers_monitor = True
        self._user.SetWindowPos(self._handle, _TOPMOST, *self.monitors()[0], 0)

    def close_window(self) -> None:
        with suppress(OSError):
            self._user.DestroyWindow(self._handle)

    def listen(self, take: Listener) -> None:
        """Have `take` called with each of the window's messages, before SDL gets it.

        Raise OSError if Windows refuses.
        """

        def procedure(window: int, message: int, wparam: int, lparam: int) -> int:
            if take(message, wparam, lparam):
                return 0
            return self._pass_to_sdl(window, message, wparam, lparam)

        self._procedure = WindowProcedure(procedure)
        before = self._user.SetWindowLongPtrW(
            self._handle, _WINDOW_PROCEDURE, self._procedure
        )
        self._sdl_procedure = c_void_p(checked(before))
        # SDL has asked for an older kind of touch message.
        self._user.UnregisterTouchWindow(self._handle)

    def _pass_to_sdl(self, window: int, message: int, wparam: int, lparam: int) -> int:
        """Pass a message to SDL's window procedure, and return the result.

        This also overrides SDL's cursor and minimum window size, and keeps a kiosk in
        fullscreen when the display changes.
        """
        if message == _WM_SETCURSOR:
            self._has_cursor = words(lparam)[0] == _INSIDE
            self.show_cursor(self._shows_cursor)
            if self._has_cursor:
                return 1
        parameters = (c_void_p(window), message, c_size_t(wparam), c_ssize_t(lparam))
        result = self._user.CallWindowProcW(self._sdl_procedure, *parameters)
        if message == _WM_GETMINMAXINFO:
            # The fourth point of a MINMAXINFO is the smallest size.
            limits = (c_int * 8).from_address(lparam)
            limits[6:] = [*self._framed(self._least)]
        elif message == _WM_DISPLAYCHANGE and self._covers_monitor:
            self.keep_fullscreen()
        return int(result)

    def stop_listening(self) -> None:
        """Let SDL have all messages again."""
        self._user.SetWindowLongPtrW(
            self._handle, _WINDOW_PROCEDURE, self._sdl_procedure
        )

    def capture_mouse(self, captured: bool) -> None:
        """Capture or release the mouse.

        While it is captured, the window also gets mouse events from outside itself.
        """
        if captured:
            self._user.SetCapture(self._handle)
        else:
            self._user.ReleaseCapture()

    def report_leaving(self) -> None:
        """Ask Windows to send WM_MOUSELEAVE the next time the mouse leaves."""
        size_and_flags = _TRACK_REQUEST_BYTES | (_ON_LEAVING << 32)
        request = (c_size_t * 3)(size_and_flags, self._handle.value or 0)
        self._user.TrackMouseEvent(request)

    def wait(self, milliseconds: int) -> None:
        """Sleep until a message comes or the time is up. Then dispatch all messages."""
        message = ctypes.create_string_buffer(_MESSAGE_BYTES)
        self._user.MsgWaitForMultipleObjectsEx(
            0, None, milliseconds, _ANY_INPUT, _UNREAD_TOO
        )
        while self._user.PeekMessageW(byref(message), None, 0, 0, _REMOVE):
            self._user.DispatchMessageW(byref(message))

    @cached_property
    def _handle(self) -> c_void_p:
        """The handle of pyxel's window. Raise OSError if the window is not open."""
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
        """Return the window's area with its frame and title bar."""
        edges = Edges()
        self._user.GetWindowRect(self._handle, edges)
        return _rect(edges)

    def _framed(self, size: Size) -> Size:
        """Return the outer size, frame included, of a window with this inner size."""
        # The frame is measured, since its width depends on the monitor's scale.
        outer = self._frame()
        inner = self.window_rect()
        return Size(
            size.width + outer.width - inner.width,
            size.height + outer.height - inner.height,
        )


def _rect(edges: Any) -> Rect:
    left, top, right, bottom = edges
    return Rect(left, top, right - left, bottom - top)
