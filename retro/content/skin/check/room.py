"""Whether widgets have room for what they hold, and if not, for how much."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import takewhile

from retro.content.graphics.geometry import Point, Rect, Size, around
from retro.content.problems import Problem
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.widgets import (
    BoardWidget,
    CodeWidget,
    TrayWidget,
    grid_cell,
)
from retro.game.own_rules import LIMITS
from retro.game.rules import Rules

_DOT = Size(1, 1)
_SMALLEST_PEG = 6  # with room only for less, the fault is in the places
_Holder = BoardWidget | CodeWidget | TrayWidget


def fits_window(window: WindowSpec, id_: str) -> bool:
    return _apart_within(_cells(window, id_), window.room)


def keys_overlap(window: WindowSpec, id_: str) -> bool:
    return any(map(window.rect_of(id_).touches, _cells(window, id_)[1:]))


def _cells(window: WindowSpec, id_: str) -> list[Rect]:
    """The widget's place, or that of each key of a keypad."""
    widget, first = window.widgets[id_], window.rect_of(id_)
    if not isinstance(widget, specs.KeypadWidget):
        return [first]
    step = widget.step.scaled(window.scale)
    return [
        grid_cell(first, step, widget.columns, n) for n in range(len(widget.characters))
    ]


@lru_cache(maxsize=16)
def rows_in_view(window: WindowSpec, id_: str, board: BoardWidget, rows: int) -> int:
    """How many of them lie in the window, and clear of other widgets. The board scrolls to the rest."""
    first = window.rect_of(id_)
    others = [
        rect for rect in _other_widgets(window, id_).values() if not rect.touches(first)
    ]
    lanes = (first.moved(board.step, number) for number in range(1, rows))
    return 1 + len(list(takewhile(partial(_is_free, window, others), lanes)))


