"""Input from the window's own messages: every click with its own position, and none left for pyxel's keys."""

import time
from collections.abc import Callable

import pyxel

from retro.app.host_interface import Input, Signal
from retro.content.graphics.geometry import Point
from retro.host.desktop.pyxel_input import PolledDevices
from retro.host.desktop.system import FLIPS_TO_SETTLE
from retro.host.desktop.win32 import pads
from retro.host.desktop.win32.api import library, words
from retro.host.desktop.win32.window import Win32Window
from retro.host.fingers import NOWHERE, Fingers
from retro.host.keys import Keyboard, character_key
from retro.ui.input.events import Move, Press, Release, RightPress, RightRelease, Wheel

KEY_DOWN, KEY_UP, CHARACTER, DEAD_CHARACTER, ALT_KEY_DOWN, ALT_KEY_UP, ALT_CHARACTER = (
    range(0x100, 0x107)
)
MOUSE_MOVE, LEFT_DOWN, LEFT_UP, LEFT_AGAIN, RIGHT_DOWN, RIGHT_UP, RIGHT_AGAIN = range(
    0x200, 0x207
)
FINGER_MOVE, FINGER_DOWN, FINGER_UP = range(0x245, 0x248)
CLOSE, WHEEL, FINGER_LOST, MOUSE_LEFT = 0x10, 0x20A, 0x24C, 0x2A3
SIZED, FOCUS_LOST, PAINT, SHOWN, DEVICES_CHANGED, FILES_DROPPED = (
    0x5,
    0x8,
    0xF,
    0x18,
    0x219,
    0x233,
)
FOCUS_GAINED = 0x7
NOTCH, CANCELLED = 120, 0x8000 << 16
_WITH_A_BUTTON, _WITH_SHIFT = 0x3, 0x4
PAD_INTERVAL = 33  # milliseconds
_MODIFIERS = {"shift": [0x10], "ctrl": [0x11], "alt": [0x12], "meta": [0x5B, 0x5C]}
_NAMED = {
    0x11: "ctrl",
    0x12: "alt",
    0x08: "backspace",
    0x09: "tab",
    0x0D: "enter",
    0x1B: "esc",
}
_NAMED |= enumerate(
    ("space", "pageup", "pagedown", "end", "home", "left", "up", "right", "down"), 0x20
)
_NAMED |= enumerate("0123456789", 0x60)  # on the number pad
_NAMED |= {0x2D: "insert", 0x2E: "delete"} | {
    0x6F + number: f"f{number}" for number in range(1, 13)
}
_ROWS = {0x02: "1234567890", 0x10: "qwertyuiop", 0x1E: "asdfghjkl", 0x2C: "zxcvbnm"}
# By scan code.
_POSITIONS = {
    code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)
}
_TO_CHARACTER, _EXTENDED_SCAN_CODE, _WAS_DOWN = 2, 0x1FF, 1 << 30


