"""Decides where a key goes: to a menu, a window being moved, a dialog, or the skin."""

from retro.content.skin.schema.actions import Action, KeyName
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import StepperWidget
from retro.ui.canvas import meant_mnemonic, mnemonic_key
from retro.ui.input.focus import DIRECTIONS, Focus
from retro.ui.input.menu_keys import key_in_menu, open_menu_by_key
from retro.ui.input.window_keys import is_board, key_for_focus, key_in_window
from retro.ui.parts import Layout
from retro.ui.state import ShellState
from retro.ui.view import Do
from retro.ui.widgets.field import CLIPBOARD_KEYS
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Window

# The keys and buttons of these actions work whichever window is active.
IN_ANY_WINDOW = (ActionName.CLOSE, ActionName.NEXT_SKIN)
# The keys of these work through a message box about a game that is over.
AFTER_A_GAME = (
    ActionName.NEW,
    ActionName.REVIEW,
    ActionName.SHARE,
    ActionName.TODAY,
    ActionName.SET_CODE,
    ActionName.CHALLENGE,
)
_SWITCHING_TASKS = (ActionName.NEXT_TASK, ActionName.PREVIOUS_TASK)


def press_key(
    state: ShellState, menus: Menus, focus: Focus, layout: Layout, key: KeyName
) -> None:
    """Handle a key, by offering it to the menus, active window and skin in turn."""
    if system_action := state.view.skin.system_keys.get(key):
        _do_system_action(state, menus, system_action)
        return
    if state.alt_tab_target:
        # Any other key gives up the switch.
        state.alt_tab_target = None
        return
    action = _skin_action(state, key)
    if action is None:
        key = _without_arcade_button(key)
    if _key_for_menu_or_outline(state, menus, focus, key):
        return
    window = state.manager.active
    if window is None:
        focus.is_shown = False
    elif _key_for_window(state, menus, focus, window, layout, key, action):
        return
    if action:
        _do_skin_action(state, action)


def has_use_for(state: ShellState, menus: Menus, layout: Layout, key: KeyName) -> bool:
    """Return whether a key is a skin shortcut, clipboard key or visible mnemonic."""
    window = state.manager.active
    if window is None:
        return False
    if key in state.view.skin.keys or (window.fields and key in CLIPBOARD_KEYS):
        return True
    labels: list[str] = []
    if menus.open:
        items = menus.items(menus.open.window, menus.open.name)
        labels += (item.label for item in items)
    if menus.open or "alt+" in key:
        labels += (menu.label for menu in window.spec.menus.values())
    letters = [mnemonic_key(label) for label in labels]
    if not is_board(state, window):
        parts = layout.of(window.name)
        letters += (part.mnemonic or part.label.lower() for part in parts)
    return meant_mnemonic(key[-1], letters) in letters


def _do_system_action(state: ShellState, menus: Menus, action: Action) -> None:
    """Do the action of a key that works whichever window is active, even a dialog."""
    window = state.manager.active
    menus.open = None
    state.pointer.let_go()
    state.manager.end_outline(keep=False)
    if state.alt_tab_target and action.name not in _SWITCHING_TASKS:
        state.alt_tab_target = None
    elif not (window and window.spec.blocks_all):
        state.do(action, window)


def _skin_action(state: ShellState, key: KeyName) -> Action | None:
    """Return the action that the skin binds to a key, or None.

    If a key with Shift has no binding, the same key without Shift is tried.
    """
    keys = state.view.skin.keys
    return keys.get(key) or keys.get(KeyName(key.removeprefix("shift+")))


def _without_arcade_button(key: KeyName) -> KeyName:
    """Return an arrow key without its Ctrl, and any other key unchanged.

    An arcade stick sends Ctrl with an arrow if it is pushed while its button is down.
    """
    arrow = key.removeprefix("ctrl+")
    return KeyName(arrow) if arrow in DIRECTIONS else key


def _key_for_menu_or_outline(
    state: ShellState, menus: Menus, focus: Focus, key: str
) -> bool:
    """Offer a key to the open menu, or to a window being moved or resized.

    Return whether the key was consumed.
    """
    if key == "ctrl" and focus.is_shown:
        key = "enter"  # the first button of an arcade encoder
    if menus.open and key_in_menu(menus, menus.open, key):
        return True
    if state.manager.outline:
        _steer_outline(state, key)
        return True
    return False


def _steer_outline(state: ShellState, key: str) -> None:
    """Handle a key while a window is being moved or resized.

    The arrows change the window's outline, Enter accepts, and Esc cancels.
    """
    if key in DIRECTIONS and state.manager.steering:
        state.manager.steer(DIRECTIONS[key])
    elif key in ("enter", "esc"):
        state.pointer.let_go()
        state.manager.end_outline(keep=key == "enter")


def _key_for_window(
    state: ShellState,
    menus: Menus,
    focus: Focus,
    window: Window,
    layout: Layout,
    key: KeyName,
    skin_action: Action | None,
) -> bool:
    """Offer a key to the active window, and return whether it was consumed.

    The window's own shortcuts are tried first, then the visible focus, the menus and
    the widgets.
    """
    if key in window.spec.keys and not window.minimised:
        state.do(window.spec.keys[key], window)
        return True
    is_game_key = skin_action is not None and state.takes_game_input
    may_be_for_focus = key == "enter" or not is_game_key
    if may_be_for_focus and key_for_focus(state, focus, window, layout, key):
        return True
    focus.is_shown = False
    if open_menu_by_key(menus, window, key):
        return True
    if key == "enter" and _enter_for_finished_board(state, window, layout, skin_action):
        return True
    return key_in_window(state, focus, window, layout, key)


def _enter_for_finished_board(
    state: ShellState, window: Window, layout: Layout, skin_action: Action | None
) -> bool:
    """Handle Enter after a game has ended, by pressing the board's default button.

    Return whether a button was pressed. None is pressed if the skin binds Enter to an
    action that is enabled.
    """
    if not (state.view.game.over and is_board(state, window)):
        return False
    if skin_action and state.view.enabled(Do(skin_action, window)):
        return False
    for part in layout.of(window.name):
        if part.default and part.enabled and part.choose:
            part.choose()
            return True
    return False


def _do_skin_action(state: ShellState, action: Action) -> None:
    """Do the action of a skin's shortcut key, unless the active window blocks it."""
    window = state.manager.active
    if action.name == ActionName.CLOSE and window and window.needs_answer:
        return
    if action.name in IN_ANY_WINDOW:
        state.do(action, window)
    elif window and _reaches_game(state, window, action):
        if window.is_popup:
            state.manager.close(window)
        state.do(action, state.manager.active)
    elif window and _works_through_message(state, window, action):
        state.do(action, None)


def _reaches_game(state: ShellState, window: Window, action: Action) -> bool:
    has_numbers = any(
        isinstance(it, StepperWidget) for it in window.spec.widgets.values()
    )
    if action.name == ActionName.COLOUR and has_numbers:
        return False  # the digit was meant for the window's steppers
    return state.takes_game_input


def _works_through_message(state: ShellState, window: Window, action: Action) -> bool:
    is_over = state.view.game.over
    return is_over and action.name in AFTER_A_GAME and window.message is not None
