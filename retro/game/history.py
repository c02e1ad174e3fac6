"""The saved record of games, scores and visits, from which all statistics come.

Entries are only ever added, and merging two histories gives their union. So the order
of merges does not matter, and merging the same history again changes nothing.
"""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple, TypeVar

from retro.game.counters import Count, Tally, Visits
from retro.game.finished import UNKNOWN_TIME, FinishedGame, parse_line
from retro.game.rules import GameNumber

K = TypeVar("K")
V = TypeVar("V")
Timestamp = Annotated[int, range(32 * 10**12)]  # milliseconds since 1970


class Score(NamedTuple):
    """An entry in a table of best players."""

    guesses: Count
    milliseconds: Count
    initials: str = ""
    date: str = ""  # YYYY-MM-DD. Scores of release 1.0 lack this and the rest
    number: GameNumber | None = None
    rows: tuple[str, ...] = ()
    ended_at: Timestamp = UNKNOWN_TIME


class Occasion(NamedTuple):
    """The date, language and skin by which a kiosk groups its visit counts.

    Counts from save format 1 have only the date.
    """

    date: str
    language: str = ""
    skin: str = ""


class RulesHistory(NamedTuple):
    """The recorded games, tallies and scores for one set of rules."""

    # The lines of `FinishedGame`, sorted. Two devices may each have ended one number.
    games: tuple[str, ...] = ()
    # A kiosk's visitors may repeat a number, so it keeps a `Tally` for each run.
    tallies: dict[str, str] = {}
    scores: tuple[Score, ...] = ()  # of games that have no line, or no time in it
    # A merge may bring a loss into the middle of a streak. The record stays here.
    best_streak: Count = 0
    # These are from earlier formats, which did not keep every day's game.
    days_won: tuple[int, ...] = ()
    days_lost: tuple[int, ...] = ()
    best_run: Count = 0

    def game(self, number: int) -> FinishedGame | None:
        """Return the record of the finished game with this number, or None.

        If there are several, `FinishedGame.precedence` chooses among them.
        """
        first = bisect_left(self.games, f"{number} ")
        end = bisect_left(self.games, f"{number}!")  # the character after the space
        copies = filter(None, map(parse_line, self.games[first:end]))
        return min(copies, key=lambda game: game.precedence, default=None)

    def has(self, line: str) -> bool:
        place = bisect_left(self.games, line)
        return self.games[place : place + 1] == (line,)

    def with_games(self, lines: Iterable[str]) -> "RulesHistory":
        """Return a copy with these `FinishedGame` lines added. It suits a few lines."""
        games = list(self.games)
        for line in set(lines):
            if not self.has(line):
                insort(games, line)
        return self._replace(games=tuple(games))

    def with_tally(self, run: str, more: Tally) -> "RulesHistory":
        """Return a copy with `more` added to a kiosk's tally.

        Each run of the kiosk program has a separate tally, and `run` is its id.
        """
        before = Tally.parse(self.tallies[run]) if run in self.tallies else Tally()
        return self._replace(tallies=self.tallies | {run: before.plus(more).text})

    def with_scores(self, scores: Iterable[Score]) -> "RulesHistory":
        """Return a copy with these scores added.

        If two scores are for the same game, only one is kept, preferably with initials.
        """
        both = _union(_by_game(self.scores), _by_game(scores), _fuller_score)
        return self._replace(scores=tuple(both.values()))

    def merged(self, other: "RulesHistory") -> "RulesHistory":
        return self.with_scores(other.scores)._replace(
            games=tuple(sorted(dict.fromkeys(self.games + other.games))),
            tallies=_union(self.tallies, other.tallies, _merged_tallies),
            best_streak=max(self.best_streak, other.best_streak),
            days_won=tuple(sorted({*self.days_won, *other.days_won})),
            days_lost=tuple(sorted({*self.days_lost, *other.days_lost})),
            best_run=max(self.best_run, other.best_run),
        )


class OldTotals(NamedTuple):
    """The game and visit totals from one statistics file of save format 1.

    Such a file does not say which device wrote it.
    """

    tallies: dict[str, str] = {}  # `Tally`, by `Rules.key`
    visits: dict[str, str] = {}  # `Visits`, by date

    @property
    def size(self) -> int:
        """The sum of the game and visit counts, for sorting older copies first."""
        games = sum(Tally.parse(text).played for text in self.tallies.values())
        return games + sum(sum(Visits.parse(text)) for text in self.visits.values())

    def covers(self, other: "OldTotals") -> bool:
        """Return whether these totals could be a later copy of `other`.

        They could if they have reached or passed every figure in `other`.
        """
        for key, text in other.tallies.items() - self.tallies.items():
            mine = Tally.parse(self.tallies.get(key, Tally().text))
            if not mine.covers(Tally.parse(text)):
                return False
        for date, text in other.visits.items() - self.visits.items():
            counted = Visits.parse(self.visits.get(date, ""))
            if counted.merged(Visits.parse(text)) != counted:
                return False
        return True