class Win32Input:
    """Pads and dropped files still come through pyxel, which reads them when it flips."""

    def __init__(self, window: Win32Window) -> None:
        self._window = window
        self._queue: list[Input] = []
        self._keyboard, self._fingers, self._devices = (
            Keyboard(),
            Fingers(),
            PolledDevices(),
        )
        self._at, self._is_down, self._wheel_rest = NOWHERE, False, 0
        self._flips_owed = FLIPS_TO_SETTLE
        self._polled_frame, self._has_pad = pyxel.frame_count, pads.has_pad()
        self.by_finger = False
        self._readers: dict[int, Callable[[int, int, int], list[Input]]] = {
            CLOSE: lambda *_: [Signal.CLOSE],
            WHEEL: self._wheel,
            MOUSE_LEFT: self._mouse_left,
            **dict.fromkeys((CHARACTER, DEAD_CHARACTER, ALT_CHARACTER), lambda *_: []),
            **dict.fromkeys((KEY_DOWN, KEY_UP, ALT_KEY_DOWN, ALT_KEY_UP), self._key),
            **dict.fromkeys(range(MOUSE_MOVE, RIGHT_AGAIN + 1), self._mouse),
            **dict.fromkeys(
                (FINGER_MOVE, FINGER_DOWN, FINGER_UP, FINGER_LOST), self._finger
            ),
        }
        window.listen(self._take)

    def close(self) -> None:
        self._window.stop_listening()

    def wait(self, milliseconds: int) -> list[Input]:
        if self._polled_frame != pyxel.frame_count:
            self._polled_frame = pyxel.frame_count
            self._queue += self._devices.poll()
        if self._has_pad:
            milliseconds = min(milliseconds, PAD_INTERVAL)
        self._window.wait(0 if self._queue or self._flips_owed else milliseconds)
        inputs, self._queue = self._queue, []
        return inputs

    def take_flip(self) -> bool:
        owed, self._flips_owed = self._flips_owed, max(0, self._flips_owed - 1)
        return bool(owed) or self._has_pad

    def _take(self, message: int, first: int, second: int) -> bool:
        if message in self._readers:
            inputs = self._readers[message](
                message, first, second
            )  # which may bring messages of its own
            self._queue += inputs
        elif message == FOCUS_GAINED:
            self._queue.append(Signal.CAME_INTO_VIEW)
        elif message == FOCUS_LOST:  # as by Alt+Tab, which is no tap on Alt
            self._keyboard.interrupt()
        elif message in (SIZED, PAINT, SHOWN, DEVICES_CHANGED, FILES_DROPPED):
            self._flips_owed = FLIPS_TO_SETTLE
            if message == DEVICES_CHANGED:
                self._has_pad = pads.has_pad()
        return message in self._readers

    def _key(self, message: int, key: int, details: int) -> list[Input]:
        user, down = library("user32"), message in (KEY_DOWN, ALT_KEY_DOWN)
        held = {
            name: any(user.GetKeyState(k) & 0x8000 for k in keys)
            for name, keys in _MODIFIERS.items()
        }
        repeated = down and bool(details & _WAS_DOWN)
        code = (
            user.MapVirtualKeyW(key, _TO_CHARACTER) & 0xFFFF
        )  # the top bit marks a dead key
        typed = chr(code) if code > ord(" ") else ""
        position = _POSITIONS.get(details >> 16 & _EXTENDED_SCAN_CODE, "")
        name = _NAMED.get(key) or character_key(typed, position)
        inputs = self._keyboard.key(
            name, **held, down=down, repeated=repeated, typed=typed
        )
        # Windows would make a close request of this, had the message reached it.
        return [Signal.CLOSE] if inputs and held["alt"] and name == "f4" else inputs

    def _mouse(self, message: int, held: int, place: int) -> list[Input]:
        at = Point(*words(place))
        if (
            message == MOUSE_MOVE and at == self._at
        ):  # Windows repeats it when a window changes
            return []
        self._at, self.by_finger = at, False
        if message == MOUSE_MOVE:
            self._window.report_leaving()
            return [Move(at)]
        self._keyboard.interrupt()
        self._is_down = bool(held & _WITH_A_BUTTON)
        self._window.capture_mouse(self._is_down)
        if message in (LEFT_DOWN, LEFT_AGAIN, LEFT_UP):
            return [
                Release(at)
                if message == LEFT_UP
                else Press(at, bool(held & _WITH_SHIFT))
            ]
        return [RightRelease(at) if message == RIGHT_UP else RightPress(at)]

    def _mouse_left(self, *_: int) -> list[Input]:
        if self._is_down or self.by_finger:
            return []
        self._at = NOWHERE
        return [Move(NOWHERE)]

    def _wheel(self, _message: int, turn: int, _place: int) -> list[Input]:
        """A touchpad turns it by parts of a notch."""
        self._keyboard.interrupt()
        self._wheel_rest += words(turn)[1]
        up = int(self._wheel_rest / NOTCH)
        self._wheel_rest -= up * NOTCH
        return [Wheel(self._at, -up)] if up else []

    def _finger(self, message: int, details: int, place: int) -> list[Input]:
        """A pen counts as one."""
        id_, window, now = (
            words(details)[0],
            self._window.window_rect(),
            time.monotonic_ns() // 1_000_000,
        )
        at, self.by_finger = Point(*words(place)).plus(window.corner, -1), True
        if message == FINGER_LOST or details & CANCELLED:
            return self._fingers.cancel(id_)
        if message == FINGER_MOVE:
            return self._fingers.move(id_, at, window.size)
        return (
            self._fingers.down(id_, at, now)
            if message == FINGER_DOWN
            else self._fingers.up(id_, at, now)
        )
