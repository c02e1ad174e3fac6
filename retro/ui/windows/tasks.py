"""The programs on a screen: switching between them, and arranging their windows."""

from math import ceil, isqrt

from retro.content.graphics.geometry import Point, Rect, Size
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window


def tasks_of(manager: WindowManager) -> list[Window]:
    """Return the windows that appear in the task list and in Alt+Tab.

    These are the framed windows that are not dialogs, from front to back. The active
    program's windows come first, and minimised windows come after the others.
    """
    framed = [
        window
        for window in reversed(manager.windows)
        if window.spec.frame and not window.is_dialog
    ]
    active = manager.active
    program = active.program if active and not active.is_popup else None
    return sorted(framed, key=lambda each: (each.program != program, each.minimised))


def task_after(
    manager: WindowManager, window: Window | None, step: int
) -> Window | None:
    """Return the window that is `step` places after `window` in the task list.

    The list wraps round. If `window` is not in it, counting starts at the first task.
    """
    tasks = tasks_of(manager)
    if not tasks:
        return None
    here = tasks.index(window) if window in tasks else 0
    return tasks[(here + step) % len(tasks)]


def switch_to(manager: WindowManager, window: Window) -> None:
    """Activate a window, and open it if it is minimised."""
    window.minimised = False
    manager.activate(window)


def next_window(manager: WindowManager, step: int) -> None:
    """Activate the next program in the task list, or the last if `step` is -1.

    A minimised program stays minimised. Going forwards, the program that was active
    goes to the very back.
    """
    tasks = tasks_of(manager)
    if len(tasks) <= 1:
        return
    if step > 0:
        front_to_back = manager.windows[::-1]
        for window in front_to_back:
            if window.program == tasks[0].program and window.spec.frame:
                manager.send_behind(window)
    manager.activate(tasks[step])


def arrangeable(manager: WindowManager, inside: Window) -> list[Window]:
    """Return the windows that Cascade and Tile would arrange, from front to back.

    `inside` is the window in which the command was chosen. If it holds a child window,
    only that child is considered. Otherwise the task list's windows are.
    """
    windows = [inside.document] if inside.document else tasks_of(manager)
    return [
        window
        for window in windows
        if window.spec.frame and window.spec.frame.sizing and not window.minimised
    ]


def cascade(manager: WindowManager, windows: list[Window]) -> None:
    """Arrange windows in a diagonal, overlapping stack.

    The largest offset is a third of the available height.
    """
    for index, window in enumerate(reversed(windows)):
        room = _room(manager, window)
        frame = window.spec.frame
        step = max(1, frame.corner - 1) if frame else 1
        steps = room.height // 3 // step
        offset = step * (index % (steps + 1))
        least = _least_size(manager, window)
        width = max(room.width - steps * step, least.width)
        height = max(room.height - steps * step, least.height)
        _put(manager, window, Rect(offset, offset, width, height))


def tile(manager: WindowManager, windows: list[Window]) -> None:
    """Put windows side by side, in rows.

    A window whose contents cannot stretch is not made smaller than its minimum size.
    """
    if not windows:
        return
    columns = ceil(len(windows) / isqrt(len(windows)))
    starts = range(0, len(windows), columns)
    rows = [windows[start : start + columns] for start in starts]
    for number, row in enumerate(rows):
        room = _room(manager, row[0])
        height = room.height // len(rows)
        band = Rect(0, number * height, room.width, height)
        _tile_row(manager, row, band, columns)


def arrange_icons(manager: WindowManager) -> None:
    """Put the minimised windows back in a row, in their order from the left."""
    minimised = [window for window in manager.windows if window.minimised]
    minimised.sort(key=lambda window: window.icon_at or Point())
    for window in manager.windows:
        window.icon_at = None
    for window in minimised:
        manager.give_slot(window)


def _tile_row(
    manager: WindowManager, row: list[Window], band: Rect, columns: int
) -> None:
    """Put windows side by side in `band`.

    A window that needs more than an equal share gets it, and the others share the rest.
    """
    least_sizes = [_least_size(manager, window) for window in row]
    wide = [size.width for size in least_sizes if size.width > band.width // columns]
    share = (band.width - sum(wide)) // max(1, columns - len(wide))
    left = band.x
    for window, least in zip(row, least_sizes, strict=True):
        size = Size(max(share, least.width), max(band.height, least.height))
        _put(manager, window, Rect(left, band.y, *size))
        left += size.width


def _put(manager: WindowManager, window: Window, rect: Rect) -> None:
    window.rect = rect.kept_in(manager.own_room(window))
    window.maximised = False


def _least_size(manager: WindowManager, window: Window) -> Size:
    """Return the smallest size that Cascade or Tile may give a window."""
    if window.spec.stretch or window.parent:
        return Size(0, 0)
    return manager.least_size(window)


def _room(manager: WindowManager, window: Window) -> Rect:
    """Return the area to arrange a window in, which leaves out any row of icons."""
    room = manager.own_room(window)
    has_icons = not window.parent and any(other.minimised for other in manager.windows)
    return room._replace(height=manager.theme.slot.of(room).y) if has_icons else room
