"""A kiosk's buttons for its languages. They lie where the skin says, or else at the screen's edge."""

from functools import lru_cache

from retro.content.graphics.geometry import Point, Rect, Size, around
from retro.content.skin.schema.actions import Action
from retro.ui.context import LayoutContext
from retro.ui.parts import LANGUAGE_STRIP, Part
from retro.ui.view import Offer
from retro.ui.widgets.buttons import push_button

PADDING, GAP, STEP = 4, 1, 8
_CONTROLS = ("colour.", "menu.", "window.")
HEIGHT_SHARE = 16  # of the screen's shorter side, for a finger


def lay_out_languages(context: LayoutContext, offers: tuple[Offer, ...]) -> Rect:
    """Each has its language's own name, or else, where those would cover more, its code."""
    look, screen = context.theme.button, context.screen.rect
    fonts = [look.pen.font.filled_from(offer.face) for offer in offers]
    height = max(look.pen.font.height + 2 * PADDING, min(screen.size) // HEIGHT_SHARE)
    namings = [offer.name for offer in offers], [offer.code.upper() for offer in offers]
    widths = (max(f.width(label) for f, label in zip(fonts, labels, strict=True)) for labels in namings)
    sizes = tuple(Size(max(height, width + 2 * PADDING), height) for width in widths)
    obstacles, area = _obstacles(context), context.screen.language_area
    cells = _shares(area.of(screen).overlap(screen), len(offers)) if area else []
    least = (size._replace(height=look.pen.font.height) for size in sizes)
    fitting = [n for n, size in enumerate(least) if cells and size.fits(cells[0].size)]
    controls = (*(part.rect for part in context.parts if part.choose), *context.board_places)
    if fitting and not any(_covered(cell, controls) for cell in cells):
        naming = fitting[0]
    else:
        naming, cells = _place(sizes, len(offers), screen, obstacles, tuple(context.pictures))
    for offer, label, font, cell in zip(offers, namings[naming], fonts, cells, strict=True):
        action = Action("language", offer.code)
        is_in_use, choose = context.checked(action), context.doing(action)
        part = Part(f"language.{offer.code}", cell, label.replace("&", "&&"), click=choose)
        own_look = look._replace(pen=look.pen._replace(font=font))
        push_button(context, part._replace(selected=is_in_use, default=is_in_use), own_look)
        context.parts[-1] = context.parts[-1]._replace(window=LANGUAGE_STRIP, default=False)
    return around(cells)


def _shares(area: Rect, count: int) -> list[Rect]:
    """Along its longer side."""
    if area.width >= area.height:
        width = area.width // count
        return [area._replace(x=area.x + n * width, width=width) for n in range(count)]
    height = area.height // count
    return [area._replace(y=area.y + n * height, height=height) for n in range(count)]


def _obstacles(context: LayoutContext) -> tuple[Rect, ...]:
    """Whole widgets, and not what they show just now, so that the buttons stay put during a game."""
    widgets = {(window.name, id_) for window in context.manager.windows for id_ in window.spec.widgets}
    parts = (
        part
        for part in context.parts
        if part.address in widgets
        or (part.id.startswith(_CONTROLS) and (part.click or part.press or part.drag))
    )
    rects = (part.rect for part in parts if part.rect.area * 2 < context.screen.rect.area)
    return (*rects, *context.board_places)


@lru_cache(maxsize=8)
def _place(
    sizes: tuple[Size, ...], count: int, screen: Rect, obstacles: tuple[Rect, ...], pictures: tuple[Rect, ...]
) -> tuple[int, list[Rect]]:
    """Which of the sizes, and the cells. The corners are tried first."""
    best: tuple[list[int], int, Rect, Point] | None = None
    for naming, size in enumerate(sizes):
        for step in (Point(size.width + GAP, 0), Point(0, size.height + GAP)):
            whole = Size(size.width + step.x * (count - 1), size.height + step.y * (count - 1))
            for rect in _along_edges(whole, screen.inset(GAP)):
                covered = [_covered(rect, obstacles), _covered(rect, pictures)]
                if best is None or covered < best[0]:
                    best = covered, naming, Rect(*rect.corner, *size), step
    _, naming, first, step = best or ([], 1, Rect(0, 0, *sizes[1]), Point(sizes[1].width, 0))
    return naming, [first.moved(step, number) for number in range(count)]


def _along_edges(size: Size, room: Rect) -> list[Rect]:
    if not size.fits(room.size):
        return []
    left, top, right, bottom = room.x, room.y, room.right - size.width, room.bottom - size.height
    corners = [(right, top), (left, top), (right, bottom), (left, bottom)]
    corners += ((x, y) for y in (top, bottom) for x in range(left, right, STEP))
    corners += ((x, y) for x in (right, left) for y in range(top, bottom, STEP))
    return [Rect(x, y, *size) for x, y in corners]


def _covered(rect: Rect, others: tuple[Rect, ...]) -> int:
    return sum(rect.overlap(other).area for other in others if rect.touches(other))
