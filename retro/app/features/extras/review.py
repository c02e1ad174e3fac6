"""The review of a finished game. `review_words.py` has what it says."""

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
from retro.ui.messages import Message
from retro.ui.view import Do


class Review(Feature):
    """Opens the review of the game on the board, or of one of the best."""

    def __init__(
        self, play: Play, screen: Screen, words: Words, saves: Saves, policy: Policy
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._saves = saves
        self._policy = policy

    def actions(self) -> Actions:
        whole = ActionRow(self._show, self._has_game, needs_board=True)
        return {
            ActionName.REVIEW: whole,
            ActionName.COMPUTERS_GAME: whole,
            ActionName.EXPLAIN: ActionRow(self._show, self._has_row),
        }

    def values(self) -> Values:
        return {ValueName.COMPUTER_TRIES: self._computer_tries}

    def _computer_tries(self, game: Game) -> str:
        from retro.game.review import game_of_computer

        if not game.over:
            return ""
        guesses = len(game_of_computer(game.rules, game.code))
        return filled(self._words.phrases.tries, {ValueName.GUESSES: guesses})

    def _has_game(self, command: Do) -> bool:
        return self._game_for(command) is not None

    def _has_row(self, command: Do) -> bool:
        game = self._game_for(command)
        return game is not None and 1 <= int(command.argument) <= len(game.rows)

    def _picked_score(self) -> Score | None:
        statistics = self._saves.statistics(self._play.rules)
        return picked_score(self._screen.shell, statistics)

    def _game_for(self, command: Do) -> Game | None:
        """Return the game under review, or the selected best one, or the board's."""
        message = command.window.message if command.window else None
        if message and message.game:
            return message.game
        game = self._play.game
        if self._screen.shell.with_role(Role.PLAYERS):
            score = self._picked_score()
            if score is None:
                return None
            try:
                game = (
                    deal(game.rules, score.number or 0).begin(0).replay(score.rows, 0)
                )
            except ValueError:  # the file has been edited
                return None
        return game if game.over else None

    def _show(self, command: Do) -> None:
        from retro.app.features.extras import review_words

        game = self._game_for(command) or self._play.game
        phrases = self._words.phrases
        fill = partial(self._words.fill, game=game)
        if command.action.name == ActionName.EXPLAIN:
            message = review_words.row_message(
                phrases, game, fill, int(command.argument)
            )
        elif command.action.name == ActionName.COMPUTERS_GAME:
            message = review_words.computers_message(phrases, game, fill)
        else:
            message = self._whole_review(game)
        self._screen.shell.show_message(message._replace(game=game))

    def _whole_review(self, game: Game) -> Message:
        from retro.app.features.extras.review_words import review_message

        heading = player = ""
        if self._screen.shell.with_role(Role.PLAYERS):
            heading = self._words.value(ValueName.BEST_GAME).replace("\n", ", ")
            score = self._picked_score()
            if score and game.identity != self._play.game.identity:
                player = score.initials or (
                    NO_INITIALS if self._policy.public_scores else ""
                )
        fill = partial(self._words.fill, game=game)
        message = review_message(self._words.phrases, game, fill, heading, player)
        if game == self._play.game:
            return message
        return message._replace(kind=BoxKind.OTHER_REVIEW)
