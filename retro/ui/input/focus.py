"""The visible focus: a highlight that the gamepad or arrow keys move between parts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.parts import LABEL, Address, Layout, Part
from retro.ui.state import ShellState

T = TypeVar("T")
DIRECTIONS = {
    "left": Point(-1, 0),
    "right": Point(1, 0),
    "up": Point(0, -1),
    "down": Point(0, 1),
}
# Pixels that are added to the distance of a part that is not in line.
OUT_OF_LINE = 1000
_NO_DIALOG = ""


class Focus:
    """Tracks and moves the visible focus.

    It remembers one position for the main windows, and one for each open dialog.
    """

    def __init__(self, state: ShellState) -> None:
        self._state = state
        self.is_shown = False
        self._places: dict[str, Address] = {}  # by the dialog that was active
        # The full row, for which the focus has gone to Check. See `_row_in_hand`.
        self._on_check_for: tuple[int, int] | None = None

    def part(self, layout: Layout) -> Part | None:
        """Return the focused part, even while the highlight is hidden."""
        return next(self._candidates(layout), None)

    def forget_closed_dialogs(self) -> None:
        """Forget where the focus was in each dialog that is no longer open."""
        self._places = {
            dialog: place
            for dialog, place in self._places.items()
            if dialog == _NO_DIALOG or self._state.manager.named(dialog)
        }

    def forget_place(self) -> None:
        """Forget where the focus was, in every window."""
        self._places = {}
        self._on_check_for = None

    def put_on(self, part: Part) -> None:
        """Show the focus on this part."""
        self.is_shown = True
        self._on_check_for = None
        self._places[self._active_dialog()] = part.address

    def move(self, layout: Layout, direction: str) -> None:
        """Move the focus to the nearest part in one of the `DIRECTIONS`."""
        if start := self.part(layout):
            self.put_on(neighbour(self._usable(layout), start, DIRECTIONS[direction]))

    def step(self, layout: Layout, step: int) -> None:
        """Move the focus to the next part in order, or with -1 to the one before."""
        parts = sorted(self._usable(layout), key=lambda part: part.minor)
        if parts:
            self.put_on(following(parts, self.part(layout), step))

    def choose(self, layout: Layout) -> None:
        """Activate the part that has the focus, as Enter or the A button does.

        If it is a colour and the row is full, the focus moves to Check instead. It
        returns to that colour once the row is scored.
        """
        part = self.part(layout)
        if not (part and part.enabled and part.choose):
            return
        was_led_here = _is_check(part) and self._on_check_for is not None
        if not was_led_here:
            self.put_on(part)
        has_check = any(_is_check(other) for other in self._usable(layout))
        if part_ids.is_colour(part.id) and self._is_row_full() and has_check:
            self._on_check_for = self._row_in_hand()
        else:
            part.choose()

    def note(self, layout: Layout) -> None:
        """Act as if the focused part had been given a long press."""
        part = self.part(layout)
        if part and part.note:
            self.put_on(part)
            part.note()

    def _candidates(self, layout: Layout) -> Iterator[Part]:
        """Yield the parts that could have the focus, the most preferred first."""
        reachable = self._reachable(layout)
        usable = [part for part in reachable if part.enabled]
        if self._on_check_for == self._row_in_hand() and self._is_row_full():
            yield from (part for part in usable if _is_check(part))
        last_place = self._places.get(self._active_dialog())
        yield from (part for part in reachable if part.address == last_place)
        if self._state.view.game.takes_pegs:
            first_colour = part_ids.colour(1)
            yield from (part for part in usable if part.id == first_colour)
        yield from (part for part in usable if _is_preselected(part))
        yield from (part for part in usable if not _is_secondary(part))
        yield from usable

    def _row_in_hand(self) -> tuple[int, int]:
        """Return the game's number and row count, which identify the current row."""
        game = self._state.view.game
        return game.number, len(game.rows)

    def _is_row_full(self) -> bool:
        return self._state.view.game.next_hole is None

    def _active_dialog(self) -> str:
        active = self._state.manager.active
        return active.name if active and not active.is_main else _NO_DIALOG

    def _usable(self, layout: Layout) -> list[Part]:
        return [part for part in self._reachable(layout) if part.enabled]

    def _reachable(self, layout: Layout) -> list[Part]:
        """Return the visible parts that can take the focus, even if disabled."""
        windows = self._reachable_windows()
        return [
            part
            for part in layout.parts
            if part.window in windows and part.choose and layout.point_on(part)
        ]

    def _reachable_windows(self) -> list[str]:
        """Return the names of the windows that the focus can move in.

        If a dialog is active, it is the only one. Otherwise they are the kiosk's side
        panel and the active program's main windows. If the active window is minimised,
        the main windows of every program are included.
        """
        if dialog := self._active_dialog():
            return [dialog]
        active = self._state.manager.active
        if active is None:
            return [LABEL]
        names = [
            window.name
            for window in self._state.manager.windows
            if window.is_main and (active.minimised or window.program == active.program)
        ]
        return [*names, LABEL]


def _is_check(part: Part) -> bool:
    return part.action is not None and part.action.name == ActionName.CHECK


def _is_preselected(part: Part) -> bool:
    """Return whether a part is the default button, or a selected skin's icon."""
    return part.default or (part.selected and part_ids.is_skin_icon(part.id))


def _is_secondary(part: Part) -> bool:
    """Return whether the focus should start on a part only as a last resort."""
    return part.minor or part_ids.is_in_menu(part.id)


def neighbour(parts: Sequence[Part], start: Part, direction: Point) -> Part:
    """Return the nearest part in that direction, or `start` if there is none.

    A part that is in line with the start is strongly preferred.
    """
    origin = _seen_along(start.rect, direction)

    def is_ahead(part: Part) -> bool:
        """Return whether a part's centre lies past the far edge of `start`."""
        other = _seen_along(part.rect, direction)
        return other.near + other.far > 2 * origin.far

    def distance(part: Part) -> tuple[int, int]:
        """Return a sort key: the distance from `start`, then the sideways offset."""
        other = _seen_along(part.rect, direction)
        gap = max(0, other.near - origin.far)
        aside = max(0, other.low - origin.high + 1, origin.low - other.high + 1)
        penalty = OUT_OF_LINE + 4 * aside if aside else 0
        off_centre = abs(other.low + other.high - origin.low - origin.high)
        return gap + penalty, off_centre

    return min(filter(is_ahead, parts), key=distance, default=start)


def following(items: Sequence[T], start: T | None, step: int = 1) -> T:
    """Return the item that is `step` places after `start`, wrapping round.

    If `start` is not among them, a step of 1 gives the first item and -1 the last.
    """
    here = items.index(start) if start in items else min(0, -step)
    return items[(here + step) % len(items)]


class _Edges(NamedTuple):
    """A rectangle's edges, measured along and across a direction of movement."""

    # Along the way
    near: int
    far: int
    # Across it
    low: int
    high: int


def _seen_along(rect: Rect, direction: Point) -> _Edges:
    if direction.x > 0:
        return _Edges(rect.x, rect.right, rect.y, rect.bottom)
    if direction.x < 0:
        return _Edges(-rect.right, -rect.x, rect.y, rect.bottom)
    if direction.y > 0:
        return _Edges(rect.y, rect.bottom, rect.x, rect.right)
    return _Edges(-rect.bottom, -rect.y, rect.x, rect.right)
