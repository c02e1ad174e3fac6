"""Whether a result counts, and the statistics that follow from it."""

from typing import NamedTuple

from retro.game.game import Game, NoRecord
from retro.game.own_rules import own_rules
from retro.game.rules import GameNumber, Rules
from retro.game.statistics import Count, Score, Statistics, score_of

TRIES_KEPT = 500
DAYS_KEPT = 732
OWN_RULES_KEPT = 20


class Try(NamedTuple):
    """A game that told its player something about the code of its number."""

    rules: str
    number: GameNumber
    id: str = ""
    order: Count = 0  # among all tries, from 1
    finished: bool = True

    def is_of(self, game: Game) -> bool:
        return (self.rules, self.number, self.id) == (game.rules.key, game.number, game.id)

    def has_number_of(self, game: Game) -> bool:
        return (self.rules, self.number) == (game.rules.key, game.number)

    def gives_away(self, game: Game) -> bool:
        """One number's codes under different rules are related, so a look at one tells of the other."""
        return self.number == game.number and self.finished and self.order > game.tries_before


class Day(NamedTuple):
    """At a kiosk."""

    visits: Count = 0
    games: Count = 0
    won: Count = 0


class Records(NamedTuple):
    rules: dict[str, Statistics] = {}  # by `Rules.key`
    recent: tuple[Try, ...] = ()
    days: dict[str, Day] = {}  # by YYYY-MM-DD

    @property
    def tries(self) -> int:
        """How many there have been, including those that are no longer kept."""
        return self.recent[-1].order if self.recent else 0

    def statistics(self, rules: Rules) -> Statistics:
        return self.rules.get(rules.key, Statistics())

    def has_counted(self, game: Game) -> bool:
        return any(earlier.finished and earlier.is_of(game) for earlier in self.recent)

    def has_noted(self, game: Game) -> bool:
        return any(earlier.is_of(game) for earlier in self.recent)

    def has_tried(self, game: Game) -> bool:
        """Whether any game with its number and rules has told something."""
        return any(earlier.has_number_of(game) for earlier in self.recent)

    def why_no_record(self, game: Game, *, public: bool) -> NoRecord | None:
        """Only a `public` table, where strangers compete, is guarded against cheats."""
        if game.no_record == "own_code":
            return game.no_record
        tries = [earlier for earlier in self.recent if earlier.has_number_of(game)]
        is_second = bool(tries) and (not tries[0].is_of(game) or any(earlier.finished for earlier in tries))
        if is_second or (public and any(earlier.gives_away(game) for earlier in self.recent)):
            return "second_try"
        return "helped" if game.helped else game.no_record

    def after(self, game: Game, date: str, *, public: bool) -> "Records":
        """Count a finished game, unless another copy of the program has done so."""
        if self.has_counted(game):
            return self
        records = self.after_try(game)
        game = game.bar_from_records(self.why_no_record(game, public=public))
        if game.is_of_a_day and not public:
            records = records._with_statistics(game.rules, self.statistics(game.rules).after_day(game))
        if game.demo:
            return records
        records = records._with_statistics(game.rules, records.statistics(game.rules).after(game))
        if public:  # its players are listed once they have given their initials
            return records.with_day(date, Day(games=1, won=int(game.phase == "won")))
        sets_record = game.phase == "won" and not game.no_record
        return records.with_player(game.rules, score_of(game, date)) if sets_record else records

    def with_player(self, rules: Rules, score: Score) -> "Records":
        return self._with_statistics(rules, self.statistics(rules).with_player(score))

    def without_player(self, initials: str) -> "Records":
        def without(statistics: Statistics) -> Statistics:
            others = (
                score for score in statistics.best_players if score.initials.casefold() != initials.casefold()
            )
            return statistics._replace(best_players=tuple(others))

        return self._replace(rules={key: without(statistics) for key, statistics in self.rules.items()})

    def with_day(self, date: str, more: Day) -> "Records":
        """The days that were used longest ago give way, so that a wrong clock cannot keep today out."""
        total = Day(*map(sum, zip(self.days.get(date, Day()), more, strict=True)))
        others = [item for item in self.days.items() if item[0] != date]
        return self._replace(days=dict([*others, (date, total)][-DAYS_KEPT:]))

    def after_try(self, game: Game) -> "Records":
        """A game is noted at its first answer or hint, and again at its end."""
        if not game.over and self.has_noted(game):
            return self
        others = (earlier for earlier in self.recent if not earlier.is_of(game))
        latest = Try(game.rules.key, game.number, game.id, self.tries + 1, game.over)
        return self._replace(recent=(*others, latest)[-TRIES_KEPT:])

    def _with_statistics(self, rules: Rules, statistics: Statistics) -> "Records":
        """Of the player's own rules, those that were played longest ago give way."""
        own = [key for key in self.rules if key != rules.key and own_rules(key.partition("/")[0])]
        stale = [*own[: -OWN_RULES_KEPT + 1], rules.key] if own_rules(rules.name) else []
        others = {key: each for key, each in self.rules.items() if key not in stale}
        return self._replace(rules=others | {rules.key: statistics})
