"""Input from pyxel's state, once a frame, for macOS and wherever else its window cannot be reached."""

from collections.abc import Callable
from functools import partial

import pyxel

from retro.app.host_interface import Input
from retro.content.graphics.geometry import Point
from retro.host.desktop.pyxel_input import ASCII_CODES, NAMED_CODES, PolledDevices
from retro.host.desktop.system import WindowSystem
from retro.host.keys import REPEATING, TAPPED, Keyboard
from retro.ui.input.events import Move, Press, Release, RightPress, RightRelease, Wheel

_RUSSIAN = dict(
    zip(
        map(ord, "йцукенгшщзфывапролдячсмить"),
        "qwertyuiopasdfghjklzxcvbnm",
        strict=True,
    )
)
_NAMES = ASCII_CODES | NAMED_CODES | _RUSSIAN  # pyxel does not tell where a key lies
_REPEATING = [code for code, name in _NAMES.items() if name in REPEATING]
_HOLD_FRAMES, _REPEAT_FRAMES = 24, 4
_TAP_FRAMES = 30  # Ctrl or Alt that is held for longer was part of something that the system has taken
_MODIFIERS = {
    "ctrl": (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL),
    "alt": (pyxel.KEY_LALT, pyxel.KEY_RALT),
    "shift": (pyxel.KEY_SHIFT,),
    "meta": (pyxel.KEY_GUI,),
}


class PolledInput:
    """Positions are in the pixels of pyxel's screen."""

    def __init__(self, system: WindowSystem | None) -> None:
        self._system, self._keyboard, self._devices = (
            system,
            Keyboard(),
            PolledDevices(),
        )
        self._at = Point(pyxel.mouse_x, pyxel.mouse_y)
        self._is_down = self._is_right = False
        self._tap_began = 0

    def poll(self) -> list[Input]:
        return [*self._pointer(), *self._keys(), *self._devices.poll()]

    def _pointer(self) -> list[Input]:
        at, left = Point(pyxel.mouse_x, pyxel.mouse_y), pyxel.MOUSE_BUTTON_LEFT
        pressed, released = pyxel.btnp(left), pyxel.btnr(left)
        events: list[Input] = []
        if (
            pressed and released and self._is_down
        ):  # the end of one click, and the start of the next
            events.append(Release(self._at))
            released = not pyxel.btn(left)
        is_right = self._is_right = (
            pyxel.btn(pyxel.KEY_CTRL) if pressed else self._is_right
        )  # as on a Mac
        happened: dict[Callable[[Point], Input], bool] = {
            Move: at != self._at,
            partial(Press, shift=pyxel.btn(pyxel.KEY_SHIFT)): pressed and not is_right,
            Release: released and not is_right,
            RightPress: pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT) or (pressed and is_right),
            RightRelease: pyxel.btnr(pyxel.MOUSE_BUTTON_RIGHT)
            or (released and is_right),
        }
        events += (kind(at) for kind, did in happened.items() if did)
        if pyxel.mouse_wheel:
            events.append(Wheel(at, -pyxel.mouse_wheel))
        self._at, self._is_down = at, (self._is_down or pressed) and not released
        return events

    def _keys(self) -> list[Input]:
        held = {
            name: any(pyxel.btn(k) or pyxel.btnr(k) for k in keys)
            for name, keys in _MODIFIERS.items()
        }
        pyxel.set_btn(
            pyxel.KEY_ALT, False
        )  # pyxel has chords of its own, and Alt+R restarts the program
        inputs: list[Input] = []
        for name in (name for name in TAPPED if any(map(pyxel.btnp, _MODIFIERS[name]))):
            inputs, self._tap_began = (
                self._keyboard.modifier(name, down=True),
                pyxel.frame_count,
            )
        has_focus = self._system is None or self._system.has_focus()
        is_alone = sum(held.values()) == 1 and has_focus and not self._is_down
        if not is_alone or pyxel.frame_count > self._tap_began + _TAP_FRAMES:
            self._keyboard.interrupt()
        typed = list(pyxel.input_keys)  # in their order
        repeated = (
            code
            for code in _REPEATING
            if pyxel.btnp(code, hold=_HOLD_FRAMES, repeat=_REPEAT_FRAMES)
        )
        for code in (*typed, *(code for code in repeated if code not in typed)):
            if code in _NAMES:
                inputs += self._keyboard.key(_NAMES[code], typed="", **held)
        for name in (name for name in TAPPED if any(map(pyxel.btnr, _MODIFIERS[name]))):
            inputs += self._keyboard.modifier(name, down=False)
        return inputs
