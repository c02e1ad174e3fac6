"""Says how a game stands, on the board, and how it ended, in the result box."""

from datetime import date

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.feature import Feature, Values
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import BoxKind, ValueName
from retro.content.templates import filled
from retro.game.game import Game, Match
from retro.ui.messages import Message


class Result(Feature):
    """Has the values `{status}` and `{result}`, and opens and closes the result box."""

    def __init__(
        self, play: Play, screen: Screen, words: Words, policy: Policy, clock: Clock
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._policy = policy
        self._clock = clock

    def values(self) -> Values:
        return {
            ValueName.STATUS: lambda game: self._fill(self._status(game), game),
            ValueName.RESULT: lambda game: self._fill(self._result(game), game),
        }

    def react(self, event: Event) -> None:
        match event:
            case on.Moved("start", game) | on.Resumed(game) if self._is_in_view(game):
                self._screen.shell.close_message()
            case on.Finished(game) if self._is_in_view(game):
                self._announce(game)
            case on.Recalled(game):
                self._recall(game)

    def _is_in_view(self, game: Game) -> bool:
        return self._play.is_on_board(game) and not self._screen.shell.on_desktop

    def _announce(self, game: Game) -> None:
        shell = self._screen.shell
        if self._screen.skin.play.announce or self._play.match:
            text = self._words.value(ValueName.RESULT, game)
            shell.show_message(Message(text, BoxKind.RESULT))
        elif shell.active and shell.active.is_popup:
            shell.close_dialog()

    def _recall(self, game: Game) -> None:
        """Show the result of a game that the player has come back to."""
        phrases = self._words.phrases
        is_todays = self._clock.is_today(game.day)
        heading = phrases.played_today if is_todays else phrases.played_before
        lines = self._words.fill(heading), self._words.value(ValueName.RESULT, game)
        self._screen.shell.show_message(
            Message("\n".join(lines), BoxKind.EARLIER_RESULT)
        )

    def _fill(self, template: str, game: Game) -> str:
        # A phrase that named one of these two would hold itself.
        return self._words.fill(template, game, status="", result="")

    def _status(self, game: Game) -> str:
        phrases = self._words.phrases
        waits_for_play = self._screen.skin.play.wait and game.row_is_empty
        if game.over:
            return self._status_at_end(game)
        if game.phase == "making":
            return phrases.making
        if game.awaits_start and game.no_record == "own_code":
            return phrases.handed_over
        if game.phase == "ready" or (game.awaits_start and waits_for_play):
            return f"{self._kind(game)}\n{phrases.ready}".strip()
        if game.demo:
            return phrases.demo
        if self._play.shows_hint:
            return phrases.hinted
        return f"{phrases.playing}\n{self._kind(game)}".strip()

    def _status_at_end(self, game: Game) -> str:
        phrases = self._words.phrases
        if self._play.match:
            return f"{phrases.over}\n{self._kind(game)}"
        message = self._screen.shell.message
        results = (BoxKind.RESULT, BoxKind.EARLIER_RESULT)
        is_in_box = message is not None and message.kind in results
        status = phrases.over if is_in_box else self._ending(game)
        has_room = not (self._screen.skin.play.announce or game.no_record or game.loss)
        if has_room and self._counts_for_a_day(game):
            return f"{status}\n{phrases.run_of_days}"
        return status

    def _result(self, game: Game) -> str:
        phrases = self._words.phrases
        lines = [self._ending(game)]
        if self._counts_for_a_day(game):
            lines.append(phrases.run_of_days)
        if match := self._play.match:
            lines.append(_with_score(phrases.match.score, match))
            if match.rounds % 2 == 0:
                first, second = match.points
                lead = phrases.match.level if first == second else phrases.match.lead
                lines.append(_with_score(lead, match))
        return "\n".join(lines)

    def _counts_for_a_day(self, game: Game) -> bool:
        return game.day is not None and self._policy.keeps_history

    def _ending(self, game: Game) -> str:
        """Return the phrase for how a game ended, and for why a win sets no record."""
        phrases = self._words.phrases
        if game.loss:
            return {
                "guesses": phrases.lost_guesses,
                "time": phrases.lost_time,
                "gave_up": phrases.lost_gave_up,
            }[game.loss]
        if game.demo:
            return phrases.solved
        if game.no_record is None or not self._policy.counts_results:
            return phrases.won
        is_todays = self._clock.is_today(game.day)
        reason = {
            "own_code": phrases.no_record_own_code,
            "second_try": phrases.no_record_second_try,
            "helped": phrases.no_record_helped,
            "entered_number": (
                phrases.no_record_today
                if is_todays
                else phrases.no_record_entered_number
            ),
        }[game.no_record]
        return f"{phrases.won}\n{reason}"

    def _kind(self, game: Game) -> str:
        """Say which kind of game it is, unless chance drew it."""
        phrases = self._words.phrases
        if self._play.match:
            return _with_score(phrases.match.short, self._play.match)
        if game.no_record == "own_code":
            return phrases.kinds.own_code
        if game.no_record == "second_try":
            return phrases.kinds.second_try
        if self._clock.is_today(game.day):
            is_in_kiosk = game.no_record == "entered_number"
            return phrases.kinds.today_in_kiosk if is_in_kiosk else phrases.today
        if game.day:
            return str(date.fromordinal(game.day))
        return phrases.kinds.chosen if game.is_chosen else ""


def _with_score(phrase: str, match: Match) -> str:
    first, second = match.points
    leader = 2 if second > first else 1
    return filled(phrase, {"first": first, "second": second, "leader": leader})
