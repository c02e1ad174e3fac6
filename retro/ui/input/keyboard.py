"""Where a key or a pad's button goes: to a menu, a window being moved, the focus, a dialog, or the skin."""

from retro.content.skin.schema.actions import Action, KeyName, PadButton
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import (
    CheckWidget,
    KeypadWidget,
    RadioWidget,
    ReviewWidget,
    TextWidget,
)
from retro.ui.canvas import mnemonic_key
from retro.ui.dialogs.messages import MESSAGE
from retro.ui.input.focus import DIRECTIONS, Focus, following, neighbour
from retro.ui.parts import Layout, Part
from retro.ui.state import ShellState
from retro.ui.widgets.board import SCROLLED_BOARD
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Window

ALWAYS = ("close", "next_skin")  # these keys work whichever window is active
# These work through a message box about a game that is over.
AFTER_A_GAME = ("new", "review", "share", "today", "set_code", "challenge")
CHOOSE = ("enter", "ctrl")  # Ctrl is the first button of an arcade encoder
_AS_KEYS = {"a": "enter", "b": "esc", "start": "alt"} | {
    direction: direction for direction in DIRECTIONS
}
_IN_ORDER = {"l": -1, "r": 1}


def press_key(
    state: ShellState, menus: Menus, focus: Focus, layout: Layout, key: KeyName
) -> None:
    manager, window, keys = state.manager, state.manager.active, state.view.skin.keys
    if system_action := state.view.skin.system_keys.get(key):
        _system_key(state, menus, system_action)
        return
    if state.alt_tab_target:  # any other key gives that up
        state.alt_tab_target = None
        return
    action = keys.get(key) or keys.get(KeyName(key.removeprefix("shift+")))
    if (
        key.removeprefix("ctrl+") in DIRECTIONS and not action
    ):  # a stick pushed while its button is down
        key = KeyName(key.removeprefix("ctrl+"))
    plain = "enter" if key == "ctrl" and focus.is_shown else key
    if menus.open and menus.key(menus.open, plain):
        return
    if manager.outline:
        _steer(state, plain)
        return
    if window and not window.minimised and key in window.spec.keys:
        state.do(window.spec.keys[key], window)
        return
    is_skins_own = action is not None and key != "enter" and state.takes_game_input
    if window and not is_skins_own and _focus_key(state, focus, window, layout, key):
        return
    focus.is_shown = False
    if window and menus.enter(window, key):
        return
    if window and _dialog_key(state, focus, window, layout, key):
        return
    is_message, is_custom = (
        window and window.name == MESSAGE,
        window and window.spec.role == Role.CUSTOM,
    )
    if action and action.name in ALWAYS:
        state.do(action, window)
    elif (
        action
        and state.takes_game_input
        and not (is_custom and action.name == ActionName.COLOUR)
    ):
        if window and window.is_popup:
            manager.close(window)
        state.do(action, manager.active)
    elif action and action.name in AFTER_A_GAME and is_message and state.view.game.over:
        state.do(action, None)


def _system_key(state: ShellState, menus: Menus, action: Action) -> None:
    """Do the action of a key that works whichever window is active, even a dialog."""
    window, menus.open = state.manager.active, None
    state.pointer.let_go()
    state.manager.end_outline(keep=False)
    if state.alt_tab_target and action.name not in ("next_task", "previous_task"):
        state.alt_tab_target = None
    elif not (window and window.spec.blocks_all):
        state.do(action, window)


def has_use_for(state: ShellState, menus: Menus, layout: Layout, key: KeyName) -> bool:
    """Whether the skin names this letter: as a key, or in the open menu or the active window."""
    letter, window, menu = key[-1], state.manager.active, menus.open
    if key in state.view.skin.keys or window is None:
        return window is not None
    labels = (
        [item.label for item in menus.items(menu.window, menu.name)] if menu else []
    )
    if menu or "alt+" in key:
        labels += (each.label for each in window.spec.menus.values())
    parts = () if _is_board(state, window) else layout.of(window.name)
    return letter in (
        *map(mnemonic_key, labels),
        *(part.mnemonic or part.label.lower() for part in parts),
    )


def _steer(state: ShellState, key: str) -> None:
    if key in DIRECTIONS and state.manager.steering:
        state.manager.steer(DIRECTIONS[key])
    elif key in ("enter", "esc"):
        state.pointer.let_go()
        state.manager.end_outline(keep=key == "enter")


def _focus_key(
    state: ShellState, focus: Focus, window: Window, layout: Layout, key: str
) -> bool:
    """Move or choose as a pad does. In most dialogs, the first arrow goes on from the Tab key's place."""
    if key in CHOOSE and focus.is_shown:
        focus.choose(layout)
        return True
    if key not in DIRECTIONS:
        return False
    has_keypad = any(
        isinstance(widget, KeypadWidget) for widget in window.spec.widgets.values()
    )
    if not (focus.is_shown or has_keypad or _is_board(state, window)):
        return False
    listeners = [
        it
        for it in _listeners(window, layout)
        if not (focus.is_shown and it.id in window.fields)
    ]
    if not any(part.key and part.key(key) for part in listeners):
        focus.move(layout, key)
        if (
            (part := focus.part(layout))
            and part.tab_stop
            and not _is_board(state, window)
        ):
            window.focus, state.selection = part.id, []
    return True


