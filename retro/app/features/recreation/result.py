"""Chooses the text of the board's status line, and of the result box after a game."""

from datetime import date

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.ending import Ending
from retro.app.events import Event
from retro.app.feature import Feature, Values
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName, BoxKind, ValueName
from retro.content.skin.survey import every
from retro.game.game import Game
from retro.ui.messages import Message


class Result(Feature):
    """Fills in `{status}` and `{result}`, and opens and closes the result box."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        ending: Ending,
        words: Words,
        policy: Policy,
        clock: Clock,
    ) -> None:
        self._ending = ending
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
                self._ending.cancel()
                self._screen.shell.close_message()
            case on.Shown():
                self._ending.cancel()
            case on.Finished(game) if self._is_in_view(game):
                self._announce(game)
            case on.Recalled(game):
                self._recall(game)

    def _is_in_view(self, game: Game) -> bool:
        return self._play.is_on_board(game) and not self._screen.shell.on_desktop

    def _announce(self, game: Game) -> None:
        """Open the result box, unless the skin shows the result on the board."""
        shell = self._screen.shell
        if self._screen.skin.play.announce or (game.match and not self._has_swap()):
            self._ending.follow_with(game, lambda: self._show_result(game))
        elif shell.active and shell.active.is_popup:
            shell.close_dialog()

    def _show_result(self, game: Game) -> None:
        text = self._words.value(ValueName.RESULT, game)
        self._screen.shell.show_message(Message(text, BoxKind.RESULT))

    def _has_swap(self) -> bool:
        """Return whether the board has a button for the next round of a match."""
        skin = self._screen.skin
        widgets = [skin.windows[name].widgets for name in skin.game.windows]
        return Action(ActionName.SET_CODE) in every(Action, tuple(widgets))

    def _recall(self, game: Game) -> None:
        """Show the result box of an earlier game that the player has opened again."""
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
        """Return the phrase for the board's status line, with `{values}` unfilled."""
        phrases = self._words.phrases
        waits_for_play = self._screen.skin.play.wait and game.row_is_empty
        if game.over:
            return self._status_at_end(game)
        if game.phase == "making":
            return phrases.making
        if game.awaits_start and game.match:
            return phrases.handed_over
        if game.phase == "ready" or (game.awaits_start and waits_for_play):
            return f"{self._kind(game)}\n{phrases.ready}".strip()
        if game is self._play.counted and not self._screen.skin.play.announce:
            return phrases.possible
        if game.demo:
            return phrases.demo
        if self._play.shows_hint and not game.match:  # whose turn it is matters more
            return phrases.hinted
        return f"{phrases.playing}\n{self._kind(game)}".strip()

    def _status_at_end(self, game: Game) -> str:
        phrases = self._words.phrases
        if game.match:
            result = self._result(game)
            # Where a box gives the guesses, the board has room only for what follows.
            return result.split("\n")[-1] if self._screen.skin.play.announce else result
        message = self._screen.shell.message
        results = (BoxKind.RESULT, BoxKind.EARLIER_RESULT)
        is_in_box = message is not None and message.kind in results
        status = phrases.over if is_in_box else self._last_words(game)
        has_room = not (self._screen.skin.play.announce or game.no_record or game.loss)
        if has_room and self._counts_for_a_day(game):
            return f"{status}\n{phrases.run_of_days}"
        return status

    def _result(self, game: Game) -> str:
        if game.match:
            return self._words.value(ValueName.MATCH, game)
        if self._counts_for_a_day(game):
            return f"{self._last_words(game)}\n{self._words.phrases.run_of_days}"
        return self._last_words(game)

    def _counts_for_a_day(self, game: Game) -> bool:
        policy = self._policy
        return game.day is not None and policy.keeps_history and policy.has_extras

    def _last_words(self, game: Game) -> str:
        """Return the phrase that says how a game ended.

        If a win does not count for the records, a second line says why.
        """
        phrases = self._words.phrases
        if game.loss:
            return {
                "guesses": phrases.lost_guesses,
                "time": phrases.lost_time,
                "gave_up": phrases.lost_gave_up,
            }[game.loss]
        if game.demo:
            return phrases.solved
        has_records = self._policy.counts_results and self._policy.has_extras
        if game.no_record is None or not has_records:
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
        """Return a description of a special game, such as today's game or a match.

        Return "" for an ordinary random game.
        """
        phrases = self._words.phrases
        if not self._policy.has_extras:
            return ""
        if game.match:
            return self._words.value(ValueName.MATCH, game)
        if game.no_record == "second_try":
            return phrases.kinds.second_try
        if self._clock.is_today(game.day):
            is_in_kiosk = game.no_record == "entered_number"
            return phrases.kinds.today_in_kiosk if is_in_kiosk else phrases.today
        if game.day:
            return str(date.fromordinal(game.day))
        return phrases.kinds.chosen if game.is_chosen else ""
