"""Checks that the board, code and tray widgets have room for their pegs.

It also lays out the cells of a tray, which holds the colours to choose from.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size, around
from retro.content.problems import Problem
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.widgets import (
    BoardWidget,
    ClockWidget,
    CodeWidget,
    KeypadWidget,
    PanelWidget,
    TrayWidget,
    grid_cell,
)
from retro.game.own_rules import LIMITS
from retro.game.rules import Rules

_DOT = Size(1, 1)
_SMALLEST_PEG = 6  # with room only for less, the fault is in the places
_SIDES = range(1, 2049)  # that a peg might have


def fits_window(window: WindowSpec, id_: str) -> bool:
    """Return whether all of a widget lies inside its window."""
    return _apart_within(_cells(window, id_), window.room)


def keys_overlap(window: WindowSpec, id_: str) -> bool:
    """Return whether a widget is a keypad whose first key touches another."""
    return _touches_any(window.rect_of(id_), _cells(window, id_)[1:])


def _cells(window: WindowSpec, id_: str) -> list[Rect]:
    """Return a list of a widget's rectangles: one, or one per key for a keypad."""
    widget = window.widgets[id_]
    first = window.rect_of(id_)
    if not isinstance(widget, KeypadWidget):
        return [first]
    step = widget.step.scaled(window.scale)
    return _grid(first, step, widget.columns, len(widget.characters))


@lru_cache(maxsize=16)
def rows_in_view(window: WindowSpec, id_: str, board: BoardWidget, rows: int) -> int:
    """Return how many of a board's rows lie in the window, clear of other widgets.

    The board scrolls to the rest.
    """
    first = window.rect_of(id_)
    obstacles = _obstacles(window, id_)
    count = 1
    while count < rows and _is_free(window, obstacles, first.moved(board.step, count)):
        count += 1
    return count


@lru_cache(maxsize=16)
def tray_cells(
    window: WindowSpec, id_: str, tray: TrayWidget, count: int
) -> list[Rect]:
    """Return the rectangle of each colour in a tray.

    The grid that the skin specifies is used, unless it runs into another widget or the
    window's edge and a tighter grid does not.
    """
    first = window.rect_of(id_)
    written = _grid(first, tray.step, tray.columns, count)
    grids = [written, _tighter_grid(first, tray, count)]
    obstacles = _obstacles(window, id_)
    apart = [grid for grid in grids if _apart_within(grid, window.room)]
    for grid in apart:
        if all(_is_free(window, obstacles, cell) for cell in grid):
            return grid
    return apart[0] if apart else written


