"""Today's Game, whose code is the same for everyone."""

from retro.app.choosers import RulesChooser
from retro.app.clock import Clock
from retro.app.feature import ActionRow, Actions, Feature, Outcome
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import ActionName
from retro.game.days import date_number
from retro.ui.view import Do


class TodaysGame(Feature):
    """Starts today's game, goes on with it, or shows how it ended."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        rules: RulesChooser,
        words: Words,
        clock: Clock,
    ) -> None:
        self._play = play
        self._screen = screen
        self._rules = rules
        self._words = words
        self._clock = clock

    def actions(self) -> Actions:
        return {ActionName.TODAY: ActionRow(self._turn_to_today, needs_board=True)}

    def _turn_to_today(self, command: Do) -> Outcome:
        self._screen.shell.close_dialog()
        self._play.stop_setting_code()
        if self._would_replace_a_game() and not command.is_confirmed:
            self._words.ask_to_leave(self._words.phrases.leave_game, command.action)
            return None
        left = self._rules.leave_passing_rules()
        return left + self._play.turn_to_number(date_number(self._clock.day()))

    def _would_replace_a_game(self) -> bool:
        game = self._play.game
        if self._clock.is_today(game.day) and not self._rules.has_passing_rules:
            return False
        return self._play.is_playing and (game.has_moves or game.is_chosen)
