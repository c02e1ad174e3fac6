"""What a player does. The window, a replay and the tests all speak in these."""

from typing import NamedTuple

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import KeyName, PadButton


class Move(NamedTuple):
    at: Point


class Press(NamedTuple):
    at: Point
    shift: bool = False
    by_finger: bool = False


class Release(NamedTuple):
    at: Point


class RightPress(NamedTuple):
    at: Point


class RightRelease(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    at: Point
    notches: int  # positive is down


class Key(NamedTuple):
    name: KeyName
    by_letter: KeyName | None = (
        None  # the chord with the letter that the key types, if that is not its name
    )


class Pad(NamedTuple):
    button: PadButton


PointerInput = Move | Press | Release | RightPress | RightRelease | Wheel
PlayerInput = PointerInput | Key | Pad
