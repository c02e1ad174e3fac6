"""Whether widgets have room for what they hold, and if not, for how much."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from retro.content.graphics.geometry import Rect, Size
from retro.content.problems import Problem
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.widgets import BoardWidget, CodeWidget, TrayWidget, grid_cell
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
    return [grid_cell(first, step, widget.columns, n) for n in range(len(widget.characters))]


def _tray_cells(first: Rect, tray: TrayWidget, rules: Rules) -> list[Rect]:
    return [grid_cell(first, tray.step, tray.columns, n) for n in range(len(rules.pegs))]


def room_faults(skin: Skin, rules: Rules) -> Iterator[Problem]:
    holders = [
        (id_, window, widget)
        for window in skin.windows.values()
        for id_, widget in window.widgets.items()
        if isinstance(widget, _Holder) and window.places[id_].rect
    ]
    peg, key, hole = skin.pegs.colours.size, skin.pegs.keys.size, skin.pegs.hole.size

    def all_fit(peg: Size, key: Size) -> bool:
        return all(_holds(window, id_, widget, rules, peg, key) for id_, window, widget in holders)

    if all_fit(peg, key):
        return
    peg_room = _largest(lambda size: all_fit(size, _DOT))
    key_room = _largest(lambda size: all_fit(_DOT, size))
    advice = "draw them smaller, or make more room in the board and the code"
    if min(peg_room) >= _SMALLEST_PEG and not peg.fits(peg_room):
        yield (
            skin.pegs.where,
            f"the pegs are {peg}, but the holes are {hole}, and at most {peg_room} fits; {advice}",
        )
    elif min(key_room) >= _SMALLEST_PEG and not key.fits(key_room):
        yield skin.pegs.where, f"the key pegs are {key}, and at most {key_room} fits; {advice}"
    else:
        for id_, window, widget in holders:
            if not _holds(window, id_, widget, rules, peg, key):
                cause = _shortfall(window, id_, widget, rules, peg, key)
                yield widget.where, f"'{id_}' cannot show rules '{rules.name}': {cause}"


def _largest(fits: Callable[[Size], bool]) -> Size:
    sides = range(1, 2049)
    width = bisect_left(sides, True, key=lambda side: not fits(Size(side, 1)))
    return Size(width, bisect_left(sides, True, key=lambda side: not fits(Size(max(1, width), side))))


def _shortfall(window: WindowSpec, id_: str, widget: _Holder, rules: Rules, peg: Size, key: Size) -> str:
    first = window.rect_of(id_)
    if not isinstance(widget, CodeWidget):
        if isinstance(widget, BoardWidget):
            what, others = "rows", [first.moved(widget.step)]
        else:
            what, others = "colours", _tray_cells(first, widget, rules)[1:]
        if any(map(first.touches, others)):
            return f"its {what} overlap: each is {first.size}, but 'step' is only {list(widget.step)}"
    for counted, step in (("rows", "step"), ("holes", "hole_step"), ("colours", "step")):
        wanted = getattr(rules, counted)
        for count in range(wanted - 1, 0, -1):
            if _holds(window, id_, widget, rules._replace(**{counted: count}), peg, key):  # type: ignore[arg-type]
                return f"it has room for {count} {counted}, not {wanted}; change its 'rect' or '{step}'"
    rect = list(window.places[id_].rect or ())
    return f"at {rect}, its pegs of {peg} overlap, leave that rect, or go off screen"


def _holds(window: WindowSpec, id_: str, widget: _Holder, rules: Rules, peg: Size, key: Size) -> bool:
    first = window.rect_of(id_)
    if isinstance(widget, TrayWidget):
        return _apart_within(_tray_cells(first, widget, rules), window.room)
    hole = Rect(*first.corner.plus(widget.holes), *peg)
    pieces, rows = [hole.moved(widget.hole_step, n) for n in range(rules.holes)], [first]
    if isinstance(widget, BoardWidget):
        pieces += [Rect(*first.corner.plus(at), *key) for at in widget.keys[: rules.holes]]
        rows = [first.moved(widget.step, n) for n in range(rules.rows)]
    return _apart_within(pieces, first) and _apart_within(rows, window.room)


def _apart_within(rects: list[Rect], room: Rect) -> bool:
    inside = all(room.holds(rect) and not rect.is_empty for rect in rects)
    return inside and not any(rect.touches(other) for n, rect in enumerate(rects) for other in rects[:n])
