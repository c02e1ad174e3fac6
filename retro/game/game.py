"""The state of one game. It is immutable: every move returns a new `Game`.

Times are in milliseconds.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from retro.game.days import day_of
from retro.game.rules import VACANT, Code, Rules, spell

Phase = Literal["ready", "making", "playing", "won", "lost"]
Loss = Literal["guesses", "time", "gave_up"]
NoRecord = Literal["own_code", "second_try", "entered_number", "helped"]
Draft = tuple[int | None, ...]  # a row in which None is an empty hole
Identity = tuple[str, int]  # the key of a game's rules, and its number
URGENT_TIME = 5000  # the end of a timed game, which ticks and blinks


class Row(NamedTuple):
    """A guess, and the key pegs that it earned."""

    pegs: Code
    keys: str


class Match(NamedTuple):
    """The score of two players who set codes in turn. Player 1 sets the first."""

    # Each player's points as Codemaker, which are the guesses that the other needed.
    points: tuple[int, ...] = (0, 0)
    rounds: int = 0  # that have ended

    @property
    def codemaker(self) -> int:
        """The player, 1 or 2, who sets the code in the current round."""
        return 1 + self.rounds % 2

    @property
    def codebreaker(self) -> int:
        """The player, 1 or 2, who guesses in the current round."""
        return 2 - self.rounds % 2

    @property
    def winner(self) -> int | None:
        """The player who has needed fewer guesses, or None for a draw."""
        first, second = self.points
        if first == second:
            return None
        return 1 if first > second else 2

    def guesses_of(self, player: int) -> int:
        return self.points[1 if player == 1 else 0]

    def after(self, game: "Game") -> "Match":
        """Return the score with a finished game added as one more round.

        The codemaker gets a point for each guess. If the code was not broken, the
        codemaker gets a point for each row of the board, and one more.
        """
        guesses = len(game.rows) if game.phase == "won" else game.rules.rows + 1
        points = list(self.points)
        points[self.codemaker - 1] += guesses
        return Match(tuple(points), self.rounds + 1)


class Game(NamedTuple):
    """A hidden code, the guesses at it so far, and the row that is being filled."""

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
    no_record: NoRecord | None = None  # why a win sets none, as far as is known yet
    crossed: tuple[int, ...] = ()  # the colours that the player has crossed out
    held: Draft = ()  # the pegs that each new row starts with, if there are any
    is_chosen: bool = False  # a day's, a link's, a typed number's or a friend's
    awaits_start: bool = False  # it was chosen, and its player has not begun
    match: Match | None = None  # of which this is a round, as it stood before

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def takes_pegs(self) -> bool:
        return self.phase in ("making", "playing")

    @property
    def has_moves(self) -> bool:
        """Whether the player has done anything in this game, even just placed a peg."""
        return self.is_worth_keeping or bool(self.crossed) or not self.row_is_empty

    @property
    def is_worth_keeping(self) -> bool:
        """Whether the game has progress that would be a pity to lose.

        That means a guess, help from the computer, or a code that a person has set.
        """
        return bool(self.rows) or self.helped or self.no_record == "own_code"

    @property
    def standing(self) -> Match | None:
        """The score of the two-player match, or None if the game is not in a match.

        The score includes this game once the game is over.
        """
        return self.match.after(self) if self.match and self.over else self.match

    @property
    def awaits_next_round(self) -> bool:
        """Whether this game is the first round of a match, and is over."""
        return self.over and self.match is not None and self.match.codemaker == 1

    @property
    def identity(self) -> Identity:
        return self.rules.key, self.number

    @property
    def day(self) -> int | None:
        """The date, as an ordinal, if this is a daily game. Otherwise None."""
        if self.no_record == "own_code":
            return None
        return day_of(self.rules, self.number)

    @property
    def guesses(self) -> tuple[str, ...]:
        """The guesses so far, each spelt in digits."""
        return tuple(spell(row.pegs) for row in self.rows)

    @property
    def row_is_empty(self) -> bool:
        return all(peg is None for peg in self.draft)

    @property
    def deadline(self) -> int | None:
        """When the time runs out, or None if no clock is running."""
        if self.timed and self.phase == "playing":
            return self.started_at + self.rules.seconds * 1000
        return None

    @property
    def next_hole(self) -> int | None:
        """The hole that the next colour goes into, or None if the row is full."""
        if self.chosen_hole is not None:
            return self.chosen_hole
        return self.draft.index(None) if None in self.draft else None

    @property
    def can_submit(self) -> bool:
        """Whether the current row can be submitted, as a guess or as a secret code."""
        if self.phase == "making" and not self.rules.allows(self.filled_row):
            return False
        return self.takes_pegs and (self.rules.vacant or self.next_hole is None)

    @property
    def filled_row(self) -> Code:
        """The current row as a code, with the peg VACANT in each empty hole."""
        return tuple(VACANT if peg is None else peg for peg in self.draft)

    @property
    def new_row(self) -> Draft:
        """The contents that each new row starts with: empty, except for held pegs."""
        return self.held or (None,) * self.rules.holes

    def time_taken(self, now: int) -> int:
        return (now if self.ended_at is None else self.ended_at) - self.started_at

    def time_left(self, now: int) -> int | None:
        """Return the time on the clock, or None if the game is not timed."""
        if not self.timed:
            return None
        return max(0, self.rules.seconds * 1000 - self.time_taken(now))

    def begin(self, now: int, *, timed: bool = False) -> "Game":
        """Start playing at the time `now`, with an empty row.

        This may be called again, to restart a game that has no guess yet.
        """
        return self.erase()._replace(
            phase="playing",
            started_at=now,
            timed=timed and self.rules.seconds > 0,
            awaits_start=False,
        )

    def choose(self) -> "Game":
        """Mark the game as one that the player asked for, and has not yet begun.

        Examples are the daily game, and a game from a link or a typed number.
        """
        return self._replace(is_chosen=True, awaits_start=True)

    def hand_to_friend(self) -> "Game":
        """Mark the game as having a code set by a person, so a win sets no record."""
        return self.choose().bar_from_records("own_code")

    def open_shield(self, match: Match) -> "Game":
        """Enter the phase in which a player sets the code for a round of `match`."""
        return self._replace(phase="making", match=match)

    def put(self, hole: int, peg: int | None) -> "Game":
        """Put a peg into a hole of the current row. A `peg` of None empties the hole.

        If a different peg was held in that hole, it is no longer held.
        """
        held = self.new_row
        if held[hole] != peg:
            held = _with_peg(held, hole, None)
        return self.fill(_with_peg(self.draft, hole, peg))._replace(held=held)

    def hold(self, hole: int, peg: int) -> "Game":
        """Toggle whether a peg is held in a hole, so that each new row starts with it.

        The peg is also put into the current row, or taken out of it.
        """
        wanted = None if self.new_row[hole] == peg else peg
        held = _with_peg(self.new_row, hole, wanted)
        return self.put(hole, wanted)._replace(held=held)

    def cross(self, peg: int) -> "Game":
        """Toggle whether a colour is crossed out in the player's notes."""
        return self._replace(crossed=tuple(sorted({*self.crossed} ^ {peg})))

    def choose_hole(self, hole: int) -> "Game":
        """Make the next colour go into this hole, if it is empty."""
        return self._replace(chosen_hole=hole) if self.draft[hole] is None else self

    def fill(self, pegs: Draft) -> "Game":
        """Replace the whole row that is being filled."""
        return self._replace(draft=pegs, chosen_hole=None)

    def erase(self) -> "Game":
        """Empty the row that is being filled."""
        return self.fill((None,) * self.rules.holes)

    def take_help(self) -> "Game":
        """Note that the computer has helped, so that a win sets no record."""
        return self._replace(helped=True, awaits_start=False)

    def hand_to_computer(self) -> "Game":
        return self._replace(demo=True, helped=True, held=(), awaits_start=False)

    def hand_to_player(self) -> "Game":
        return self._replace(demo=False)

    def bar_from_records(self, reason: NoRecord | None) -> "Game":
        return self._replace(no_record=reason)

    def submit(self, now: int) -> "Game":
        """Score the row as a guess, which may win or lose the game."""
        pegs = self.filled_row
        rows = (*self.rows, Row(pegs, self.rules.score(self.code, pegs)))
        game = self.erase()._replace(rows=rows, awaits_start=False)
        if pegs == self.code:
            return game._replace(phase="won", ended_at=now)
        if len(rows) == self.rules.rows:
            return game.lose("guesses", now)
        return game.fill(self.new_row)

    def replay(self, guesses: Iterable[str], now: int) -> "Game":
        """Submit each of the guesses, which are strings of digits.

        Raise ValueError if the rules forbid a guess, or a guess follows the game's end.
        """
        game = self
        for guess in guesses:
            if game.over:
                raise ValueError("it has guesses after its end")
            game = game.fill(self.rules.parse_code(guess)).submit(now)
        return game

    def lose(self, loss: Loss, now: int) -> "Game":
        return self._replace(phase="lost", loss=loss, ended_at=now)


def deal(rules: Rules, number: int, code: Code | None = None) -> Game:
    """Return a game that is ready to begin.

    Its secret is `code`, or by default the code that belongs to the game number.
    """
    code = code or rules.code_of_game(number)
    return Game(rules, number, code, draft=(None,) * rules.holes)


def _with_peg(pegs: Draft, hole: int, peg: int | None) -> Draft:
    return (*pegs[:hole], peg, *pegs[hole + 1 :])
