"""Where a window opens, in the few cases where that is not where its skin puts it."""

from retro.content.graphics.geometry import Point, Rect
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

# Where it is, or else against the top, the bottom, the left or the right.
_WAYS_OUT = (Point(), Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0))


def as_saved(manager: WindowManager, window: Window, saved: Rect) -> Rect:
    """Return a window's saved place, made to suit the window and the screen."""
    screen = manager.screen.rect
    least = manager.least_size(window)
    width = min(max(saved.width, least.width), screen.width)
    height = min(max(saved.height, least.height), screen.height)
    return Rect(*saved.corner, width, height).kept_in(screen)


def of_task_list(
    manager: WindowManager, window: Window, clicked_at: Point | None
) -> Rect:
    """Return the task list's place: by the double click that opened it, or centred."""
    screen = manager.screen.rect
    size = window.rect.size
    if clicked_at is None:
        return screen.centred(size).kept_in(screen)
    caption = window.spec.frame.caption.height + 2 if window.spec.frame else 0
    corner = Point(clicked_at.x - size.height // 2, clicked_at.y - 2 * caption)
    return Rect(*corner, *size).kept_in(screen)


def clear_of(manager: WindowManager, window: Window, wanted: Rect) -> Rect:
    """Return the place in which a window covers the least of a wanted rectangle."""
    screen = manager.screen.rect
    far = max(screen.size)
    places = [window.rect.moved(way, far).kept_in(screen) for way in _WAYS_OUT]
    return min(places, key=lambda place: place.overlap(wanted).area)
