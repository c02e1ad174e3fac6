"""The actions that save the statistics to a file and restore them, where there is no game directory."""

from retro.app.actions.row import ActionRow
from retro.app.log import Request
from retro.app.owners import Owners
from retro.content.problems import InputError
from retro.ui.dialogs.messages import Message
from retro.ui.view import Do


def _is_offered(owners: Owners, _command: Do) -> bool:
    return not (owners.policy.has_folder or owners.policy.unattended)


def _back_up(owners: Owners, _command: Do) -> None:
    owners.log.ask(Request("save_file", owners.saves.back_up_records().decode()))


def restore_backup(owners: Owners, name: str, data: bytes) -> None:
    try:
        owners.saves.restore_records(name, data)
    except InputError as error:
        owners.screen.say(Message(str(error), "warning"))
    else:
        owners.screen.close_dialog()
        owners.screen.say(Message(owners.view.text(owners.skin.phrases.restored)))


BACKUP_ACTIONS = {
    "save_backup": ActionRow(_back_up, _is_offered),
    "load_backup": ActionRow(lambda owners, _: owners.log.ask(Request("choose_file")), _is_offered),
}
