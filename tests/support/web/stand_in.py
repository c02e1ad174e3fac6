"""Just enough of pyxel to run the export.

It counts its sounds, and has no `Sound.pcm` or `run`.
"""

import ctypes
import os
import re
from types import SimpleNamespace

import js


class Image:
    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.pixels = bytearray(width * height)

    def data_ptr(self):
        return (ctypes.c_uint8 * len(self.pixels)).from_buffer(self.pixels)

    def clip(self, x=0, y=0, width=9999, height=9999):
        self.columns = range(x, x + width)
        self.rows = range(y, y + height)

    def rect(self, x, y, width, height, colour):
        for row in range(y, y + height):
            self._put(x, row, bytes([colour]) * width)

    def _put(self, x, y, pixels):
        left = max(x, self.columns.start)
        right = min(x + len(pixels), self.columns.stop)
        if y in self.rows and left < right:
            self.pixels[y * self.width + left : y * self.width + right] = pixels[
                left - x : right - x
            ]

    def blt(self, x, y, image, u, v, width, height, _key):
        for row in range(height):
            start = (v + row) * image.width + u
            for run in re.finditer(rb"[^\0]+", image.pixels[start : start + width]):
                self._put(x + run.start(), y + row, run[0])


def _nothing(*_):
    return 0


def _play(_sound):
    js.standIn.sounds += 1


def Sound():
    return SimpleNamespace(mml=_nothing, total_sec=lambda: 0.1)


def Tone():
    return SimpleNamespace(wavetable=[], gain=1)


def Channel():
    return SimpleNamespace(play=_play, stop=_nothing)


def init(*_, headless=False, **__):
    import inspect  # only now, as pyxel does

    os.chdir(os.path.dirname(inspect.stack()[1].filename) or ".")
    js.standIn.init(headless)


KEY_NONE = 0
VERSION = "2.9.9"
channels = []
tones = [Tone() for _ in range(4)]