def _tighter_grid(first: Rect, tray: TrayWidget, count: int) -> list[Rect]:
    """Return the cells of a more compact grid for a tray.

    A tray with several columns gets one more. A single column gets shorter cells.
    """
    across, down = tray.step
    columns = tray.columns
    if columns > 3:  # narrower cells, in the same width
        across = across * (columns - 1) // columns
        first = first._replace(width=min(first.width, abs(across)))
        columns += 1
    elif columns > 1:  # the same cells, around the same middle
        first = first._replace(x=first.x - across // 2)
        columns += 1
    else:  # lower cells, in the height of one fewer
        down = down * (count - 2) // max(1, count - 1)
        first = first._replace(height=min(first.height, abs(down)))
    return _grid(first, Point(across, down), columns, count)


def _grid(first: Rect, step: Point, columns: int, count: int) -> list[Rect]:
    return [grid_cell(first, step, columns, index) for index in range(count)]


def _obstacles(window: WindowSpec, id_: str) -> list[Rect]:
    """Return the rectangles of the other widgets, which this widget must avoid.

    Any that already overlap its first row or cell are left out.
    """
    first = window.rect_of(id_)
    others = _other_widgets(window, id_).values()
    return [rect for rect in others if not rect.touches(first)]


def _other_widgets(window: WindowSpec, own: str) -> dict[str, Rect]:
    """Map the id of each widget but `own` to the rectangle that it occupies.

    Panels, and widgets without a `rect`, are left out. A tray's rectangle covers only
    its first row. A board's covers all its visible rows, or only the first if `own` is
    a board too.
    """
    is_for_board = isinstance(window.widgets[own], BoardWidget)
    rects = {}
    for id_, widget in window.widgets.items():
        if id_ == own or not window.places[id_].rect or isinstance(widget, PanelWidget):
            continue
        first = window.rect_of(id_)
        if isinstance(widget, TrayWidget):
            last = grid_cell(first, widget.step, widget.columns, widget.columns - 1)
            rects[id_] = around([first, last])
        elif isinstance(widget, BoardWidget) and not is_for_board:
            rows = rows_in_view(window, id_, widget, LIMITS["rows"][-1])
            rects[id_] = around([first, first.moved(widget.step, rows - 1)])
        else:
            rects[id_] = first
    return rects


def collisions(skin: Skin, rules: Rules) -> Iterator[Problem]:
    """Yield a warning for each board, tray or clock that overlaps or sticks out."""
    for window in skin.windows.values():
        for id_, widget in window.widgets.items():
            rects = _room_in_play(skin, window, id_, rules)
            obstacle = _first_in_the_way(window, id_, rects) if rects else None
            if obstacle:
                when = f"under rules '{rules.name}', at {skin.profile}"
                yield widget.where, f"'{id_}' runs into {obstacle} {when}"


def _room_in_play(skin: Skin, window: WindowSpec, id_: str, rules: Rules) -> list[Rect]:
    """Return the rectangles that a board, tray or clock covers under these rules."""
    widget = window.widgets[id_]
    first = window.rect_of(id_)
    # Under other rules than the skin's own, a board may scroll.
    if isinstance(widget, BoardWidget) and rules.name in skin.all_rules:
        return [first.moved(widget.step, row) for row in range(rules.rows)]
    if isinstance(widget, TrayWidget):
        return tray_cells(window, id_, widget, len(rules.pegs))
    if isinstance(widget, ClockWidget) and window.places[id_].rect:
        return [first]
    return []


def _first_in_the_way(window: WindowSpec, id_: str, rects: list[Rect]) -> str | None:
    """Name the widget or the window's edge that `rects` run into, or return None."""
    for other, rect in _other_widgets(window, id_).items():
        if _touches_any(rect, rects):
            return f"'{other}'"
    if not all(window.room.holds(rect) for rect in rects):
        return "the edge of its window"
    return None


class _Holder(NamedTuple):
    """A board, code or tray widget, together with its window and its id."""

    window: WindowSpec
    id: str
    widget: BoardWidget | CodeWidget | TrayWidget

    def holds(self, rules: Rules, peg: Size, key: Size) -> bool:
        """Return whether the widget has room for all the pegs of these rules.

        `peg` is the size of a coloured peg, and `key` the size of a key peg.
        """
        window, id_, widget = self
        if isinstance(widget, TrayWidget):
            cells = tray_cells(window, id_, widget, len(rules.pegs))
            return _apart_within(cells, window.room)
        first = window.rect_of(id_)
        hole = Rect(*first.corner.plus(widget.holes), *peg)
        pieces = [hole.moved(widget.hole_step, index) for index in range(rules.holes)]
        rows = [first]
        if isinstance(widget, BoardWidget):
            key_places = widget.keys[: rules.holes]
            pieces += [Rect(*first.corner.plus(at), *key) for at in key_places]
            shown = rows_in_view(window, id_, widget, rules.rows)
            rows = [first.moved(widget.step, row) for row in range(shown)]
        return _apart_within(pieces, first) and _apart_within(rows, window.room)

    def shortfall(self, rules: Rules, peg: Size, key: Size) -> str:
        """Return a message that says why the widget has no room for these rules."""
        if overlap := self._overlap(rules):
            return overlap
        for counted, step in (("holes", "hole_step"), ("colours", "step")):
            wanted = getattr(rules, counted)
            for count in range(wanted - 1, 0, -1):
                fewer = rules._replace(**{counted: count})  # type: ignore[arg-type]
                if self.holds(fewer, peg, key):
                    cause = f"it has room for {count} {counted}, not {wanted}"
                    return f"{cause}; change its 'rect' or '{step}'"
        rect = list(self.window.places[self.id].rect or ())
        return (
            f"at {rect}, its pegs of {peg} overlap, leave that rect, or go off screen"
        )

    def _overlap(self, rules: Rules) -> str | None:
        """Return a message if a board's rows or a tray's colours overlap, or None."""
        window, id_, widget = self
        if isinstance(widget, CodeWidget):
            return None
        first = window.rect_of(id_)
        if isinstance(widget, BoardWidget):
            what = "rows"
            later = [first.moved(widget.step)]
        else:
            what = "colours"
            later = tray_cells(window, id_, widget, len(rules.pegs))[1:]
        if not _touches_any(first, later):
            return None
        sizes = f"each is {first.size}, but 'step' is only {list(widget.step)}"
        return f"its {what} overlap: {sizes}"


def room_faults(skin: Skin, rules: Rules) -> Iterator[Problem]:
    """Yield a problem if the board, code or tray has no room for these rules.

    It is reported at the pegs if smaller pegs would fit, and otherwise at each widget
    that lacks room.
    """
    holders = [
        _Holder(window, id_, widget)
        for window in skin.windows.values()
        for id_, widget in window.widgets.items()
        if isinstance(widget, BoardWidget | CodeWidget | TrayWidget)
        and window.places[id_].rect
    ]

    def all_hold(peg: Size, key: Size) -> bool:
        return all(holder.holds(rules, peg, key) for holder in holders)

    pegs = skin.pegs
    peg, key = pegs.colours.size, pegs.keys.size
    if all_hold(peg, key):
        return
    peg_room = _largest(lambda size: all_hold(size, _DOT))
    key_room = _largest(lambda size: all_hold(_DOT, size))
    advice = "draw them smaller, or make more room in the board and the code"
    if min(peg_room) >= _SMALLEST_PEG and not peg.fits(peg_room):
        sizes = f"the pegs are {peg}, but the holes are {pegs.hole.size}"
        yield pegs.where, f"{sizes}, and at most {peg_room} fits; {advice}"
    elif min(key_room) >= _SMALLEST_PEG and not key.fits(key_room):
        sizes = f"the key pegs are {key}"
        yield pegs.where, f"{sizes}, and at most {key_room} fits; {advice}"
    else:
        for holder in holders:
            if not holder.holds(rules, peg, key):
                cannot = f"'{holder.id}' cannot show rules '{rules.name}'"
                cause = holder.shortfall(rules, peg, key)
                yield holder.widget.where, f"{cannot}: {cause}"


def _largest(fits: Callable[[Size], bool]) -> Size:
    """Return the widest size that `fits` accepts, and the tallest at that width."""
    width = _longest_side(lambda side: fits(Size(side, 1)))
    height = _longest_side(lambda side: fits(Size(max(1, width), side)))
    return Size(width, height)


def _longest_side(fits: Callable[[int], bool]) -> int:
    """Return the largest length that `fits` accepts, or 0, by binary search."""
    return bisect_left(_SIDES, True, key=lambda side: not fits(side))


def _touches_any(rect: Rect, others: list[Rect]) -> bool:
    return any(map(rect.touches, others))


def _is_free(window: WindowSpec, obstacles: list[Rect], rect: Rect) -> bool:
    return window.room.holds(rect) and not _touches_any(rect, obstacles)


def _apart_within(rects: list[Rect], room: Rect) -> bool:
    """Return whether all the rectangles lie inside `room` without overlapping."""
    if not all(room.holds(rect) and not rect.is_empty for rect in rects):
        return False
    return not any(_touches_any(rect, rects[:n]) for n, rect in enumerate(rects))
