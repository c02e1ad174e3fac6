"""Routes pointer events to the open menu, the held part or the hovered part."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.widgets import IconsWidget
from retro.ui import part_ids
from retro.ui.input.events import (
    Move,
    PointerInput,
    Press,
    Release,
    RightPress,
    RightRelease,
    Wheel,
)
from retro.ui.input.pointer import LONG_PRESS_TIME, NOTE_TIME
from retro.ui.parts import OVERLAY, Layout, Part
from retro.ui.state import ShellState
from retro.ui.view import Beep, is_by_touch
from retro.ui.windows.icon_places import icons_of
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.menus import LAYER, Menus, OpenMenu
from retro.ui.windows.window import Window


def use_mouse(
    state: ShellState, menus: Menus, layout: Callable[[], Layout], event: PointerInput
) -> None:
    """Handle a pointer event.

    `layout` is a callback so that the layout is computed only when needed. This matters
    during a drag, which sends many move events.
    """
    if isinstance(event, Press):
        state.alt_tab_target = None
        state.title_message = ""
    if menus.open and _in_menu(state, menus, menus.open, layout().at(event.at), event):
        return
    match event:
        case Move(at):
            state.pointer.move(at)
        case Release(at):
            state.pointer.release(at, layout)
        case Press(at, shift):
            state.pointer.shift = shift
            _press(state, menus, layout().at(at) or _ground(state), at)
        case RightPress() if menus.are_the_screens and state.manager.active:
            state.pointer.let_go()
            state.manager.end_outline(keep=False)
            menus.hold_open(state.manager.active)
        case RightPress(at):
            _right_press(state, part_under(state, layout(), at))
        case Wheel(at, notches):
            part = part_under(state, layout(), at)
            if part and part.wheel:
                part.wheel(notches)


def part_under(state: ShellState, layout: Layout, at: Point) -> Part | None:
    """Return the topmost part at a point, unless a modal window blocks it."""
    part = layout.at(at)
    window = state.manager.named(part.window) if part else None
    if window and state.manager.blocker_of(window):
        return None
    return part


def _ground(state: ShellState) -> Part | None:
    """Return a part for the desktop's background, to receive double clicks.

    The result is None if the skin has no action for a double click there, or the
    desktop's screen is not in front.
    """
    desktop = state.view.skin.desktop
    if not (desktop and desktop.double_click and state.manager is state.desktop_screen):
        return None
    double = partial(state.do, desktop.double_click, None)
    return Part(part_ids.GROUND, state.manager.screen.rect, double=double)


def _right_press(state: ShellState, part: Part | None) -> None:
    if part and part.right:
        part.right()
    elif state.takes_game_input:
        state.do(state.view.skin.play.right_button, state.manager.active)


def _press(state: ShellState, menus: Menus, part: Part | None, at: Point) -> None:
    """Handle a left press: activate the window there, and start holding the part."""
    pointer = state.pointer
    manager = state.manager
    pointer.let_go()
    pointer.count_click(part, at, state.view.now)
    if manager.steering:
        manager.end_outline(keep=True)
        return
    manager.end_outline(keep=False)  # another finger may have been dragging it
    if part is None:
        return
    window = manager.named(part.window)
    if window:
        _activate(manager, window)
        if manager.blocker_of(window):
            if state.view.skin.shares_screen:  # Windows beeps, and the Amiga does not
                state.send(Beep())
            return
    if not part.enabled or part.window in (LAYER, OVERLAY):
        return
    if window and menus.are_the_screens:
        _press_under_screen_menus(state, window, part)
    if part.swipe and part.peg is not None and is_by_touch(state.view):
        part = part._replace(drag=None, drop=None)  # a tap still copies the peg
    if part.note:
        pointer.long_at = state.view.now + NOTE_TIME
    pointer.press(part, state.view.now)
    if menus.open:
        pointer.let_go()


def _activate(manager: WindowManager, window: Window) -> None:
    """Activate the window that was pressed.

    If it is a window of touch controls, all dialogs are closed as well.
    """
    if manager.is_touch_window(window) and not manager.blocker_of(window):
        dialogs = [other for other in manager.windows if other.is_dialog]
        for dialog in dialogs:
            manager.close(dialog)
    frame = window.spec.frame
    manager.activate(window, raises=frame is None or frame.raises)


def _press_under_screen_menus(state: ShellState, window: Window, part: Part) -> None:
    """Do the extra work for a press on a screen that has an Amiga-style menu bar.

    A press on a window's background deselects the icons. Such menus normally open with
    the right button, so a finger opens them by a long press on the background or on an
    icon.
    """
    is_grid = isinstance(window.spec.widgets.get(part.id), IconsWidget)
    is_ground = is_grid or part.id == part_ids.window(window.name)
    if is_ground and not window.is_modal:
        state.clear_selection()
    view = state.view
    if not is_by_touch(state.view):
        return
    if is_ground or (part.id in icons_of(view, window) and not view.confines_windows):
        state.pointer.long_at = view.now + LONG_PRESS_TIME


def _in_menu(
    state: ShellState,
    menus: Menus,
    menu: OpenMenu,
    part: Part | None,
    event: PointerInput,
) -> bool:
    """Handle a pointer event while a menu is open. Return whether it was consumed.

    A press on another window closes the menu, and also reaches that window.
    """
    choosing_release = RightRelease if menu.is_held else Release
    if isinstance(event, Press) and not menu.is_held:
        is_elsewhere = part and part.window not in (LAYER, menu.window.top_level.name)
        if is_elsewhere and not menus.are_the_screens:
            menus.open = None
            return False
        state.pointer.let_go()
        state.pointer.count_click(part, event.at, state.view.now)
        menus.press(menu, part)
    elif isinstance(event, Move):
        menus.move(menu, part)
    elif isinstance(event, choosing_release):
        state.pointer.let_go()
        menus.release(menu, part)
    return True
