"""The action table, and the one place where a command from the shell is carried out."""

from retro.app.actions.after_game import AFTER_GAME_ACTIONS
from retro.app.actions.custom import CUSTOM_ACTIONS
from retro.app.actions.desktop import DESKTOP_ACTIONS
from retro.app.actions.dialogs import DIALOG_ACTIONS
from retro.app.actions.play import PLAY_ACTIONS, waiting_games
from retro.app.actions.row import ActionRow, never, nothing
from retro.app.actions.settings import SETTING_ACTIONS
from retro.app.events import Event
from retro.app.lists import LIST_SOURCES
from retro.app.owners import Owners
from retro.content.skin.schema.actions import SCROLLING, Action
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role
from retro.content.skin.schema.widgets import ListWidget
from retro.ui.shell_actions import SHELL_ACTIONS
from retro.ui.view import ChooseHole, Command, Do, Note, Pick, Put, Swap


def _in_shell(owners: Owners, command: Do) -> list[Event]:
    asked = (
        owners.shell.perform(command.action, command.window) if command.window else []
    )
    return [event for each in asked for event in perform(owners, each)]


def _is_possible_in_shell(owners: Owners, command: Do) -> bool:
    return command.window is not None and owners.shell.can(
        command.action.name, command.window
    )


def _close(owners: Owners, command: Do) -> list[Event]:
    if command.window and command.window.spec.role == Role.INITIALS:
        owners.kiosk.note_initials("")  # the score is kept without them
    return _in_shell(owners, command)


def _open(owners: Owners, command: Do) -> None:
    name = command.argument
    role = None if owners.shell.named(name) else owners.skin.windows[name].role
    if role == Role.SOUNDS:
        owners.sounds.open_draft(owners.skin)
    elif role == Role.CUSTOM:
        owners.settings.draft_rules(None)
    owners.saves.refresh()  # the window may show statistics, or the games that wait
    owners.shell.open(name, command.window.program if command.window else None)


def _may_open(owners: Owners, command: Do) -> bool:
    """Whether a window may be opened. This is here since a window can depend on any other action."""
    spec = owners.skin.windows[command.argument]
    needed = spec.only_with
    if (
        needed
        and needed.name != ActionName.OPEN
        and not is_enabled(owners, command._replace(action=needed))
    ):
        return False
    if spec.role == Role.RESUME:
        return bool(waiting_games(owners))
    if spec.role == Role.LANGUAGE:
        return owners.languages.has_choice
    return owners.policy.may_change_sounds or spec.role != Role.SOUNDS


def _selection(owners: Owners, command: Do) -> tuple[ListSource, int] | None:
    """The selected row of the window's list whose rows can be chosen; of several, the one with the focus."""
    window = command.window
    widgets = (
        sorted(window.spec.widgets.items(), key=lambda each: each[0] != window.focus)
        if window
        else ()
    )
    for _, widget in widgets:
        if (
            window
            and isinstance(widget, ListWidget)
            and LIST_SOURCES[widget.source].choose
        ):
            row = LIST_SOURCES[widget.source].rows(owners, window).selected
            return None if row is None else (widget.source, row)
    return None


def _choose(owners: Owners, command: Do) -> list[Event]:
    selection = _selection(owners, command)
    choose = selection and LIST_SOURCES[selection[0]].choose
    return (
        choose(owners, command.window, selection[1])
        if selection and choose and command.window
        else []
    )


ACTION_TABLE = {
    **dict.fromkeys(SHELL_ACTIONS, ActionRow(_in_shell, _is_possible_in_shell)),
    "show_document": ActionRow(
        _in_shell, _is_possible_in_shell, checked=_is_possible_in_shell
    ),
    "close": ActionRow(_close, _is_possible_in_shell),
    "tell": ActionRow(_in_shell),
    "note": ActionRow(_in_shell, lambda owners, _: owners.play.is_playing),
    **DESKTOP_ACTIONS
    | CUSTOM_ACTIONS
    | PLAY_ACTIONS
    | AFTER_GAME_ACTIONS
    | SETTING_ACTIONS
    | DIALOG_ACTIONS,
    "open": ActionRow(_open, _may_open),
    "choose": ActionRow(
        _choose, lambda owners, command: _selection(owners, command) is not None
    ),
    # These are never carried out: all but the first only mark a frame's gadgets.
    **dict.fromkeys(("nothing", "control", *SCROLLING), ActionRow(nothing, never)),
}


def is_enabled(owners: Owners, command: Do) -> bool:
    return ACTION_TABLE[command.action.name].enabled(owners, command)


def is_checked(owners: Owners, command: Do) -> bool:
    return ACTION_TABLE[command.action.name].checked(owners, command)


def perform(owners: Owners, command: Command) -> list[Event]:
    """Carry out a command. Raise InputError for a skin that cannot be loaded."""
    match command:
        case Do():
            return _do(owners, _as_the_window_means_it(owners, command))
        case Put(hole, peg):
            owners.play.stop_demo()
            return owners.play.arrange({hole: peg})
        case ChooseHole(hole):
            owners.play.stop_demo()
            owners.play.choose_hole(hole)
            return []
        case Swap(source, target):
            owners.play.stop_demo()
            return owners.play.swap(source, target)
        case Note(peg, hole):
            return owners.play.note(peg, hole)
        case Pick():
            LIST_SOURCES[command.source].pick(owners, command.row)
            return []


def _do(owners: Owners, command: Do) -> list[Event]:
    row = ACTION_TABLE[command.action.name]
    if not row.enabled(owners, command):
        return row.refuse(owners, command) or []
    if row.ends_demo:
        owners.play.stop_demo()
    return row.do(owners, command) or []


def _as_the_window_means_it(owners: Owners, command: Do) -> Do:
    """A window says what closing it does. Closing the game's own quits, since nothing could bring it back."""
    window = command.window
    if command.action.name != ActionName.CLOSE or window is None:
        return command
    if (
        window.spec.on_close.name == ActionName.CLOSE
        and window.name in owners.skin.game.windows
    ):
        return command._replace(action=Action(ActionName.QUIT))
    return command._replace(action=window.spec.on_close)
