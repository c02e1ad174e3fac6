"""Reads chiptunes: YAML files with notes in pyxel's MML, and definitions of tones."""

import re
from functools import partial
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
    """A band of frequencies that is boosted in a tone."""

    centre: Hertz
    width: Hertz
    level: Percent = 100


class Tone(NamedTuple):
    """The timbre of a voice: a buzz or noise, shaped by resonances.

    It is a buzz if `pitch` is set, and noise otherwise.
    """

    resonances: tuple[Resonance, ...]
    pitch: Annotated[int, Between(50, 2000)] | None = None


class Scatter(NamedTuple):
    """Notes that a voice plays at random, such as claps."""

    seconds: Seconds
    notes: tuple[str, ...]
    shortest: Gap
    longest: Gap
    quietest: Percent = 50
    swell: Seconds = 0
    fade: Seconds = 0


class Voice(NamedTuple):
    """One part of a chiptune: its notes, and the tone that plays them."""

    where: Where
    mml: str
    tone: str = "triangle"
    scatter: Scatter | None = None


class Chiptune(NamedTuple):
    """A sound that is made of voices which play together."""

    name: str
    voices: tuple[Voice, ...]
    description: str = ""
    level: Annotated[int, Between(0, 150)] = 40  # up to 100, it cannot clip
    tones: dict[str, Tone] = {}

    def __hash__(self) -> int:
        return hash((self.name, self.voices))


def read_chiptune(path: Path) -> Chiptune:
    """Read and check a chiptune's file. Raise InputError with every problem."""
    is_shipped = path.is_relative_to(PACKAGE)
    return cached(entry_for_file(path), lambda: _read(path), {path}, keep=is_shipped)


def _read(path: Path) -> Chiptune:
    problems = Problems()
    reader = Reader(problems)
    reader.converters[Chiptune] = partial(reader.record, Chiptune, name=path.stem)
    root = read_yaml(path, problems)
    tune: Chiptune | None = reader.attempt(Chiptune, root, None)
    if root is None or tune is None:
        raise problems.error()
    if not (1 <= len(tune.voices) <= MAX_VOICES and len(tune.tones) <= MAX_VOICES):
        cause = f"a chiptune has 1 to {MAX_VOICES} voices, and at most as many tones"
        problems.add(root.where, cause)
    tones = (*tune.tones, *STOCK_TONES)
    voices = [voice._replace(tone=spelt_as(voice.tone, tones)) for voice in tune.voices]
    for voice in voices:
        _check_voice(voice, tones, problems)
    problems.raise_any()
    return tune._replace(voices=tuple(voices))


def _check_voice(voice: Voice, tones: tuple[str, ...], problems: Problems) -> None:
    if voice.tone not in tones:
        problems.add(voice.where, unknown("tone", voice.tone, tones))
    scatter = voice.scatter
    if scatter and not (scatter.notes and scatter.shortest <= scatter.longest):
        cause = "a scatter needs notes, and 'longest' no shorter than 'shortest'"
        problems.add(voice.where, cause)
    scattered_notes = scatter.notes if scatter else ()
    if fault := _mml_fault(" ".join((voice.mml, *scattered_notes))):
        problems.add(voice.where, fault)


# A length from 1 to 192, which may be left out or dotted.
_LENGTH = r"(?:\s*(?:19[0-2]|1[0-8]\d|[1-9]\d?))?(?!\d)\.*"
_MML_WORDS = (
    r"\s+",
    r"T\s*[1-9]\d{0,3}(?!\d)",  # tempo
    r"Q\s*(?:100|\d\d?)(?!\d)",  # gate
    r"V\s*(?:12[0-7]|1[01]\d|\d\d?)(?!\d)",  # volume
    r"O\s*(?:-1|\d)(?!\d)",  # octave
    r"[KY]\s*-?\d{1,4}",  # transpose or detune
    r"@(?:ENV|VIB|GLI)\s*\d+\s*(?:\{[-*\d,\s]*\})?",  # envelope, vibrato or glide
    rf"(?:[A-G][#+-]?|[LR&]){_LENGTH}",  # note, usual length, rest or tie
    r"[<>]",  # an octave down or up
    r"\[",  # start of a repeat
    r"\]\s*[1-9]\d?(?!\d)",  # end of a repeat, and its count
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
    """Return what is wrong with MML, pyxel's notation for music, or None.

    This finds simple mistakes, and what would hang or crash pyxel. Pyxel itself checks
    everything else.
    """
    pattern = re.compile("|".join(_MML_WORDS), re.IGNORECASE)
    at = 0
    has_note = False
    while word := pattern.match(mml, at):
        if mml[at].upper() in "ABCDEFG":
            has_note = True
        at = word.end()
    if at < len(mml):
        advice = _MML_ADVICE.get(mml[at].upper(), "that is not a command")
        return f"cannot read the MML at '{brief(mml[at : at + 12].strip())}': {advice}"
    if re.search(r"\[[^\]]*\[", mml) or mml.count("[") != mml.count("]"):
        return "the MML's repeats must be closed, and not nested"
    return None if has_note else "the MML has no note"
