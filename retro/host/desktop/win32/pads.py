"""Whether a gamepad is plugged in. Only then is it worth waking pyxel to read it."""

import ctypes
from ctypes import byref, c_size_t, c_uint, c_ushort, c_void_p

from retro.host.desktop.win32.api import library

_MOST_DEVICES, _DEVICE_INFO, _OTHER_DEVICE = 256, 0x2000000B, 2
_PAD_USAGES = (
    (1, 4),
    (1, 5),
    (1, 8),
)  # HID's joystick, gamepad and multi-axis controller


class _Device(ctypes.Structure):
    _fields_ = (("handle", c_size_t), ("kind", c_uint))


class _Info(ctypes.Structure):
    _fields_ = (
        ("size", c_uint),
        ("ids", c_uint * 4),
        ("usage", c_ushort * 2),
        ("unused", c_uint * 2),
    )


def has_pad() -> bool:
    user, devices = library("user32"), (_Device * _MOST_DEVICES)()
    count = user.GetRawInputDeviceList(
        devices, byref(c_uint(len(devices))), ctypes.sizeof(_Device)
    )
    others = (
        device for device in devices[: max(0, count)] if device.kind == _OTHER_DEVICE
    )
    return count < 0 or any(
        _usage(device) in _PAD_USAGES for device in others
    )  # if in doubt, read it


def _usage(device: _Device) -> tuple[int, ...]:
    info, size = _Info(ctypes.sizeof(_Info)), c_uint(ctypes.sizeof(_Info))
    library("user32").GetRawInputDeviceInfoW(
        c_void_p(device.handle), _DEVICE_INFO, byref(info), byref(size)
    )
    return tuple(info.usage)
