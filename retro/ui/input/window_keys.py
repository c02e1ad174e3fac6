"""Handles keys inside the active window: moving the focus, typing, pressing buttons.

There are two kinds of focus. `Focus` is the visible highlight that the gamepad and the
arrow keys move. `Window.focus` is the id of the widget that receives typing, and Tab
moves it.
"""

from collections.abc import Iterable

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName, ConditionName
from retro.content.skin.schema.widgets import (
    CheckWidget,
    RadioWidget,
    ReviewWidget,
    TextWidget,
)
from retro.ui.canvas import meant_mnemonic
from retro.ui.input.focus import DIRECTIONS, Focus, following, neighbour
from retro.ui.parts import Layout, Part
from retro.ui.state import ShellState
from retro.ui.widgets.board import SCROLLED_BOARD
from retro.ui.windows.window import Window

CHOOSING_KEYS = ("enter", "ctrl")  # Ctrl is the first button of an arcade encoder
_MOVING_KEYS = ("tab", "shift+tab", *DIRECTIONS)
_BACKWARD_KEYS = ("shift+tab", "left", "up")


def is_board(state: ShellState, window: Window) -> bool:
    """Return whether `window`, the active one, is a main window of the game."""
    return window.is_main and state.takes_game_input


def key_for_focus(
    state: ShellState, focus: Focus, window: Window, layout: Layout, key: str
) -> bool:
    """Move the visible focus for an arrow key, or activate its part for Enter.

    Return whether the key was consumed. While the visible focus is hidden, arrows in
    most dialogs are not consumed here. They go to `key_in_window`, which moves
    `Window.focus` instead.
    """
    if key in CHOOSING_KEYS and focus.is_shown:
        focus.choose(layout)
        return True
    if key not in DIRECTIONS:
        return False
    if not (focus.is_shown or window.keypads or is_board(state, window)):
        return False
    listeners = _listeners(window, layout)
    if focus.is_shown:
        listeners = [part for part in listeners if part.id not in window.fields]
    if not _offer_key(listeners, key):
        _move_visible_focus(state, focus, window, layout, key)
    return True


def key_in_window(
    state: ShellState, focus: Focus, window: Window, layout: Layout, key: str
) -> bool:
    """Offer a key to a window's widgets, and return whether it was consumed.

    If the window is minimised, Enter restores it.
    """
    if window.minimised and key == "enter":
        state.do(Action(ActionName.RESTORE), window)
        return True
    if window.minimised or is_board(state, window):
        boards = [part for part in layout.of(window.name) if part.id == SCROLLED_BOARD]
        return _offer_key(boards, key)
    return _key_in_dialog(state, focus, window, layout, key)


def _key_in_dialog(
    state: ShellState, focus: Focus, window: Window, layout: Layout, key: str
) -> bool:
    """Handle a key in a dialog, the help or a desktop window.

    Return whether the key was consumed.
    """
    parts = [part for part in layout.of(window.name) if part.enabled]
    stops = [part for part in parts if part.tab_stop]
    focused = next((part for part in stops if part.id == window.focus), None)
    listeners = [focused] if focused and focused.key else _listeners(window, layout)
    if _offer_key(listeners, key):
        return True
    if key in _MOVING_KEYS and stops:
        _move_tab_focus(state, focus, window, stops, focused, key)
    elif key == "esc" and not window.is_main:
        state.do(Action(ActionName.CLOSE), window)
    elif key == "enter" and focused and focused.enter:
        focused.enter()
    elif chosen := _part_chosen_by(key, window, parts, focused):
        _choose(chosen)
    else:
        return False
    return True


def _listeners(window: Window, layout: Layout) -> list[Part]:
    """Return the parts that are offered a key before it moves the focus.

    These are the help text and the review, and a field if it has the focus.
    """
    ids = {
        id_
        for id_, widget in window.spec.widgets.items()
        if isinstance(widget, TextWidget | ReviewWidget)
    }
    if window.focus in window.fields:
        ids.add(window.focus)
    return [part for part in layout.of(window.name) if part.id in ids]


def _offer_key(parts: Iterable[Part], key: str) -> bool:
    """Offer a key to each part in turn. Return whether one of them took it."""
    return any(part.key(key) for part in parts if part.key)


def _move_visible_focus(
    state: ShellState, focus: Focus, window: Window, layout: Layout, arrow: str
) -> None:
    """Move the visible focus. In a dialog, `Window.focus` moves with it."""
    focus.move(layout, arrow)
    part = focus.part(layout)
    if part and part.tab_stop and not is_board(state, window):
        _give_tab_focus(state, window, part)


def _move_tab_focus(
    state: ShellState,
    focus: Focus,
    window: Window,
    stops: list[Part],
    focused: Part | None,
    key: str,
) -> None:
    """Move `Window.focus` for Tab, Shift+Tab or an arrow key."""
    is_arrow = key in DIRECTIONS
    keeps_to_group = _arrows_keep_to_group(state, window)
    step = -1 if key in _BACKWARD_KEYS else 1
    if not is_arrow or focused is None:
        stop = following(_tab_stops(window, stops, focused), focused, step)
    elif keeps_to_group:
        group = [part for part in stops if part.group == focused.group]
        stop = following(group, focused, step)
        if stop.choose and isinstance(window.spec.widgets.get(stop.id), RadioWidget):
            stop.choose()
    else:
        stop = neighbour(stops, focused, DIRECTIONS[key])
    _give_tab_focus(state, window, stop)
    if is_arrow and stop.choose and not keeps_to_group:
        focus.put_on(stop)


def _tab_stops(window: Window, stops: list[Part], focused: Part | None) -> list[Part]:
    """Return the parts that Tab stops at.

    In a group of radio buttons, Tab stops only at the selected button.
    """
    widgets = window.spec.widgets
    radios = [part for part in stops if isinstance(widgets.get(part.id), RadioWidget)]
    decided = {radio.group for radio in radios if radio.selected}
    passed = {it.id for it in radios if it.group in decided and not it.selected}
    return [part for part in stops if part is focused or part.id not in passed]


def _arrows_keep_to_group(state: ShellState, window: Window) -> bool:
    """Return whether the arrow keys stay within one group of a dialog's widgets.

    The theme decides this, but only for a keyboard. A kiosk's joystick has no Tab key,
    so its arrows must be able to reach every widget.
    """
    return (
        not window.is_main
        and state.manager.theme.dialog_look.arrows == "group"
        and ConditionName.KEYBOARD in state.view.conditions
    )


def _give_tab_focus(state: ShellState, window: Window, part: Part) -> None:
    window.focus = part.id
    window.digits = ""
    state.selection = []


def _part_chosen_by(
    key: str, window: Window, parts: list[Part], focused: Part | None
) -> Part | None:
    """Return the part that Space, Enter or a mnemonic letter activates, if any."""
    if focused and focused.choose:
        widget = window.spec.widgets.get(window.focus)
        is_toggle = isinstance(widget, CheckWidget | RadioWidget)
        if key == "space" or (key == "enter" and not is_toggle):
            return focused
    if key == "enter":
        return next((part for part in parts if part.default), None)
    letter = meant_mnemonic(key.removeprefix("alt+"), (part.mnemonic for part in parts))
    return next((part for part in parts if part.mnemonic == letter), None)


def _choose(part: Part) -> None:
    if part.choose:
        part.choose()
    elif part.press:
        part.press()
