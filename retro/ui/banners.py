"""Notices, and a kiosk's placard and invitation.

They lie over the screen, but never in a click's way.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from retro.content.graphics.geometry import Rect, Size, around
from retro.content.skin.schema.looks import Banner, Pen
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.measuring import text_size

# To be read from two metres, a line is at least this fraction of the screen's shorter
# side.
LINE_SHARE = 32
MARGIN = 1
TIGHT_PADDING = 7


class _Block(NamedTuple):
    """One text on a sign."""

    id: str
    text: str
    pen: Pen


class _Sign(NamedTuple):
    """A banner with its place and its texts."""

    rect: Rect
    padding: int
    blocks: tuple[_Block, ...]


def lay_out_banners(context: LayoutContext) -> None:
    """Paint the banners that show now, over all that has been laid out."""
    notice, countdown, invitation, placard = context.view.banners()
    look = context.theme.invitation or context.theme.banner
    if notice or countdown:
        look = look if countdown else context.theme.banner
        _paint(
            context, look, _in_own_area(look, notice or countdown, context.screen.rect)
        )
    if not invitation:
        return
    shown = [
        part.rect for part in context.parts if part.id == "code"
    ] + context.board_places
    if not context.state.has_game:
        # On a desktop, its icons and its windows stay in view.
        shown = [part.rect for part in context.parts if part.id.startswith("icon.")]
        shown += (
            each.rect
            for each in context.manager.windows
            if each.spec.frame and not each.maximised
        )
        if around(shown).area > context.screen.rect.area * 2 // 3:
            # They fill the screen, so only the game's own icon does.
            shown = [
                part.rect
                for part in context.parts
                if part.id == f"icon.{context.skin.name}"
            ]
    board = around(shown)
    tray = around(
        [part.rect for part in context.parts if part.id.startswith("colour.")]
    )
    pictures = (rect for rect in context.pictures if not rect.touches(board))
    logo = max(pictures, key=lambda rect: rect.area, default=board)
    for sign in _attract_signs(
        look, invitation, *placard, context.screen.rect, board, tray, logo
    ):
        # Its style may have been made for the banner's own area.
        with context.canvas.clipped(sign.rect):
            _paint(context, look, sign)


def _paint(context: LayoutContext, look: Banner, sign: _Sign) -> None:
    """Paint a sign. Its blocks stand in the middle, with a rule between each two."""
    context.canvas.style(look.style, sign.rect)
    room = sign.rect.inset(sign.padding)
    top = room.y + max(0, room.height - _height(sign.blocks, room.width)) // 2
    for number, (id_, text, pen) in enumerate(sign.blocks):
        if number:
            rule = Size(room.width // 3, 1 + _gap(pen) // 20)
            context.canvas.fill(
                Rect(room.x, top, room.width, _gap(pen)).centred(rule), pen.colour
            )
            top += _gap(pen)
        rect = Rect(
            room.x,
            top,
            room.width,
            min(text_size(text, pen, room.width).height, room.bottom - top),
        )
        context.canvas.paragraph(text, rect, pen, "centre")
        context.banners.append(Part(id_, sign.rect, text))
        top = rect.bottom


def _in_own_area(look: Banner, text: str, screen: Rect) -> _Sign:
    """Return a sign for one text, at the foot of the area that its look gives."""
    area = look.area.of(screen)
    room = area.inset(look.padding)
    block = Size(*map(min, text_size(text, look.pen, room.width), room.size))
    size = Size(block.width + 2 * look.padding, block.height + 2 * look.padding)
    rect = Rect(area.centred(size).x, area.bottom - size.height, *size)
    return _Sign(rect, look.padding, (_Block("banner", text, look.pen),))


@lru_cache(maxsize=8)
def _attract_signs(
    look: Banner,
    invitation: str,
    title: str,
    text: str,
    screen: Rect,
    board: Rect,
    tray: Rect,
    logo: Rect,
) -> list[_Sign]:
    """Return the signs of the attract mode.

    They have the largest letters that leave the board in view, and they spare the logo
    and the colours if that costs no size.
    """
    readable = -(-min(screen.size) // (LINE_SHARE * look.pen.font.height))
    sizes = [
        (zoom + extra, zoom) for zoom in range(readable, 0, -1) for extra in (1, 0)
    ]

    def block(id_: str, words: str, zoom: int) -> _Block:
        return _Block(id_, words, look.pen._replace(font=look.pen.font.enlarged(zoom)))

    spared = [[board, tray, logo], [board, logo], [board, tray], [board]]
    for large, small in sizes:
        blocks = [block("placard", title, large), block("placard.text", text, small)]
        placard = tuple(each for each in blocks if each.text)
        inviting = (block("banner", invitation, small if placard else large),)
        for obstacles in spared:
            for padding in (look.padding, min(look.padding, TIGHT_PADDING)):
                if signs := _placed(placard, inviting, padding, screen, obstacles):
                    return signs
    rooms, own = _free_rooms(screen, board), _in_own_area(look, invitation, screen)
    return (
        [_Sign(rooms[-1], min(look.padding, TIGHT_PADDING), placard), own]
        if placard and rooms
        else [own]
    )


def _placed(
    placard: tuple[_Block, ...],
    inviting: tuple[_Block, ...],
    padding: int,
    screen: Rect,
    obstacles: list[Rect],
) -> list[_Sign]:
    """Place the placard and the invitation on one sign, or else on two, or on none."""
    for sign in _signs(placard + inviting, padding, screen, obstacles):
        return [sign]
    for first in _signs(placard, padding, screen, obstacles) if placard else ():
        for second in _signs(inviting, padding, screen, [*obstacles, first.rect]):
            return [first, second]
    return []


def _signs(
    blocks: tuple[_Block, ...], padding: int, screen: Rect, obstacles: list[Rect]
) -> Iterator[_Sign]:
    """Yield a sign for each free room that holds these texts with no word broken.

    A sign fills its room, and so halves no button.
    """
    for room in _free_rooms(screen, *obstacles):
        width, height = room.inset(padding).size
        has_wide_word = any(
            pen.font.width(word) > width
            for _, text, pen in blocks
            for word in text.split()
        )
        if not has_wide_word and _height(blocks, width) <= height:
            yield _Sign(room, padding, blocks)


def _height(blocks: tuple[_Block, ...], width: int) -> int:
    """Return the height of these blocks, wrapped to a width."""
    texts = sum(text_size(text, pen, width).height for _, text, pen in blocks)
    return texts + sum(_gap(pen) for _, _, pen in blocks[1:])


@lru_cache(maxsize=64)  # each size of letters and each padding asks again
def _free_rooms(screen: Rect, *obstacles: Rect) -> list[Rect]:
    """Return the rectangles between the obstacles that cannot grow, smallest first."""
    xs = sorted(
        {
            screen.x,
            screen.right,
            *(x for rect in obstacles for x in (rect.x, rect.right)),
        }
    )
    ys = sorted(
        {
            screen.y,
            screen.bottom,
            *(y for rect in obstacles for y in (rect.y, rect.bottom)),
        }
    )
    spans = product(combinations(xs, 2), combinations(ys, 2))
    rooms = [
        Rect(left, top, right - left, bottom - top)
        for (left, right), (top, bottom) in spans
    ]
    free = [room for room in rooms if not any(map(room.touches, obstacles))]
    largest = [
        room
        for room in free
        if not any(other != room and other.holds(room) for other in free)
    ]
    return sorted((room.inset(MARGIN) for room in largest), key=lambda rect: rect.area)


def _gap(pen: Pen) -> int:
    """Return the gap above a block that is written with this pen."""
    return pen.font.height * 2 // 3
