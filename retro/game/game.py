"""One game as a value: every move returns a new one. Times are in milliseconds."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from retro.game.rules import SHORT_NUMBERS, VACANT, Code, Rules, spell

Phase = Literal["ready", "making", "playing", "won", "lost"]
Loss = Literal["guesses", "time", "gave_up"]
NoRecord = Literal["helped", "second_try", "entered_number", "own_code"]
Draft = tuple[int | None, ...]
FIRST_DATE = 1900_01_01
URGENT_TIME = 5000  # the end of a timed game, which ticks and blinks


class Row(NamedTuple):
    pegs: Code
    keys: str


class Game(NamedTuple):
    rules: Rules
    number: int
    code: Code
    draft: Draft  # the row being filled
    phase: Phase = "ready"
    rows: tuple[Row, ...] = ()
    timed: bool = False
    started_at: int = 0
    ended_at: int | None = None
    loss: Loss | None = None
    helped: bool = False  # by a hint, a count or the demo
    chosen_hole: int | None = None  # an empty one, for the next colour
    demo: bool = False  # the computer is making the moves
    id: str = ""  # tells this game from another with the same number
    tries_before: int = 0  # `Records.tries` when its number was drawn
    no_record: NoRecord | None = None  # why a win sets none, as far as that is known yet
    handed_over: bool = False  # a person has set its code, and the friend has not begun

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def takes_pegs(self) -> bool:
        return self.phase in ("making", "playing")

    @property
    def has_moves(self) -> bool:
        """Setting its code was one."""
        return self.has_feedback or not self.row_is_empty or self.no_record == "own_code"

    @property
    def has_feedback(self) -> bool:
        """Whether it has given an answer or a hint."""
        return bool(self.rows) or self.helped

    @property
    def is_of_a_day(self) -> bool:
        return self.no_record != "own_code" and day_of(self.number) is not None

    @property
    def always_waits(self) -> bool:
        """Not even a wish for a new game throws it away."""
        return self.no_record == "own_code" or self.is_of_a_day

    @property
    def guesses(self) -> tuple[str, ...]:
        """As they are saved."""
        return tuple(spell(row.pegs) for row in self.rows)

    @property
    def row_is_empty(self) -> bool:
        return all(peg is None for peg in self.draft)

    @property
    def deadline(self) -> int | None:
        running = self.timed and self.phase == "playing"
        return self.started_at + self.rules.seconds * 1000 if running else None

    @property
    def next_hole(self) -> int | None:
        if self.chosen_hole is not None:
            return self.chosen_hole
        return self.draft.index(None) if None in self.draft else None

    @property
    def can_submit(self) -> bool:
        if self.phase == "making" and not self.rules.allows(self.filled_row):
            return False
        return self.takes_pegs and (self.rules.vacant or self.next_hole is None)

    @property
    def filled_row(self) -> Code:
        return tuple(VACANT if peg is None else peg for peg in self.draft)

    def time_taken(self, now: int) -> int:
        return (now if self.ended_at is None else self.ended_at) - self.started_at

    def time_left(self, now: int) -> int | None:
        return max(0, self.rules.seconds * 1000 - self.time_taken(now)) if self.timed else None

    def begin(self, now: int, id_: str, tries_before: int, *, timed: bool = False) -> "Game":
        return self._replace(phase="playing", started_at=now, id=id_, tries_before=tries_before, timed=timed)

    def begin_again(self, now: int, *, timed: bool) -> "Game":
        """For one that has told nothing yet."""
        return self.erase()._replace(started_at=now, timed=timed, handed_over=False)

    def without_clock(self) -> "Game":
        return self._replace(timed=False)

    def hand_to_friend(self) -> "Game":
        return self._replace(no_record="own_code", handed_over=True)

    def open_shield(self) -> "Game":
        """Let a person make the code, in place of a guess."""
        return self._replace(phase="making")

    def hide(self, code: Code) -> "Game":
        """With a person's code, and the next number that deals it."""
        number = self.rules.number_of(code, self.number % (SHORT_NUMBERS + 1))
        return self.hand_to_friend()._replace(code=code, number=number)

    def put(self, hole: int, peg: int | None) -> "Game":
        return self.fill((*self.draft[:hole], peg, *self.draft[hole + 1 :]))

    def choose_hole(self, hole: int) -> "Game":
        return self._replace(chosen_hole=hole) if self.draft[hole] is None else self

    def fill(self, pegs: Draft) -> "Game":
        return self._replace(draft=pegs, chosen_hole=None)

    def erase(self) -> "Game":
        return self.fill((None,) * self.rules.holes)

    def take_help(self) -> "Game":
        return self._replace(helped=True)

    def hand_to_computer(self) -> "Game":
        return self._replace(demo=True, helped=True)

    def hand_to_player(self) -> "Game":
        return self._replace(demo=False)

    def bar_from_records(self, reason: NoRecord | None) -> "Game":
        return self._replace(no_record=reason)

    def submit(self, now: int) -> "Game":
        pegs = self.filled_row
        rows = (*self.rows, Row(pegs, self.rules.score(self.code, pegs)))
        game = self.erase()._replace(rows=rows, handed_over=False)
        if pegs == self.code:
            return game._replace(phase="won", ended_at=now)
        return game.lose("guesses", now) if len(game.rows) == self.rules.rows else game

    def replay(self, guesses: Iterable[str], now: int) -> "Game":
        """Submit guesses as they are saved. Raise ValueError if the rules do not allow them."""
        game = self
        for guess in guesses:
            if game.over:
                raise ValueError("it has guesses after its end")
            game = game.fill(self.rules.parse_code(guess)).submit(now)
        return game

    def lose(self, loss: Loss, now: int) -> "Game":
        return self._replace(phase="lost", loss=loss, ended_at=now)


def day_of(number: int) -> int | None:
    """The date that a game's number spells, such as 20270304, as a count of days."""
    if number < FIRST_DATE:
        return None
    try:
        return date(number // 10_000, number // 100 % 100, number % 100).toordinal()
    except ValueError:
        return None


def deal(rules: Rules, number: int, code: Code | None = None) -> Game:
    """A game that is ready to begin."""
    return Game(rules, number, code or rules.code_of_game(number), (None,) * rules.holes)
