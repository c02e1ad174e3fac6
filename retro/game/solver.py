"""Finds good guesses, by Knuth's strategy.

A set of codes is stored as a bit mask: an integer whose bit i stands for
`rules.code_at(i)`. So one `&` or `|` works on all codes at once. A set of guesses is
stored in the same way.

A "counter" holds one number for each possible guess, in bit-sliced form. It is a list
of sets, in which item n is the set of guesses whose number has bit n set.

An "answer" is the string of key pegs that a guess earns. A "mark" is the key peg for
one hole, under rules that answer each hole separately.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, product

from retro.game.game import Row
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE, Code, Rules, scramble

# The bits that one hint may work through. Past this, a sample of the possible codes
# stands for them all.
BUDGET = 400_000_000
OPERATION_COST = 2000  # what any operation costs besides its bits, in bits
SMALLEST_SAMPLE = 32
ALWAYS_EXACT = 4096  # codes, up to which a review leaves nothing out
REVIEW_SAMPLE = 48

_MARKS = (BLACK, WHITE, CROSS)
Marks = tuple[int, int, int]  # the sets that give each of those at one hole


class Solver:
    """Works out possible codes and good guesses, for one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.everything = (1 << rules.code_count) - 1
        # `_at[hole][peg]` is the set of codes that have that peg in that hole.
        self._at = [
            {peg: self._codes_with(hole, peg) for peg in rules.pegs}
            for hole in range(rules.holes)
        ]
        # `_at_least[peg][n]` is the set of codes that have that peg n times or more.
        self._at_least = {
            peg: self._tally(at[peg] for at in self._at) for peg in rules.pegs
        }
        self._secrets = self.everything
        if not rules.repeats:
            for at_least in self._at_least.values():
                self._secrets &= ~at_least[2]
        # Whatever groups codes or guesses gives a set for each answer, in this order.
        self._answers = _all_answers(rules)
        self._win = BLACK * rules.holes
        cost_per_code = len(self._answers) * (rules.code_count + OPERATION_COST)
        self._affordable_codes = BUDGET // cost_per_code
        self._reviewed_codes = rules.code_count
        if rules.code_count > ALWAYS_EXACT:
            self._reviewed_codes = min(REVIEW_SAMPLE, self._affordable_codes)

    def possible(self, rows: Iterable[Row]) -> int:
        """Return the set of secret codes that are consistent with all these rows."""
        codes = self._secrets
        for pegs, keys in rows:
            if self.rules.feedback == "counted":
                codes &= self._by_counts(pegs)[self._answers.index(keys)]
            else:
                for hole, key in enumerate(keys):
                    codes &= self._codes_marking(pegs, hole)[_MARKS.index(key)]
        return codes

    def next_guess(self, rows: Sequence[Row]) -> Code:
        """Return the strategy's guess after these rows."""
        played = frozenset(peg for row in rows for peg in row.pegs)
        return self.best_guess(self.possible(rows), played)

    def solve(self, secret: Code) -> tuple[Row, ...]:
        """Return the rows that the solver plays to break a secret, however many."""
        rows: tuple[Row, ...] = ()
        while not rows or rows[-1].pegs != secret:
            guess = self.next_guess(rows)
            rows += (Row(guess, self.rules.score(secret, guess)),)
        return rows

    def best_guess(self, codes: int, played: frozenset[int]) -> Code:
        """Return the guess that leaves the fewest of `codes` in the worst case.

        Ties go to a code that is still possible, and then to the lowest. `played` has
        the colours that were used so far. The search loops over the guesses or over the
        codes, whichever are fewer. Under large rules it uses a sample of the codes.
        """
        count = codes.bit_count()
        if count <= 2:
            return self._lowest(codes)
        sample_size = min(count, self._affordable_codes)
        guesses = self._few_guesses(played, sample_size)
        if guesses:
            return min(guesses, key=lambda guess: self._rank_at_worst(guess, codes))
        if sample_size < min(count, SMALLEST_SAMPLE):
            # So small a sample says too little, and any possible code will do.
            return self._sample(codes, 1)[0]
        best = self._least_worst(self._sample(codes, sample_size))
        return self._break_tie(best, codes)

    def fewest_on_average(self, codes: int, played: frozenset[int]) -> Code:
        """Return the guess that leaves the fewest of `codes` possible, on average.

        Under large rules this is estimated from a sample of the codes. The sample is
        smaller than for a hint, because a review calls this for every row of a game.
        """
        count = codes.bit_count()
        if count <= 2:
            return self._lowest(codes)
        sample_size = min(count, self._reviewed_codes)
        guesses = self._few_guesses(played, sample_size)
        if guesses:
            return min(guesses, key=lambda guess: self._rank_on_average(guess, codes))
        if sample_size < min(count, SMALLEST_SAMPLE):
            return self._sample(codes, 1)[0]
        best = self._least_squares(self._sample(codes, sample_size))
        return self._break_tie(best, codes)

    def mean_left(self, codes: int, guess: Code) -> float:
        """Return how many of `codes` are still possible after a guess, on average.

        If the guess wins, it counts as leaving none.
        """
        parts = self.split(codes, guess)
        parts.pop(self._win, None)
        squares = sum(part.bit_count() ** 2 for part in parts.values())
        return squares / max(1, codes.bit_count())

    def holds(self, codes: int, code: Code) -> bool:
        """Return whether a code is in a set."""
        for at, peg in zip(self._at, code, strict=True):
            codes &= at[peg]
        return codes != 0

    def split(self, codes: int, guess: Code) -> dict[str, int]:
        """Divide a set of codes by the answer that each gives to the guess."""
        if self.rules.feedback == "counted":
            groups = zip(self._answers, self._by_counts(guess), strict=True)
            return {keys: part for keys, group in groups if (part := group & codes)}
        # Hole by hole, since most rows of marks soon turn out to fit no code.
        parts = {"": codes}
        for hole in range(len(guess)):
            marks = list(zip(_MARKS, self._codes_marking(guess, hole), strict=True))
            parts = {
                keys + mark: part
                for keys, so_far in parts.items()
                for mark, group in marks
                if (part := so_far & group)
            }
        return parts

    def guesses_needed(self, rows: tuple[Row, ...] = ()) -> Iterator[int]:
        """Yield the solver's total guess count for each secret that fits `rows`."""
        guess = self.next_guess(rows)
        # Only the answers are kept, since the sets may be large.
        answers = list(self.split(self.possible(rows), guess))
        for keys in answers:
            if keys == self._win:
                yield len(rows) + 1
            else:
                yield from self.guesses_needed((*rows, Row(guess, keys)))

    # Trying guesses one by one, while few are worth it

    def _few_guesses(self, played: frozenset[int], most: int) -> list[Code]:
        """List the guesses worth trying, or return [] if there are more than `most`."""
        unplayed = [peg for peg in self.rules.pegs if peg not in played]
        guesses = list(islice(self._distinct_guesses((), unplayed), most + 1))
        return guesses if len(guesses) <= most else []

    def _distinct_guesses(self, start: Code, unplayed: list[int]) -> Iterator[Code]:
        """Yield the guesses that begin with `start`, skipping equivalent ones.

        Colours that have never been played are interchangeable, so each hole tries only
        the lowest of them. The guesses come in ascending order.
        """
        if len(start) == self.rules.holes:
            yield start
            return
        for peg in self.rules.pegs:
            if peg not in unplayed[1:]:
                still_unplayed = [other for other in unplayed if other != peg]
                yield from self._distinct_guesses((*start, peg), still_unplayed)

    def _rank_at_worst(self, guess: Code, codes: int) -> tuple[int, bool]:
        """Return a sort key for a guess: the most codes that it can leave possible.

        On a tie, a guess that might win sorts first.
        """
        parts = self.split(codes, guess)
        most_left = max(map(int.bit_count, parts.values()))
        return most_left, self._win not in parts

    def _rank_on_average(self, guess: Code, codes: int) -> tuple[float, bool]:
        """Return a sort key for a guess: the mean number of codes that it leaves.

        On a tie, a guess that might win sorts first.
        """
        return self.mean_left(codes, guess), not self.holds(codes, guess)

    # Trying all guesses at once, code by code

    def _counters(self, codes: Sequence[Code]) -> list[list[int]]:
        """Count, for every answer and every guess, the codes that give that answer.

        Return one counter for each answer. The module's docstring describes counters.
        """
        digits = len(codes).bit_length()
        counters = [[0] * digits for _ in self._answers]
        for code in codes:
            groups = self._guesses_by_answer(code)
            for counter, carry in zip(counters, groups, strict=True):
                # As `_add` does, without the cost of a call.
                digit = 0
                while carry:
                    before = counter[digit]
                    counter[digit] = before ^ carry
                    carry &= before
                    digit += 1
        return counters

    def _least_worst(self, codes: Sequence[Code]) -> int:
        """Return the set of guesses that leave the fewest codes in the worst case."""
        counters = self._counters(codes)
        best = self.everything
        # For each answer, the guesses for which its count may still be the largest.
        leading = [self.everything] * len(counters)
        # From the top digit down, keep the guesses whose largest count has a 0 there.
        for digit in reversed(range(len(counters[0]))):
            with_one = [
                lead & counter[digit]
                for lead, counter in zip(leading, counters, strict=True)
            ]
            with_zero = best
            for guesses in with_one:
                with_zero &= ~guesses
            if with_zero:
                best = with_zero
            else:
                leading = with_one
        return best

    def _least_squares(self, codes: Sequence[Code]) -> int:
        """Return the set of guesses that leave the fewest of `codes` on average.

        Each guess splits the codes into groups, by answer. The best guesses have the
        lowest sum of squared group sizes, not counting the group that wins.
        """
        counters = self._counters(codes)
        del counters[self._answers.index(self._win)]
        total = [0] * (len(codes) ** 2).bit_length()
        for counter in counters:
            # Long multiplication of the counter by itself.
            for place, digit in enumerate(counter):
                for other_place, other_digit in enumerate(counter):
                    _add(total, digit & other_digit, place + other_place)
        best = self.everything
        for digit in reversed(total):
            with_zero = best & ~digit
            if with_zero:
                best = with_zero
        return best

    def _break_tie(self, guesses: int, codes: int) -> Code:
        """Return the lowest of `guesses`, preferring those that are also in `codes`."""
        able_to_win = guesses & codes
        return self._lowest(able_to_win or guesses)

    # Grouping by answer

    def _guesses_by_answer(self, code: Code) -> list[int]:
        """Group all guesses by the answer that they get if `code` is the secret."""
        if self.rules.feedback == "counted":
            # Counts are the same with code and guess exchanged.
            return self._by_counts(code)
        holes = range(len(code))
        return self._by_marks(self._guesses_marked(code, hole) for hole in holes)

    def _by_counts(self, pegs: Code) -> list[int]:
        """Group all codes by how many black and white keys they give this guess."""
        in_place = (at[peg] for at, peg in zip(self._at, pegs, strict=True))
        # A colour's n-th peg earns a key if the other row has n of it or more.
        keyed = (
            self._at_least[peg][pegs[: hole + 1].count(peg)]
            for hole, peg in enumerate(pegs)
        )
        by_blacks = _exactly(self._tally(in_place))
        by_keys = _exactly(self._tally(keyed))
        return [
            with_blacks & with_keys
            for blacks, with_blacks in enumerate(by_blacks)
            for with_keys in by_keys[blacks:]
        ]

    def _by_marks(self, holes: Iterable[Marks]) -> list[int]:
        """Combine each hole's black, white and cross sets into one set per answer."""
        groups = [self.everything]
        for marks in holes:
            groups = [group & marked for group in groups for marked in marks]
        return groups

    def _codes_marking(self, guess: Code, hole: int) -> Marks:
        """Group all codes by the mark that they give to one hole of a guess."""
        peg = guess[hole]
        at_least = self._at_least[peg]
        if self.rules.feedback != "position_counted":
            return self._marks(self._at[hole][peg], at_least[1])
        # Earlier pegs of this colour are served first, and later ones in their place.
        earlier = guess[:hole].count(peg)
        later_holes = (
            each for each in range(hole + 1, len(guess)) if guess[each] == peg
        )
        later_in_place = self._tally(self._at[each][peg] for each in later_holes)
        present = 0
        for later, codes in enumerate(_exactly(later_in_place)):
            present |= codes & at_least[earlier + later + 1]
        return self._marks(self._at[hole][peg], present)

    def _guesses_marked(self, code: Code, hole: int) -> Marks:
        """Group all guesses by the mark that a code gives to one of their holes."""
        present = 0
        for peg in set(code):
            guesses = self._at[hole][peg]
            if self.rules.feedback == "position_counted":
                guesses &= ~self._guesses_using_up(code, hole, peg)
            present |= guesses
        return self._marks(self._at[hole][code[hole]], present)

    def _guesses_using_up(self, code: Code, hole: int, peg: int) -> int:
        """Return the guesses in which other holes use up the code's pegs of a colour.

        Each peg of the code earns only one mark. So in these guesses the colour `peg`
        cannot earn a white mark in `hole`.
        """
        served_first = (
            self._at[other][peg]
            for other in range(len(code))
            if other < hole or (other > hole and code[other] == peg)
        )
        served = [*self._tally(served_first), 0]
        return served[code.count(peg)]

    def _marks(self, black: int, present: int) -> Marks:
        """Return the three sets that get a black, a white and a cross mark at a hole.

        `black` is the set in which that hole's peg matches. `present` is the set in
        which the peg's colour is found somewhere in the code.
        """
        keyed = present | black
        return black, keyed ^ black, self.everything ^ keyed

    # Sets of codes

    def _tally(self, sets: Iterable[int]) -> list[int]:
        """Return a list whose item n has the codes that are in at least n of the sets.

        Its last item is empty.
        """
        at_least = [self.everything, 0]
        for codes in sets:
            for n in range(len(at_least) - 1, 0, -1):
                at_least[n] |= at_least[n - 1] & codes
            at_least.append(0)
        return at_least

    def _sample(self, codes: int, size: int) -> list[Code]:
        """Return `size` different codes, picked from all over the set `codes`.

        The set must have at least that many. The same set always gives the same sample.
        """
        bits = bytearray(f"{codes:b}"[::-1], "ascii")  # the lowest first
        sample = []
        for number in range(size):
            index = bits.find(b"1", scramble(number) % len(bits))
            if index < 0:
                index = bits.index(b"1")
            bits[index] = 0
            sample.append(self.rules.code_at(index))
        return sample

    def _codes_with(self, hole: int, peg: int) -> int:
        """Return the set of codes that have this peg in this hole.

        In the bit mask, those codes form runs of ones that repeat at a fixed period.
        """
        pegs = self.rules.pegs
        run: int = len(pegs) ** (self.rules.holes - 1 - hole)
        period = run * len(pegs)
        codes = ((1 << run) - 1) << (run * pegs.index(peg))
        while period < self.rules.code_count:
            codes |= codes << period
            period *= 2
        return codes & self.everything

    def _lowest(self, codes: int) -> Code:
        lowest_bit = codes & -codes
        return self.rules.code_at(lowest_bit.bit_length() - 1)


def _all_answers(rules: Rules) -> list[str]:
    """List every answer (a string of key pegs) that can be written for these rules."""
    holes = rules.holes
    if rules.feedback != "counted":
        return ["".join(keys) for keys in product(_MARKS, repeat=holes)]
    return [
        (BLACK * blacks + WHITE * whites).ljust(holes, NO_KEY)
        for blacks in range(holes + 1)
        for whites in range(holes + 1 - blacks)
    ]


def _exactly(at_least: list[int]) -> list[int]:
    """Convert the "at least n" sets from `Solver._tally` into "exactly n" sets."""
    return [enough ^ more for enough, more in pairwise(at_least)]


def _add(counter: list[int], carry: int, digit: int) -> None:
    """Add 2 to the power of `digit` to a counter, for each guess in the set `carry`."""
    while carry:
        before = counter[digit]
        counter[digit] = before ^ carry
        carry &= before
        digit += 1


@lru_cache(maxsize=4)
def solver_for(rules: Rules) -> Solver:
    """Return a solver for these rules. The last few are cached, as set-up is slow."""
    return Solver(rules)
