"""The player's input events, as sent by the real window, a replay or a test."""

from typing import NamedTuple

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import KeyName, PadButton


class Move(NamedTuple):
    """The pointer has moved."""

    at: Point


class Press(NamedTuple):
    """The left button, or a finger, has gone down."""

    at: Point
    shift: bool = False
    by_finger: bool = False


class Release(NamedTuple):
    """The left button, or a finger, has come up."""

    at: Point


class RightPress(NamedTuple):
    """The right button has gone down."""

    at: Point


class RightRelease(NamedTuple):
    """The right button has come up."""

    at: Point


class Wheel(NamedTuple):
    """The mouse's wheel has turned."""

    at: Point
    notches: int  # positive is down


class Key(NamedTuple):
    """A key was pressed, perhaps with modifiers such as Ctrl.

    `name` is the name of the key in the same position on a US keyboard.
    """

    name: KeyName
    # The chord with the letter that the key types, if that is not its name.
    by_letter: KeyName | None = None


class Pad(NamedTuple):
    """A gamepad's button was pressed."""

    button: PadButton


PointerInput = Move | Press | Release | RightPress | RightRelease | Wheel
PlayerInput = PointerInput | Key | Pad