def _is_board(state: ShellState, window: Window) -> bool:
    return window.is_main and state.takes_game_input


def _listeners(window: Window, layout: Layout) -> list[Part]:
    """Help and the review scroll even while a button has the focus. A field must have it."""
    widgets = window.spec.widgets
    ids = {
        id_
        for id_, widget in widgets.items()
        if isinstance(widget, TextWidget | ReviewWidget)
    }
    ids |= window.fields.keys() & {window.focus}
    return [part for part in layout.of(window.name) if part.id in ids]


def _dialog_key(
    state: ShellState, focus: Focus, window: Window, layout: Layout, key: str
) -> bool:
    if window.minimised and key == "enter":
        state.do(Action(ActionName.RESTORE), window)
        return True
    if window.minimised or _is_board(state, window):
        return any(
            part.key(key)
            for part in layout.of(window.name)
            if part.key and part.id == SCROLLED_BOARD
        )
    parts = [part for part in layout.of(window.name) if part.enabled]
    stops = [part for part in parts if part.tab_stop]
    focused = next((part for part in stops if part.id == window.focus), None)
    listeners = [focused] if focused and focused.key else _listeners(window, layout)
    if any(part.key and part.key(key) for part in listeners):
        return True
    if key in ("tab", "shift+tab", *DIRECTIONS) and stops:
        _move_focus(state, focus, window, stops, focused, key)
        return True
    if key == "esc" and not window.is_main:
        state.do(Action(ActionName.CLOSE), window)
        return True
    if key == "enter" and focused and focused.enter:
        focused.enter()
        return True
    is_toggle = isinstance(
        window.spec.widgets.get(window.focus), CheckWidget | RadioWidget
    )
    chosen = _chosen(parts, None if is_toggle and key == "enter" else focused, key)
    handler = chosen and (chosen.choose or chosen.press)
    if handler:
        handler()
    return chosen is not None


def _move_focus(
    state: ShellState,
    focus: Focus,
    window: Window,
    stops: list[Part],
    focused: Part | None,
    key: str,
) -> None:
    """A kiosk's stick has no Tab, so there the arrows reach everything, whatever the theme says."""
    in_groups = (
        state.manager.theme.dialog_look.arrows == "group"
        and "keyboard" in state.view.conditions
    )
    step = -1 if key in ("shift+tab", "left", "up") else 1
    if key not in DIRECTIONS or focused is None:
        stop = following(stops, focused, step)
    elif in_groups and not window.is_main:
        stop = following(
            [part for part in stops if part.group == focused.group], focused, step
        )
        if stop.choose and isinstance(window.spec.widgets.get(stop.id), RadioWidget):
            stop.choose()
    else:
        stop = neighbour(stops, focused, DIRECTIONS[key])
    window.focus, state.selection = stop.id, []
    if key in DIRECTIONS and stop.choose and (window.is_main or not in_groups):
        focus.put_on(stop)


def _chosen(parts: list[Part], focused: Part | None, key: str) -> Part | None:
    if key in ("enter", "space") and focused and focused.choose:
        return focused
    if key == "enter":
        return next((part for part in parts if part.default), None)
    return next(
        (part for part in parts if part.mnemonic == key.removeprefix("alt+")), None
    )


def press_button(
    state: ShellState, menus: Menus, focus: Focus, layout: Layout, button: PadButton
) -> None:
    manager, window = state.manager, state.manager.active
    action = state.view.skin.pad.get(button)
    focus.is_shown = True
    if menus.open:
        menus.key(menus.open, _AS_KEYS.get(button, "none"))
    elif manager.steering and button in DIRECTIONS:
        manager.steer(DIRECTIONS[button])
    elif manager.steering:
        manager.end_outline(keep=button == "a")
    elif button in DIRECTIONS:
        focus.move(layout, button)
    elif button in _IN_ORDER:
        focus.step(layout, _IN_ORDER[button])
    elif button == "a":
        focus.choose(layout)
    elif (
        button == "start"
        and window
        and window.program == "desktop"
        and not window.is_dialog
    ):
        if (part := focus.part(layout)) and (owner := manager.named(part.window)):
            state.select(owner, part.id)
        menus.enter(window, "alt")
    elif button == "b" and _is_on_a_note(state, focus.part(layout)):
        focus.note(layout)
    elif button == "b" and window and not window.is_main:
        state.do(Action(ActionName.CLOSE), window)
    elif action and (action.name in ALWAYS or state.takes_game_input):
        state.do(action, window)


def _is_on_a_note(state: ShellState, part: Part | None) -> bool:
    """Whether B makes a note: on a scored peg, or on a colour while there is no peg to take back."""
    game = state.view.game
    return bool(part and part.note and (part.minor or game.draft == game.new_row))
