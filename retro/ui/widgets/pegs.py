"""Painting a peg, and dragging one."""

from collections.abc import Callable
from functools import lru_cache

from retro.content.graphics.bitmap import Bitmap, Colour, Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.game.rules import BLACK, CROSS, NO_KEY, VACANT, WHITE
from retro.ui.context import LayoutContext
from retro.ui.parts import Layout, Part

KEY_FRAMES = (NO_KEY, BLACK, WHITE, CROSS)
_AROUND = [Point(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def paint_peg(
    context: LayoutContext,
    peg: int | None,
    rect: Rect,
    colours: Sprite | None = None,
    vacant: Sprite | None = None,
) -> None:
    pegs, canvas = context.skin.pegs, context.canvas
    if peg is None or peg == VACANT:
        ring = (vacant or pegs.vacant) if peg == VACANT else None
        canvas.centre((ring or pegs.hole).frames[0], rect)
        return
    canvas.centre((colours or pegs.colours).frame(peg - 1), rect)
    if context.view.choices.symbols:
        _paint_symbol(context, str(peg), rect)


def _paint_symbol(context: LayoutContext, symbol: str, rect: Rect) -> None:
    """The symbol is the colour's digit, which is also its key. An edge or a disc makes it read on any peg."""
    pegs, canvas = context.skin.pegs, context.canvas
    pen, top = (
        pegs.symbol_pen,
        rect.y + (rect.height - pegs.symbol_pen.font.height + 1) // 2,
    )
    at = Point(rect.x + (rect.width - pen.font.width(symbol) + 1) // 2, top)
    if pegs.symbol_disc:
        canvas.centre(_disc(pegs.symbol_disc, pegs.symbol_edge), rect)
    for step in _AROUND:
        canvas.text(symbol, at.plus(step), pen._replace(colour=pegs.symbol_edge))
    canvas.text(symbol, at, pen)


@lru_cache(maxsize=4)
def _disc(size: int, colour: Colour) -> Bitmap:
    offsets = range(1 - size, size, 2)  # of each pixel's centre, in half pixels
    return Bitmap(
        (bytes(x * x + y * y < size * size for x in offsets) for y in offsets),
        (colour,),
    )


def paint_cross(context: LayoutContext, rect: Rect) -> None:
    """Notes are in the ink of the skin's symbols, and with their edge."""
    pegs, side = context.skin.pegs, min(rect.size) * 7 // 8
    for colour, reach in (
        (pegs.symbol_edge, side // 16 + 2),
        (pegs.symbol_pen.colour, side // 16),
    ):
        context.canvas.centre(
            _cross(side + 2 * (colour == pegs.symbol_edge), reach, colour), rect
        )


@lru_cache(maxsize=8)
def _cross(side: int, reach: int, colour: Colour) -> Bitmap:
    rows = (
        bytes(min(abs(x - y), abs(x + y + 1 - side)) <= reach for x in range(side))
        for y in range(side)
    )
    return Bitmap(rows, (colour,))


def paint_hold(context: LayoutContext, peg: Rect) -> None:
    """A bar under the peg."""
    bar = Rect(peg.x, peg.bottom - peg.height // 8, peg.width, max(2, peg.height // 8))
    context.canvas.fill(bar.inset(-1), context.skin.pegs.symbol_edge)
    context.canvas.fill(bar, context.skin.pegs.symbol_pen.colour)


def paint_key(context: LayoutContext, key: str, rect: Rect) -> None:
    context.canvas.centre(context.skin.pegs.keys.frame(KEY_FRAMES.index(key)), rect)


def draggable(
    context: LayoutContext, part: Part, peg: int, landed: Callable[[int | None], object]
) -> Part:
    """`landed` gets the hole under the pointer, or None. A drag that ends where it began is a click."""
    if not context.can_arrange:
        return part

    def drop(at: Point, layout: Layout) -> None:
        under = layout.at(at)
        near = (
            other
            for other in layout.parts
            if other.rect.inset(-other.rect.width // 4).has(at)
        )
        holes = [
            other.hole for other in (under, *near) if other and other.hole is not None
        ]
        if part.rect.has(at) and part.click:
            part.click()
        else:
            landed(holes[0] if holes and under and under.window == window else None)

    window = context.window.name
    return part._replace(
        peg=peg, drag=lambda _start, _now: context.pointer.carry(peg), drop=drop
    )
