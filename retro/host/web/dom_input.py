"""Input from the page's events, in order and with their own positions, which are in CSS pixels."""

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

_MOUSE: dict[str, Callable[[Point], Input]] = {
    "move": Move,
    "down": Press,
    "up": Release,
}
_MOUSE |= {
    "shift-down": partial(Press, shift=True),
    "right-down": RightPress,
    "right-up": RightRelease,
}
_TAPPED = {"Alt": "alt", "Control": "ctrl"}
_RENAMED = {"Escape": "esc", " ": "space"}


class DomInput:
    def __init__(self, page: Size) -> None:
        self._keyboard, self._stick, self._fingers = Keyboard(), Stick(), Fingers()
        self._page = page
        self.by_finger = False  # the pointer was last moved by one

    def read(self, event: dict[str, Any]) -> list[Input]:
        """`input.js` makes these events."""
        match event:
            case {"type": "mouse", "step": step, "x": x, "y": y}:
                self.by_finger = False
                if step != "move":
                    self._keyboard.interrupt()
                return (
                    [_MOUSE[step](Point(x, y))] if step in _MOUSE else [Move(NOWHERE)]
                )
            case {
                "type": "finger",
                "step": step,
                "id": id_,
                "x": x,
                "y": y,
                "time": time,
            }:
                self.by_finger = True
                return self._finger(step, id_, Point(x, y), time)
            case {"type": "wheel", "x": x, "y": y, "notches": notches}:
                return [Wheel(Point(x, y), notches)]
            case {"type": "key"}:
                return self._key(event)
            case {"type": "copied"}:
                return [Signal.COPIED]
            case {"type": "file", "name": name, "text": text}:
                return [FileChosen(name, text.encode(errors="replace"))]
            case {"type": "back"}:
                return [Key(chord("esc"))]
            case {"type": "seen"}:
                return [Signal.CAME_INTO_VIEW]
            case {"type": "blur"}:
                self._keyboard.interrupt()
            case {"type": "pad", "button": button}:
                return [Pad(button)]
            case {"type": "stick", "axis": axis, "value": value}:
                return self._stick.moved(axis, value)
            case {"type": "resize", "width": width, "height": height}:
                self._page = Size(width, height)
                return [MonitorChanged(self._page)]
        return []

    def _finger(self, step: str, id_: int, at: Point, time: int) -> list[Input]:
        match step:
            case "down":
                return self._fingers.down(id_, at, time)
            case "move":
                return self._fingers.move(id_, at, self._page)
            case "up":
                return self._fingers.up(id_, at, time)
        return self._fingers.cancel(id_)

    def _key(self, event: dict[str, Any]) -> list[Input]:
        key, state = (
            event["key"],
            {flag: event[flag] for flag in ("down", "ctrl", "alt", "shift", "meta")},
        )
        name = _TAPPED.get(key) or (
            "" if event["reserved"] else _key_name(key, event["code"])
        )
        return self._keyboard.key(name, **state, repeated=event["repeat"], typed=key)


def _key_name(key: str, code: str) -> str:
    name = _RENAMED.get(key, key.removeprefix("Arrow").lower())
    if name in NAMED_KEYS:
        return name
    position = code.removeprefix("Key").removeprefix("Digit").lower()
    return character_key(
        key if len(key) == 1 else "", position if len(position) == 1 else ""
    )
