"""Replay scripts as text."""

import re
from typing import NamedTuple

from retro.content.graphics.geometry import Point, parse_size
from retro.content.problems import as_input_error, unknown
from retro.content.skin.schema.actions import PAD_BUTTONS, parse_key

MAX_BYTES = 64 * 1024 * 1024
LONGEST_WAIT = 10**7  # seconds
# Each step, with what follows it.
USAGE = {
    **dict.fromkeys(
        ("click", "double-click", "right-click", "press", "release", "move"), "TARGET"
    ),
    **dict.fromkeys(
        ("right-press", "right-release", "shift-press", "touch", "tap"), "TARGET"
    ),
    **dict.fromkeys(
        ("let-go", "close", "stop", "renew", "refocus", "deliberate", "state"), ""
    ),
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
_WORD = r"""\s*(?:#.*|["“]((?:[^"“”]|"")*)["”]|'([^']*)'(?!\S)|(\S+))"""
_NUMBER = re.compile(r"-?[0-9]{1,6}")


class Word(NamedTuple):
    text: str
    quoted: bool = False


Target = Word | Point


class Step(NamedTuple):
    place: str
    name: str
    words: tuple[str, ...]
    targets: tuple[Target, ...]


def parse_script(text: str, source: str) -> list[Step]:
    steps: list[Step] = []
    for number, line in enumerate(text.split("\n"), 1):
        matches = (match for match in re.finditer(_WORD, line) if match.lastindex)
        words = [
            Word(m[m.lastindex or 0].replace('""', '"'), m.lastindex != 3)
            for m in matches
        ]
        if words:
            place = f"{source}:{number}"
            with as_input_error(place, ValueError):
                steps.append(
                    _step(place, words[0].text.lower(), words[1:], first=not steps)
                )
    return steps


def milliseconds(seconds: str) -> int:
    if (
        not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", seconds)
        or float(seconds) > LONGEST_WAIT
    ):
        raise ValueError(
            f"write 'wait SECONDS', with a number from 0 to {LONGEST_WAIT}"
        )
    whole, _, fraction = seconds.partition(".")
    return int(whole or 0) * 1000 + int(f"{fraction}000"[:3])


def spell_target(target: Target) -> str:
    return f"{target.x} {target.y}" if isinstance(target, Point) else target.text


def is_plain_word(text: str) -> bool:
    """Whether a script can hold it without quotes, and not take it for a number."""
    return bool(re.fullmatch(r"[^\W\d][\w.-]*", text))


def quoted(word: str) -> str:
    return (
        '"' + word.replace('"', '""') + '"' if re.search(r"""[\s"'#]""", word) else word
    )


def _step(place: str, name: str, words: list[Word], *, first: bool) -> Step:
    if name not in USAGE:
        raise ValueError(unknown("step", name, USAGE))
    usage = USAGE[name].split()
    plain = words[: usage.index("TARGET")] if "TARGET" in usage else words
    texts, targets = tuple(word.text for word in plain), _targets(words[len(plain) :])
    if name == "type" and texts:
        texts = (" ".join(texts),)
    if not _fits_usage(name, texts) or len(targets) != usage.count("TARGET"):
        advice = (
            ", where a target is a part's id, a label in quotes, or X Y"
            if "TARGET" in usage
            else ""
        )
        raise ValueError(f"write '{' '.join((name, *usage))}'{advice}")
    if name == "options" and not first:
        raise ValueError("'options' must be the first step")
    if name == "pad" and texts[0].lower() not in PAD_BUTTONS:
        raise ValueError(unknown("button", texts[0], PAD_BUTTONS))
    if name in ("key", "hold"):
        parse_key(texts[0])
    if name == "wait":
        milliseconds(texts[0])
    return Step(place, name, texts, targets)


def _fits_usage(name: str, texts: tuple[str, ...]) -> bool:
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
    targets: list[Target] = []
    while words and len(targets) < 3:  # no step takes that many
        if len(words) > 1 and all(
            not word.quoted and _NUMBER.fullmatch(word.text) for word in words[:2]
        ):
            targets.append(Point(int(words[0].text), int(words[1].text)))
            words = words[2:]
        else:
            targets.append(words[0])
            words = words[1:]
    return tuple(targets)
