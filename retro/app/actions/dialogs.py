"""The actions of the buttons in dialogs and in the help."""

from collections.abc import Callable

from retro.app.actions.row import ActionRow
from retro.app.events import Event
from retro.app.log import Request
from retro.app.owners import Owners
from retro.app.text.values import fill_in
from retro.content.problems import InputError, cause_of
from retro.content.saves.trouble import Trouble
from retro.content.skin.schema.vocabulary import FieldSource, Role
from retro.content.sound.ini import INI_FILE
from retro.content.sound.names import is_silence
from retro.ui.dialogs.messages import Message
from retro.ui.help_history import HelpHistory
from retro.ui.view import Do


def _test_sound(owners: Owners, _command: Do) -> list[Event]:
    try:
        return owners.sounds.test_draft()
    except InputError as error:
        owners.shell.show_message(Message(str(error), "warning"))
        return []


def _has_sound_to_test(owners: Owners, _command: Do) -> bool:
    draft = owners.sounds.draft
    return draft is not None and not is_silence(draft.sound.name)


def _save_sounds(owners: Owners, _command: Do) -> None:
    try:
        owners.sounds.save_draft(owners.skin)
    except OSError as error:
        cause = owners.skin.phrases.troubles.get(cause_of(error), cause_of(error))
        text = fill_in(
            owners, owners.skin.phrases.cannot_save, problem=f"{INI_FILE}: {cause}"
        )
        owners.shell.show_message(Message(text, "warning"))
    else:
        owners.shell.close_dialog()


def _offers_backups(owners: Owners, _command: Do) -> bool:
    """Of the statistics, where there is no game directory."""
    return not (owners.policy.has_folder or owners.policy.unattended)


def _back_up(owners: Owners, _command: Do) -> None:
    owners.log.ask(Request("save_file", owners.saves.back_up().decode()))
    owners.shell.close_dialog()
    owners.shell.show_message(
        Message(owners.view.text(owners.skin.phrases.backup.saved))
    )


def restore_backup(owners: Owners, name: str, data: bytes) -> None:
    phrases = owners.skin.phrases
    try:
        merge = owners.saves.merge(name, data)
    except Trouble as trouble:
        owners.shell.show_message(Message(trouble.told(phrases.troubles), "warning"))
        return
    lines: list[str] = [phrases.restored] if merge.new_games else []
    lines.append(phrases.backup.new_games)
    if merge.old_totals:
        lines.append(
            phrases.backup.added
            if merge.old_totals == "added"
            else phrases.backup.copies
        )
    if merge.backup:
        lines.append(phrases.backup.kept)
    text = fill_in(owners, "\n".join(lines), count=merge.new_games, file=merge.backup)
    owners.shell.close_dialog()
    owners.shell.show_message(Message(text))


def _has_initials(owners: Owners, command: Do) -> bool:
    return owners.kiosk.awaits_initials and bool(
        command.window and command.window.entry(FieldSource.INITIALS).text
    )


def _sign(owners: Owners, _command: Do) -> list[Event]:
    owners.shell.close_dialog()
    owners.saves.refresh()
    if players := owners.skin.window_for(Role.PLAYERS):
        owners.shell.open(players)
    return owners.kiosk.sign()


def _topic(owners: Owners, command: Do) -> None:
    owners.shell.read(command.argument, afresh=True)


def _turn_page(destination: Callable[[HelpHistory], str | None]) -> ActionRow:
    def turn(owners: Owners, _command: Do) -> None:
        owners.shell.read(destination(owners.shell.help))

    return ActionRow(turn, lambda owners, _: destination(owners.shell.help) is not None)


DIALOG_ACTIONS = {
    "test_sound": ActionRow(_test_sound, _has_sound_to_test),
    "save_sounds": ActionRow(
        _save_sounds, lambda owners, _: owners.sounds.draft is not None
    ),
    "save_backup": ActionRow(_back_up, _offers_backups),
    "load_backup": ActionRow(
        lambda owners, _: owners.log.ask(Request("choose_file")), _offers_backups
    ),
    "sign": ActionRow(_sign, _has_initials),
    "topic": ActionRow(
        _topic, lambda owners, command: command.argument in owners.skin.topics
    ),
    "back": ActionRow(
        lambda owners, _: owners.shell.read(None),
        lambda owners, _: owners.shell.help.can_go_back,
    ),
    "contents": _turn_page(lambda history: history.contents),
    "previous": _turn_page(lambda history: history.neighbour(-1)),
    "next": _turn_page(lambda history: history.neighbour(1)),
}
