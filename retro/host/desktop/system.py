"""What the event-driven window needs of the system: of SDL on Linux, and of user32 on Windows."""

import ctypes
import os
import sys
from typing import TYPE_CHECKING, Protocol

from retro.content.graphics.geometry import Point, Rect, Size

if TYPE_CHECKING:  # the game is imported later, while the display opens
    from retro.app.host_interface import Input

# A flip presents first and learns of a changed window last, and the driver may take one more to follow.
FLIPS_TO_SETTLE = 3


class WindowSystem(Protocol):
    """Sizes and places are those of the window's inside."""

    def window_rect(self) -> Rect: ...
    def monitors(self) -> list[Rect]: ...
    def is_minimised(self) -> bool: ...
    def is_maximised(self) -> bool: ...
    def has_focus(self) -> bool: ...
    def size_window(self, size: Size) -> None: ...
    def move_window(self, to: Point) -> None: ...
    def limit_window(self, least: Size) -> None: ...
    def gl_function(self, name: str) -> int | None: ...
    def show_cursor(self, shown: bool) -> None: ...
    def keep_fullscreen(self) -> None: ...
    def copy_text(self, text: str) -> bool: ...
    def close_window(self) -> None: ...
    def has_sound(self) -> bool: ...

    def finds_sound_device(self) -> bool:
        """Only once the sound is lost: the search may close pyxel's device."""


class EventSource(Protocol):
    """Positions are in the window's pixels."""

    by_finger: bool  # the pointer was last moved by one

    def wait(self, milliseconds: int) -> "list[Input]": ...
    def close(self) -> None: ...

    def take_flip(self) -> bool:
        """Whether pyxel must flip even with nothing new to show."""


def system_languages() -> tuple[str, ...]:
    """As gettext finds them, or else as Windows has its own menus."""
    setting = next(
        filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), ""
    )
    if not setting and sys.platform == "win32":
        name, kernel = ctypes.create_unicode_buffer(85), ctypes.WinDLL("kernel32")
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
        setting = name.value
    if setting.partition(".")[0] in ("", "C", "POSIX"):
        return ()
    return (*filter(None, os.environ.get("LANGUAGE", "").split(":")), setting)
