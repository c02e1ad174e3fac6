"""Where a pointer event goes: to an open menu, to the part that is held, or to the part under it."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.widgets import IconsWidget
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
from retro.ui.windows.icon_places import icons_of
from retro.ui.windows.menus import LAYER, Menus, OpenMenu


def use_mouse(
    state: ShellState, menus: Menus, layout: Callable[[], Layout], event: PointerInput
) -> None:
    """Take a pointer event. The layout is asked for only where it is needed: a drag brings many moves."""
    if isinstance(event, Press):
        state.alt_tab_target, state.title_message = None, ""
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
            part = part_under(state, layout(), at)
            if part and part.right:
                part.right()
            elif state.takes_game_input:
                state.do(state.view.skin.play.right_button, state.manager.active)
        case Wheel(at, notches):
            part = part_under(state, layout(), at)
            if part and part.wheel:
                part.wheel(notches)


def part_under(state: ShellState, layout: Layout, at: Point) -> Part | None:
    """The topmost part, unless a modal window blocks it."""
    part = layout.at(at)
    window = state.manager.named(part.window) if part else None
    return None if window and state.manager.blocker_of(window) else part


def _ground(state: ShellState) -> Part | None:
    desktop, manager = state.view.skin.desktop, state.manager
    if not (desktop and desktop.double_click and manager is state.desktop_screen):
        return None
    return Part(
        "ground",
        manager.screen.rect,
        double=partial(state.do, desktop.double_click, None),
    )


def _press(state: ShellState, menus: Menus, part: Part | None, at: Point) -> None:
    pointer, manager = state.pointer, state.manager
    pointer.let_go()
    pointer.count_click(part, at, state.view.now)
    if manager.steering:
        manager.end_outline(keep=True)
        return
    manager.end_outline(keep=False)  # another finger may have been dragging it
    if part is None:
        return
    window = manager.named(part.window)
    if (
        window
        and window.name in manager.screen.touch_windows
        and not manager.blocker_of(window)
    ):
        for dialog in [each for each in manager.windows if each.is_dialog]:
            manager.close(dialog)
    if window:
        manager.activate(
            window, raises=window.spec.frame is None or window.spec.frame.raises
        )
    if (
        not part.enabled
        or (window and manager.blocker_of(window))
        or part.window in (LAYER, OVERLAY)
    ):
        return
    if window and menus.are_the_screens:
        widget = window.spec.widgets.get(part.id)
        is_ground = part.id == f"window.{window.name}" or isinstance(
            widget, IconsWidget
        )
        if is_ground and not window.is_modal:
            state.clear_selection()
        has_menus = is_ground or (
            part.id in icons_of(state.view, window) and not state.view.confines_windows
        )
        if has_menus and "touch" in state.view.conditions:
            pointer.long_at = state.view.now + LONG_PRESS_TIME
    if part.note:
        pointer.long_at = state.view.now + NOTE_TIME
    pointer.press(part, state.view.now)
    if menus.open:
        pointer.let_go()


def _in_menu(
    state: ShellState,
    menus: Menus,
    menu: OpenMenu,
    part: Part | None,
    event: PointerInput,
) -> bool:
    """Return whether that was all. A press on another window ends the menu, and also reaches that window."""
    match event:
        case Press(at) if not menu.is_held:
            if (
                part
                and part.window not in (LAYER, menu.window.top_level.name)
                and not menus.are_the_screens
            ):
                menus.open = None
                return False
            state.pointer.let_go()
            state.pointer.count_click(part, at, state.view.now)
            menus.press(menu, part)
        case Move():
            menus.move(menu, part)
        case Release() | RightRelease() if menu.is_held == isinstance(
            event, RightRelease
        ):
            state.pointer.let_go()
            menus.release(menu, part)
    return True
