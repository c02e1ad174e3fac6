"""Makes a shortcut file, through the COM objects of Windows' own shell."""

import ctypes
import subprocess
from ctypes import byref, c_void_p, c_wchar_p
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

from retro.host.desktop.win32.api import library

# The ids of the class, and of its two interfaces
_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1  # CLSCTX_INPROC_SERVER

# The places of methods in their interfaces' tables
_QUERY_INTERFACE = 0
_SAVE = 6
_SET_DESCRIPTION = 7
_SET_ARGUMENTS = 11
_SET_ICON = 17
_SET_PATH = 20


def link_file(command: list[str], icon: Path, description: str) -> bytes:
    """Return a .lnk file that runs the command. Raise OSError if Windows refuses."""
    ole = library("ole32")
    ole.CoInitialize(None)
    link = c_void_p()
    result = ole.CoCreateInstance(
        _SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, byref(link)
    )
    _check(result)
    _call(link, _SET_PATH, c_wchar_p(command[0]))
    _call(link, _SET_ARGUMENTS, c_wchar_p(subprocess.list2cmdline(command[1:])))
    _call(link, _SET_DESCRIPTION, c_wchar_p(description))
    _call(link, _SET_ICON, c_wchar_p(str(icon)), 0)
    file = c_void_p()
    _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, byref(file))
    with TemporaryDirectory() as folder:
        _call(file, _SAVE, c_wchar_p(f"{folder}/made.lnk"), True)
        return Path(folder, "made.lnk").read_bytes()


def _call(instance: c_void_p, method: int, *arguments: object) -> None:
    """Call a COM object's method, given its index in the object's vtable."""
    # The object begins with the address of that table.
    table = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(c_void_p)))[0]
    function = ctypes.cast(table[method], ctypes.CFUNCTYPE(ctypes.c_long))
    _check(function(instance, *arguments))


def _check(result: int) -> None:
    if result < 0:
        raise OSError("Windows cannot make a shortcut")
