"""Input straight from SDL: every click with its own position, and nothing left for pyxel's own keys."""

import ctypes
import os
import struct
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path

import pyxel

from retro.app.host_interface import Drop, Input, Signal
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import PadButton
from retro.host.desktop.pyxel_input import NAMED_CODES
from retro.host.desktop.sdl.library import EVENT_BYTES, SYSTEM_EVENT, Sdl
from retro.host.desktop.system import FLIPS_TO_SETTLE
from retro.host.fingers import NOWHERE, Fingers
from retro.host.keys import TAPPED, Keyboard, Stick, character_key
from retro.ui.input.events import (
    Key,
    Move,
    Pad,
    Press,
    Release,
    RightPress,
    RightRelease,
    Wheel,
)

QUIT, WINDOW, KEY_DOWN, KEY_UP, DROP_FILE = 0x100, 0x200, 0x300, 0x301, 0x1000
MOTION, BUTTON_DOWN, BUTTON_UP, WHEEL = range(0x400, 0x404)
PAD_AXIS, PAD_DOWN, PAD_UP, PAD_ADDED, PAD_REMOVED = range(0x650, 0x655)
FINGER_DOWN, FINGER_UP, FINGER_MOTION = range(0x700, 0x703)
_POINTER_LEFT, _FOCUS_GAINED, _FOCUS_LOST = 11, 12, 13
_NEEDS_PICTURE = (
    1,
    3,
    5,
    6,
    8,
    9,
)  # shown, exposed, resized in two ways, maximised, restored
_X11, _X11_FOCUS_EVENTS = 2, (9, 10)
_LEFT, _RIGHT, _FROM_TOUCH = 1, 3, 0xFFFFFFFF
_MODIFIERS = {"shift": 0x3, "ctrl": 0xC0, "alt": 0x300, "meta": 0xC00}
_TAPPED = {
    pyxel.KEY_LALT: "alt",
    pyxel.KEY_RALT: "alt",
    pyxel.KEY_LCTRL: "ctrl",
    pyxel.KEY_RCTRL: "ctrl",
}
_NAMED = NAMED_CODES | _TAPPED
_POSITIONS = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4))  # by scan code
_PAD: dict[int, PadButton] = {
    0: "a",
    1: "b",
    2: "x",
    3: "y",
    4: "back",
    6: "start",
    9: "l",
    10: "r",
}
_PAD |= {11: "up", 12: "down", 13: "left", 14: "right"}


