"""Parses a replay script into steps, and formats words for a new script."""

import re
from typing import NamedTuple

from retro.content.graphics.geometry import Point, parse_size
from retro.content.problems import as_input_error, unknown
from retro.content.skin.schema.actions import PAD_BUTTONS, parse_key

MAX_BYTES = 64 * 1024 * 1024
LONGEST_WAIT = 10**7  # seconds
# Each step, with what follows it.
USAGE = {
    "click": "TARGET",
    "double-click": "TARGET",
    "right-click": "TARGET",
    "press": "TARGET",
    "release": "TARGET",
    "move": "TARGET",
    "right-press": "TARGET",
    "right-release": "TARGET",
    "shift-press": "TARGET",
    "touch": "TARGET",
    "tap": "TARGET",
    "let-go": "",
    "close": "",
    "stop": "",
    "renew": "",
    "refocus": "",
    "deliberate": "",
    "state": "",
    "drag": "TARGET TARGET",
    "wheel": "NOTCHES TARGET",
    "key": "KEY",
    "hold": "KEY",
    "type": "TEXT",
    "pad": "BUTTON",
    "options": "OPTION ...",
    "guess": "CODE",
    "wait": "SECONDS",
    "skin": "NAME [PROFILE]",
    "monitor": "WxH",
    "shot": "FILE",
    "drop": "FILE",
}
_WORD = r"""(?x) \s* (?:
    \#.*                                      # a comment
    | ["“] (?P<double> (?:[^"“”]|"")* ) ["”]  # in which "" is one quote
    | ' (?P<single> [^']* ) ' (?!\S)
    | (?P<bare> \S+ )
)"""
_NUMBER = re.compile(r"-?[0-9]{1,6}")
_SECONDS = r"[0-9]+\.?[0-9]*|\.[0-9]+"
_TOO_MANY_TARGETS = 3  # for any step


class Word(NamedTuple):
    """A word of a script.

    When it says where to click, a bare word is a control's id, and a quoted word is a
    control's label.
    """

    text: str
    quoted: bool = False


Target = Word | Point


class Step(NamedTuple):
    """One line of a script."""

    place: str  # the file and the line, for messages
    name: str
    words: tuple[str, ...]  # those after the name that are no targets
    targets: tuple[Target, ...]


def parse_script(text: str, source: str) -> list[Step]:
    """Return a script's steps. Raise InputError, naming `source`, for a bad line."""
    steps: list[Step] = []
    for number, line in enumerate(text.split("\n"), 1):
        words = _words_of(line)
        if not words:
            continue
        place = f"{source}:{number}"
        with as_input_error(place, ValueError):
            step = _step(place, words[0].text.lower(), words[1:])
            if step.name == "options" and steps:
                raise ValueError("'options' must be the first step")
        steps.append(step)
    return steps


def milliseconds(seconds: str) -> int:
    """Convert the seconds of a `wait` step to milliseconds, or raise ValueError."""
    if not re.fullmatch(_SECONDS, seconds) or float(seconds) > LONGEST_WAIT:
        raise ValueError(
            f"write 'wait SECONDS', with a number from 0 to {LONGEST_WAIT}"
        )
    # By its digits, since a float could come out a millisecond short.
    whole, _, fraction = seconds.partition(".")
    return int(whole or 0) * 1000 + int(f"{fraction}000"[:3])


def spell_target(target: Target) -> str:
    """Format a target for a script: a point as "X Y", and an id unchanged."""
    return f"{target.x} {target.y}" if isinstance(target, Point) else target.text


def is_plain_word(text: str) -> bool:
    """Return whether a text needs no quotes, and cannot be taken for a number."""
    return bool(re.fullmatch(r"[^\W\d][\w.-]*", text))


def quoted(word: str) -> str:
    """Return a word as a script writes it, in quotes if it needs them."""
    if not re.search(r"""[\s"'#]""", word):
        return word
    escaped = word.replace('"', '""')
    return f'"{escaped}"'


def _words_of(line: str) -> list[Word]:
    """Split a line into its words, without its comment."""
    words = []
    for found in re.finditer(_WORD, line):
        if kind := found.lastgroup:
            text = found[kind].replace('""', '"')
            words.append(Word(text, quoted=kind != "bare"))
    return words


def _step(place: str, name: str, words: list[Word]) -> Step:
    """Build a `Step` from its name and arguments. Raise ValueError if invalid."""
    if name not in USAGE:
        raise ValueError(unknown("step", name, USAGE))
    usage = USAGE[name].split()
    first_target = usage.index("TARGET") if "TARGET" in usage else len(words)
    texts = tuple(word.text for word in words[:first_target])
    targets = _targets(words[first_target:])
    if name == "type" and texts:
        texts = (" ".join(texts),)
    if not _fits_usage(name, texts) or len(targets) != usage.count("TARGET"):
        raise ValueError(_how_to_write(name))
    _check_value(name, texts)
    return Step(place, name, texts, targets)


def _how_to_write(name: str) -> str:
    """Return the usage message for a step that was given the wrong arguments."""
    usage = USAGE[name].split()
    advice = f"write '{' '.join((name, *usage))}'"
    if "TARGET" in usage:
        advice += ", where a target is a part's id, a label in quotes, or X Y"
    return advice


def _check_value(name: str, texts: tuple[str, ...]) -> None:
    """Raise ValueError if a step's gamepad button, key or duration is invalid."""
    match name:
        case "pad" if texts[0].lower() not in PAD_BUTTONS:
            raise ValueError(unknown("button", texts[0], PAD_BUTTONS))
        case "key" | "hold":
            parse_key(texts[0])
        case "wait":
            milliseconds(texts[0])


def _fits_usage(name: str, texts: tuple[str, ...]) -> bool:
    """Return whether a step's arguments, other than its targets, match its usage."""
    match name:
        case "options":
            return True
        case "skin":
            return len(texts) in (1, 2)
        case "wheel":
            return len(texts) == 1 and bool(_NUMBER.fullmatch(texts[0]))
        case "monitor":
            return len(texts) == 1 and parse_size(texts[0]) is not None
        case "guess":
            return len(texts) == 1 and texts[0].isdigit()
    return len(texts) == sum(word != "TARGET" for word in USAGE[name].split())


def _targets(words: list[Word]) -> tuple[Target, ...]:
    """Read words as targets. Two numbers in a row are one point."""
    targets: list[Target] = []
    while words and len(targets) < _TOO_MANY_TARGETS:
        if len(words) > 1 and _is_number(words[0]) and _is_number(words[1]):
            targets.append(Point(int(words[0].text), int(words[1].text)))
            words = words[2:]
        else:
            targets.append(words[0])
            words = words[1:]
    return tuple(targets)


def _is_number(word: Word) -> bool:
    return not word.quoted and bool(_NUMBER.fullmatch(word.text))
