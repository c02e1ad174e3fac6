"""From any number of fingers to the game's one pointer."""

from typing import NamedTuple

from retro.app.host_interface import Input
from retro.content.graphics.geometry import Point, Size
from retro.ui.input.events import Move, Press, Release

SMALLEST_ROLL = 12  # pixels of the window
ROLL_SHARE = 40  # on a large screen, a roll may be this fraction of its shorter side
REST_TIME = (
    600  # milliseconds, after which a finger that others have passed by is resting
)
NOWHERE = Point(-9999, -9999)


class _Finger(NamedTuple):
    start: Point
    since: int
    is_dragging: bool = False


class Fingers:
    """The pointer goes to the finger that last did something. One that gets it back presses again."""

    def __init__(self) -> None:
        self._down: dict[int, _Finger] = {}
        self._holder: int | None = None

    def down(self, id_: int, at: Point, now: int) -> list[Input]:
        self._down[id_], self._holder = _Finger(at, now), id_
        return [Press(at, by_finger=True)]

    def move(self, id_: int, at: Point, window: Size) -> list[Input]:
        finger = self._down.get(id_)
        if finger is None:
            return []
        if not finger.is_dragging:
            roll = max(SMALLEST_ROLL, min(window) // ROLL_SHARE)
            if max(abs(at.x - finger.start.x), abs(at.y - finger.start.y)) <= roll:
                return []
            self._down[id_] = finger._replace(is_dragging=True)
        elif self._holder not in (id_, None) and self._down[self._holder].is_dragging:
            return []  # a thumb that has drifted must not take a drag away
        return [*self._take_pointer(id_), Move(at)]

    def up(self, id_: int, at: Point, now: int) -> list[Input]:
        finger = self._down.get(id_)
        if finger is None:
            return []
        inputs: list[Input] = []
        if self._holder == id_ or now - finger.since < REST_TIME:
            inputs = [
                *self._take_pointer(id_),
                Release(at if finger.is_dragging else finger.start),
            ]
            self._holder = None
        del self._down[id_]
        return inputs

    def cancel(self, id_: int) -> list[Input]:
        """The system has taken the touch for a gesture of its own."""
        finger = self._down.pop(id_, None)
        if finger is None or self._holder != id_:
            return []
        self._holder = None
        return [
            Press(NOWHERE, by_finger=True),
            Release(NOWHERE),
        ]  # which lets go without a click or a drop

    def _take_pointer(self, id_: int) -> list[Input]:
        had_it, self._holder = self._holder == id_, id_
        return [] if had_it else [Press(self._down[id_].start, by_finger=True)]
