"""The horizontal and vertical scroll bars in a window's frame, which scroll its icons.

They scroll by pixels, and the arrows can go past the last icon. An `axis` here is 0 for
x and 1 for y, so it can index a `Point` or a `Size`.
"""

from functools import partial

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.looks import MAX_SCREEN, Bars
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.context import LayoutContext
from retro.ui.input.focus import DIRECTIONS
from retro.ui.parts import Part
from retro.ui.windows.window import Window

STEPS_IN_VIEW = 8  # an arrow scrolls by this fraction of the window
SHORTEST_KNOB = 8
_ACROSS = 0
_DOWN = 1
# The names of each bar's pieces: before the knob, the knob, and after it.
_PIECES = {
    _ACROSS: ("pageleft", "knob", "pageright"),
    _DOWN: ("pageup", "thumb", "pagedown"),
}
_ARROWS = {
    ActionName.SCROLL_LEFT: "left",
    ActionName.SCROLL_RIGHT: "right",
    ActionName.SCROLL_UP: "up",
    ActionName.SCROLL_DOWN: "down",
}


def scroll_arrow(context: LayoutContext, action: ActionName, rect: Rect) -> Part:
    """Return the part for a scroll arrow. With Shift, it scrolls by only one pixel."""
    window = context.window
    name = _ARROWS[action]
    direction = DIRECTIONS[name]
    axis = _DOWN if direction.y else _ACROSS

    def step() -> None:
        if context.pointer.shift:
            distance = _pixel(context, axis)
        else:
            distance = context.manager.client_of(window).size[axis] // STEPS_IN_VIEW
        _scroll(context, window, axis, window.view[axis] + distance * direction[axis])

    id_ = part_ids.frame_scroller(name)
    return Part(id_, rect, repeat=step, choose=step, minor=True)


def frame_bars(context: LayoutContext, bars: Bars, frame: Rect, client: Rect) -> None:
    """Lay out both of a window's scroll bars, after its icons have been placed."""
    _bar(context, bars, _ACROSS, bars.across.of(frame), client)
    _bar(context, bars, _DOWN, bars.down.of(frame), client)


def _bar(
    context: LayoutContext, bars: Bars, axis: int, track: Rect, client: Rect
) -> None:
    """Lay out one scroll bar: its thumb, and the track on each side of the thumb."""
    window = context.window
    first = context.scrolled[axis]
    shown = client.size[axis]
    low, high = _scrolled_range(context, axis, client)
    hidden = max(1, high - low - shown)

    length = track.size[axis]
    knob_length = max(SHORTEST_KNOB, length * shown // max(1, high - low))
    travel = max(1, length - knob_length)
    knob_start = (first - low) * travel // hidden
    pixel = _pixel(context, axis)
    knob_start -= knob_start % pixel
    knob_length -= knob_length % pixel
    knob_end = knob_start + knob_length

    def go(to: int) -> None:
        _scroll(context, window, axis, max(low, min(to, high - shown)))

    def drag(pressed: Point, now: Point) -> None:
        go(first + (now[axis] - pressed[axis]) * hidden // travel)

    before_id, knob_id, after_id = map(part_ids.frame_scroller, _PIECES[axis])
    before = _piece(track, axis, 0, knob_start)
    knob = _piece(track, axis, knob_start, knob_end)
    after = _piece(track, axis, knob_end, length)
    context.canvas.style(bars.knob, knob)
    context.add(Part(before_id, before, click=partial(go, first - shown)))
    context.add(Part(after_id, after, click=partial(go, first + shown)))
    context.add(Part(knob_id, knob, drag=drag))


def _scrolled_range(context: LayoutContext, axis: int, client: Rect) -> tuple[int, int]:
    """Return the start and end of the scrollable range along one axis.

    The range covers all the icons, and also the area that is now in view.
    """
    first = context.scrolled[axis]
    low = min(first, 0)
    high = first + client.size[axis]
    for place in context.extent:
        start = place.corner[axis] - client.corner[axis]
        low = min(low, start)
        high = max(high, start + place.size[axis])
    return low, high


def _piece(track: Rect, axis: int, start: int, end: int) -> Rect:
    """Return the rectangle of a track between the offsets `start` and `end`."""
    if axis == _DOWN:
        return Rect(track.x, track.y + start, track.width, end - start)
    return Rect(track.x + start, track.y, end - start, track.height)


def _pixel(context: LayoutContext, axis: int) -> int:
    """Return the smallest scroll step along an axis, in pixels.

    It is 1 horizontally, and the screen's `line_height` vertically.
    """
    return context.screen.line_height if axis == _DOWN else 1


def _scroll(context: LayoutContext, window: Window, axis: int, to: int) -> None:
    to = max(-MAX_SCREEN, min(to, MAX_SCREEN))
    to -= to % _pixel(context, axis)
    x, y = window.view
    window.view = Point(x, to) if axis == _DOWN else Point(to, y)
