"""Takes the input from the window's own messages.

That gives each click its own position, and keeps pyxel's shortcuts from firing.
"""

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

# The messages, with Windows' own names
SIZED = 0x5  # WM_SIZE
FOCUS_GAINED = 0x7  # WM_SETFOCUS
FOCUS_LOST = 0x8  # WM_KILLFOCUS
PAINT = 0xF  # WM_PAINT
CLOSE = 0x10  # WM_CLOSE
SHOWN = 0x18  # WM_SHOWWINDOW
KEY_DOWN = 0x100  # WM_KEYDOWN
KEY_UP = 0x101  # WM_KEYUP
CHARACTER = 0x102  # WM_CHAR
DEAD_CHARACTER = 0x103  # WM_DEADCHAR
ALT_KEY_DOWN = 0x104  # WM_SYSKEYDOWN
ALT_KEY_UP = 0x105  # WM_SYSKEYUP
ALT_CHARACTER = 0x106  # WM_SYSCHAR
MOUSE_MOVE = 0x200  # WM_MOUSEMOVE
LEFT_DOWN = 0x201  # WM_LBUTTONDOWN
LEFT_UP = 0x202  # WM_LBUTTONUP
LEFT_AGAIN = 0x203  # WM_LBUTTONDBLCLK
RIGHT_DOWN = 0x204  # WM_RBUTTONDOWN
RIGHT_UP = 0x205  # WM_RBUTTONUP
RIGHT_AGAIN = 0x206  # WM_RBUTTONDBLCLK
WHEEL = 0x20A  # WM_MOUSEWHEEL
DEVICES_CHANGED = 0x219  # WM_DEVICECHANGE
FILES_DROPPED = 0x233  # WM_DROPFILES
FINGER_MOVE = 0x245  # WM_POINTERUPDATE
FINGER_DOWN = 0x246  # WM_POINTERDOWN
FINGER_UP = 0x247  # WM_POINTERUP
FINGER_LOST = 0x24C  # WM_POINTERCAPTURECHANGED
MOUSE_LEAVE = 0x2A3

_CHARACTER_MESSAGES = (CHARACTER, DEAD_CHARACTER, ALT_CHARACTER)
_KEY_MESSAGES = (KEY_DOWN, KEY_UP, ALT_KEY_DOWN, ALT_KEY_UP)
_MOUSE_MESSAGES = range(MOUSE_MOVE, RIGHT_AGAIN + 1)
_FINGER_MESSAGES = (FINGER_MOVE, FINGER_DOWN, FINGER_UP, FINGER_LOST)
_NEEDS_FLIP = (SIZED, PAINT, SHOWN, DEVICES_CHANGED, FILES_DROPPED)

# In the messages' parameters
NOTCH = 120  # one step of the wheel
CANCELLED = 0x8000 << 16
_WITH_A_BUTTON = 0x3
_WITH_SHIFT = 0x4
_EXTENDED_SCAN_CODE = 0x1FF
_WAS_DOWN = 1 << 30

_IS_HELD = 0x8000  # in a key's state
_TO_CHARACTER = 2  # MAPVK_VK_TO_CHAR
PAD_INTERVAL = 33  # milliseconds between two readings of a pad

# Windows' virtual keys
_MODIFIERS = {"shift": [0x10], "ctrl": [0x11], "alt": [0x12], "meta": [0x5B, 0x5C]}
_KEY_NAMES = {
    0x08: "backspace",
    0x09: "tab",
    0x0D: "enter",
    0x11: "ctrl",
    0x12: "alt",
    0x1B: "esc",
    0x20: "space",
    0x21: "pageup",
    0x22: "pagedown",
    0x23: "end",
    0x24: "home",
    0x25: "left",
    0x26: "up",
    0x27: "right",
    0x28: "down",
    0x2D: "insert",
    0x2E: "delete",
    **{0x60 + digit: str(digit) for digit in range(10)},  # on the number pad
    **{0x6F + number: f"f{number}" for number in range(1, 13)},
}
# What a US keyboard has at each scan code.
_POSITIONS = {
    **dict(enumerate("1234567890", start=0x02)),
    **dict(enumerate("qwertyuiop", start=0x10)),
    **dict(enumerate("asdfghjkl", start=0x1E)),
    **dict(enumerate("zxcvbnm", start=0x2C)),
}


