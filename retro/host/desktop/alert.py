"""An error in a box of the system's, for a game that was started without a terminal."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

from retro.host.desktop.sdl.library import LIBRARY

TITLE, ERROR_SIGN = "retropegs", 0x10


def alert(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, ERROR_SIGN)
    elif sys.platform == "darwin":
        script = (
            f'on run said\ndisplay alert "{TITLE}" message (item 1 of said)\nend run'
        )
        subprocess.run(["osascript", "-e", script, "--", text])
    else:
        with suppress(OSError, ImportError):  # standard error has it too
            import_module("pyxel")  # which brings SDL
            ctypes.CDLL(LIBRARY).SDL_ShowSimpleMessageBox(
                ERROR_SIGN, TITLE.encode(), os.fsencode(text), None
            )
