"""Notes: crossing a colour out, and holding a peg from one row to the next."""

from retro.app.feature import ActionRow, Actions, Feature, Outcome
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.view import Do


class Notes(Feature):
    """Provides the `note` action, which marks the focused colour or peg."""

    def __init__(self, play: Play, screen: Screen) -> None:
        self._play = play
        self._screen = screen

    def actions(self) -> Actions:
        return {
            ActionName.NOTE: ActionRow(
                self._note, enabled=lambda _: self._play.is_playing
            )
        }

    def _note(self, _command: Do) -> Outcome:
        note = self._screen.shell.input.note_on_focus()
        return self._play.note(note.peg, note.hole) if note else None
