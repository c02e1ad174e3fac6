"""Reads the input from pyxel's state, once a frame."""

import pyxel

from retro.app.host_interface import Input
from retro.content.graphics.geometry import Point
from retro.host.desktop.pyxel_input import ASCII_CODES, NAMED_CODES, PolledDevices
from retro.host.desktop.system import WindowSystem
from retro.host.keys import REPEATING, TAPPED, Keyboard
from retro.ui.input.events import Move, Press, Release, RightPress, RightRelease, Wheel

# pyxel does not tell where a key lies, so the places of Russian letters are listed.
_RUSSIAN_LETTERS = "йцукенгшщзфывапролдячсмить"
_THEIR_PLACES = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN_CODES = dict(zip(map(ord, _RUSSIAN_LETTERS), _THEIR_PLACES, strict=True))
_NAMES = ASCII_CODES | NAMED_CODES | _RUSSIAN_CODES
_REPEATING = [code for code, name in _NAMES.items() if name in REPEATING]
_MODIFIERS = {
    "ctrl": (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL),
    "alt": (pyxel.KEY_LALT, pyxel.KEY_RALT),
    "shift": (pyxel.KEY_SHIFT,),
    "meta": (pyxel.KEY_GUI,),
}

_HOLD_FRAMES = 24  # before a key begins to repeat
_REPEAT_FRAMES = 4
# Ctrl or Alt held for longer is no tap: it was probably part of a system shortcut.
_TAP_FRAMES = 30


class PolledInput:
    """Polls pyxel's mouse, keyboard and gamepad state, and makes input events.

    Positions are in the pixels of pyxel's screen.
    """

    def __init__(self, system: WindowSystem | None) -> None:
        self._system = system
        self._keyboard = Keyboard()
        self._devices = PolledDevices()
        self._at = Point(pyxel.mouse_x, pyxel.mouse_y)
        self._is_down = False  # the left button
        self._acts_as_right = False  # it was pressed with Ctrl, as on a Mac
        self._tap_began = 0  # the frame in which Ctrl or Alt went down

    def poll(self) -> list[Input]:
        """Return the input of the last frame."""
        return [*self._pointer(), *self._keys(), *self._devices.poll()]

    def _pointer(self) -> list[Input]:
        """Return the mouse's moves, clicks and wheel turns in the last frame."""
        at = Point(pyxel.mouse_x, pyxel.mouse_y)
        pressed = pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
        released = pyxel.btnr(pyxel.MOUSE_BUTTON_LEFT)
        inputs: list[Input] = []
        if pressed and released and self._is_down:
            # This frame holds the end of one click, and the start of the next.
            release = RightRelease if self._acts_as_right else Release
            inputs.append(release(self._at))
            released = not pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)
        if at != self._at:
            inputs.append(Move(at))
        inputs += self._buttons(at, pressed=pressed, released=released)
        if pyxel.mouse_wheel:
            inputs.append(Wheel(at, -pyxel.mouse_wheel))
        self._at = at
        self._is_down = (self._is_down or pressed) and not released
        return inputs

    def _buttons(self, at: Point, *, pressed: bool, released: bool) -> list[Input]:
        """Return the press and release events of the left and right mouse buttons.

        `pressed` and `released` are about the left button. With Ctrl held, it acts as
        the right button, as on a Mac.
        """
        if pressed:
            self._acts_as_right = pyxel.btn(pyxel.KEY_CTRL)
        as_right = self._acts_as_right
        inputs: list[Input] = []
        if pressed and not as_right:
            inputs.append(Press(at, shift=pyxel.btn(pyxel.KEY_SHIFT)))
        if released and not as_right:
            inputs.append(Release(at))
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT) or (pressed and as_right):
            inputs.append(RightPress(at))
        if pyxel.btnr(pyxel.MOUSE_BUTTON_RIGHT) or (released and as_right):
            inputs.append(RightRelease(at))
        return inputs

    def _keys(self) -> list[Input]:
        """Return the key presses of the last frame, including taps on Alt or Ctrl."""
        held = {name: _was_held(codes) for name, codes in _MODIFIERS.items()}
        # pyxel has chords of its own, and Alt+R restarts the program.
        pyxel.set_btn(pyxel.KEY_ALT, False)
        inputs: list[Input] = []
        for name in TAPPED:
            if any(pyxel.btnp(code) for code in _MODIFIERS[name]):
                inputs += self._keyboard.modifier(name, down=True)
                self._tap_began = pyxel.frame_count
        if not self._may_be_tap(held):
            self._keyboard.interrupt()
        for code in _typed_codes():
            if code in _NAMES:
                inputs += self._keyboard.key(_NAMES[code], typed="", **held)
        for name in TAPPED:
            if any(pyxel.btnr(code) for code in _MODIFIERS[name]):
                inputs += self._keyboard.modifier(name, down=False)
        return inputs

    def _may_be_tap(self, held: dict[str, bool]) -> bool:
        """Return whether releasing the held modifier key would still count as a tap.

        It would if the key is held alone, and has not been held for long.
        """
        has_focus = self._system is None or self._system.has_focus()
        is_alone = sum(held.values()) == 1 and has_focus and not self._is_down
        return is_alone and pyxel.frame_count <= self._tap_began + _TAP_FRAMES


def _was_held(codes: tuple[int, ...]) -> bool:
    """Return whether one of the keys was down at any time in the last frame."""
    return any(pyxel.btn(code) or pyxel.btnr(code) for code in codes)


def _typed_codes() -> list[int]:
    """Return the codes of the keys pressed in the last frame, then of auto-repeats."""
    codes = list(pyxel.input_keys)
    for code in _REPEATING:
        repeats = pyxel.btnp(code, hold=_HOLD_FRAMES, repeat=_REPEAT_FRAMES)
        if repeats and code not in codes:
            codes.append(code)
    return codes
