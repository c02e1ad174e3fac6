"""Converts multi-touch input into events for the game's single pointer."""

from typing import NamedTuple

from retro.app.host_interface import Input
from retro.content.graphics.geometry import Point, Size
from retro.ui.input.events import Move, Press, Release

# A finger rolls a little as it taps, and that is no drag. It may roll by this many of
# the window's pixels, or by this fraction of its shorter side if that is more.
SMALLEST_ROLL = 12
ROLL_FRACTION = 40
# Lifting a finger that has lost the pointer is no tap after so many milliseconds down.
REST_TIME = 600
NOWHERE = Point(-9999, -9999)


class _Finger(NamedTuple):
    """A finger on the screen: where and when it came down, and whether it drags."""

    start: Point
    since: int
    is_dragging: bool = False


class Fingers:
    """Turns touches into pointer input. The last finger to act controls the pointer.

    A finger that regains control sends a new Press. Each method returns the inputs
    for the game.
    """

    def __init__(self) -> None:
        self._down: dict[int, _Finger] = {}
        self._holder: int | None = None  # the finger that has the pointer

    def down(self, id_: int, at: Point, now: int) -> list[Input]:
        """Handle a new touch, which takes control of the pointer and presses."""
        self._down[id_] = _Finger(at, now)
        self._holder = id_
        return [Press(at, by_finger=True)]

    def move(self, id_: int, at: Point, window: Size) -> list[Input]:
        """Handle a finger's movement, ignoring it until it is enough for a drag."""
        finger = self._down.get(id_)
        if finger is None:
            return []
        if not finger.is_dragging:
            if _is_roll(finger.start, at, window):
                return []
            self._down[id_] = finger._replace(is_dragging=True)
        elif self._is_another_dragging(id_):
            return []  # a thumb that has drifted must not take a drag away
        return [*self._take_pointer(id_), Move(at)]

    def up(self, id_: int, at: Point, now: int) -> list[Input]:
        """Handle a finger being lifted, which normally sends a Release.

        Nothing is sent if the finger no longer controls the pointer, and has been down
        for at least REST_TIME. Such a finger was only resting on the screen.
        """
        finger = self._down.get(id_)
        if finger is None:
            return []
        inputs: list[Input] = []
        if self._holder == id_ or now - finger.since < REST_TIME:
            end = at if finger.is_dragging else finger.start
            inputs = [*self._take_pointer(id_), Release(end)]
            self._holder = None
        del self._down[id_]
        return inputs

    def cancel(self, id_: int) -> list[Input]:
        """End a touch without a click, because the system has used it for a gesture."""
        finger = self._down.pop(id_, None)
        if finger is None or self._holder != id_:
            return []
        self._holder = None
        # This lets go without a click or a drop.
        return [Press(NOWHERE, by_finger=True), Release(NOWHERE)]

    def _is_another_dragging(self, id_: int) -> bool:
        if self._holder is None or self._holder == id_:
            return False
        return self._down[self._holder].is_dragging

    def _take_pointer(self, id_: int) -> list[Input]:
        """Give a finger control of the pointer. Return a Press if control is new."""
        if self._holder == id_:
            return []
        self._holder = id_
        return [Press(self._down[id_].start, by_finger=True)]


def _is_roll(start: Point, at: Point, window: Size) -> bool:
    longest = max(SMALLEST_ROLL, min(window) // ROLL_FRACTION)
    return max(abs(at.x - start.x), abs(at.y - start.y)) <= longest
