"""Knuth's strategy. A set of codes is an integer, whose bit i stands for `rules.code_at(i)`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice, product
from operator import and_

from retro.game.game import Row
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE, Code, Rules, scramble

# The bits that one hint may work through. Past this, a sample of the possible codes stands for them all.
BUDGET = 400_000_000
OPERATION_COST = 2000  # what any operation costs besides its bits, in bits
SMALLEST_SAMPLE = 32
ALWAYS_EXACT = 4096  # codes, up to which a review leaves nothing out
REVIEW_SAMPLE = 48

Marks = tuple[int, int, int]  # the sets that give black, white and a cross at one hole


class Solver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.everything = (1 << rules.code_count) - 1
        holes = rules.holes
        self._at = [
            {peg: self._codes_with(hole, peg) for peg in rules.pegs}
            for hole in range(holes)
        ]
        self._at_least = {
            peg: self._tally(at[peg] for at in self._at) for peg in rules.pegs
        }
        self._secrets = self.everything
        for at_least in () if rules.repeats else self._at_least.values():
            self._secrets &= ~at_least[2]
        # Every way of grouping codes or guesses gives one set for each answer, in this order.
        self._answers = [
            "".join(keys) for keys in product((BLACK, WHITE, CROSS), repeat=holes)
        ]
        if rules.feedback == "counted":
            counts = (
                (blacks, whites)
                for blacks in range(holes + 1)
                for whites in range(holes + 1 - blacks)
            )
            self._answers = [
                (BLACK * black + WHITE * white).ljust(holes, NO_KEY)
                for black, white in counts
            ]
        self._affordable = BUDGET // (
            len(self._answers) * (rules.code_count + OPERATION_COST)
        )

    def possible(self, rows: Iterable[Row]) -> int:
        """The codes that would have given these answers."""
        codes = self._secrets
        for pegs, keys in rows:
            if self.rules.feedback == "counted":
                codes &= self._by_counts(pegs)[self._answers.index(keys)]
            else:
                for hole, key in enumerate(keys):
                    codes &= self._codes_marking(pegs, hole)[
                        (BLACK, WHITE, CROSS).index(key)
                    ]
        return codes

    def next_guess(self, rows: Sequence[Row]) -> Code:
        return self.best_guess(
            self.possible(rows), frozenset(peg for row in rows for peg in row.pegs)
        )

    def solve(self, secret: Code) -> tuple[Row, ...]:
        """The strategy's whole game, with no limit on its rows."""
        rows: tuple[Row, ...] = ()
        while not rows or rows[-1].pegs != secret:
            guess = self.next_guess(rows)
            rows += (Row(guess, self.rules.score(secret, guess)),)
        return rows

    def best_guess(self, codes: int, played: frozenset[int]) -> Code:
        """The smallest worst case; ties go to a code that is still possible, then to the lowest.

        The work goes by guess or by code, whichever there are fewer of.
        """
        count = codes.bit_count()
        if count <= 2:
            return self._lowest(codes)
        most = min(count, self._affordable)
        if guesses := self._few_guesses(played, most):
            return min(guesses, key=lambda guess: self._rank(guess, codes))
        if most < min(count, SMALLEST_SAMPLE):
            return self._sample(codes, 1)[0]
        best = self._least_worst(self._sample(codes, most))
        return self._lowest(best & codes or best)

    def fewest_on_average(
        self, codes: int, played: frozenset[int]
    ) -> tuple[Code, bool]:
        """The guess that leaves the fewest codes on average, and whether a sample had to stand for them."""
        count = codes.bit_count()
        if count <= 2:
            return self._lowest(codes), False
        most = (
            count
            if self.rules.code_count <= ALWAYS_EXACT
            else min(count, REVIEW_SAMPLE)
        )
        if guesses := self._few_guesses(played, most):
            ranks = {
                each: (self.mean_left(codes, each), not self._holds(codes, each))
                for each in guesses
            }
            return min(ranks, key=ranks.__getitem__), False
        best = self._least_squares(
            self._sample(codes, most) if most < count else self.some_of(codes, count)
        )
        return self._lowest(best & codes or best), most < count

    def mean_left(self, codes: int, guess: Code) -> float:
        """How many of these codes would still fit after the guess, on average over them all."""
        squares = sum(
            part.bit_count() ** 2 for part in self.split(codes, guess).values()
        )
        return squares / max(1, codes.bit_count())

    def some_of(self, codes: int, most: int) -> list[Code]:
        """The lowest."""
        ones = islice(re.finditer("1", f"{codes:b}"[::-1]), most)
        return [self.rules.code_at(one.start()) for one in ones]

    def split(self, codes: int, guess: Code) -> dict[str, int]:
        """The codes, by the answer that each gives to the guess."""
        groups = zip(self._answers, self._codes_by_answer(guess), strict=True)
        return {keys: part for keys, group in groups if (part := group & codes)}

    def guesses_needed(self, rows: tuple[Row, ...] = ()) -> Iterator[int]:
        """For every code, how many guesses the strategy takes. It keeps no sets, which may be large."""
        guess = self.next_guess(rows)
        for keys in list(self.split(self.possible(rows), guess)):
            if keys == BLACK * self.rules.holes:
                yield len(rows) + 1
            else:
                yield from self.guesses_needed((*rows, Row(guess, keys)))

    def _counters(self, codes: Sequence[Code]) -> list[list[int]]:
        """How many of the codes give each answer, for all guesses at once.

        Each answer has a binary counter whose digits are sets: digit n holds the guesses for which bit n
        of the count is 1.
        """
        counters = [[0] * len(codes).bit_length() for _ in self._answers]
        for code in codes:
            for counter, guesses in zip(
                counters, self._guesses_by_answer(code), strict=True
            ):
                digit, carry = 0, guesses  # as `_add` does, without the cost of a call
                while carry:
                    counter[digit], carry = (
                        counter[digit] ^ carry,
                        counter[digit] & carry,
                    )
                    digit += 1
        return counters

    def _least_squares(self, codes: Sequence[Code]) -> int:
        """The set of guesses with the least sum of the squares of their answers' counts."""
        total = [0] * (len(codes) ** 2).bit_length()
        for counter in self._counters(codes):
            for (place, one), (other_place, other) in product(
                enumerate(counter), repeat=2
            ):
                _add(total, one & other, place + other_place)
        best = self.everything
        for digit in reversed(total):
            best = best & ~digit or best
        return best

    def _holds(self, codes: int, guess: Code) -> bool:
        return bool(
            reduce(
                and_, (at[peg] for at, peg in zip(self._at, guess, strict=True)), codes
            )
        )

    def _least_worst(self, codes: Sequence[Code]) -> int:
        """The set of guesses whose commonest answer is the rarest."""
        counters = self._counters(codes)
        # From the top digit down, keep the guesses whose largest count can have a 0 there.
        best, leading = self.everything, [self.everything] * len(counters)
        for digit in reversed(range(len(counters[0]))):
            ones = [
                lead & counter[digit]
                for lead, counter in zip(leading, counters, strict=True)
            ]
            zeros = best
            for guesses in ones:
                zeros &= ~guesses
            best, leading = (zeros, leading) if zeros else (best, ones)
        return best

    def _few_guesses(self, played: frozenset[int], most: int) -> list[Code]:
        """All that are worth trying, or none if there are more than `most`."""
        unplayed = [peg for peg in self.rules.pegs if peg not in played]
        guesses = list(islice(self._distinct_guesses((), unplayed), most + 1))
        return guesses if len(guesses) <= most else []

    def _distinct_guesses(self, start: Code, unplayed: list[int]) -> Iterator[Code]:
        """Lowest first. Colours that were never played are alike, so only the lowest of them is tried."""
        if len(start) == self.rules.holes:
            yield start
            return
        for peg in self.rules.pegs:
            if peg not in unplayed[1:]:
                yield from self._distinct_guesses(
                    (*start, peg), [p for p in unplayed if p != peg]
                )

    def _rank(self, guess: Code, codes: int) -> tuple[int, bool]:
        parts = self.split(codes, guess)
        return max(map(int.bit_count, parts.values())), BLACK * len(guess) not in parts

    def _codes_by_answer(self, guess: Code) -> list[int]:
        if self.rules.feedback == "counted":
            return self._by_counts(guess)
        return self._by_marks(
            self._codes_marking(guess, hole) for hole in range(len(guess))
        )

    def _guesses_by_answer(self, code: Code) -> list[int]:
        if self.rules.feedback == "counted":
            return self._by_counts(
                code
            )  # counts are the same with code and guess exchanged
        return self._by_marks(
            self._guesses_marked(code, hole) for hole in range(len(code))
        )

    def _by_counts(self, pegs: Code) -> list[int]:
        in_place = self._tally(at[peg] for at, peg in zip(self._at, pegs, strict=True))
        # The n-th peg of a colour earns a key if the other row has at least n of that colour.
        keyed = self._tally(
            self._at_least[peg][pegs[: hole + 1].count(peg)]
            for hole, peg in enumerate(pegs)
        )
        blacks, keys = (
            [sets[n] ^ sets[n + 1] for n in range(len(pegs) + 1)]
            for sets in (in_place, keyed)
        )
        return [
            exactly & total for n, exactly in enumerate(blacks) for total in keys[n:]
        ]

    def _by_marks(self, holes: Iterable[Marks]) -> list[int]:
        groups = [self.everything]
        for marks in holes:
            groups = [group & marked for group in groups for marked in marks]
        return groups

    def _codes_marking(self, guess: Code, hole: int) -> Marks:
        peg = guess[hole]
        at_least = self._at_least[peg]
        present = at_least[1]
        if self.rules.feedback == "position_counted":
            # Earlier pegs of this colour, and later ones that are in place, are served first.
            later = self._tally(
                self._at[h][peg] for h in range(hole + 1, len(guess)) if guess[h] == peg
            )
            enough = at_least[guess[:hole].count(peg) + 1 :]
            present = sum(
                (later[n] ^ later[n + 1]) & enough[n] for n in range(len(later) - 1)
            )
        return self._marks(self._at[hole][peg], present)

    def _guesses_marked(self, code: Code, hole: int) -> Marks:
        present = 0
        for peg in set(code):
            guesses = self._at[hole][peg]
            if self.rules.feedback == "position_counted":
                first = (
                    h
                    for h in range(len(code))
                    if h < hole or (h > hole and code[h] == peg)
                )
                served = [*self._tally(self._at[h][peg] for h in first), 0]
                guesses &= ~served[code.count(peg)]
            present |= guesses
        return self._marks(self._at[hole][code[hole]], present)

    def _marks(self, black: int, present: int) -> Marks:
        return black, (present | black) ^ black, self.everything ^ (present | black)

    def _tally(self, sets: Iterable[int]) -> list[int]:
        """Item n holds the codes that are in at least n of the sets; the last item is empty."""
        at_least = [self.everything, 0]
        for codes in sets:
            for n in range(len(at_least) - 1, 0, -1):
                at_least[n] |= at_least[n - 1] & codes
            at_least.append(0)
        return at_least

    def _sample(self, codes: int, size: int) -> list[Code]:
        """Different codes of the set, from scattered places. It must have that many."""
        bits = bytearray(f"{codes:b}"[::-1], "ascii")
        indexes = []
        for number in range(size):
            index = bits.find(b"1", scramble(number) % len(bits))
            indexes.append(index if index >= 0 else bits.index(b"1"))
            bits[indexes[-1]] = 0
        return [self.rules.code_at(index) for index in indexes]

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


def _add(counter: list[int], carry: int, digit: int) -> None:
    """Add 2 to the power of `digit`, for each guess in the set `carry`."""
    while carry:
        counter[digit], carry = counter[digit] ^ carry, counter[digit] & carry
        digit += 1


@lru_cache(maxsize=4)
def solver_for(rules: Rules) -> Solver:
    return Solver(rules)
