"""One game as a value: every move returns a new one. Times are in milliseconds."""

from typing import Literal, NamedTuple

from retro.game.rules import VACANT, Code, Rules

Phase = Literal["ready", "playing", "won", "lost"]
Loss = Literal["guesses", "time", "gave_up"]
Draft = tuple[int | None, ...]
URGENT_TIME = 5000  # the end of a timed game, which ticks and blinks


class Row(NamedTuple):
    pegs: Code
    keys: str


class Game(NamedTuple):
    rules: Rules
    number: int
    code: Code
    draft: Draft  # the row being filled
    phase: Phase = "playing"
    rows: tuple[Row, ...] = ()
    timed: bool = False
    started_at: int = 0
    ended_at: int | None = None
    loss: Loss | None = None
    helped: bool = False  # by a hint, so it sets no record
    demo: bool = False

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def deadline(self) -> int | None:
        running = self.timed and self.phase == "playing"
        return self.started_at + self.rules.seconds * 1000 if running else None

    @property
    def next_hole(self) -> int | None:
        return self.draft.index(None) if None in self.draft else None

    @property
    def can_submit(self) -> bool:
        return self.phase == "playing" and (self.rules.vacant or self.next_hole is None)

    def time_taken(self, now: int) -> int:
        return (now if self.ended_at is None else self.ended_at) - self.started_at

    def time_left(self, now: int) -> int | None:
        return max(0, self.rules.seconds * 1000 - self.time_taken(now)) if self.timed else None

    def put(self, hole: int, peg: int | None) -> "Game":
        return self._replace(draft=(*self.draft[:hole], peg, *self.draft[hole + 1 :]))

    def erase(self) -> "Game":
        return self._replace(draft=(None,) * self.rules.holes)

    def submit(self, now: int) -> "Game":
        pegs = tuple(VACANT if peg is None else peg for peg in self.draft)
        game = self.erase()._replace(rows=(*self.rows, Row(pegs, self.rules.score(self.code, pegs))))
        if pegs == self.code:
            return game._replace(phase="won", ended_at=now)
        return game.lose("guesses", now) if len(game.rows) == self.rules.rows else game

    def lose(self, loss: Loss, now: int) -> "Game":
        return self._replace(phase="lost", loss=loss, ended_at=now)


def deal(rules: Rules, number: int, code: Code | None = None) -> Game:
    return Game(rules, number, code or rules.code_of_game(number), (None,) * rules.holes)
