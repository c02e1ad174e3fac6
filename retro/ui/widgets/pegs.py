"""Painting a peg, and dragging one."""

from collections.abc import Callable
from functools import lru_cache

from retro.content.graphics.bitmap import Bitmap, Colour, Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.game.rules import BLACK, CROSS, NO_KEY, VACANT, WHITE
from retro.ui.context import LayoutContext
from retro.ui.parts import Layout, Part

KEY_FRAMES = (NO_KEY, BLACK, WHITE, CROSS)  # in the order of a skin's sprite
_NEIGHBOURS = [Point(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def paint_peg(
    context: LayoutContext,
    peg: int | None,
    rect: Rect,
    colours: Sprite | None = None,
    vacant: Sprite | None = None,
) -> None:
    """Paint a peg, or an empty hole if `peg` is None.

    `colours` and `vacant`, if given, are used in place of the skin's sprites.
    """
    pegs = context.skin.pegs
    if peg is None:
        context.canvas.centre(pegs.hole.frames[0], rect)
    elif peg == VACANT:
        sprite = vacant or pegs.vacant or pegs.hole
        context.canvas.centre(sprite.frames[0], rect)
    else:
        sprite = colours or pegs.colours
        context.canvas.centre(sprite.frame(peg - 1), rect)
        if context.view.choices.symbols:
            _paint_symbol(context, str(peg), rect)


def _paint_symbol(context: LayoutContext, symbol: str, rect: Rect) -> None:
    """Write a colour's digit on its peg, outlined to be legible on any colour."""
    canvas = context.canvas
    pegs = context.skin.pegs
    pen = pegs.symbol_pen
    left = rect.x + (rect.width - pen.font.width(symbol) + 1) // 2
    top = rect.y + (rect.height - pen.font.height + 1) // 2
    at = Point(left, top)
    if pegs.symbol_disc:
        canvas.centre(_disc(pegs.symbol_disc, pegs.symbol_edge), rect)
    edge_pen = pen._replace(colour=pegs.symbol_edge)
    for step in _NEIGHBOURS:
        canvas.text(symbol, at.plus(step), edge_pen)
    canvas.text(symbol, at, pen)


@lru_cache(maxsize=4)
def _disc(size: int, colour: Colour) -> Bitmap:
    offsets = range(1 - size, size, 2)  # of each pixel's centre, in half pixels
    rows = (bytes(x * x + y * y < size * size for x in offsets) for y in offsets)
    return Bitmap(rows, (colour,))


def paint_cross(context: LayoutContext, rect: Rect) -> None:
    """Paint an X over a colour in the tray, to show that it is crossed out.

    The X has the same colour and outline as the digits that are drawn on pegs.
    """
    pegs = context.skin.pegs
    side = min(rect.size) * 7 // 8
    reach = side // 16
    context.canvas.centre(_cross(side + 2, reach + 2, pegs.symbol_edge), rect)
    context.canvas.centre(_cross(side, reach, pegs.symbol_pen.colour), rect)


@lru_cache(maxsize=8)
def _cross(side: int, reach: int, colour: Colour) -> Bitmap:
    """Return a square bitmap of an X, with strokes `2 * reach + 1` pixels wide."""
    rows = (
        bytes(min(abs(x - y), abs(x + y + 1 - side)) <= reach for x in range(side))
        for y in range(side)
    )
    return Bitmap(rows, (colour,))


def paint_hold(context: LayoutContext, peg: Rect) -> None:
    """Paint a bar under a peg, to show that it is held for later rows."""
    bar = Rect(peg.x, peg.bottom - peg.height // 8, peg.width, max(2, peg.height // 8))
    context.canvas.fill(bar.inset(-1), context.skin.pegs.symbol_edge)
    context.canvas.fill(bar, context.skin.pegs.symbol_pen.colour)


def paint_key(context: LayoutContext, key: str, rect: Rect) -> None:
    """Paint a key peg, or the empty hole for one."""
    context.canvas.centre(context.skin.pegs.keys.frame(KEY_FRAMES.index(key)), rect)


def draggable(
    context: LayoutContext, part: Part, peg: int, landed: Callable[[int | None], object]
) -> Part:
    """Return the part with handlers to drag a peg from it, if dragging is allowed.

    `landed` is called with the hole in which the peg is dropped, or None. A drag that
    ends on the part itself is a click.
    """
    if not context.can_arrange:
        return part
    window = context.window.name

    def drag(_start: Point, _now: Point) -> None:
        context.pointer.carry(peg)

    def drop(at: Point, layout: Layout) -> None:
        if part.rect.has(at) and part.click:
            part.click()
        else:
            landed(_hole_near(layout, at, window))

    return part._replace(peg=peg, drag=drag, drop=drop)


def _hole_near(layout: Layout, at: Point, window: str) -> int | None:
    """Return the index of the hole at or near a point, or None.

    The result is also None if the point is not over `window`.
    """
    under = layout.at(at)
    if under is None or under.window != window:
        return None
    if under.hole is not None:
        return under.hole
    for part in layout.parts:
        if part.hole is not None and part.rect.inset(-part.rect.width // 4).has(at):
            return part.hole
    return None
