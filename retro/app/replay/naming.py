"""Chooses how a recording writes the places of a gesture: by a part's id wherever that replays the same."""

from typing import NamedTuple

from retro.app.replay.script import Target, Word, is_plain_word
from retro.content.graphics.geometry import Point
from retro.ui.input.pointer import DOUBLE_CLICK_TIME, NOTE_TIME
from retro.ui.parts import DRAG_DISTANCE, Layout, Part, are_apart


class Spot(NamedTuple):
    """A place of the pointer, with the part there if a replay can find that by its id."""

    at: Point
    part: Part | None = None
    replayed_at: Point = Point()  # where a replay points for that id

    @property
    def address(self) -> tuple[str, str] | None:
        return self.part.address if self.part else None

    @property
    def target(self) -> Target:
        return Word(self.part.id) if self.part else self.at

    def unnamed(self) -> "Spot":
        return Spot(self.at)


def spot_at(layout: Layout, at: Point) -> Spot:
    part = layout.at(at)
    point = layout.locate(part.id) if part and is_plain_word(part.id) else None
    return Spot(at, part, point) if point and layout.at(point) is part else Spot(at)


def named_alike(spots: list[Spot], held: Part | None, lasted: int) -> list[Spot]:
    """Drop each name that would change a gesture, which runs from a press on `held` to its release."""
    press, release = spots[0], spots[-1]
    in_pixels = [spot.unnamed() for spot in spots]
    is_field = (
        held is not None and held.key and held.drag
    )  # where the place of a click is the caret's
    if held is None or press.part is None or is_field:
        return in_pixels
    if held.drag is None and held.swipe is None:
        return [
            s if held.rect.has(s.at) == held.rect.has(s.replayed_at) else s.unnamed()
            for s in spots
        ]
    dragged = _is_drag(spots, held)
    has_left = dragged or any(spot.address != press.address for spot in spots)
    if (
        held.note and lasted >= NOTE_TIME and has_left
    ):  # at rest on its part, it would be a long press
        return in_pixels
    ends_on_it = release.address == press.address
    # A peg that is dropped where it was taken is clicked.
    if ends_on_it and (not dragged or (held.peg is not None and held.click)):
        return [press if spot is not release else release for spot in spots]
    if (
        dragged
        and not ends_on_it
        and held.peg is not None
        and release.part
        and release.part.hole is not None
    ):
        return [press, *in_pixels[1:-1], release]
    return in_pixels


class _Click(NamedTuple):
    time: int
    address: tuple[str, str]
    at: Point
    replayed_at: Point


class DoubleClicks:
    """Two presses on one id land on one spot, and so make a double click. Two real ones may not have."""

    def __init__(self) -> None:
        self._last: _Click | None = None

    def kept(self, spots: list[Spot], part: Part | None, time: int) -> list[Spot]:
        """Move a click on `part`, if need be, so that it replays as a double one just if it was."""
        press, last = spots[0], self._last
        replayed_at = press.replayed_at if press.part else press.at
        if part and part.double and last and last.address == part.address:
            apart = are_apart(press.at, last.at)
            is_quick = time - last.time <= DOUBLE_CLICK_TIME
            if (
                is_quick
                and not _is_drag(spots, part)
                and apart != are_apart(replayed_at, last.replayed_at)
            ):
                replayed_at = (
                    last.replayed_at.plus(Point(DRAG_DISTANCE, 0))
                    if apart
                    else last.replayed_at
                )
                spots = [
                    Spot(replayed_at) if part.rect.has(spot.at) else spot
                    for spot in spots
                ]
        self._last = _Click(time, part.address, press.at, replayed_at) if part else None
        return spots


def _is_drag(spots: list[Spot], held: Part) -> bool:
    return any(held.dragged(spots[0].at, spot.at) for spot in spots)
