"""Ends processes on Windows."""

import ctypes
from ctypes import c_uint, c_void_p

from retro.host.desktop.win32.api import library

# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, taken as an array of 32-bit words
_EXTENDED_LIMITS = 9
_LIMITS_WORDS = 36
_FLAGS_WORD = 4
_KILL_ON_CLOSE = 0x2000

_SET_QUOTA_AND_TERMINATE = 0x101  # access rights
_THIS_PROCESS = c_void_p(-1)


def end_with_this_process(child_id: int) -> None:
    """Have Windows end a child process whenever this process ends.

    Windows sends no signal before it terminates a process, so this process would have
    no chance to end the child itself.
    """
    kernel = library("kernel32")
    # The job stays open until this process ends.
    job = c_void_p(kernel.CreateJobObjectW(None, None))
    limits = (c_uint * _LIMITS_WORDS)()
    limits[_FLAGS_WORD] = _KILL_ON_CLOSE
    kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
    child = c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, child_id))
    kernel.AssignProcessToJobObject(job, child)
    kernel.CloseHandle(child)


def end_at_once(status: int) -> None:
    """End this process without any clean-up.

    An ordinary exit kills the drivers' threads, and can then wait for ever for a lock
    that one of them held.
    """
    library("kernel32").TerminateProcess(_THIS_PROCESS, status)
