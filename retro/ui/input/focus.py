"""The visible focus, which a pad or the arrow keys move over everything that can be chosen."""

from collections.abc import Sequence
from typing import TypeVar

from retro.content.graphics.geometry import Point, Rect
from retro.ui.parts import EXHIBIT_STRIP, Layout, Part
from retro.ui.state import ShellState

T = TypeVar("T")
DIRECTIONS = {
    "left": Point(-1, 0),
    "right": Point(1, 0),
    "up": Point(0, -1),
    "down": Point(0, 1),
}
OUT_OF_LINE = (
    1000  # pixels that are added to the distance of a part that is not in line
)


class Focus:
    def __init__(self, state: ShellState) -> None:
        self._state = state
        self.is_shown = False
        self._places: dict[str, tuple[str, str]] = {}  # by the dialog that was active
        self._on_check_for: tuple[int, int] | None = (
            None  # a game's number, and the row that is full
        )

    def part(self, layout: Layout) -> Part | None:
        """Where it was left; or else the first colour, the default button, or the first thing at all."""
        parts, game = self._reachable(layout), self._state.view.game
        usable = [part for part in parts if part.enabled]
        is_on_check = (
            self._on_check_for == (game.number, len(game.rows))
            and game.next_hole is None
        )
        likely = (
            *(part for part in usable if part.id == "check" and is_on_check),
            *(
                part
                for part in parts
                if part.address == self._places.get(self._dialog())
            ),
            *(part for part in usable if part.id == "colour.1" and game.takes_pegs),
            *(
                part
                for part in usable
                if part.default or (part.selected and part.id.startswith("icon."))
            ),
            *(
                part
                for part in usable
                if not (part.id.startswith("menu.") or part.minor)
            ),
            *usable,
        )
        return likely[0] if likely else None

    def forget_closed_dialogs(self) -> None:
        manager = self._state.manager
        self._places = {
            name: at
            for name, at in self._places.items()
            if not name or manager.named(name)
        }

    def forget_place(self) -> None:
        self._places, self._on_check_for = {}, None

    def put_on(self, part: Part) -> None:
        self.is_shown, self._on_check_for = True, None
        self._places[self._dialog()] = part.address

    def move(self, layout: Layout, direction: str) -> None:
        if start := self.part(layout):
            self.put_on(neighbour(self._usable(layout), start, DIRECTIONS[direction]))

    def step(self, layout: Layout, step: int) -> None:
        if parts := sorted(self._usable(layout), key=lambda part: part.minor):
            self.put_on(following(parts, self.part(layout), step))

    def choose(self, layout: Layout) -> None:
        """With the row full, a colour leads to Check, and the focus comes back once the row is scored."""
        part, game = self.part(layout), self._state.view.game
        if not (part and part.enabled and part.choose):
            return
        if part.id != "check" or self._on_check_for is None:
            self.put_on(part)
        has_check = any(other.id == "check" for other in self._usable(layout))
        if part.id.startswith("colour.") and game.next_hole is None and has_check:
            self._on_check_for = game.number, len(game.rows)
        else:
            part.choose()

    def note(self, layout: Layout) -> None:
        """Do what a long press does, to the part that has the focus."""
        if (part := self.part(layout)) and part.note:
            self.put_on(part)
            part.note()

    def _dialog(self) -> str:
        active = self._state.manager.active
        return active.name if active and not active.is_main else ""

    def _usable(self, layout: Layout) -> list[Part]:
        return [part for part in self._reachable(layout) if part.enabled]

    def _reachable(self, layout: Layout) -> list[Part]:
        """The active dialog's parts; without one, those of the active program, or of all the icons."""
        active, windows = self._state.manager.active, self._state.manager.windows
        mains = (window for window in windows if window.is_main)
        home = [
            each.name
            for each in mains
            if active and (active.minimised or each.program == active.program)
        ]
        names = [self._dialog()] if self._dialog() else [*home, EXHIBIT_STRIP]
        return [
            each
            for each in layout.parts
            if each.window in names and each.choose and layout.point_on(each)
        ]


def neighbour(parts: Sequence[Part], start: Part, direction: Point) -> Part:
    """The nearest part that way, with a strong liking for those in line; else the start."""

    (_, edge), (near_side, far_side) = _spans(start.rect, direction)

    def distance(part: Part) -> tuple[int, int]:
        (front, _), (low, high) = _spans(part.rect, direction)
        aside = max(0, low - far_side + 1, near_side - high + 1)
        penalty = OUT_OF_LINE + 4 * aside if aside else 0
        return max(0, front - edge) + penalty, abs(low + high - near_side - far_side)

    ahead = [part for part in parts if sum(_spans(part.rect, direction)[0]) > 2 * edge]
    return min(ahead, key=distance, default=start)


def following(items: Sequence[T], start: T | None, step: int = 1) -> T:
    """Round and round. From nowhere, a step leads to the first or to the last."""
    here = items.index(start) if start in items else min(0, -step)
    return items[(here + step) % len(items)]


def _spans(rect: Rect, direction: Point) -> tuple[tuple[int, int], tuple[int, int]]:
    """A rectangle's extent along a direction, and across it."""
    along, across = (rect.x, rect.right), (rect.y, rect.bottom)
    if direction.y:
        along, across = across, along
    return (along if sum(direction) > 0 else (-along[1], -along[0])), across
