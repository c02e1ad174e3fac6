"""Loads the Windows functions that the game calls, and declares their types.

Without those types, ctypes would truncate a handle to 32 bits.
"""

import ctypes
from ctypes import c_int, c_size_t, c_ssize_t, c_uint, c_void_p
from functools import cache
from typing import Any

_ctypes: Any = ctypes  # untyped, since its Windows names are missing elsewhere

# A RECT: left, top, right and bottom.
Edges = c_int * 4

# The types of the functions that Windows calls back
WindowProcedure = _ctypes.WINFUNCTYPE(c_ssize_t, c_void_p, c_uint, c_size_t, c_ssize_t)
EachWindow = _ctypes.WINFUNCTYPE(c_int, c_void_p, c_ssize_t)
EachMonitor = _ctypes.WINFUNCTYPE(
    c_int, c_void_p, c_void_p, ctypes.POINTER(Edges), c_ssize_t
)

_RETURN_A_POINTER = (
    "CallWindowProcW",
    "SetWindowLongPtrW",
    "LoadCursorW",
    "CreateJobObjectW",
    "OpenProcess",
    "wglGetProcAddress",
    "GlobalAlloc",
    "GlobalLock",
    "SetClipboardData",
)


@cache
def library(name: str) -> Any:
    """Load a Windows DLL by its name. Pass handles to its functions as c_void_p.

    It is loaded separately from `ctypes.windll`, so the types set here affect no other
    code.
    """
    loaded = _ctypes.WinDLL(name)
    for function in _RETURN_A_POINTER:
        if hasattr(loaded, function):
            getattr(loaded, function).restype = c_ssize_t
    return loaded


def checked(result: int) -> int:
    """Return a function's result, or raise OSError for 0, which means failure."""
    if not result:
        raise _ctypes.WinError()
    return result


def words(value: int) -> tuple[int, int]:
    """Return the signed 16-bit halves of a message's parameter, the low one first."""
    return ctypes.c_short(value).value, ctypes.c_short(value >> 16).value
