"""Decides whether a recording writes each pointer position as an id or in pixels.

The id of a part (a control on the screen) is easier to read than pixels, and survives a
change of layout. But a replay always points at one fixed spot in that part, so an id is
used only where that spot has the same effect as the real position.
"""

from typing import NamedTuple

from retro.app.replay.script import Target, Word, is_plain_word
from retro.content.graphics.geometry import Point
from retro.ui.input.pointer import DOUBLE_CLICK_TIME, NOTE_TIME
from retro.ui.parts import DRAG_DISTANCE, Layout, Part, are_apart


class Spot(NamedTuple):
    """A position of the pointer, to be written as its `part`'s id, or else in pixels.

    A spot that has a `part` is called "named".
    """

    at: Point
    part: Part | None = None
    replayed_at: Point = Point()  # where a replay points for that part's id

    @property
    def address(self) -> tuple[str, str] | None:
        """The window's name and the part's id, or None if the spot has no part."""
        return self.part.address if self.part else None

    @property
    def target(self) -> Target:
        """The spot as a script's target: its part's id, or else its pixel position."""
        return Word(self.part.id) if self.part else self.at

    def unnamed(self) -> "Spot":
        """Return the same position without its part, to be written in pixels."""
        return Spot(self.at)


def spot_at(layout: Layout, at: Point) -> Spot:
    """Return the `Spot` for a point.

    It includes the part at that point only if a replay could find that part by its id.
    """
    part = layout.at(at)
    if part is None or not is_plain_word(part.id):
        return Spot(at)
    replayed_at = layout.locate(part.id)
    if replayed_at is None or layout.at(replayed_at) is not part:
        return Spot(at)
    return Spot(at, part, replayed_at)


def in_pixels(spots: list[Spot]) -> list[Spot]:
    """Return these positions without their parts, so they are written in pixels."""
    return [spot.unnamed() for spot in spots]


def with_safe_names(spots: list[Spot], held: Part | None, lasted: int) -> list[Spot]:
    """Return a gesture's positions, keeping only ids that would replay the same way.

    The other positions are written in pixels. The gesture runs from a press on the part
    `held` to its release, `lasted` milliseconds later.
    """
    press = spots[0]
    if held is None or press.part is None:
        return in_pixels(spots)
    is_field = held.key is not None and held.drag is not None
    if is_field:  # the exact place of a click sets the caret
        return in_pixels(spots)
    if held.drag is None and held.swipe is None:
        return [_named_if_on_the_same_side(spot, held) for spot in spots]
    return _named_on_draggable(spots, held, lasted)


def _named_if_on_the_same_side(spot: Spot, held: Part) -> Spot:
    """Return the spot, without its id if using the id would change the gesture.

    For a pressed part that cannot be dragged, all that matters is whether the pointer
    is inside it. So the id is kept if the real and the replayed positions are both
    inside `held`, or both outside.
    """
    if held.rect.has(spot.at) == held.rect.has(spot.replayed_at):
        return spot
    return spot.unnamed()


def _named_on_draggable(spots: list[Spot], held: Part, lasted: int) -> list[Spot]:
    """Return the positions of a gesture on a draggable part, with ids where safe.

    A click keeps its ids, and so do the two ends of a peg's drag to a hole.
    """
    press, *moves, release = spots
    is_drag = _is_drag(spots, held)
    has_left = is_drag or any(spot.address != press.address for spot in spots)
    if held.note and lasted >= NOTE_TIME and has_left:
        return in_pixels(spots)  # at rest on its part, it would be a long press

    is_peg = held.peg is not None
    if release.address == press.address:
        # A peg that is dropped where it was taken is clicked.
        is_click = not is_drag or (is_peg and held.click is not None)
        if is_click:
            return [press, *(press for _ in moves), release]
    elif is_drag and is_peg and release.part and release.part.hole is not None:
        return [press, *in_pixels(moves), release]
    return in_pixels(spots)


def _is_drag(spots: list[Spot], held: Part) -> bool:
    """Return whether the pointer went far enough from its press to drag the part."""
    return any(held.dragged(spots[0].at, spot.at) for spot in spots)


class _Click(NamedTuple):
    """A press on a part, with its real position and its position in a replay."""

    time: int
    address: tuple[str, str]
    at: Point
    replayed_at: Point


class DoubleClicks:
    """Ensures that two clicks replay as a double click only if they really were one.

    Two clicks on the same id replay at the same pixel, even if the real clicks were too
    far apart to be a double click.
    """

    def __init__(self) -> None:
        self._last: _Click | None = None

    def corrected(self, spots: list[Spot], held: Part | None, time: int) -> list[Spot]:
        """Return a gesture's positions, moved if it would replay as the wrong click.

        That is a double click in place of a single click, or the reverse. `held` is the
        part that was pressed, and `time` is when.
        """
        if held is None:
            self._last = None
            return spots
        press = spots[0]
        replayed_at = press.replayed_at if press.part else press.at
        click = _Click(time, held.address, press.at, replayed_at)
        moved_to = None
        if self._last and held.double and not _is_drag(spots, held):
            moved_to = _correction(self._last, click)
        if moved_to is not None:
            click = click._replace(replayed_at=moved_to)
            moved = Spot(moved_to)
            spots = [moved if held.rect.has(spot.at) else spot for spot in spots]
        self._last = click
        return spots


def _correction(first: _Click, second: _Click) -> Point | None:
    """Return a new replay position for the second click, or None if it needs none.

    The replayed clicks must be close enough for a double click exactly when the real
    clicks were.
    """
    is_quick = second.time - first.time <= DOUBLE_CLICK_TIME
    if second.address != first.address or not is_quick:
        return None
    were_apart = are_apart(second.at, first.at)
    if were_apart == are_apart(second.replayed_at, first.replayed_at):
        return None
    if were_apart:
        return first.replayed_at.plus(Point(DRAG_DISTANCE, 0))
    return first.replayed_at
