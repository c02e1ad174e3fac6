"""One game as a value: every move returns a new one. Times are in milliseconds."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from retro.game.days import day_of
from retro.game.rules import VACANT, Code, Rules, spell

Phase = Literal["ready", "making", "playing", "won", "lost"]
Loss = Literal["guesses", "time", "gave_up"]
NoRecord = Literal["own_code", "second_try", "entered_number", "helped"]
Draft = tuple[int | None, ...]
URGENT_TIME = 5000  # the end of a timed game, which ticks and blinks


class Row(NamedTuple):
    pegs: Code
    keys: str


class Match(NamedTuple):
    """Two players set codes in turn. The first is the one who began."""

    points: tuple[int, ...] = (0, 0)
    rounds: int = 0

    def after(self, game: "Game") -> "Match":
        """The Codemaker gets a point for each row, and one more if the code is not broken."""
        points = list(self.points)
        points[self.rounds % 2] += len(game.rows) + (game.phase == "lost")
        return Match(tuple(points), self.rounds + 1)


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
    no_record: NoRecord | None = (
        None  # why a win sets none, as far as that is known yet
    )
    crossed: tuple[int, ...] = ()  # the colours that the player has crossed out
    held: Draft = ()  # the pegs that each new row starts with, if there are any
    is_chosen: bool = False  # it is a day's, a link's, a number's or a friend's, and not one by chance
    awaits_start: bool = False  # it was chosen, and its player has not begun
    match: Match | None = None  # as it stood when this code was set

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def takes_pegs(self) -> bool:
        return self.phase in ("making", "playing")

    @property
    def has_moves(self) -> bool:
        return self.is_worth_keeping or bool(self.crossed) or not self.row_is_empty

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it holds an answer, a hint or a person's code."""
        return bool(self.rows) or self.helped or self.no_record == "own_code"

    @property
    def identity(self) -> tuple[str, int]:
        return self.rules.key, self.number

    @property
    def day(self) -> int | None:
        """Whose game it is."""
        return None if self.no_record == "own_code" else day_of(self.rules, self.number)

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

    @property
    def new_row(self) -> Draft:
        return self.held or (None,) * self.rules.holes

    def time_taken(self, now: int) -> int:
        return (now if self.ended_at is None else self.ended_at) - self.started_at

    def time_left(self, now: int) -> int | None:
        return (
            max(0, self.rules.seconds * 1000 - self.time_taken(now))
            if self.timed
            else None
        )

    def begin(self, now: int, *, timed: bool = False) -> "Game":
        """Start its time. One that has given no answer yet may begin again."""
        timed &= self.rules.seconds > 0
        return self.erase()._replace(
            phase="playing", started_at=now, timed=timed, awaits_start=False
        )

    def choose(self) -> "Game":
        return self._replace(is_chosen=True, awaits_start=True)

    def hand_to_friend(self) -> "Game":
        return self.choose().bar_from_records("own_code")

    def open_shield(self) -> "Game":
        """Let a person make the code, in place of a guess."""
        return self._replace(phase="making")

    def put(self, hole: int, peg: int | None) -> "Game":
        """A held peg that leaves its hole is held no more."""
        held = (
            self.new_row
            if self.new_row[hole] == peg
            else _with(self.new_row, hole, None)
        )
        return self.fill(_with(self.draft, hole, peg))._replace(held=held)

    def hold(self, hole: int, peg: int) -> "Game":
        """Or let go of it, if it is held."""
        wanted = None if self.new_row[hole] == peg else peg
        return self.put(hole, wanted)._replace(held=_with(self.new_row, hole, wanted))

    def cross(self, peg: int) -> "Game":
        """Or bring it back."""
        return self._replace(crossed=tuple(sorted({*self.crossed} ^ {peg})))

    def choose_hole(self, hole: int) -> "Game":
        return self._replace(chosen_hole=hole) if self.draft[hole] is None else self

    def fill(self, pegs: Draft) -> "Game":
        return self._replace(draft=pegs, chosen_hole=None)

    def erase(self) -> "Game":
        return self.fill((None,) * self.rules.holes)

    def take_help(self) -> "Game":
        return self._replace(helped=True, awaits_start=False)

    def hand_to_computer(self) -> "Game":
        return self._replace(demo=True, helped=True, held=(), awaits_start=False)

    def hand_to_player(self) -> "Game":
        return self._replace(demo=False)

    def bar_from_records(self, reason: NoRecord | None) -> "Game":
        return self._replace(no_record=reason)

    def submit(self, now: int) -> "Game":
        pegs = self.filled_row
        rows = (*self.rows, Row(pegs, self.rules.score(self.code, pegs)))
        game = self.erase()._replace(rows=rows, awaits_start=False)
        if pegs == self.code:
            return game._replace(phase="won", ended_at=now)
        return (
            game.lose("guesses", now)
            if len(game.rows) == self.rules.rows
            else game.fill(self.new_row)
        )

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

    @property
    def result(self) -> str:
        """A finished game as one short line: its guesses, and then a word for all else that is true of it."""
        truths = (
            self.loss,
            self.no_record,
            self.helped and "helped",
            self.demo and "demo",
        )
        return " ".join(
            (*self.guesses, *dict.fromkeys(word for word in truths if word))
        )

    def with_result(self, result: str, now: int) -> "Game":
        """The game as it ended. Raise ValueError if its rules do not allow that result."""
        words = result.split()
        game = self.begin(now).replay(filter(str.isdigit, words), now)
        game = game._replace(helped="helped" in words, demo="demo" in words)
        game = game.bar_from_records(
            next((word for word in get_args(NoRecord) if word in words), None)
        )
        if game.over:
            return game
        if loss := next((word for word in get_args(Loss) if word in words), None):
            return game.lose(loss, now)
        raise ValueError("it has no end")


def deal(rules: Rules, number: int, code: Code | None = None) -> Game:
    """A game that is ready to begin."""
    return Game(
        rules, number, code or rules.code_of_game(number), (None,) * rules.holes
    )


def _with(pegs: Draft, hole: int, peg: int | None) -> Draft:
    return (*pegs[:hole], peg, *pegs[hole + 1 :])
