"""Works out where a window opens, when that is not the position that its skin gives."""

from retro.content.graphics.geometry import Point, Rect
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

GAP = 2  # between a window and what it keeps clear of


def as_saved(manager: WindowManager, window: Window, saved: Rect) -> Rect:
    """Return a saved window rectangle, clamped to the minimum size and the screen."""
    screen = manager.screen.rect
    least = manager.least_size(window)
    width = min(max(saved.width, least.width), screen.width)
    height = min(max(saved.height, least.height), screen.height)
    return Rect(*saved.corner, width, height).kept_in(screen)


def of_task_list(
    manager: WindowManager, window: Window, clicked_at: Point | None
) -> Rect:
    """Return the rectangle in which the task list opens.

    It is near `clicked_at` if a double click opened the list, and otherwise centred.
    """
    screen = manager.screen.rect
    size = window.rect.size
    if clicked_at is None:
        return screen.centred(size).kept_in(screen)
    caption = window.spec.frame.caption.height + 2 if window.spec.frame else 0
    corner = Point(clicked_at.x - size.height // 2, clicked_at.y - 2 * caption)
    return Rect(*corner, *size).kept_in(screen)


def clear_of(
    manager: WindowManager, window: Window, needed: list[Rect], liked: list[Rect]
) -> Rect:
    """Return a rectangle for a window that covers some areas as little as possible.

    Avoiding the areas in `needed` matters most, then avoiding those in `liked`, and
    then staying near the window's current position.
    """
    screen, own = manager.screen.rect, window.rect
    places = [own]
    for rect in needed:
        places += [
            own._replace(y=rect.bottom + GAP),
            own._replace(y=rect.y - GAP - own.height),
            own._replace(x=rect.right + GAP),
            own._replace(x=rect.x - GAP - own.width),
        ]

    def cost(place: Rect) -> tuple[int, int, int]:
        return (
            sum(place.overlap(rect).area for rect in needed),
            sum(place.overlap(rect).area for rect in liked),
            abs(place.x - own.x) + abs(place.y - own.y),
        )

    return min((place.kept_in(screen) for place in places), key=cost)
