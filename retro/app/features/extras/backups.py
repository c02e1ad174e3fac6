"""Backs up the statistics to a file, and restores them, in the web version."""

from retro.app.feature import ActionRow, Actions, Feature
from retro.app.host_interface import FileChosen, Input
from retro.app.log import Log, Request
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.saves.trouble import Trouble
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.view import Do


class Backups(Feature):
    """The two buttons of a web page's Backup dialog."""

    def __init__(self, saves: Saves, screen: Screen, words: Words, log: Log) -> None:
        self._saves = saves
        self._screen = screen
        self._words = words
        self._log = log

    def actions(self) -> Actions:
        return {
            ActionName.SAVE_BACKUP: ActionRow(self._save),
            ActionName.LOAD_BACKUP: ActionRow(
                lambda _: self._log.ask(Request("choose_file"))
            ),
        }

    def receive(self, input_: Input) -> None:
        if isinstance(input_, FileChosen):
            self._merge(input_.name, input_.data)

    def _save(self, _command: Do) -> None:
        self._log.ask(Request("save_file", self._saves.back_up().decode()))
        self._screen.shell.close_dialog()
        self._words.tell(self._words.phrases.backup.saved)

    def _merge(self, name: str, data: bytes) -> None:
        """Add a backup's games to the statistics, and show the outcome in a box."""
        phrases = self._words.phrases
        try:
            merge = self._saves.merge(name, data)
        except Trouble as trouble:
            self._words.warn(trouble.told(phrases.troubles))
            return
        lines: list[str] = [phrases.restored] if merge.new_games else []
        lines.append(phrases.backup.new_games)
        if merge.old_totals == "added":
            lines.append(phrases.backup.added)
        elif merge.old_totals == "copies":
            lines.append(phrases.backup.copies)
        if merge.backup:
            lines.append(phrases.backup.kept)
        self._screen.shell.close_dialog()
        self._words.tell("\n".join(lines), count=merge.new_games, file=merge.backup)
