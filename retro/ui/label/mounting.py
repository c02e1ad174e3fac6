"""Adds the kiosk's side panel, with its buttons, beside the emulated screen."""

from functools import lru_cache, partial

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Point, Rect, Size
from retro.ui import part_ids
from retro.ui.canvas import Canvas
from retro.ui.context import LayoutContext
from retro.ui.label.content import Label, letters_in
from retro.ui.label.painting import Painted, focus_ring, painted
from retro.ui.label.plan import Counts, Plan, plan_for
from retro.ui.parts import LABEL, Part
from retro.ui.scene import Mount, Operation


def plan_of(label: Label, screen: Size) -> Plan:
    """Return the layout plan for this side panel and an emulated screen's size."""
    counts = Counts(
        actions=len(label.actions),
        machines=len(label.machines),
        languages=len(label.languages),
        letters=letters_in(label.longest),
    )
    return plan_for(label.monitor, counts, is_upright=screen.height > screen.width)


def add_parts(context: LayoutContext, label: Label) -> None:
    """Add the side panel's parts to the layout, in the emulated screen's pixels.

    Its buttons act on press, not release, since acting may change the screen's size and
    so the buttons' coordinates.
    """
    screen = context.screen.size
    plan = plan_of(label, screen)
    picture = painted(label, plan)
    backdrop, places = _places(picture, plan, screen)
    context.parts += backdrop
    for (button, _), rect in zip(picture.buttons, places, strict=True):
        act = partial(context.state.do, button.action, None)
        context.parts.append(
            Part(
                button.id,
                rect,
                button.text,
                LABEL,
                selected=button.is_lit,
                press=act,
                choose=act,
                minor=True,
            )
        )


def mount_of(label: Label, screen: Size, focus: Part | None) -> Mount:
    """Return the side panel's picture, with a ring round any focused button."""
    plan = plan_of(label, screen)
    picture = painted(label, plan)
    operations = picture.operations
    for button, rect in picture.buttons:
        if focus and focus.address == (LABEL, button.id):
            operations += tuple(focus_ring(label, plan, rect))
    place = plan.place_of(screen)
    return Mount(plan.size, label.look.ground, operations, screen, place)


def paint_pointer(mount: Mount, at: Point) -> tuple[Operation, ...]:
    """Return the operations that paint the pointer on the kiosk's side panel.

    `at` is in the emulated screen's pixels.
    """
    canvas = Canvas(Rect(0, 0, *mount.size))
    canvas.blit(
        _arrow(mount.size.height // 64), at.mapped(mount.screen, mount.place.size)
    )
    return tuple(canvas.operations)


@lru_cache(maxsize=8)
def _places(
    picture: Painted, plan: Plan, screen: Size
) -> tuple[list[Part], list[Rect]]:
    """Return the side panel's background and text parts, and its button rectangles.

    All are in the emulated screen's pixels.
    """
    width, height = plan.size_beside(screen)
    sides = (
        Rect(screen.width, 0, width - screen.width, height),
        Rect(0, screen.height, screen.width, height - screen.height),
    )
    in_pixels = partial(plan.in_pixels_of, screen)
    parts = [Part(part_ids.LABEL, it, window=LABEL) for it in sides if not it.is_empty]
    parts += (Part(id_, in_pixels(it), text, LABEL) for id_, text, it in picture.words)
    return parts, [in_pixels(rect) for _, rect in picture.buttons]


@lru_cache(maxsize=2)
def _arrow(width: int) -> Bitmap:
    """Draw a white arrowhead with a black edge."""

    def is_inside(x: int, y: int) -> bool:
        return 0 <= x <= y and 5 * y + 2 * x < 7 * width

    def pixel(x: int, y: int) -> int:
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return is_inside(x, y) * (1 + all(is_inside(*each) for each in around))

    rows = (bytes(pixel(x, y) for x in range(width + 1)) for y in range(2 * width))
    return Bitmap(rows, (Colour(0), Colour(0xFFFFFF)))
