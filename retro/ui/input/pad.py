"""What a gamepad's buttons do."""

from retro.content.skin.schema.actions import Action, PadButton
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.input.focus import DIRECTIONS, Focus
from retro.ui.input.keyboard import IN_ANY_WINDOW
from retro.ui.input.menu_keys import key_in_menu, open_menu_by_key
from retro.ui.parts import Layout, Part
from retro.ui.state import ShellState
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Window

# The key that each button stands for in a menu.
_MENU_KEYS = {
    "a": "enter",
    "b": "esc",
    "start": "alt",
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
}
_MEANINGLESS_KEY = "none"
_SHOULDER_STEPS = {"l": -1, "r": 1}


def press_button(
    state: ShellState, menus: Menus, focus: Focus, layout: Layout, button: PadButton
) -> None:
    """Handle a press of a gamepad button.

    It goes to the first of these that applies: the open menu, a window being moved or
    resized, the visible focus, and the skin's bindings.
    """
    window = state.manager.active
    focus.is_shown = True
    if menus.open:
        key_in_menu(menus, menus.open, _MENU_KEYS.get(button, _MEANINGLESS_KEY))
    elif state.manager.steering:
        _steer_outline(state.manager, button)
    elif button in DIRECTIONS:
        focus.move(layout, button)
    elif button in _SHOULDER_STEPS:
        focus.step(layout, _SHOULDER_STEPS[button])
    elif button == "a":
        focus.choose(layout)
    elif button == "start" and window and _is_desktop_window(window):
        _select(state, focus.part(layout))
        open_menu_by_key(menus, window, "alt")
    elif button == "b" and _b_makes_a_note(state, focus.part(layout)):
        focus.note(layout)
    elif button == "b" and window and not window.is_main:
        state.do(Action(ActionName.CLOSE), window)
    else:
        _do_skin_action(state, button)


def _steer_outline(manager: WindowManager, button: PadButton) -> None:
    """Handle a gamepad button while a window is being moved or resized.

    The directions change the window's outline, A accepts, and other buttons cancel.
    """
    if button in DIRECTIONS:
        manager.steer(DIRECTIONS[button])
    else:
        manager.end_outline(keep=button == "a")


def _is_desktop_window(window: Window) -> bool:
    return window.program == "desktop" and not window.is_dialog


def _select(state: ShellState, part: Part | None) -> None:
    """Select the icon that has the focus, so that the menus apply to it."""
    if part is None:
        return
    if window := state.manager.named(part.window):
        state.select(window, part.id)


def _b_makes_a_note(state: ShellState, part: Part | None) -> bool:
    """Return whether the B button should act as a long press on this part.

    It does on a peg in a scored row, and on a colour while there is no peg to take
    back. Elsewhere B has its usual action.
    """
    if part is None or part.note is None:
        return False
    game = state.view.game
    return part.minor or game.draft == game.new_row


def _do_skin_action(state: ShellState, button: PadButton) -> None:
    """Do the skin's action for a button, unless the active window blocks it."""
    action = state.view.skin.pad.get(button)
    if action and (action.name in IN_ANY_WINDOW or state.takes_game_input):
        state.do(action, state.manager.active)
