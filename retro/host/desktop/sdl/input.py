"""Takes the input straight from SDL.

That gives each click its own position, and keeps pyxel's shortcuts from firing. The
offsets into an event's bytes are those of the structures in SDL_events.h.
"""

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

# The kinds of event
QUIT = 0x100
WINDOW = 0x200
KEY_DOWN = 0x300
KEY_UP = 0x301
MOTION = 0x400
BUTTON_DOWN = 0x401
BUTTON_UP = 0x402
WHEEL = 0x403
PAD_AXIS = 0x650
PAD_DOWN = 0x651
PAD_UP = 0x652
PAD_ADDED = 0x653
PAD_REMOVED = 0x654
FINGER_DOWN = 0x700
FINGER_UP = 0x701
FINGER_MOTION = 0x702
DROP_FILE = 0x1000
# Only window and device events are pyxel's business. These ranges hold all others.
_NOT_FOR_PYXEL = (
    (0, WINDOW - 1),
    (WINDOW + 1, PAD_ADDED - 1),
    (PAD_REMOVED + 1, 0xFFFF),
)

# What a WINDOW event can tell
_SHOWN = 1
_EXPOSED = 3
_RESIZED = 5
_SIZE_CHANGED = 6
_MAXIMISED = 8
_RESTORED = 9
_POINTER_LEFT = 11
_FOCUS_GAINED = 12
_FOCUS_LOST = 13
_NEEDS_PICTURE = (_SHOWN, _EXPOSED, _RESIZED, _SIZE_CHANGED, _MAXIMISED, _RESTORED)

# In a SYSTEM_EVENT
_X11 = 2
_X11_FOCUS_EVENTS = (9, 10)  # FocusIn and FocusOut

# In a mouse event
_LEFT = 1
_RIGHT = 3
_FROM_TOUCH = 0xFFFFFFFF

_MODIFIER_MASKS = {"shift": 0x3, "ctrl": 0xC0, "alt": 0x300, "meta": 0xC00}
_KEY_NAMES = {
    **NAMED_CODES,
    pyxel.KEY_LALT: "alt",
    pyxel.KEY_RALT: "alt",
    pyxel.KEY_LCTRL: "ctrl",
    pyxel.KEY_RCTRL: "ctrl",
}
# What a US keyboard has at each scan code.
_POSITIONS = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=4))
_PAD_BUTTONS: dict[int, PadButton] = {
    0: "a",
    1: "b",
    2: "x",
    3: "y",
    4: "back",
    6: "start",
    9: "l",
    10: "r",
    11: "up",
    12: "down",
    13: "left",
    14: "right",
}
_LEFT_STICK = (0, 1)  # its axes


