"""Choosing a language."""

from retro.app.actions.row import ActionRow
from retro.app.events import Event
from retro.app.owners import Owners
from retro.ui.view import Do


def _choose(owners: Owners, command: Do) -> list[Event]:
    owners.screen.close_dialogs()
    owners.speak(owners.speech.offered[command.argument])
    owners.log.add("language", language=command.argument)
    return owners.settings.choose(language=command.argument, configured_language=owners.speech.configured)


LANGUAGE_ACTIONS = {
    "language": ActionRow(
        _choose,
        enabled=lambda owners, command: command.argument in owners.speech.offered,
        checked=lambda owners, command: command.argument == owners.speech.language.code,
    )
}