class SdlInput:
    def __init__(self, sdl: Sdl) -> None:
        self._sdl = sdl
        self._queue: deque[Input] = deque()
        self._keyboard, self._stick, self._fingers = Keyboard(), Stick(), Fingers()
        self._at, self._is_down = NOWHERE, False
        self._flips_owed = FLIPS_TO_SETTLE
        self._focus_changed = self._is_shifted = False
        self.by_finger = False
        self._readers: dict[int, Callable[[int, bytes], list[Input]]] = {
            QUIT: lambda _kind, _raw: [Signal.CLOSE],
            DROP_FILE: self._drop,
            WHEEL: self._wheel,
            **dict.fromkeys((KEY_DOWN, KEY_UP), self._key),
            **dict.fromkeys((MOTION, BUTTON_DOWN, BUTTON_UP), self._mouse),
            **dict.fromkeys((FINGER_DOWN, FINGER_UP, FINGER_MOTION), self._finger),
            **dict.fromkeys((PAD_AXIS, PAD_DOWN, PAD_UP), self._pad),
        }
        sdl.filter_events(self._take)

    def close(self) -> None:
        self._sdl.stop_filtering()

    def wait(self, milliseconds: int) -> list[Input]:
        self._sdl.wait(0 if self._queue or self._flips_owed else milliseconds)
        # Only window and device events are pyxel's business.
        for first, last in (
            (0, WINDOW - 1),
            (WINDOW + 1, PAD_ADDED - 1),
            (PAD_REMOVED + 1, 0xFFFF),
        ):
            self._sdl.flush(first, last)
        inputs = [self._queue.popleft() for _ in range(len(self._queue))]
        if self._focus_changed:
            # SDL releases held keys as the focus goes, and presses them as it comes. That is no tap on Alt.
            self._focus_changed = False
            self._keyboard.interrupt()
            return [
                input_
                for input_ in inputs
                if not (isinstance(input_, Key) and input_.name in TAPPED)
            ]
        return inputs

    def take_flip(self) -> bool:
        owed, self._flips_owed = self._flips_owed, max(0, self._flips_owed - 1)
        waiting = self._sdl.has_events(WINDOW, WINDOW) or self._sdl.has_events(
            PAD_ADDED, PAD_REMOVED
        )
        return bool(owed) or waiting

    def _take(self, address: int) -> bool:
        kind, raw = (
            ctypes.c_uint32.from_address(address).value,
            ctypes.string_at(address, EVENT_BYTES),
        )
        if kind in self._readers:
            self._queue.extend(self._readers[kind](kind, raw))
        elif kind == WINDOW:
            self._window(raw[12])
        elif kind == SYSTEM_EVENT:
            # While a window manager has the keyboard for Alt+Tab, SDL itself reports nothing.
            system, x11_kind = struct.unpack_from(
                "ii", ctypes.string_at(_address_in(raw), 12), 4
            )
            self._focus_changed |= system == _X11 and x11_kind in _X11_FOCUS_EVENTS
        return kind in self._readers

    def _window(self, change: int) -> None:
        if change in _NEEDS_PICTURE:
            self._flips_owed = FLIPS_TO_SETTLE
        elif change in (_FOCUS_GAINED, _FOCUS_LOST):
            self._focus_changed = True
            if change == _FOCUS_GAINED:
                self._queue.append(Signal.CAME_INTO_VIEW)
        elif change == _POINTER_LEFT and not (self._is_down or self.by_finger):
            self._queue.append(Move(NOWHERE))

    def _mouse(self, kind: int, raw: bytes) -> list[Input]:
        device, button, x, y = struct.unpack_from("IB3xii", raw, 12)
        if device == _FROM_TOUCH:  # the finger's own events come too
            return []
        self._at, self.by_finger = Point(x, y), False
        if kind == MOTION:
            return [Move(self._at)]
        self._keyboard.interrupt()
        if button == _LEFT:
            self._is_down = kind == BUTTON_DOWN
            return [
                Press(self._at, self._is_shifted)
                if self._is_down
                else Release(self._at)
            ]
        if button == _RIGHT:
            return [
                RightPress(self._at) if kind == BUTTON_DOWN else RightRelease(self._at)
            ]
        return []

    def _wheel(self, _kind: int, raw: bytes) -> list[Input]:
        self._keyboard.interrupt()
        (up,) = struct.unpack_from("i", raw, 20)
        return [Wheel(self._at, -up)] if up else []

    def _finger(self, kind: int, raw: bytes) -> list[Input]:
        now, id_, across, down = struct.unpack_from("=I8xqff", raw, 4)
        window, self.by_finger = self._sdl.window_rect().size, True
        at = Point(int(across * window.width), int(down * window.height))
        if kind == FINGER_MOTION:
            return self._fingers.move(id_, at, window)
        return (
            self._fingers.down(id_, at, now)
            if kind == FINGER_DOWN
            else self._fingers.up(id_, at, now)
        )

    def _key(self, kind: int, raw: bytes) -> list[Input]:
        repeated, scan_code, code, held = struct.unpack_from("=?2xiiH", raw, 13)
        modifiers = {name: bool(held & mask) for name, mask in _MODIFIERS.items()}
        self._is_shifted = modifiers["shift"]
        typed = chr(code) if ord(" ") < code <= sys.maxunicode else ""
        name = _NAMED.get(code) or character_key(typed, _POSITIONS.get(scan_code, ""))
        return self._keyboard.key(
            name, **modifiers, down=kind == KEY_DOWN, repeated=repeated, typed=typed
        )

    def _pad(self, kind: int, raw: bytes) -> list[Input]:
        control = raw[12]
        if kind == PAD_AXIS:
            return (
                self._stick.moved(control, struct.unpack_from("h", raw, 16)[0])
                if control < 2
                else []
            )
        return [Pad(_PAD[control])] if kind == PAD_DOWN and control in _PAD else []

    def _drop(self, _kind: int, raw: bytes) -> list[Input]:
        """The name's few bytes are never freed, since SDL and sdl2-compat differ on whose they are."""
        return [Drop(Path(os.fsdecode(ctypes.string_at(_address_in(raw)))))]


def _address_in(raw: bytes) -> int:
    return int(struct.unpack_from("P", raw, 8)[0])