class SdlInput:
    """The `EventSource` that filters SDL's events before pyxel sees them."""

    def __init__(self, sdl: Sdl) -> None:
        self.by_finger = False
        self._sdl = sdl
        self._queue: deque[Input] = deque()
        self._keyboard = Keyboard()
        self._stick = Stick()
        self._fingers = Fingers()
        self._at = NOWHERE
        self._is_down = False  # the left button
        self._is_shifted = False
        self._focus_changed = False
        self._flips_owed = FLIPS_TO_SETTLE
        self._readers: dict[int, Callable[[int, bytes], list[Input]]] = {
            QUIT: lambda _kind, _raw: [Signal.CLOSE],
            DROP_FILE: self._drop,
            WHEEL: self._wheel,
            KEY_DOWN: self._key,
            KEY_UP: self._key,
            MOTION: self._mouse,
            BUTTON_DOWN: self._mouse,
            BUTTON_UP: self._mouse,
            FINGER_DOWN: self._finger,
            FINGER_UP: self._finger,
            FINGER_MOTION: self._finger,
            PAD_AXIS: self._pad,
            PAD_DOWN: self._pad,
            PAD_UP: self._pad,
        }
        sdl.filter_events(self._take)

    def close(self) -> None:
        """Stop intercepting events, so that pyxel receives them again."""
        self._sdl.stop_filtering()

    def wait(self, milliseconds: int) -> list[Input]:
        """Return the queued input, waiting up to `milliseconds` if there is none."""
        self._sdl.wait(0 if self._queue or self._flips_owed else milliseconds)
        for first, last in _NOT_FOR_PYXEL:
            self._sdl.flush(first, last)
        inputs = [self._queue.popleft() for _ in range(len(self._queue))]
        if self._focus_changed:
            # SDL releases held keys as the focus goes, and presses them as it comes.
            # That is no tap on Alt.
            self._focus_changed = False
            self._keyboard.interrupt()
            return [input_ for input_ in inputs if not _is_modifier_tap(input_)]
        return inputs

    def take_flip(self) -> bool:
        """Return whether `pyxel.flip` is needed even though the picture is unchanged.

        A window that was resized or uncovered needs a few flips, and each call counts
        one of them as done. A flip is also needed while events are queued for pyxel.
        """
        is_owed = self._flips_owed > 0
        if is_owed:
            self._flips_owed -= 1
        has_events = self._has_events_for_pyxel()
        return is_owed or has_events

    def _has_events_for_pyxel(self) -> bool:
        sdl = self._sdl
        return sdl.has_events(WINDOW, WINDOW) or sdl.has_events(PAD_ADDED, PAD_REMOVED)

    def _take(self, address: int) -> bool:
        """Convert the SDL event at a memory address into input, and queue that.

        Return True if the event must be hidden from pyxel.
        """
        kind = ctypes.c_uint32.from_address(address).value
        raw = ctypes.string_at(address, EVENT_BYTES)
        if kind in self._readers:
            self._queue.extend(self._readers[kind](kind, raw))
            return True
        if kind == WINDOW:
            self._window(change=raw[12])
        elif kind == SYSTEM_EVENT and _is_x11_focus_event(raw):
            # While a window manager has the keyboard for Alt+Tab, SDL itself reports
            # nothing.
            self._focus_changed = True
        return False

    def _window(self, change: int) -> None:
        if change in _NEEDS_PICTURE:
            self._flips_owed = FLIPS_TO_SETTLE
        elif change == _FOCUS_GAINED:
            self._focus_changed = True
            self._queue.append(Signal.CAME_INTO_VIEW)
        elif change == _FOCUS_LOST:
            self._focus_changed = True
        elif change == _POINTER_LEFT and not (self._is_down or self.by_finger):
            self._queue.append(Move(NOWHERE))

    def _mouse(self, kind: int, raw: bytes) -> list[Input]:
        """Return the game's input for an SDL mouse motion or button event."""
        device, button, x, y = struct.unpack_from("IB3xii", raw, 12)
        if device == _FROM_TOUCH:  # the finger's own events come too
            return []
        at = Point(x, y)
        self._at = at
        self.by_finger = False
        if kind == MOTION:
            return [Move(at)]
        self._keyboard.interrupt()
        is_down = kind == BUTTON_DOWN
        if button == _LEFT:
            self._is_down = is_down
            return [Press(at, shift=self._is_shifted) if is_down else Release(at)]
        if button == _RIGHT:
            return [RightPress(at) if is_down else RightRelease(at)]
        return []

    def _wheel(self, _kind: int, raw: bytes) -> list[Input]:
        self._keyboard.interrupt()
        (notches_up,) = struct.unpack_from("i", raw, 20)
        return [Wheel(self._at, -notches_up)] if notches_up else []

    def _finger(self, kind: int, raw: bytes) -> list[Input]:
        # The position comes as shares of the window's width and height.
        now, id_, across, down = struct.unpack_from("=I8xqff", raw, 4)
        window = self._sdl.window_rect().size
        at = Point(int(across * window.width), int(down * window.height))
        self.by_finger = True
        if kind == FINGER_MOTION:
            return self._fingers.move(id_, at, window)
        if kind == FINGER_DOWN:
            return self._fingers.down(id_, at, now)
        return self._fingers.up(id_, at, now)

    def _key(self, kind: int, raw: bytes) -> list[Input]:
        repeated, scan_code, code, bits = struct.unpack_from("=?2xiiH", raw, 13)
        held = {name: bool(bits & mask) for name, mask in _MODIFIER_MASKS.items()}
        self._is_shifted = held["shift"]
        typed = chr(code) if ord(" ") < code <= sys.maxunicode else ""
        position = _POSITIONS.get(scan_code, "")
        name = _KEY_NAMES.get(code) or character_key(typed, position)
        return self._keyboard.key(
            name, **held, down=kind == KEY_DOWN, repeated=repeated, typed=typed
        )

    def _pad(self, kind: int, raw: bytes) -> list[Input]:
        control = raw[12]
        if kind == PAD_AXIS and control in _LEFT_STICK:
            (value,) = struct.unpack_from("h", raw, 16)
            return self._stick.moved(control, value)
        if kind == PAD_DOWN and control in _PAD_BUTTONS:
            return [Pad(_PAD_BUTTONS[control])]
        return []

    def _drop(self, _kind: int, raw: bytes) -> list[Input]:
        # The name's few bytes are never freed, since SDL and sdl2-compat differ on
        # whose they are.
        name = ctypes.string_at(_address_in(raw))
        return [Drop(Path(os.fsdecode(name)))]


def _is_modifier_tap(input_: Input) -> bool:
    return isinstance(input_, Key) and input_.name in TAPPED


def _is_x11_focus_event(raw: bytes) -> bool:
    message = ctypes.string_at(_address_in(raw), 12)
    system, x11_kind = struct.unpack_from("ii", message, 4)
    return system == _X11 and x11_kind in _X11_FOCUS_EVENTS


def _address_in(raw: bytes) -> int:
    """Return the C pointer in the bytes of a file-drop or window-manager event."""
    return int(struct.unpack_from("P", raw, 8)[0])
