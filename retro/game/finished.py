"""A finished game, as a history keeps it: one short line of text."""

import re
from typing import NamedTuple, get_args

from retro.game.game import Game, Loss, NoRecord
from retro.game.rules import Rules

UNKNOWN_TIME = 0  # of a game that an earlier format kept
TIMED, HELPED, DEMO = "timed", "helped", "demo"
GUEST = "guest"  # a round of a match, which either of two people may have played
IN_TOTALS = "in_totals"  # totals from an earlier format count this game already
_LOSSES = frozenset(get_args(Loss))
_NO_RECORD = frozenset((*_LOSSES, *get_args(NoRecord), DEMO))
_LINE = re.compile(
    r"(0|[1-9][0-9]{0,9}) ([0-9]{1,14}) ([0-9]{1,16}) ([0-9]{1,120}|-)([a-z_ ]{0,99})"
)


class FinishedGame(NamedTuple):
    """The record of a game that is over.

    It is saved as a line like `4711 1804170612345 61200 11223632`, which has the fields
    in order.
    """

    number: int
    ended_at: int  # in milliseconds since 1970
    milliseconds: int  # that it took
    pegs: str  # of all its rows, one row after the other
    words: tuple[str, ...] = ()  # how it was lost, why it sets no record, and so on

    @property
    def line(self) -> str:
        figures = f"{self.number} {self.ended_at} {self.milliseconds}"
        return " ".join((figures, self.pegs or "-", *self.words))

    @property
    def is_lost(self) -> bool:
        return not _LOSSES.isdisjoint(self.words)

    @property
    def is_won(self) -> bool:
        """Whether the player broke the code. It is False if the rows were not kept."""
        return bool(self.pegs) and not self.is_lost and DEMO not in self.words

    @property
    def sets_record(self) -> bool:
        """Whether it is a win that counts for streaks, the chart and Best Players."""
        return bool(self.pegs) and _NO_RECORD.isdisjoint(self.words)

    @property
    def counts(self) -> bool:
        """Whether it is the player's own game, and not the demo's or a guest's."""
        return DEMO not in self.words and GUEST not in self.words

    @property
    def precedence(self) -> tuple[object, ...]:
        """A sort key that chooses among several records with the same game number.

        The record with the lowest key is the one that counts. The player's own games
        come first, and then the earliest. Records from older save formats have no end
        time. Among them, a game that the old totals already include comes first, and
        then a win.
        """
        untimed = IN_TOTALS not in self.words, not self.is_won, not self.pegs
        return not self.counts, self.ended_at, untimed, self

    def guesses(self, rules: Rules) -> tuple[str, ...]:
        """Return the game's guesses, each as a string of digits."""
        starts = range(0, len(self.pegs), rules.holes)
        return tuple(self.pegs[start : start + rules.holes] for start in starts)

    def replayed(self, dealt: Game, now: int) -> Game | None:
        """Rebuild the finished `Game`, by playing the recorded guesses on `dealt`.

        `dealt` is the same game before its first move. Return None if the record is not
        enough to reach the game's end, or has a guess that the rules forbid.
        """
        try:
            game = dealt.begin(now).replay(self.guesses(dealt.rules), now)
        except ValueError:
            return None
        game = game._replace(helped=HELPED in self.words, demo=DEMO in self.words)
        for reason in reversed(get_args(NoRecord)):
            if reason in self.words:
                game = game.bar_from_records(reason)
        if game.over:
            return game
        for loss in get_args(Loss):
            if loss in self.words:
                return game.lose(loss, now)
        return None


def finished_game(game: Game, ended_at: int) -> FinishedGame:
    """Return the record that a history keeps of a game that is over."""
    switches = {
        HELPED: game.helped,
        DEMO: game.demo,
        TIMED: game.timed,
        GUEST: game.match is not None,
    }
    words: list[str | None] = [game.loss, game.no_record]
    words += [word for word, is_true in switches.items() if is_true]
    return FinishedGame(
        number=game.number,
        ended_at=ended_at,
        milliseconds=game.time_taken(game.started_at),
        pegs="".join(game.guesses),
        words=tuple(dict.fromkeys(filter(None, words))),
    )


def parse_line(line: str) -> FinishedGame | None:
    """Parse a line that `FinishedGame.line` wrote. Return None if it is malformed."""
    found = _LINE.fullmatch(line)
    if found is None:
        return None
    number, ended_at, milliseconds, pegs, words = found.groups()
    return FinishedGame(
        int(number),
        int(ended_at),
        int(milliseconds),
        pegs.strip("-"),
        tuple(words.split()),
    )
