"""What a code is, and how a guess is answered."""

from math import perm
from typing import Annotated, Literal, NamedTuple

Code = tuple[int, ...]
# Keys are only counted, or each marks its own hole. With `position_counted`, a peg of
# the code earns a mark only once.
Feedback = Literal["counted", "position", "position_counted"]

VACANT = 0  # the peg that stands for a hole left empty on purpose

# The keys that answer a guess.
BLACK = "B"
WHITE = "W"
CROSS = "X"
NO_KEY = "."

LARGEST_NUMBER = 2**32 - 1
SHORT_NUMBERS = 999_999  # the largest that is drawn by chance
GameNumber = Annotated[int, range(LARGEST_NUMBER + 1)]


class Rules(NamedTuple):
    """The settings of one kind of game: its board size, colours and options."""

    name: str
    colours: int = 6
    holes: int = 4
    rows: int = 10
    vacant: bool = False
    feedback: Feedback = "counted"
    seconds: int = 0  # the limit of a timed game; 0 if there is none
    repeats: bool = True  # a secret may hold one peg twice; a guess always may

    @property
    def pegs(self) -> range:
        """The values that a hole can hold: each colour, and VACANT if it is allowed."""
        return range(VACANT if self.vacant else 1, self.colours + 1)

    @property
    def code_count(self) -> int:
        """The number of different guesses that the rules allow."""
        return int(len(self.pegs) ** self.holes)

    @property
    def secret_count(self) -> int:
        """The number of codes that can be the secret."""
        return self.code_count if self.repeats else perm(len(self.pegs), self.holes)

    @property
    def switches(self) -> dict[str, bool]:
        """A dict of whether each rule option is on, keyed by its name in skin files."""
        return {
            "unique": not self.repeats,
            "vacant": self.vacant,
            "marks": self.feedback != "counted",
            "clock": self.seconds > 0,
        }

    @property
    def spelling(self) -> str:
        """A name that lists every setting, such as 4x8x12-unique-vacant-marks-30s."""
        words = [f"{self.holes}x{self.colours}x{self.rows}"]
        if not self.repeats:
            words.append("unique")
        if self.vacant:
            words.append("vacant")
        if self.feedback != "counted":
            words.append("marks")
        if self.feedback == "position_counted":
            words.append("once")
        if self.seconds:
            words.append(f"{self.seconds}s")
        return "-".join(words)

    @property
    def key(self) -> str:
        """The name that identifies these rules in saved data.

        It does not depend on the name that a skin gives them.
        """
        all_but_name = self[1:]
        return _BUILT_IN_NAMES.get(all_but_name) or self.spelling

    def code_at(self, index: int) -> Code:
        """Return the code at this index in the sorted list of all codes."""
        pegs = self.pegs
        base = len(pegs)
        powers = reversed(range(self.holes))
        return tuple(pegs[index // base**power % base] for power in powers)

    def code_of_game(self, number: int) -> Code:
        """Return the secret code that belongs to a game number.

        People share game numbers, so the result for a number must never change.
        """
        index = scramble(number) % self.secret_count
        if self.repeats:
            return self.code_at(index)
        unused = list(self.pegs)
        code = []
        for _ in range(self.holes):
            index, place = divmod(index, len(unused))
            code.append(unused.pop(place))
        return tuple(code)

    def number_of(self, secret: Code, first: int) -> int:
        """Return the lowest game number, from `first` up, that has this secret code.

        The search tries about as many numbers as there are possible secrets.
        """
        index = self._index_of(secret)
        secret_count = self.secret_count
        number = first
        while scramble(number) % secret_count != index:
            number += 1
        return number

    def allows(self, secret: tuple[int | None, ...]) -> bool:
        """Return whether a secret may hold these pegs. None is an unfilled hole."""
        pegs = [peg for peg in secret if peg is not None]
        return self.repeats or len(set(pegs)) == len(pegs)

    def parse_secret(self, text: str) -> Code:
        """Read a code that can be the secret, or raise ValueError."""
        code = self.parse_code(text)
        if not self.allows(code):
            raise ValueError(
                f"'{text}' is not a code of {self.name}: its digits must all differ"
            )
        return code

    def parse_code(self, text: str) -> Code:
        """Read a code from its digits, or raise ValueError."""
        pegs = self.pegs
        digits = {str(peg) for peg in pegs}
        if len(text) != self.holes or not digits.issuperset(text):
            advice = f"give {self.holes} digits, each from {pegs[0]} to {pegs[-1]}"
            raise ValueError(f"'{text}' is not a code of {self.name}: {advice}")
        return tuple(map(int, text))

    def parse_draft(self, text: str) -> tuple[int | None, ...]:
        """Parse a partly filled row, such as `12.4`, or raise ValueError.

        A dot is an empty hole, as `spell` writes it. An empty string is an empty row.
        """
        text = text or "." * self.holes
        self.parse_code(text.replace(".", "1"))  # only to check it
        return tuple(None if peg == "." else int(peg) for peg in text)

    def score(self, code: Code, guess: Code) -> str:
        """Return the key pegs that a guess earns, as one character for each hole."""
        unmatched = [
            hidden for hidden, peg in zip(code, guess, strict=True) if hidden != peg
        ]
        keys = []
        for hidden, peg in zip(code, guess, strict=True):
            if peg == hidden:
                keys.append(BLACK)
            elif self.feedback == "position":
                keys.append(WHITE if peg in code else CROSS)
            elif peg in unmatched:
                unmatched.remove(peg)
                keys.append(WHITE)
            else:
                keys.append(CROSS)
        if self.feedback == "counted":
            return "".join(sorted(keys)).replace(CROSS, NO_KEY)
        return "".join(keys)

    def _index_of(self, secret: Code) -> int:
        """Return the index from which `code_of_game` makes this secret."""
        least_significant_first = secret[::-1] if self.repeats else secret
        unused = list(self.pegs)
        index = 0
        weight = 1
        for peg in least_significant_first:
            index += unused.index(peg) * weight
            weight *= len(unused)
            if not self.repeats:
                unused.remove(peg)
        return index


BUILT_IN = {
    "game1": Rules("game1"),
    "game2": Rules("game2", vacant=True),
    "wohle": Rules("wohle", colours=8, feedback="position", seconds=30),
}
_BUILT_IN_NAMES = {rules[1:]: name for name, rules in BUILT_IN.items()}


def spell(pegs: tuple[int | None, ...]) -> str:
    """Write a row as digits, with a dot for each empty hole."""
    return "".join("." if peg is None else str(peg) for peg in pegs)


def scramble(number: int) -> int:
    """Hash a number with SplitMix64, which gives the same result in every Python."""
    mask = 2**64 - 1
    mixed = (number + 0x9E3779B97F4A7C15) & mask
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & mask
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & mask
    return mixed ^ (mixed >> 31)
