"""A match: two rounds, in each of which one player sets a code for the other."""

from retro.app import events as on
from retro.app.events import Event
from retro.app.feature import ActionRow, Actions, Feature, Values
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.phrases import Phrases
from retro.content.skin.schema.vocabulary import ActionName, ValueName
from retro.content.templates import filled
from retro.game.game import Game, Match
from retro.ui.view import Do


class Matches(Feature):
    """Lets a person set the code for a match, and says whose turn it is and who won."""

    def __init__(self, play: Play, screen: Screen, words: Words) -> None:
        self._play = play
        self._screen = screen
        self._words = words

    def actions(self) -> Actions:
        return {
            ActionName.SET_CODE: ActionRow(
                self._set_code_or_cancel,
                checked=lambda _: self._play.code_being_set is not None,
                needs_board=True,
            )
        }

    def values(self) -> Values:
        return {
            ValueName.CODEMAKER: lambda game: (game.match or Match()).codemaker,
            ValueName.CODEBREAKER: lambda game: (game.match or Match()).codebreaker,
            ValueName.MATCH: lambda game: match_in_words(self._words.phrases, game),
        }

    def react(self, event: Event) -> None:
        match event:
            case on.Moved("start", game) | on.Resumed(game) if game.match:
                # The focus would stand on the code's last colour.
                self._screen.shell.input.forget_focus()
            case on.Refused(is_a_repeat=True):
                words = self._words
                words.warn(words.fill(words.phrases.custom.no_repeats))

    def _set_code_or_cancel(self, command: Do) -> None:
        play = self._play
        self._screen.shell.close_dialog()
        if play.code_being_set:
            play.stop_setting_code()
        elif play.is_playing and play.game.match and not command.is_confirmed:
            question = self._words.phrases.leave_chosen_game
            self._words.ask_to_leave(question, command.action)
        else:
            play.start_setting_code()


def match_in_words(phrases: Phrases, game: Game) -> str | None:
    """Describe the state of a game's match, or return None if it is not in a match.

    During a round, the text says whose turn it is. After a round, it gives the number
    of guesses needed, and then who plays next or who won.
    """
    words, match = phrases.match, game.standing
    if match is None:
        return None
    if not game.over:
        return filled(words.turn, {"player": match.codebreaker})
    first, second = (_guesses_of(player, match, game, phrases) for player in (1, 2))
    if game.awaits_next_round:
        return f"{second}\n{filled(words.next, {'player': match.codemaker})}"
    both = filled(words.both, {"first": first, "second": second})
    verdict = filled(words.wins, {"player": match.winner})
    return f"{both}\n{verdict if match.winner else words.draw}"


def _guesses_of(player: int, match: Match, game: Game, phrases: Phrases) -> str:
    count = match.guesses_of(player)
    tries = filled(phrases.tries, {ValueName.GUESSES: count})
    # A match that format 2 saved may have more rounds, whose guesses add up.
    has_failed = count > game.rules.rows and match.rounds <= 2
    phrase = phrases.match.failed if has_failed else phrases.match.needed
    return filled(
        phrase,
        {
            ValueName.CODEBREAKER: player,
            ValueName.GUESSES: count,
            ValueName.TRIES: tries,
        },
    )
