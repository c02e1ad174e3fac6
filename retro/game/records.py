"""All the statistics: counting a game into them, and merging two sets of them."""

import re
from typing import NamedTuple

from retro.game.game import Game
from retro.game.rules import Rules
from retro.game.statistics import Score, Statistics, merged_by_key, score_of

_KIOSK_ENTRY = re.compile(r".*/.*\n[0-9]{1,18}( [0-9]{1,18}){3}")


class Figures(NamedTuple):
    """What a kiosk has counted."""

    visits: int = 0
    games: int = 0
    won: int = 0
    seconds: int = 0  # of all visits

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def plus(self, other: "Figures") -> "Figures":
        return Figures(*map(sum, zip(self, other, strict=True)))


class Occasion(NamedTuple):
    """What a kiosk counts by. Format 1 knew only the date."""

    date: str
    language: str = ""
    skin: str = ""


class Records(NamedTuple):
    origin: str = ""  # names this history, once it has begun
    rules: dict[str, Statistics] = {}  # by `Rules.key`
    kiosk: dict[
        str, str
    ] = {}  # `Figures` as text, which is quick to save; by origin/date/language/skin

    def statistics(self, rules: Rules) -> Statistics:
        return self.rules.get(rules.key, Statistics())

    def result(self, key: str, number: int) -> str | None:
        return self.rules.get(key, Statistics()).result(number)

    def figures(self) -> list[tuple[Occasion, Figures]]:
        """One occasion may come once for each origin."""
        return sorted(
            (Occasion(*key.split("/", 3)[1:]), _read(text))
            for key, text in self.kiosk.items()
        )

    def check(self) -> None:
        """Raise ValueError for figures that cannot be read."""
        if not all(map(_KIOSK_ENTRY.fullmatch, map("\n".join, self.kiosk.items()))):
            raise ValueError("a kiosk's figures are not four numbers")

    def with_game(self, game: Game, date: str, origin: str) -> "Records":
        """Count a finished game, unless its number has a result already."""
        if self.result(*game.identity) is not None:
            return self
        statistics = self.statistics(game.rules).with_result_of(game)
        if not game.demo:
            statistics = statistics.with_tally_of(game, origin)
        if game.phase == "won" and not game.no_record:
            statistics = statistics.with_player(score_of(game, date))
        return self._with(game.rules, statistics)

    def with_visitors_game(
        self, game: Game, occasion: Occasion, origin: str
    ) -> "Records":
        """Each visitor of a kiosk may play any number, and is listed only after the initials."""
        counted = self._with(
            game.rules, self.statistics(game.rules).with_tally_of(game, origin)
        )
        return counted.with_figures(
            Figures(games=1, won=int(game.phase == "won")), occasion, origin
        )

    def with_figures(self, more: Figures, occasion: Occasion, origin: str) -> "Records":
        key = "/".join((origin, *occasion))
        return self._replace(
            kiosk=self.kiosk | {key: str(_read(self.kiosk.get(key, "")).plus(more))}
        )

    def with_player(self, rules: Rules, score: Score) -> "Records":
        return self._with(rules, self.statistics(rules).with_player(score))

    def without_player(self, initials: str) -> "Records":
        def without(statistics: Statistics) -> Statistics:
            others = (
                it
                for it in statistics.best_players
                if it.initials.casefold() != initials.casefold()
            )
            return statistics._replace(best_players=tuple(others))

        return self._replace(
            rules={key: without(statistics) for key, statistics in self.rules.items()}
        )

    def merged(self, other: "Records") -> "Records":
        """All that either knows. Merging again, or the other way round, counts nothing twice."""
        kiosk = merged_by_key(
            self.kiosk,
            other.kiosk,
            lambda a, b: str(Figures(*map(max, _read(a), _read(b)))),
        )
        return self._replace(
            rules=merged_by_key(self.rules, other.rules, Statistics.merged), kiosk=kiosk
        )

    def _with(self, rules: Rules, statistics: Statistics) -> "Records":
        return self._replace(rules=self.rules | {rules.key: statistics})


def _read(figures: str) -> Figures:
    return Figures(*map(int, figures.split()))
