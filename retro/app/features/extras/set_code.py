"""Set a Code: one person hides the pegs, and another finds them."""

from retro.app import events as on
from retro.app.events import Event
from retro.app.feature import ActionRow, Actions, Feature
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.view import Do


class SetCode(Feature):
    """Opens the shield for a person to fill, and hands the board to their friend."""

    def __init__(self, play: Play, screen: Screen, words: Words) -> None:
        self._play = play
        self._screen = screen
        self._words = words

    def actions(self) -> Actions:
        return {
            ActionName.SET_CODE: ActionRow(
                self._toggle,
                checked=lambda _: self._play.code_being_set is not None,
                needs_board=True,
            )
        }

    def react(self, event: Event) -> None:
        match event:
            case on.Moved("start", game) | on.Resumed(game):
                if game.no_record == "own_code":
                    # The focus would stand on the code's last colour.
                    self._screen.shell.forget_focus()
            case on.Refused(is_a_repeat=True):
                self._words.warn(
                    self._words.fill(self._words.phrases.custom.no_repeats)
                )

    def _toggle(self, _command: Do) -> None:
        self._screen.shell.close_dialog()
        if self._play.code_being_set:
            self._play.stop_setting_code()
        else:
            self._play.start_setting_code()
