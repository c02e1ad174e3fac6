"""Knuth's strategy. A set of codes is an integer, whose bit i stands for `rules.code_at(i)`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from retro.game.game import Row
from retro.game.rules import BLACK, CROSS, WHITE, Code, Rules

# With more codes than this, only a sample of the possible codes is tried as the guess.
EXACT_UP_TO = 4096
# Codes times answers times guesses that such a sample may cost.
SAMPLE_BUDGET = 300_000_000


class Solver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.everything = (1 << rules.code_count) - 1
        self._at = [{peg: self._codes_with(hole, peg) for peg in rules.pegs} for hole in range(rules.holes)]
        self._at_least = {peg: self._tally(at[peg] for at in self._at) for peg in rules.pegs}

    def possible(self, rows: Iterable[Row]) -> int:
        """The codes that would have given these answers."""
        codes = self.everything
        for row in rows:
            codes = sum(
                part for part in self.split(codes, row.pegs) if self._answer(part, row.pegs) == row.keys
            )
        return codes

    def next_guess(self, rows: tuple[Row, ...]) -> Code:
        return self.best_guess(self.possible(rows), frozenset(peg for row in rows for peg in row.pegs))

    def best_guess(self, codes: int, used: frozenset[int]) -> Code:
        """The smallest worst case; ties go to a code that is still possible, then to the lowest."""
        if codes.bit_count() <= 2:
            return self._lowest(codes)
        best, best_rank = self._lowest(codes), 2 * codes.bit_count() + 2
        for guess, index in self._guesses(codes, used):
            impossible = 1 - (codes >> index & 1)
            rank = 0
            for part in self.split(codes, guess):
                rank = max(rank, 2 * part.bit_count() + impossible)
                if rank >= best_rank:
                    break
            else:
                best, best_rank = guess, rank
        return best

    def split(self, codes: int, guess: Code) -> Iterator[int]:
        """Group the codes by the answer that each gives to the guess."""
        if self.rules.feedback == "counted":
            return self._split_by_counts(codes, guess)
        return self._split_by_marks(codes, guess)

    def guesses_needed(self) -> Iterator[int]:
        """For every code, how many guesses the strategy takes."""
        pending: list[tuple[int, frozenset[int], int]] = [(self.everything, frozenset(), 1)]
        while pending:
            codes, used, turn = pending.pop()
            guess = self.best_guess(codes, used)
            for part in self.split(codes, guess):
                if self._answer(part, guess) == BLACK * self.rules.holes:
                    yield turn
                else:
                    pending.append((part, used.union(guess), turn + 1))

    def _split_by_counts(self, codes: int, guess: Code) -> Iterator[int]:
        in_place = self._tally((at[peg] for at, peg in zip(self._at, guess, strict=True)), codes)
        # The n-th peg of a colour earns a key if the code has at least n of that colour.
        keyed = self._tally((self._at_least[p][guess[: i + 1].count(p)] for i, p in enumerate(guess)), codes)
        for blacks in range(self.rules.holes + 1):
            if exactly := in_place[blacks] ^ in_place[blacks + 1]:
                for keys in range(blacks, self.rules.holes + 1):
                    if part := exactly & (keyed[keys] ^ keyed[keys + 1]):
                        yield part

    def _split_by_marks(self, codes: int, guess: Code) -> Iterator[int]:
        # Crosses first: they hold the largest groups, which end a hopeless guess early.
        marks = [self._marks(guess, hole) for hole in range(self.rules.holes)]
        pending = [(codes, 0)]
        while pending:
            group, hole = pending.pop()
            if hole == len(marks):
                yield group
                continue
            for key in (BLACK, WHITE, CROSS):
                if part := group & marks[hole][key]:
                    pending.append((part, hole + 1))

    def _marks(self, guess: Code, hole: int) -> dict[str, int]:
        peg = guess[hole]
        black, at_least = self._at[hole][peg], self._at_least[peg]
        if self.rules.feedback == "position":
            present = at_least[1]
        else:
            # Earlier pegs of this colour, and later ones that are in place, are served first.
            earlier = guess[:hole].count(peg)
            later = self._tally(self._at[h][peg] for h in range(hole + 1, len(guess)) if guess[h] == peg)
            present = black
            for served in range(len(later) - 1):
                present |= (later[served] ^ later[served + 1]) & at_least[earlier + served + 1]
        return {BLACK: black, WHITE: present ^ black, CROSS: self.everything ^ present}

    def _guesses(self, codes: int, used: frozenset[int]) -> Iterator[tuple[Code, int]]:
        """The guesses worth trying, lowest first, each with its bit."""
        if self.rules.code_count <= EXACT_UP_TO:
            return self._distinct_guesses((), 0, [peg for peg in self.rules.pegs if peg not in used])
        return self._sample(codes)

    def _distinct_guesses(self, start: Code, index: int, unused: list[int]) -> Iterator[tuple[Code, int]]:
        """Colours that were never played are interchangeable, so only the lowest of them is tried."""
        if len(start) == self.rules.holes:
            yield start, index
            return
        pegs = self.rules.pegs
        for digit, peg in enumerate(pegs):
            if peg not in unused[1:]:
                left = [other for other in unused if other != peg]
                yield from self._distinct_guesses((*start, peg), index * len(pegs) + digit, left)

    def _sample(self, codes: int) -> Iterator[tuple[Code, int]]:
        count, holes = self.rules.code_count, self.rules.holes
        answers = (holes + 1) * (holes + 2) // 2 if self.rules.feedback == "counted" else 3**holes
        size = max(1, SAMPLE_BUDGET // (count * answers))
        bits = f"{codes:b}"[::-1]
        # A stride with no small factor avoids trying only codes that end alike.
        starts = (0, *(step * 7919 * 101 % count for step in range(1, size)))
        for index in sorted({bits.find("1", start) for start in starts} - {-1}):
            yield self.rules.code_at(index), index

    def _tally(self, sets: Iterable[int], among: int | None = None) -> list[int]:
        """Item n holds the codes that are in at least n of the sets; the last item is empty."""
        at_least = [self.everything if among is None else among, 0]
        for codes in sets:
            for n in range(len(at_least) - 1, 0, -1):
                at_least[n] |= at_least[n - 1] & codes
            at_least.append(0)
        return at_least

    def _codes_with(self, hole: int, peg: int) -> int:
        pegs = self.rules.pegs
        run: int = len(pegs) ** (self.rules.holes - 1 - hole)
        codes, period = ((1 << run) - 1) << run * pegs.index(peg), run * len(pegs)
        while period < self.rules.code_count:
            codes |= codes << period
            period *= 2
        return codes & self.everything

    def _lowest(self, codes: int) -> Code:
        return self.rules.code_at((codes & -codes).bit_length() - 1)

    def _answer(self, part: int, guess: Code) -> str:
        return self.rules.score(self._lowest(part), guess)


@lru_cache(maxsize=4)
def solver_for(rules: Rules) -> Solver:
    return Solver(rules)