@lru_cache(maxsize=16)
def tray_cells(
    window: WindowSpec, id_: str, tray: TrayWidget, count: int
) -> list[Rect]:
    """As written, unless that runs into something. Then it gains a column, or closes up."""
    first, (across, down), columns = window.rect_of(id_), tray.step, tray.columns
    if columns > 3:
        narrow = across * (columns - 1) // columns
        other = (
            first._replace(width=min(first.width, abs(narrow))),
            Point(narrow, down),
            columns + 1,
        )
    elif columns > 1:
        other = first._replace(x=first.x - across // 2), tray.step, columns + 1
    else:
        low = down * (count - 2) // max(1, count - 1)
        other = (
            first._replace(height=min(first.height, abs(low))),
            Point(across, low),
            columns,
        )
    grids = [
        [grid_cell(*way, n) for n in range(count)]
        for way in ((first, tray.step, columns), other)
    ]
    others = [
        rect for rect in _other_widgets(window, id_).values() if not rect.touches(first)
    ]
    apart = [grid for grid in grids if _apart_within(grid, window.room)]
    free = [
        grid for grid in apart if all(_is_free(window, others, cell) for cell in grid)
    ]
    return (free or apart or grids)[0]


def _other_widgets(window: WindowSpec, own: str) -> dict[str, Rect]:
    """A board gives way to a tray's first line, and the tray's other lines give way to the board."""
    rects = {}
    for id_, widget in window.widgets.items():
        if (
            id_ != own
            and window.places[id_].rect
            and not isinstance(widget, specs.PanelWidget)
        ):
            rects[id_] = first = window.rect_of(id_)
            if isinstance(widget, TrayWidget):
                last = grid_cell(first, widget.step, widget.columns, widget.columns - 1)
                rects[id_] = around([first, last])
            elif isinstance(widget, BoardWidget) and not isinstance(
                window.widgets[own], BoardWidget
            ):
                rows = rows_in_view(window, id_, widget, LIMITS["rows"][-1])
                rects[id_] = around([first, first.moved(widget.step, rows - 1)])
    return rects


def collisions(skin: Skin, rules: Rules) -> Iterator[Problem]:
    """A board, tray or clock that runs into another widget. The skin still plays."""
    for window in skin.windows.values():
        for id_, widget in window.widgets.items():
            first = window.rect_of(id_)
            if (
                isinstance(widget, BoardWidget) and rules.name in skin.all_rules
            ):  # others may scroll
                rects = [
                    first.moved(widget.step, number) for number in range(rules.rows)
                ]
            elif isinstance(widget, TrayWidget):
                rects = tray_cells(window, id_, widget, len(rules.pegs))
            elif isinstance(widget, specs.ClockWidget) and window.places[id_].rect:
                rects = [first]
            else:
                continue
            others = _other_widgets(window, id_).items()
            hit = [
                f"'{name}'" for name, rect in others if any(map(rect.touches, rects))
            ]
            if hit or not all(map(window.room.holds, rects)):
                what = hit[0] if hit else "the edge of its window"
                yield (
                    widget.where,
                    f"'{id_}' runs into {what} under rules '{rules.name}', at {skin.profile}",
                )


def _is_free(window: WindowSpec, others: list[Rect], rect: Rect) -> bool:
    return window.room.holds(rect) and not any(map(rect.touches, others))


def room_faults(skin: Skin, rules: Rules) -> Iterator[Problem]:
    holders = [
        (id_, window, widget)
        for window in skin.windows.values()
        for id_, widget in window.widgets.items()
        if isinstance(widget, _Holder) and window.places[id_].rect
    ]
    peg, key, hole = skin.pegs.colours.size, skin.pegs.keys.size, skin.pegs.hole.size

    def all_fit(peg: Size, key: Size) -> bool:
        return all(
            _holds(window, id_, widget, rules, peg, key)
            for id_, window, widget in holders
        )

    if all_fit(peg, key):
        return
    peg_room = _largest(lambda size: all_fit(size, _DOT))
    key_room = _largest(lambda size: all_fit(_DOT, size))
    advice = "draw them smaller, or make more room in the board and the code"
    if min(peg_room) >= _SMALLEST_PEG and not peg.fits(peg_room):
        cause = (
            f"the pegs are {peg}, but the holes are {hole}, and at most {peg_room} fits"
        )
        yield skin.pegs.where, f"{cause}; {advice}"
    elif min(key_room) >= _SMALLEST_PEG and not key.fits(key_room):
        yield (
            skin.pegs.where,
            f"the key pegs are {key}, and at most {key_room} fits; {advice}",
        )
    else:
        for id_, window, widget in holders:
            if not _holds(window, id_, widget, rules, peg, key):
                cause = _shortfall(window, id_, widget, rules, peg, key)
                yield widget.where, f"'{id_}' cannot show rules '{rules.name}': {cause}"


def _largest(fits: Callable[[Size], bool]) -> Size:
    sides = range(1, 2049)
    width = bisect_left(sides, True, key=lambda side: not fits(Size(side, 1)))
    return Size(
        width,
        bisect_left(sides, True, key=lambda side: not fits(Size(max(1, width), side))),
    )


def _shortfall(
    window: WindowSpec, id_: str, widget: _Holder, rules: Rules, peg: Size, key: Size
) -> str:
    first = window.rect_of(id_)
    if not isinstance(widget, CodeWidget):
        if isinstance(widget, BoardWidget):
            what, others = "rows", [first.moved(widget.step)]
        else:
            what, others = (
                "colours",
                tray_cells(window, id_, widget, len(rules.pegs))[1:],
            )
        if any(map(first.touches, others)):
            return f"its {what} overlap: each is {first.size}, but 'step' is only {list(widget.step)}"
    for counted, step in (("holes", "hole_step"), ("colours", "step")):
        wanted = getattr(rules, counted)
        for count in range(wanted - 1, 0, -1):
            fewer = rules._replace(**{counted: count})  # type: ignore[arg-type]
            if _holds(window, id_, widget, fewer, peg, key):
                return f"it has room for {count} {counted}, not {wanted}; change its 'rect' or '{step}'"
    rect = list(window.places[id_].rect or ())
    return f"at {rect}, its pegs of {peg} overlap, leave that rect, or go off screen"


def _holds(
    window: WindowSpec, id_: str, widget: _Holder, rules: Rules, peg: Size, key: Size
) -> bool:
    first = window.rect_of(id_)
    if isinstance(widget, TrayWidget):
        return _apart_within(
            tray_cells(window, id_, widget, len(rules.pegs)), window.room
        )
    hole = Rect(*first.corner.plus(widget.holes), *peg)
    pieces, rows = (
        [hole.moved(widget.hole_step, n) for n in range(rules.holes)],
        [first],
    )
    if isinstance(widget, BoardWidget):
        pieces += [
            Rect(*first.corner.plus(at), *key) for at in widget.keys[: rules.holes]
        ]
        rows = [
            first.moved(widget.step, n)
            for n in range(rows_in_view(window, id_, widget, rules.rows))
        ]
    return _apart_within(pieces, first) and _apart_within(rows, window.room)


def _apart_within(rects: list[Rect], room: Rect) -> bool:
    inside = all(room.holds(rect) and not rect.is_empty for rect in rects)
    return inside and not any(
        rect.touches(other) for n, rect in enumerate(rects) for other in rects[:n]
    )
