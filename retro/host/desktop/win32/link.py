"""A shortcut file, made by Windows' own shell."""

import ctypes
import subprocess
from ctypes import byref, c_void_p, c_wchar_p
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

from retro.host.desktop.win32.api import library

_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
    for number in (0x21401, 0x214F9, 0x10B)
)
_QUERY_INTERFACE, _SAVE, _SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = (
    0,
    6,
    7,
    11,
    17,
    20,
)


def link_file(command: list[str], icon: Path, description: str) -> bytes:
    """Raise OSError if Windows refuses."""
    link, file = c_void_p(), c_void_p()
    library("ole32").CoInitialize(None)
    if (
        library("ole32").CoCreateInstance(
            _SHELL_LINK, None, 1, _I_SHELL_LINK, byref(link)
        )
        < 0
    ):
        raise OSError("Windows cannot make a shortcut")
    _call(link, _SET_PATH, c_wchar_p(command[0]))
    _call(link, _SET_ARGUMENTS, c_wchar_p(subprocess.list2cmdline(command[1:])))
    _call(link, _SET_DESCRIPTION, c_wchar_p(description))
    _call(link, _SET_ICON, c_wchar_p(str(icon)), 0)
    _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, byref(file))
    with TemporaryDirectory() as folder:
        _call(file, _SAVE, c_wchar_p(f"{folder}/made.lnk"), True)
        return Path(folder, "made.lnk").read_bytes()


def _call(thing: c_void_p, method: int, *arguments: object) -> None:
    """A COM object begins with the address of its table of methods."""
    address = ctypes.cast(thing, ctypes.POINTER(ctypes.POINTER(c_void_p)))[0][method]
    if ctypes.cast(address, ctypes.CFUNCTYPE(ctypes.c_long))(thing, *arguments) < 0:
        raise OSError("Windows cannot make a shortcut")
