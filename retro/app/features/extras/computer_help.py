"""Help from the computer, and giving up: Hint, Count Codes, Demo and Give Up."""

from retro.app.feature import ActionRow, Actions, Feature, Outcome, Values, move
from retro.app.options import Policy
from retro.app.play.demo import codes_that_fit
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import ActionName, ValueName
from retro.ui.view import Do


class ComputerHelp(Feature):
    """Lets the solver suggest a guess, count the codes that fit, or finish the game."""

    def __init__(
        self, play: Play, screen: Screen, words: Words, policy: Policy
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._policy = policy

    def actions(self) -> Actions:
        play = self._play
        return {
            ActionName.HINT: move(lambda _: play.hint(), self._is_playing),
            ActionName.COUNT: move(self._count, self._is_playing),
            ActionName.GIVE_UP: move(self._give_up, self._is_playing),
            ActionName.DEMO: ActionRow(
                self._toggle_demo,
                enabled=lambda _: play.code_being_set is None,
                checked=lambda _: play.demo is not None,
                needs_board=True,
            ),
        }

    def values(self) -> Values:
        return {ValueName.POSSIBLE: codes_that_fit}

    def _is_playing(self, _command: Do) -> bool:
        return self._play.is_playing

    def _count(self, _command: Do) -> Outcome:
        events = self._play.take_help()
        if self._screen.skin.play.announce:
            self._words.tell(self._words.phrases.possible)
        else:  # the status says it, until the next move
            self._screen.shell.close_dialog()
        return events

    def _give_up(self, command: Do) -> Outcome:
        return None if self._asks_first(command) else self._play.give_up()

    def _toggle_demo(self, command: Do) -> Outcome:
        self._screen.shell.close_dialog()
        if self._play.demo:
            self._play.stop_demo()
            return None
        return None if self._asks_first(command) else self._play.start_demo()

    def _asks_first(self, command: Do) -> bool:
        """Ask for confirmation if the action would spoil a daily game's result.

        Return True if the question was shown, in which case the caller must not act
        yet.
        """
        game = self._play.game
        is_at_stake = game.day is not None and not (game.over or game.no_record)
        if command.is_confirmed or not (is_at_stake and self._policy.keeps_history):
            return False
        self._words.ask(self._words.phrases.spend_day, command.action)
        return True