class History(NamedTuple):
    """All that is remembered of finished games and of a kiosk's visits."""

    rules: dict[str, RulesHistory] = {}  # by `Rules.key`
    # `Visits`, by "DATE/RUN" and then by "LANGUAGE/SKIN".
    visits: dict[str, dict[str, str]] = {}
    # Initials that were taken out, in lower case, and when.
    removed: dict[str, Timestamp] = {}
    old_totals: tuple[OldTotals, ...] = ()

    def of(self, key: str) -> RulesHistory:
        """Return the history of one set of rules, given its `Rules.key`."""
        return self.rules.get(key, RulesHistory())

    def changed(
        self, key: str, change: Callable[[RulesHistory], RulesHistory]
    ) -> "History":
        """Return a copy with `change` applied to the history of one set of rules."""
        return self._replace(rules=self.rules | {key: change(self.of(key))})

    def with_games(self, lines: Mapping[str, Iterable[str]]) -> "History":
        """Return a copy with games added. `lines` maps a `Rules.key` to its games."""
        changed = {key: self.of(key).with_games(lines[key]) for key in lines}
        return self._replace(rules=self.rules | changed)

    def with_visits(self, run: str, occasion: Occasion, more: Visits) -> "History":
        """Return a copy with `more` added to a kiosk's visit counts.

        Each run of the kiosk program has separate counts, and `run` is its id.
        """
        day = f"{occasion.date}/{run}"
        place = f"{occasion.language}/{occasion.skin}"
        places = self.visits.get(day, {})
        counted = Visits.parse(places.get(place, "")).plus(more)
        return self._replace(visits=self.visits | {day: places | {place: counted.text}})

    def listed_scores(self, key: str) -> list[Score]:
        """List the scores for one set of rules, except those of removed players."""
        return [
            score
            for score in self.of(key).scores
            if score.ended_at > self.removed.get(score.initials.casefold(), -1)
        ]

    def scores_by(self, initials: str) -> list[Score]:
        """List the scores with these initials, in any letter case, under all rules."""
        scores = (score for key in self.rules for score in self.listed_scores(key))
        return [it for it in scores if it.initials.casefold() == initials.casefold()]

    def without_player(self, initials: str, now: int) -> "History":
        """Return a copy in which all scores so far with these initials are hidden.

        Scores that later visitors enter with the same initials are still listed.
        """
        until = max([now, *(score.ended_at for score in self.scores_by(initials))])
        removed = _union(self.removed, {initials.casefold(): until}, max)
        return self._replace(removed=removed)

    def separate_totals(self) -> list[OldTotals]:
        """List the totals from save format 1, without earlier copies of the same file.

        If one `OldTotals` has reached or passed every figure of another, it is assumed
        to be a later copy, and replaces the other. Otherwise the two cannot be copies,
        so both count.
        """
        if len(self.old_totals) < 2:
            return list(self.old_totals)
        separate: list[OldTotals] = []
        for totals in sorted(self.old_totals, key=lambda it: (it.size, str(it))):
            earlier_copies = [each for each in separate if totals.covers(each)]
            if earlier_copies:
                separate.remove(earlier_copies[-1])
            separate.append(totals)
        return separate

    def all_visits(self) -> Iterator[tuple[Occasion, Visits]]:
        """Yield a kiosk's visit counts, each with its date, language and skin.

        An `Occasion` can repeat, since each run of the kiosk program counts separately.
        """
        for totals in self.separate_totals():
            for date, text in totals.visits.items():
                yield Occasion(date), Visits.parse(text)
        for day, places in self.visits.items():
            date, _, _ = day.partition("/")
            for place, text in places.items():
                language, _, skin = place.partition("/")
                yield Occasion(date, language, skin), Visits.parse(text)

    def merged(self, other: "History") -> "History":
        """Return a history with everything that either of the two histories has."""
        new_totals = (it for it in other.old_totals if it not in self.old_totals)
        return History(
            rules=_union(self.rules, other.rules, RulesHistory.merged),
            visits=_union(self.visits, other.visits, _merged_days),
            removed=_union(self.removed, other.removed, max),
            old_totals=(*self.old_totals, *new_totals),
        )


def _union(
    one: dict[K, V], other: dict[K, V], merge: Callable[[V, V], V]
) -> dict[K, V]:
    """Merge two dicts. If their values for a key differ, `merge` combines them."""
    union = dict(one)
    for key, value in other.items():
        mine = one.get(key, value)
        union[key] = mine if mine == value else merge(mine, value)
    return union


def _merged_tallies(one: str, other: str) -> str:
    return Tally.parse(one).merged(Tally.parse(other)).text


def _merged_visits(one: str, other: str) -> str:
    return Visits.parse(one).merged(Visits.parse(other)).text


def _merged_days(one: dict[str, str], other: dict[str, str]) -> dict[str, str]:
    return _union(one, other, _merged_visits)


def _by_game(scores: Iterable[Score]) -> dict[object, Score]:
    """Return the scores in a dict, under keys that identify their games."""
    seen: Counter[object] = Counter()
    keyed: dict[object, Score] = {}
    for score in scores:
        is_players_own = score.number is not None and not score.initials
        is_known = score.ended_at != UNKNOWN_TIME or is_players_own
        game = (score.number, score.ended_at) if is_known else score
        seen[game] += 1  # release 1.0 may have several scores that look alike
        keyed[game, seen[game]] = score
    return keyed


def _fuller_score(one: Score, other: Score) -> Score:
    return min(one, other, key=lambda score: (not score.initials, score))
