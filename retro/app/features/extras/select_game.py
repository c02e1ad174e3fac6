"""Game numbers: showing them, Select Game, and playing a finished number again."""

from retro.app.feature import ActionRow, Actions, Feature, Outcome, Values
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.skin.schema.vocabulary import ActionName, FieldSource, ValueName
from retro.game.game import Game
from retro.ui.view import Do


class SelectGame(Feature):
    """Plays the game whose number the player has typed."""

    def __init__(self, play: Play, screen: Screen, policy: Policy) -> None:
        self._play = play
        self._screen = screen
        self._policy = policy

    def actions(self) -> Actions:
        play = self._play
        return {
            ActionName.PLAY_NUMBER: ActionRow(
                self._play_number, enabled=_has_number, needs_board=True
            ),
            ActionName.TIME_NUMBER: ActionRow(
                self._play_number,
                enabled=lambda command: _has_number(command) and play.rules.seconds > 0,
                needs_board=True,
            ),
            ActionName.PLAY_AGAIN: ActionRow(
                self._play_again, enabled=lambda _: play.game.over, needs_board=True
            ),
        }

    def values(self) -> Values:
        return {ValueName.NUMBER: self._number}

    def _number(self, game: Game) -> object:
        """Return a game's number for display, unless it could reveal the secret code.

        Return None for an unfinished game in a kiosk, and a placeholder while a person
        is setting the code.
        """
        if self._policy.public_scores and not game.over:
            return None
        if game.phase == "making":
            return self._screen.skin.phrases.hidden_number
        return game.number

    def _play_number(self, command: Do) -> Outcome:
        assert command.window
        play = self._play
        timed = command.action.name == ActionName.TIME_NUMBER
        entry = command.window.entry(FieldSource.NUMBER)
        self._screen.shell.close_dialog()
        if not entry.is_untouched:
            return play.turn_to_number(int(entry.text), timed=timed)
        # The player has only looked at this game's number, and has chosen none.
        if play.code_being_set:
            return None
        if play.game.phase == "ready":
            return play.start(timed=timed)
        return play.turn_to_number(play.game.number, timed=timed)

    def _play_again(self, _command: Do) -> Outcome:
        play = self._play
        return play.play_chosen(play.numbers.game(play.rules, play.game.number))


def _has_number(command: Do) -> bool:
    """Return whether the dialog's number field holds a valid game number."""
    window = command.window
    if window is None:
        return False
    entry = window.entry(FieldSource.NUMBER)
    is_number = entry.text.isdigit() and not window.has_too_large_number
    return entry.is_untouched or is_number
