"""Turns the page's events into the game's input. Positions are in CSS pixels."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.app.host_interface import FileChosen, Input, MonitorChanged, Signal
from retro.content.graphics.geometry import Point, Size
from retro.content.skin.schema.actions import NAMED_KEYS, chord
from retro.host.fingers import NOWHERE, Fingers
from retro.host.keys import Keyboard, Stick, character_key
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

_MOUSE_STEPS: dict[str, Callable[[Point], Input]] = {
    "move": Move,
    "down": Press,
    "shift-down": partial(Press, shift=True),
    "up": Release,
    "right-down": RightPress,
    "right-up": RightRelease,
}
# The game's names for keys, by the browser's.
_TAPPED = {"Alt": "alt", "Control": "ctrl"}
_RENAMED = {"Escape": "esc", " ": "space"}


class DomInput:
    """Converts the browser events that the page's scripts send into game input."""

    def __init__(self, page: Size) -> None:
        self.by_finger = False  # whether a finger was the last to move the pointer
        self._page = page
        self._keyboard = Keyboard()
        self._stick = Stick()
        self._fingers = Fingers()

    def read(self, event: dict[str, Any]) -> list[Input]:
        """Return the game's input for one event."""
        match event["type"]:
            case "mouse":
                return self._mouse(event)
            case "finger":
                return self._finger(event)
            case "wheel":
                return [Wheel(_point_of(event), event["notches"])]
            case "key":
                return self._key(event)
            case "pad":
                return [Pad(event["button"])]
            case "stick":
                return self._stick.moved(event["axis"], event["value"])
            case "copied":
                return [Signal.COPIED]
            case "file":
                data = event["text"].encode(errors="replace")
                return [FileChosen(event["name"], data)]
            case "back":
                return [Key(chord("esc"))]
            case "seen":
                return [Signal.CAME_INTO_VIEW]
            case "resize":
                self._page = Size(event["width"], event["height"])
                return [MonitorChanged(self._page)]
            case "blur":
                self._keyboard.interrupt()
        return []

    def _mouse(self, event: dict[str, Any]) -> list[Input]:
        self.by_finger = False
        step = event["step"]
        if step != "move":
            self._keyboard.interrupt()
        if step not in _MOUSE_STEPS:  # it has left the page, or was cancelled
            return [Move(NOWHERE)]
        return [_MOUSE_STEPS[step](_point_of(event))]

    def _finger(self, event: dict[str, Any]) -> list[Input]:
        self.by_finger = True
        id_ = event["id"]
        match event["step"]:
            case "down":
                return self._fingers.down(id_, _point_of(event), event["time"])
            case "move":
                return self._fingers.move(id_, _point_of(event), self._page)
            case "up":
                return self._fingers.up(id_, _point_of(event), event["time"])
        return self._fingers.cancel(id_)

    def _key(self, event: dict[str, Any]) -> list[Input]:
        return self._keyboard.key(
            _key_name(event),
            ctrl=event["ctrl"],
            alt=event["alt"],
            shift=event["shift"],
            meta=event["meta"],
            down=event["down"],
            repeated=event["repeat"],
            typed=event["key"],
        )


def _point_of(event: dict[str, Any]) -> Point:
    return Point(event["x"], event["y"])


def _key_name(event: dict[str, Any]) -> str:
    """Return the game's name for a key, or "" if the game does not use that key."""
    key: str = event["key"]
    if key in _TAPPED:
        return _TAPPED[key]
    if event["reserved"]:
        return ""
    name = _RENAMED.get(key, key.removeprefix("Arrow").lower())
    if name in NAMED_KEYS:
        return name
    position = event["code"].removeprefix("Key").removeprefix("Digit").lower()
    return character_key(
        typed=key if len(key) == 1 else "",
        position=position if len(position) == 1 else "",
    )
