"""Chiptunes: MML for pyxel's voices, with tones that are described by a few numbers."""

import re
from pathlib import Path
from typing import Annotated, NamedTuple

from retro.content.cache import cached, entry_for_file
from retro.content.files import PACKAGE
from retro.content.problems import Problems, Where, brief, spelt_as, unknown
from retro.content.yaml.files import read_yaml
from retro.content.yaml.schema import Between, Reader

MAX_VOICES = 4
MAX_SECONDS = 30
STOCK_TONES = ("triangle", "square", "pulse", "noise")  # in pyxel's order

Hertz = Annotated[int, Between(20, 11_000)]
Percent = Annotated[int, Between(0, 100)]
Gap = Annotated[int, Between(5, 2000)]
Seconds = Annotated[float, Between(0, 25)]


class Resonance(NamedTuple):
    centre: Hertz
    width: Hertz
    level: Percent = 100


class Tone(NamedTuple):
    """A buzz at this pitch, or else noise, shaped by resonances."""

    resonances: tuple[Resonance, ...]
    pitch: Annotated[int, Between(50, 2000)] | None = None


class Scatter(NamedTuple):
    """Notes at random, such as claps."""

    seconds: Seconds
    notes: tuple[str, ...]
    shortest: Gap
    longest: Gap
    quietest: Percent = 50
    swell: Seconds = 0
    fade: Seconds = 0


class Voice(NamedTuple):
    where: Where
    mml: str
    tone: str = "triangle"
    scatter: Scatter | None = None


class Chiptune(NamedTuple):
    name: str
    voices: tuple[Voice, ...]
    description: str = ""
    level: Annotated[int, Between(0, 150)] = 40  # up to 100, it cannot clip
    tones: dict[str, Tone] = {}

    def __hash__(self) -> int:
        return hash((self.name, self.voices))


def read_chiptune(path: Path) -> Chiptune:
    """Raise InputError with every problem."""
    return cached(
        entry_for_file(path),
        lambda: _read(path),
        {path},
        keep=path.is_relative_to(PACKAGE),
    )


def _read(path: Path) -> Chiptune:
    problems = Problems()
    reader = Reader(problems)
    reader.converters[Chiptune] = lambda node: reader.record(
        Chiptune, node, name=path.stem
    )
    root = read_yaml(path, problems)
    tune: Chiptune | None = reader.attempt(Chiptune, root, None)
    if root is None or tune is None:
        raise problems.error()
    if not (1 <= len(tune.voices) <= MAX_VOICES and len(tune.tones) <= MAX_VOICES):
        problems.add(
            root.where,
            f"a chiptune has 1 to {MAX_VOICES} voices, and at most as many tones",
        )
    tones = (*tune.tones, *STOCK_TONES)
    voices = tuple(
        voice._replace(tone=spelt_as(voice.tone, tones)) for voice in tune.voices
    )
    for voice in voices:
        if voice.tone not in tones:
            problems.add(voice.where, unknown("tone", voice.tone, tones))
        if voice.scatter and not (
            voice.scatter.notes and voice.scatter.shortest <= voice.scatter.longest
        ):
            problems.add(
                voice.where,
                "a scatter needs notes, and 'longest' no shorter than 'shortest'",
            )
        if fault := _mml_fault(
            " ".join((voice.mml, *(voice.scatter.notes if voice.scatter else ())))
        ):
            problems.add(voice.where, fault)
    problems.raise_any()
    return tune._replace(voices=voices)


_LENGTH = r"(?:\s*(?:19[0-2]|1[0-8]\d|[1-9]\d?))?(?!\d)\.*"
_MML_WORD = (
    r"(?i)\s+|(?:T\s*[1-9]\d{0,3}|Q\s*(?:100|\d\d?)|V\s*(?:12[0-7]|1[01]\d|\d\d?)|O\s*(?:-1|\d))(?!\d)"
    r"|[KY]\s*-?\d{1,4}|@(?:ENV|VIB|GLI)\s*\d+\s*(?:\{[-*\d,\s]*\})?"
    rf"|(?:[A-G][#+-]?|[LR&]){_LENGTH}|[<>\[]|\]\s*[1-9]\d?(?!\d)"
)
_MML_ADVICE = {
    "]": "a repeat needs a count from 1 to 99",
    "@": "a voice's tone is set by its key 'tone'",
    "T": "the tempo is from 1 to 9999",
    "Q": "the gate is from 0 to 100",
    "V": "the volume is from 0 to 127",
    "O": "the octave is from -1 to 9",
    **dict.fromkeys("ABCDEFGLR&", "a length is from 1 to 192"),
}


def _mml_fault(mml: str) -> str | None:
    """Refuses plain slips, and what would hang pyxel or make it panic. pyxel judges the rest."""
    at, has_note = 0, False
    while word := re.compile(_MML_WORD).match(mml, at):
        at, has_note = word.end(), has_note or word[0][0].upper() in "ABCDEFG"
    if at < len(mml):
        advice = _MML_ADVICE.get(mml[at].upper(), "that is not a command")
        return f"cannot read the MML at '{brief(mml[at : at + 12].strip())}': {advice}"
    if re.search(r"\[[^\]]*\[", mml) or mml.count("[") != mml.count("]"):
        return "the MML's repeats must be closed, and not nested"
    return None if has_note else "the MML has no note"
