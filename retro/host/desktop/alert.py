"""Shows an error in a system dialog, for a game that was started without a terminal."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

from retro.host.desktop.sdl.library import LIBRARY

TITLE = "retropegs"
_ERROR_SIGN = 0x10  # the same flag for Windows and for SDL
_APPLESCRIPT = f"""\
on run said
display alert "{TITLE}" message (item 1 of said)
end run"""


def alert(text: str) -> None:
    """Show the text, and wait until the player has closed the dialog."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _ERROR_SIGN)
    elif sys.platform == "darwin":
        subprocess.run(["osascript", "-e", _APPLESCRIPT, "--", text])
    else:
        with suppress(OSError, ImportError):  # standard error has the text too
            import_module("pyxel")  # which brings SDL
            ctypes.CDLL(LIBRARY).SDL_ShowSimpleMessageBox(
                _ERROR_SIGN, TITLE.encode(), os.fsencode(text), None
            )
