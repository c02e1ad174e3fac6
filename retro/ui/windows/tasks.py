"""The programs on a screen: switching between them, and arranging their windows."""

from math import isqrt

from retro.content.graphics.geometry import Point, Rect, Size
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window


def tasks_of(manager: WindowManager) -> list[Window]:
    """From front to back, with the icons last."""
    framed = (
        window
        for window in reversed(manager.windows)
        if window.spec.frame and not window.is_dialog
    )
    active = (
        manager.active.program
        if manager.active and not manager.active.is_popup
        else None
    )
    return sorted(
        framed, key=lambda window: (window.program != active, window.minimised)
    )


def task_after(
    manager: WindowManager, window: Window | None, step: int
) -> Window | None:
    tasks = tasks_of(manager)
    return (
        tasks[((tasks.index(window) if window in tasks else 0) + step) % len(tasks)]
        if tasks
        else None
    )


def switch_to(manager: WindowManager, window: Window) -> None:
    window.minimised = False
    manager.activate(window)


def next_window(manager: WindowManager, step: int) -> None:
    """Going forwards, the active program goes to the very back. An icon stays one."""
    tasks = tasks_of(manager)
    if len(tasks) > 1:
        for window in [
            window
            for window in reversed(manager.windows)
            if window.program == tasks[0].program
        ]:
            if step > 0 and window.spec.frame:
                manager.send_behind(window)
        manager.activate(tasks[step])


def arrangeable(manager: WindowManager, inside: Window) -> list[Window]:
    """From front to back: a window's document, or for a window without one, the programs."""
    windows = [inside.document] if inside.document else tasks_of(manager)
    return [
        each
        for each in windows
        if each.spec.frame and each.spec.frame.sizing and not each.minimised
    ]


def cascade(manager: WindowManager, windows: list[Window]) -> None:
    """Stack them, each a step further in. There are as many steps as fit a third of the height."""
    for index, window in enumerate(reversed(windows)):
        room, step = (
            _room(manager, window),
            max(1, window.spec.frame.corner - 1 if window.spec.frame else 0),
        )
        steps = room.height // 3 // step
        corner = Point(step, step).scaled(100 * (index % (steps + 1)))
        size = map(
            max,
            (room.width - steps * step, room.height - steps * step),
            _least_size(manager, window),
        )
        window.rect = Rect(*corner, *size).kept_in(manager.own_room(window))
        window.maximised = False


def tile(manager: WindowManager, windows: list[Window]) -> None:
    """Side by side, in rows. A window that cannot stretch keeps the room that its contents need."""
    columns = -(-len(windows) // max(1, isqrt(len(windows))))
    rows = [
        windows[start : start + columns]
        for start in range(0, len(windows), max(1, columns))
    ]
    for number, row in enumerate(rows):
        room, left = _room(manager, row[0]), 0
        least = {window: _least_size(manager, window) for window in row}
        wide = [
            size.width for size in least.values() if size.width > room.width // columns
        ]
        share, height = (
            (room.width - sum(wide)) // max(1, columns - len(wide)),
            room.height // len(rows),
        )
        for window in row:
            size = Size(
                max(share, least[window].width), max(height, least[window].height)
            )
            window.rect = Rect(left, number * height, *size).kept_in(
                manager.own_room(window)
            )
            window.maximised, left = False, left + size.width


def _least_size(manager: WindowManager, window: Window) -> Size:
    return (
        Size(0, 0)
        if window.spec.stretch or window.parent
        else manager.least_size(window)
    )


def arrange_icons(manager: WindowManager) -> None:
    icons = sorted(
        (each for each in manager.windows if each.minimised),
        key=lambda it: it.icon_at or Point(),
    )
    for window in manager.windows:
        window.icon_at = None
    for window in icons:
        manager.give_slot(window)


def _room(manager: WindowManager, window: Window) -> Rect:
    """Without the row of icons, if there are any."""
    room = manager.own_room(window)
    has_icons = not window.parent and any(other.minimised for other in manager.windows)
    return room._replace(height=manager.theme.slot.of(room).y) if has_icons else room
