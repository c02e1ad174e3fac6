"""Finds out whether a gamepad is plugged in.

pyxel reads a gamepad only during `pyxel.flip`. Without a gamepad, the game can skip the
regular flips that this needs.
"""

import ctypes
from ctypes import byref, c_size_t, c_uint, c_ushort, c_void_p

from retro.host.desktop.win32.api import library

_MOST_DEVICES = 256
_DEVICE_INFO = 0x2000000B  # RIDI_DEVICEINFO
_OTHER_DEVICE = 2  # RIM_TYPEHID: neither a mouse nor a keyboard
# HID's joystick, gamepad and multi-axis controller
_PAD_USAGES = ((1, 4), (1, 5), (1, 8))


class _Device(ctypes.Structure):
    """Windows' RAWINPUTDEVICELIST."""

    _fields_ = (("handle", c_size_t), ("kind", c_uint))


class _Info(ctypes.Structure):
    """Windows' RID_DEVICE_INFO."""

    _fields_ = (
        ("size", c_uint),
        ("ids", c_uint * 4),
        ("usage", c_ushort * 2),
        ("unused", c_uint * 2),
    )


def has_pad() -> bool:
    """Return whether a gamepad is plugged in. Assume so if the query fails."""
    devices = (_Device * _MOST_DEVICES)()
    count = library("user32").GetRawInputDeviceList(
        devices, byref(c_uint(len(devices))), ctypes.sizeof(_Device)
    )
    if count < 0:
        return True
    return any(_is_pad(device) for device in devices[:count])


def _is_pad(device: _Device) -> bool:
    if device.kind != _OTHER_DEVICE:
        return False
    info = _Info(ctypes.sizeof(_Info))
    size = c_uint(ctypes.sizeof(_Info))
    library("user32").GetRawInputDeviceInfoW(
        c_void_p(device.handle), _DEVICE_INFO, byref(info), byref(size)
    )
    return tuple(info.usage) in _PAD_USAGES
