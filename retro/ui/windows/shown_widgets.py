"""Works out which of a window's widgets are visible now, and their rectangles."""

from retro.content.graphics.geometry import Rect, around
from retro.ui.context import LayoutContext


def shown_widgets(context: LayoutContext, contents: Rect) -> dict[str, Rect]:
    """Map the id of each visible widget to its rectangle, in painting order."""
    spec = context.window.spec
    conditions = context.conditions
    applying = [
        id_
        for id_ in spec.widgets
        if spec.places[id_].applies(conditions, context.enabled)
    ]
    replaced = {spec.places[id_].replaces for id_ in applying}
    rects = {
        id_: spec.rect_of(id_, contents) for id_ in applying if id_ not in replaced
    }
    for id_, rect in rects.items():
        other = spec.places[id_].spreads_to
        if other in spec.widgets and other not in (*applying, *replaced):
            rects[id_] = _spread(rect, spec.rect_of(other, contents))
    return rects


def _spread(rect: Rect, free: Rect) -> Rect:
    """Return `rect` widened to cover `free`, if they are side by side; else `rect`."""
    both = around([rect, free])
    is_in_line = rect.height == free.height == both.height
    gap = both.width - rect.width - free.width
    return both if is_in_line and 2 * gap < rect.height else rect
