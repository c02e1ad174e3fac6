"""Scroll bars in a window's frame. They move its icons both ways, by pixels, and past their ends."""

from functools import partial

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.looks import MAX_SCREEN, Bars
from retro.ui.context import LayoutContext
from retro.ui.input.focus import DIRECTIONS
from retro.ui.parts import Part
from retro.ui.windows.window import Window

STEPS_IN_VIEW, SHORTEST_KNOB = 8, 8
_NAMES = (("pageleft", "knob", "pageright"), ("pageup", "thumb", "pagedown"))


def scroll_arrow(context: LayoutContext, part: Part, action: str) -> Part:
    """With Shift, a step is one pixel."""
    window, direction = context.window, DIRECTIONS[action.removeprefix("scroll_")]
    axis = abs(direction.y)

    def step() -> None:
        length = context.manager.client_of(window).size[axis] // STEPS_IN_VIEW
        by = context.screen.line_height**axis if context.pointer.shift else length
        _scroll(context, window, axis, window.view[axis] + by * direction[axis])

    return part._replace(repeat=step, choose=step, minor=True)


def frame_bars(context: LayoutContext, bars: Bars, frame: Rect, client: Rect) -> None:
    for axis, area in enumerate((bars.across, bars.down)):
        _bar(context, bars, axis, area.of(frame), client)


def _bar(
    context: LayoutContext, bars: Bars, axis: int, track: Rect, client: Rect
) -> None:
    """Rectangles are indexed here: [axis] is a start, and [axis + 2] a length."""
    window, shown, length = context.window, client[axis + 2], track[axis + 2]
    first = context.scrolled[axis]
    starts = [place[axis] - client[axis] for place in context.extent]
    ends = [place[axis] + place[axis + 2] - client[axis] for place in context.extent]
    low, high = min([first, 0, *starts]), max([first + shown, *ends])
    size = max(SHORTEST_KNOB, length * shown // max(1, high - low))
    travel, hidden = max(1, length - size), max(1, high - low - shown)
    start = (first - low) * travel // hidden
    start, size = (
        each - each % context.screen.line_height**axis for each in (start, size)
    )

    def piece(offset: int, extent: int) -> Rect:
        sides = list(track)
        sides[axis], sides[axis + 2] = track[axis] + offset, extent
        return Rect(*sides)

    def go(to: int) -> None:
        _scroll(context, window, axis, max(low, min(to, high - shown)))

    def drag(pressed: Point, now: Point) -> None:
        go(first + (now[axis] - pressed[axis]) * hidden // travel)

    before, knob, after = (f"icons.{name}" for name in _NAMES[axis])
    context.canvas.style(bars.knob, piece(start, size))
    context.add(Part(before, piece(0, start), click=partial(go, first - shown)))
    context.add(
        Part(
            after,
            piece(start + size, length - start - size),
            click=partial(go, first + shown),
        )
    )
    context.add(Part(knob, piece(start, size), drag=drag))


def _scroll(context: LayoutContext, window: Window, axis: int, to: int) -> None:
    to = max(-MAX_SCREEN, min(to, MAX_SCREEN))
    x, y = window.view
    window.view = (
        Point(x, to - to % context.screen.line_height) if axis else Point(to, y)
    )
