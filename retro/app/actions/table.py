"""The action table, and the one place where a command from the shell is carried out."""

from retro.app.actions.after_game import AFTER_GAME_ACTIONS
from retro.app.actions.backups import BACKUP_ACTIONS
from retro.app.actions.dialogs import DIALOG_ACTIONS
from retro.app.actions.play import PLAY_ACTIONS, resume_waiting
from retro.app.actions.row import ActionRow, never, nothing
from retro.app.actions.settings import SETTING_ACTIONS
from retro.app.actions.windows import WINDOW_ACTIONS
from retro.app.events import Event
from retro.app.owners import Owners
from retro.content.skin.schema.actions import Action
from retro.ui.view import ChooseHole, Command, Do, Pick, Put, Swap

ACTION_TABLE = {
    **PLAY_ACTIONS,
    **AFTER_GAME_ACTIONS,
    **BACKUP_ACTIONS,
    **SETTING_ACTIONS,
    **DIALOG_ACTIONS,
    **WINDOW_ACTIONS,
    "nothing": ActionRow(nothing, never),
    "control": ActionRow(nothing, never),  # it marks the gadget that opens a window's control menu
}


def is_enabled(owners: Owners, command: Do) -> bool:
    return ACTION_TABLE[command.action.name].enabled(owners, command)


def is_checked(owners: Owners, command: Do) -> bool:
    return ACTION_TABLE[command.action.name].checked(owners, command)


def perform(owners: Owners, command: Command) -> list[Event]:
    """Raise InputError for a skin that cannot be loaded."""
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
        case Pick():
            return _pick(owners, command)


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
    if command.action.name != "close" or window is None:
        return command
    if window.spec.on_close.name == "close" and window.name in owners.skin.game.windows:
        return command._replace(action=Action("quit"))
    return command._replace(action=window.spec.on_close)


def _pick(owners: Owners, pick: Pick) -> list[Event]:
    draft = owners.sounds.draft
    if pick.source == "skins":
        names = [*owners.skins.titles(), owners.skin.name]
        return _do(owners, Do(Action("skin", names[pick.row])))
    if pick.source == "games":
        return [] if owners.screen.on_desktop else resume_waiting(owners, pick.row)
    if draft and pick.source == "events":
        draft.pick_event(pick.row)
    elif draft and pick.source == "sounds":
        draft.pick_sound(pick.row)
    return []
