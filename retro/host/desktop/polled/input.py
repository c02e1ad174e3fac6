"""Input from pyxel's state, once a frame, for macOS and wherever else its window cannot be reached."""

from collections.abc import Callable
from functools import partial

import pyxel

from retro.app.host_interface import Input
from retro.content.graphics.geometry import Point
from retro.host.desktop.pyxel_input import ASCII_CODES, NAMED_CODES, PolledDevices
from retro.host.keys import REPEATING, Keyboard
from retro.ui.input.events import Move, Press, Release, RightPress, RightRelease, Wheel

_NAMES = ASCII_CODES | NAMED_CODES
_REPEATING = [code for code, name in _NAMES.items() if name in REPEATING]
_HOLD_FRAMES, _REPEAT_FRAMES = 24, 4
_MODIFIERS = pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_SHIFT, pyxel.KEY_GUI
_TAPPED = {"alt": pyxel.KEY_ALT, "ctrl": pyxel.KEY_CTRL}


class PolledInput:
    """Positions are in the pixels of pyxel's screen."""

    def __init__(self) -> None:
        self._keyboard, self._devices = Keyboard(), PolledDevices()
        self._at = Point(pyxel.mouse_x, pyxel.mouse_y)
        self._is_down = False

    def poll(self) -> list[Input]:
        return [*self._pointer(), *self._keys(), *self._devices.poll()]

    def _pointer(self) -> list[Input]:
        at, left = Point(pyxel.mouse_x, pyxel.mouse_y), pyxel.MOUSE_BUTTON_LEFT
        pressed, released = pyxel.btnp(left), pyxel.btnr(left)
        events: list[Input] = []
        if pressed and released and self._is_down:  # the end of one click, and the start of the next
            events.append(Release(self._at))
            released = not pyxel.btn(left)
        happened: dict[Callable[[Point], Input], bool] = {
            Move: at != self._at,
            partial(Press, shift=pyxel.btn(pyxel.KEY_SHIFT)): pressed,
            Release: released,
            RightPress: pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT),
            RightRelease: pyxel.btnr(pyxel.MOUSE_BUTTON_RIGHT),
        }
        events += (kind(at) for kind, did in happened.items() if did)
        if pyxel.mouse_wheel:
            events.append(Wheel(at, -pyxel.mouse_wheel))
        self._at, self._is_down = at, (self._is_down or pressed) and not released
        return events

    def _keys(self) -> list[Input]:
        ctrl, alt, shift, meta = (pyxel.btn(key) or pyxel.btnr(key) for key in _MODIFIERS)
        inputs: list[Input] = []
        for name, code in _TAPPED.items():
            if pyxel.btnp(code):
                inputs += self._keyboard.modifier(name, down=True)
        typed = list(pyxel.input_keys)  # in their order
        held = (code for code in _REPEATING if pyxel.btnp(code, hold=_HOLD_FRAMES, repeat=_REPEAT_FRAMES))
        for code in (*typed, *(code for code in held if code not in typed)):
            if code in _NAMES:
                inputs += self._keyboard.key(_NAMES[code], ctrl=ctrl, alt=alt, shift=shift, meta=meta)
        for name, code in _TAPPED.items():
            if pyxel.btnr(code):
                inputs += self._keyboard.modifier(name, down=False)
        return inputs
