"""The platform interfaces that the desktop window uses, and the user's languages.

The interfaces are implemented with SDL on Linux, and with user32 on Windows.
"""

import ctypes
import os
import sys
from typing import TYPE_CHECKING, Protocol

from retro.content.graphics.geometry import Point, Rect, Size

if TYPE_CHECKING:  # the game is imported later, while the display opens
    from retro.app.host_interface import Input

# A changed window needs so many flips. A flip presents first and learns of the change
# last, and the driver may take one more to follow.
FLIPS_TO_SETTLE = 3
_LONGEST_LOCALE_NAME = 85  # on Windows


class WindowSystem(Protocol):
    """The operating system's functions for pyxel's window.

    Sizes and positions are those of the window's inside, without its frame.
    """

    def window_rect(self) -> Rect:
        """Return the window's place on the desktop, and its size."""

    def monitors(self) -> list[Rect]:
        """Return each monitor's area of the desktop, with the main one first."""

    def is_minimised(self) -> bool: ...

    def is_maximised(self) -> bool: ...

    def has_focus(self) -> bool:
        """Return whether the window has the keyboard focus."""

    def size_window(self, size: Size) -> None: ...

    def move_window(self, to: Point) -> None: ...

    def limit_window(self, least: Size) -> None:
        """Set the minimum size to which the player can resize the window."""

    def gl_function(self, name: str) -> int | None:
        """Return the address of an OpenGL function, if the driver has it."""

    def show_cursor(self, shown: bool) -> None:
        """Show or hide the system's own pointer over the window."""

    def keep_fullscreen(self) -> None:
        """Keep the window in front of all others, as a kiosk needs."""

    def copy_text(self, text: str) -> bool:
        """Put a text on the clipboard. Return whether that worked."""

    def close_window(self) -> None: ...

    def has_sound(self) -> bool:
        """Return whether pyxel's sound device is still there."""

    def finds_sound_device(self) -> bool:
        """Return whether a new process would find a sound device.

        Call it only once the sound is lost: the search may close pyxel's device.
        """


class EventSource(Protocol):
    """A queue of the window's input events. Positions are in the window's pixels."""

    by_finger: bool  # whether a finger was the last to move the pointer

    def wait(self, milliseconds: int) -> "list[Input]":
        """Return the queued input, waiting up to `milliseconds` if there is none."""

    def close(self) -> None:
        """Stop intercepting the window's events, so that pyxel receives them again."""

    def take_flip(self) -> bool:
        """Return whether `pyxel.flip` is needed even though the picture is unchanged.

        A window that was resized or uncovered needs a few flips, and each call counts
        one of them as done.
        """


def system_languages() -> tuple[str, ...]:
    """Return the user's languages, with the favourite first.

    They come from the environment variables that gettext reads. On Windows without
    those, the result is the system's display language.
    """
    setting = (
        os.environ.get("LC_ALL")
        or os.environ.get("LC_MESSAGES")
        or os.environ.get("LANG", "")
    )
    if not setting and sys.platform == "win32":
        name = ctypes.create_unicode_buffer(_LONGEST_LOCALE_NAME)
        kernel = ctypes.WinDLL("kernel32")
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
        setting = name.value
    if setting.partition(".")[0] in ("", "C", "POSIX"):
        return ()
    preferred = [code for code in os.environ.get("LANGUAGE", "").split(":") if code]
    return (*preferred, setting)
