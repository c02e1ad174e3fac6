"""The figures in Statistics, and the list of Best Players."""

from retro.app.clock import Clock
from retro.app.feature import Feature, ListKind, Lists, Values, picked_rows
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.app.words import Words, in_seconds
from retro.content.skin.schema.vocabulary import ListSource, Role, ValueName
from retro.game.counters import Tally
from retro.game.game import Game
from retro.game.history import Score
from retro.game.statistics import Statistics
from retro.ui.shell import Shell
from retro.ui.view import ListRows
from retro.ui.windows.window import Window

NO_INITIALS = "---"


class StatisticsDialogs(Feature):
    """Shows the statistics for the rules in play."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        saves: Saves,
        policy: Policy,
        clock: Clock,
        words: Words,
    ) -> None:
        self._play = play
        self._screen = screen
        self._saves = saves
        self._policy = policy
        self._clock = clock
        self._words = words

    def values(self) -> Values:
        return {
            ValueName.PLAYED: lambda _: self._total.played,
            ValueName.WON: lambda _: self._total.won,
            ValueName.PERCENT: lambda _: _percent_won(self._total),
            ValueName.STREAK: lambda _: self._total.streak,
            ValueName.BEST_STREAK: lambda _: self._total.best_streak,
            ValueName.AVERAGE: self._average,
            ValueName.COMPUTER_AVERAGE: self._computer_average,
            ValueName.TIMES_HEADING: self._times_heading,
            ValueName.BEST_TIMES: self._best_times,
            ValueName.DAYS: self._run_of_days,
            ValueName.BEST_DAYS: self._best_run_of_days,
            ValueName.BEST_GAME: self._best_game,
        }

    def lists(self) -> Lists:
        return {ListSource.PLAYERS: ListKind(self._rows)}

    @property
    def _statistics(self) -> Statistics:
        return self._saves.statistics(self._play.rules)

    @property
    def _total(self) -> Tally:
        return self._statistics.total

    def _average(self, _game: Game) -> str:
        average = self._total.average
        return "-" if average is None else self._words.figure(average)

    def _computer_average(self, game: Game) -> str | None:
        from retro.game.review import average_of_computer

        average = average_of_computer(game.rules)
        return None if average is None else self._words.figure(average)

    def _time(self, milliseconds: int) -> str:
        return self._words.figure(in_seconds(milliseconds))

    def _times_heading(self, game: Game) -> str | None:
        return self._screen.skin.phrases.times_heading if game.rules.seconds else None

    def _best_times(self, game: Game) -> str | None:
        if not game.rules.seconds:
            return None
        times = "  ".join(map(self._time, self._total.best_times))
        return times or self._screen.skin.phrases.no_time

    def _run_of_days(self, _game: Game) -> int | None:
        if self._policy.public_scores:
            return None
        return self._statistics.days.run(self._clock.day().toordinal())

    def _best_run_of_days(self, _game: Game) -> int | None:
        return None if self._policy.public_scores else self._statistics.days.best_run

    def _best_game(self, _game: Game) -> str:
        """Return the date and the number of the selected score, as two lines."""
        score = picked_score(self._screen.shell, self._statistics)
        return f"{score.date}\n#{score.number}" if score else "\n"

    def _rows(self, window: Window) -> ListRows:
        """Return the rows of Best Players.

        Outside a kiosk, the rows show names only if at least one score has initials.
        """
        scores = self._statistics.best_players
        if self._policy.public_scores:
            unsigned = NO_INITIALS
        elif any(score.initials for score in scores):  # from a kiosk's backup
            unsigned = self._screen.skin.phrases.player
        else:
            unsigned = ""
        labels = [
            f"{place}. {score.initials or unsigned}".rstrip()
            + f"\t{score.guesses}\t{self._time(score.milliseconds)}"
            for place, score in enumerate(scores, 1)
        ]
        rows = picked_rows(window, ListSource.PLAYERS, labels)
        return rows._replace(is_nameless=not unsigned)


def picked_score(shell: Shell, statistics: Statistics) -> Score | None:
    """Return the score that is selected in Best Players.

    Return None if there is no such score, or if its guesses were not saved.
    """
    window = shell.with_role(Role.PLAYERS)
    row = window.picked.get(ListSource.PLAYERS, 0) if window else 0
    scores = statistics.best_players
    return scores[row] if row < len(scores) and scores[row].rows else None


def _percent_won(total: Tally) -> int:
    played = max(1, total.played)
    return (100 * total.won + played // 2) // played
