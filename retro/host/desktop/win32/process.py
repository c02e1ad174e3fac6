"""How processes end on Windows."""

import ctypes
from ctypes import c_uint, c_void_p

from retro.host.desktop.win32.api import library

_EXTENDED_LIMITS, _LIMITS_WORDS, _FLAGS_WORD, _KILL_ON_CLOSE = 9, 36, 4, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x101


def end_with_this_process(child_id: int) -> None:
    """Windows ends a process without a signal, so it could not pass the word on."""
    kernel, limits = library("kernel32"), (c_uint * _LIMITS_WORDS)()
    job = c_void_p(
        kernel.CreateJobObjectW(None, None)
    )  # it stays open until this process ends
    limits[_FLAGS_WORD] = _KILL_ON_CLOSE
    kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
    child = c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, child_id))
    kernel.AssignProcessToJobObject(job, child)
    kernel.CloseHandle(child)


def end_at_once(status: int) -> None:
    """An ordinary exit kills the drivers' threads, and can then wait for ever for a lock that one held."""
    library("kernel32").TerminateProcess(c_void_p(-1), status)
