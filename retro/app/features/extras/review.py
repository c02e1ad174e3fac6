"""Opens the review of a finished game. `review_words.py` builds its text."""

from collections.abc import Iterator
from functools import partial

from retro.app.feature import ActionRow, Actions, Feature, Values
from retro.app.features.extras.statistics import NO_INITIALS, picked_score
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import ActionName, BoxKind, Role, ValueName
from retro.content.templates import filled
from retro.game.game import Game, deal
from retro.game.history import Score
from retro.ui.view import Do


class Review(Feature):
    """Opens the review of the game on the board, or of one picked in Best Players."""

    def __init__(
        self, play: Play, screen: Screen, words: Words, saves: Saves, policy: Policy
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._saves = saves
        self._policy = policy

    def actions(self) -> Actions:
        return {
            ActionName.REVIEW: ActionRow(
                self._show, enabled=self._has_game, needs_board=True
            )
        }

    def values(self) -> Values:
        return {ValueName.COMPUTER_TRIES: self._computer_tries}

    def _computer_tries(self, game: Game) -> str:
        from retro.game.review import guesses_of_computer

        if not game.over:
            return ""
        guesses = guesses_of_computer(game.rules, game.code)
        return filled(self._words.phrases.tries, {ValueName.GUESSES: guesses})

    def _has_game(self, _command: Do) -> bool:
        return self._game_to_review() is not None

    def _game_to_review(self) -> Game | None:
        """Return the game selected in Best Players, or else the game on the board.

        Return None unless the game is over and has at least one guess.
        """
        game = self._play.game
        if self._screen.shell.with_role(Role.PLAYERS):
            score = self._picked_score()
            if score is None:
                return None
            dealt = deal(game.rules, score.number or 0)
            try:
                game = dealt.begin(0).replay(score.rows, 0)
            except ValueError:  # the file has been edited
                return None
        return game if game.over and game.rows else None

    def _picked_score(self) -> Score | None:
        statistics = self._saves.statistics(self._play.rules)
        return picked_score(self._screen.shell, statistics)

    def _show(self, _command: Do) -> None:
        from retro.app.features.extras.review_words import review_message

        game = self._game_to_review()
        if game is None:
            return
        fill = partial(self._words.fill, game=game)
        message = review_message(self._words.phrases.review, game, fill)
        if self._screen.shell.with_role(Role.PLAYERS):
            lines = (*self._about_picked(game), message.text)
            message = message._replace(text="\n".join(filter(None, lines)))
        if game != self._play.game:  # New and Share are about the game on the board
            message = message._replace(kind=BoxKind.INFORMATION)
        self._screen.shell.show_message(message)

    def _about_picked(self, game: Game) -> Iterator[str]:
        """Yield lines on the game selected in Best Players: date, number and player."""
        yield self._words.value(ValueName.BEST_GAME).replace("\n", ", ")
        score = self._picked_score()
        if score is None or game.identity == self._play.game.identity:
            return
        if score.initials or self._policy.public_scores:
            theirs = self._words.phrases.review.theirs
            yield self._words.fill(theirs, game, player=score.initials or NO_INITIALS)
