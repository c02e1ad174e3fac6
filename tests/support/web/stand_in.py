"""Just enough of pyxel to run the export under Pyodide. It is silent, and has no `Sound.pcm`."""

import ctypes
import re
from types import SimpleNamespace

import js
from pyodide.ffi import create_proxy, to_js


class Image:
    def __init__(self, width, height):
        self.width, self.height, self.pixels = width, height, bytearray(width * height)

    def data_ptr(self):
        return (ctypes.c_uint8 * len(self.pixels)).from_buffer(self.pixels)

    def clip(self, x=0, y=0, width=9999, height=9999):
        self.columns, self.rows = range(x, x + width), range(y, y + height)

    def cls(self, colour):
        self.rect(0, 0, self.width, self.height, colour)

    def rect(self, x, y, width, height, colour):
        for row in range(y, y + height):
            self._put(x, row, bytes([colour]) * width)

    def _put(self, x, y, pixels):
        left, right = max(x, self.columns.start), min(x + len(pixels), self.columns.stop)
        if y in self.rows and left < right:
            self.pixels[y * self.width + left : y * self.width + right] = pixels[left - x : right - x]

    def blt(self, x, y, image, u, v, width, height, key=None, scale=1):
        zoom = int(scale)
        x, y = x - width * (zoom - 1) // 2, y - height * (zoom - 1) // 2
        for row in range(height * zoom):
            start, line = (v + row // zoom) * image.width + u, bytearray(width * zoom)
            for offset in range(zoom):
                line[offset::zoom] = image.pixels[start : start + width]
            for run in re.finditer(rb"(?s).+" if key is None else rb"[^\0]+", line):
                self._put(x + run.start(), y + row, run[0])


def _nothing(*_):
    return 0


def Sound():
    return SimpleNamespace(mml=_nothing, total_sec=lambda: 1)


def Tone():
    return SimpleNamespace(wavetable=[], gain=1)


def Channel():
    return SimpleNamespace(play=_nothing, stop=_nothing)


colors, channels, tones, dropped_files = [], [], [Tone() for _ in range(4)], []
mouse_x = mouse_y = mouse_wheel = 0
title = icon = btnv = _nothing
screen, _events, _shown, _codes = None, [], None, {}


def __getattr__(name):
    if not name.isupper():
        raise AttributeError(name)
    return _codes.setdefault(name, 1000 + len(_codes))


def init(width, height, **_):
    global screen
    screen = Image(width, height)


if "no-resize" not in js.location.search:
    resize = init


def btnp(key, hold=0, repeat=0):
    return key == _codes.get("MOUSE_BUTTON_LEFT") and "mousedown" in _events


def btnr(key):
    return key == _codes.get("MOUSE_BUTTON_LEFT") and "mouseup" in _events


def btn(key):
    return btnp(key) and _events[-1] == "mousedown"


def run(update, draw):
    def frame(*_):
        global _events, _shown, mouse_x, mouse_y
        _events, mouse_x, mouse_y = list(js.standIn.events.splice(0)), js.standIn.x, js.standIn.y
        update()
        draw()
        if _shown != (screen.pixels, colors):
            _shown = bytes(screen.pixels), list(colors)
            js.standIn.paint(screen.width, screen.height, to_js(_shown[0]), to_js(colors))
        js.standIn.frames = getattr(js.standIn, "frames", 0) + 1
        js.requestAnimationFrame(proxy)

    proxy = create_proxy(frame)
    frame()