class Win32Input:
    """The `EventSource` that reads the window's messages before pyxel sees them.

    Gamepads and dropped files are still read through pyxel, which updates them on each
    `pyxel.flip`.
    """

    def __init__(self, window: Win32Window) -> None:
        self.by_finger = False
        self._window = window
        self._queue: list[Input] = []
        self._keyboard = Keyboard()
        self._fingers = Fingers()
        self._devices = PolledDevices()
        self._at = NOWHERE
        self._is_down = False  # either button
        self._wheel_rest = 0  # how far it has turned since its last whole notch
        self._flips_owed = FLIPS_TO_SETTLE
        self._polled_frame = pyxel.frame_count
        self._has_pad = pads.has_pad()
        self._readers: dict[int, Callable[[int, int, int], list[Input]]] = {
            CLOSE: lambda *_: [Signal.CLOSE],
            WHEEL: self._wheel,
            MOUSE_LEAVE: self._mouse_leave,
            **dict.fromkeys(_CHARACTER_MESSAGES, lambda *_: []),
            **dict.fromkeys(_KEY_MESSAGES, self._key),
            **dict.fromkeys(_MOUSE_MESSAGES, self._mouse),
            **dict.fromkeys(_FINGER_MESSAGES, self._finger),
        }
        window.listen(self._take)

    def close(self) -> None:
        """Stop intercepting messages, so that pyxel receives them again."""
        self._window.stop_listening()

    def wait(self, milliseconds: int) -> list[Input]:
        """Return the queued input, waiting up to `milliseconds` if there is none."""
        if self._polled_frame != pyxel.frame_count:
            self._polled_frame = pyxel.frame_count
            self._queue += self._devices.poll()
        if self._has_pad:
            milliseconds = min(milliseconds, PAD_INTERVAL)
        self._window.wait(0 if self._queue or self._flips_owed else milliseconds)
        inputs = self._queue
        self._queue = []
        return inputs

    def take_flip(self) -> bool:
        """Return whether `pyxel.flip` is needed even though the picture is unchanged.

        A window that was resized or uncovered needs a few flips. So does a connected
        gamepad, all the time, because pyxel reads it only during a flip.
        """
        if self._flips_owed:
            self._flips_owed -= 1
            return True
        return self._has_pad

    def _take(self, message: int, wparam: int, lparam: int) -> bool:
        """Convert a window message into input, and queue that.

        Return True if the message must be hidden from pyxel.
        """
        if message in self._readers:
            # Read first, and look at the queue afterwards: a reader's calls may bring
            # messages of their own.
            inputs = self._readers[message](message, wparam, lparam)
            self._queue += inputs
            return True
        if message == FOCUS_GAINED:
            self._queue.append(Signal.CAME_INTO_VIEW)
        elif message == FOCUS_LOST:  # as by Alt+Tab, which is no tap on Alt
            self._keyboard.interrupt()
        elif message in _NEEDS_FLIP:
            self._flips_owed = FLIPS_TO_SETTLE
            if message == DEVICES_CHANGED:
                self._has_pad = pads.has_pad()
        return False

    def _key(self, message: int, key: int, details: int) -> list[Input]:
        """Return the game's input for a key-down or key-up message."""
        down = message in (KEY_DOWN, ALT_KEY_DOWN)
        repeated = down and bool(details & _WAS_DOWN)
        held = {name: _is_any_held(keys) for name, keys in _MODIFIERS.items()}
        typed = _character_of(key)
        scan_code = (details >> 16) & _EXTENDED_SCAN_CODE
        position = _POSITIONS.get(scan_code, "")
        name = _KEY_NAMES.get(key) or character_key(typed, position)
        inputs = self._keyboard.key(
            name, **held, down=down, repeated=repeated, typed=typed
        )
        if inputs and held["alt"] and name == "f4":
            # Windows would make a close request of this, had the message reached it.
            return [Signal.CLOSE]
        return inputs

    def _mouse(self, message: int, held: int, place: int) -> list[Input]:
        """Return the game's input for a mouse move or mouse button message."""
        at = Point(*words(place))
        if message == MOUSE_MOVE and at == self._at:
            return []  # Windows repeats it when a window changes
        self._at = at
        self.by_finger = False
        if message == MOUSE_MOVE:
            self._window.report_leaving()
            return [Move(at)]
        self._keyboard.interrupt()
        self._is_down = bool(held & _WITH_A_BUTTON)
        self._window.capture_mouse(self._is_down)
        if message in (LEFT_DOWN, LEFT_AGAIN):
            return [Press(at, shift=bool(held & _WITH_SHIFT))]
        if message == LEFT_UP:
            return [Release(at)]
        if message in (RIGHT_DOWN, RIGHT_AGAIN):
            return [RightPress(at)]
        return [RightRelease(at)]

    def _mouse_leave(self, *_: int) -> list[Input]:
        """Return the input for a mouse that has left the window."""
        if self._is_down or self.by_finger:
            return []
        self._at = NOWHERE
        return [Move(NOWHERE)]

    def _wheel(self, _message: int, turn: int, _place: int) -> list[Input]:
        self._keyboard.interrupt()
        # A touchpad turns the wheel by parts of a notch.
        self._wheel_rest += words(turn)[1]
        notches_up = int(self._wheel_rest / NOTCH)
        self._wheel_rest -= notches_up * NOTCH
        return [Wheel(self._at, -notches_up)] if notches_up else []

    def _finger(self, message: int, details: int, place: int) -> list[Input]:
        """Return the input for a finger or a pen."""
        id_ = words(details)[0]
        window = self._window.window_rect()
        now = time.monotonic_ns() // 1_000_000
        on_desktop = Point(*words(place))
        at = on_desktop.plus(window.corner, -1)
        self.by_finger = True
        if message == FINGER_LOST or details & CANCELLED:
            return self._fingers.cancel(id_)
        if message == FINGER_MOVE:
            return self._fingers.move(id_, at, window.size)
        if message == FINGER_DOWN:
            return self._fingers.down(id_, at, now)
        return self._fingers.up(id_, at, now)


def _is_any_held(keys: list[int]) -> bool:
    return any(library("user32").GetKeyState(key) & _IS_HELD for key in keys)


def _character_of(key: int) -> str:
    """Return the character for a virtual-key code, or "" if it has no visible one."""
    # The mask drops the top bit, which marks a dead key.
    code = library("user32").MapVirtualKeyW(key, _TO_CHARACTER) & 0xFFFF
    return chr(code) if code > ord(" ") else ""
