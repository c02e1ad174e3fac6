"""What a code is, and how a guess is answered."""

from itertools import count
from math import perm
from typing import Annotated, Literal, NamedTuple

Code = tuple[int, ...]
Feedback = Literal["counted", "position", "position_counted"]

VACANT = 0
BLACK, WHITE, CROSS, NO_KEY = "B", "W", "X", "."
LARGEST_NUMBER = 2**32 - 1
SHORT_NUMBERS = 999_999  # the largest that is drawn by chance
GameNumber = Annotated[int, range(LARGEST_NUMBER + 1)]


class Rules(NamedTuple):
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
        """All that a hole can hold."""
        return range(VACANT if self.vacant else 1, self.colours + 1)

    @property
    def code_count(self) -> int:
        """Of all that can be guessed."""
        return int(len(self.pegs) ** self.holes)

    @property
    def secret_count(self) -> int:
        return self.code_count if self.repeats else perm(len(self.pegs), self.holes)

    @property
    def switches(self) -> dict[str, bool]:
        """What they have besides their sizes, by the names that skins use."""
        marks, clock = self.feedback != "counted", self.seconds > 0
        return {
            "unique": not self.repeats,
            "vacant": self.vacant,
            "marks": marks,
            "clock": clock,
        }

    @property
    def spelling(self) -> str:
        """A name that says all about them, such as 4x8x12-unique-vacant-marks-30s."""
        endings = {
            "-unique": not self.repeats,
            "-vacant": self.vacant,
            "-marks": self.feedback != "counted",
            "-once": self.feedback == "position_counted",
            f"-{self.seconds}s": self.seconds,
        }
        return f"{self.holes}x{self.colours}x{self.rows}" + "".join(
            filter(endings.get, endings)
        )

    @property
    def key(self) -> str:
        """The name in saved data. Equal rules have one key, whatever a skin calls them."""
        return _BUILT_IN_NAMES.get(self[1:]) or self.spelling

    def code_at(self, index: int) -> Code:
        """The code at this place in ascending order."""
        base = len(self.pegs)
        return tuple(
            self.pegs[index // base**power % base]
            for power in reversed(range(self.holes))
        )

    def code_of_game(self, number: int) -> Code:
        """The secret of a numbered game. People share these numbers, so this never changes."""
        index = scramble(number) % self.secret_count
        if self.repeats:
            return self.code_at(index)
        unused, code = list(self.pegs), []
        for _ in range(self.holes):
            index, place = divmod(index, len(unused))
            code.append(unused.pop(place))
        return tuple(code)

    def number_of(self, secret: Code, first: int) -> int:
        """The first game from that number on that has this secret. It tries about one for each code."""
        index, secrets = self._index_of(secret), self.secret_count
        return next(
            number for number in count(first) if scramble(number) % secrets == index
        )

    def allows(self, secret: tuple[int | None, ...]) -> bool:
        """Whether a secret may hold these pegs. None is a hole that is still to be filled."""
        pegs = [peg for peg in secret if peg is not None]
        return self.repeats or len(set(pegs)) == len(pegs)

    def parse_secret(self, text: str) -> Code:
        code = self.parse_code(text)
        if not self.allows(code):
            raise ValueError(
                f"'{text}' is not a code of {self.name}: its digits must all differ"
            )
        return code

    def parse_code(self, text: str) -> Code:
        if len(text) != self.holes or not set(text) <= set(map(str, self.pegs)):
            advice = (
                f"give {self.holes} digits, each from {self.pegs[0]} to {self.pegs[-1]}"
            )
            raise ValueError(f"'{text}' is not a code of {self.name}: {advice}")
        return tuple(map(int, text))

    def parse_draft(self, text: str) -> tuple[int | None, ...]:
        """A row as `spell` writes it, with a dot for each empty hole. No text is an empty row."""
        text = text or "." * self.holes
        self.parse_code(text.replace(".", "1"))
        return tuple(None if peg == "." else int(peg) for peg in text)

    def score(self, code: Code, guess: Code) -> str:
        """The key pegs that a guess earns, one character for each hole."""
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
        """What `code_of_game` makes this secret from."""
        unused, index, weight = list(self.pegs), 0, 1
        for peg in reversed(secret) if self.repeats else secret:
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
    return "".join("." if peg is None else str(peg) for peg in pegs)


def scramble(number: int) -> int:
    """SplitMix64's output for a seed: unlike `random`, the same in every Python."""
    mask = 2**64 - 1
    mixed = (number + 0x9E3779B97F4A7C15) & mask
    mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & mask
    mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & mask
    return mixed ^ mixed >> 31
