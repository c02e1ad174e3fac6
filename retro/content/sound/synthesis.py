"""Turns a chiptune's descriptions into what pyxel takes: wavetables and MML."""

import cmath
import math
from itertools import count

from retro.content.sound.chiptune import Scatter, Tone, Voice
from retro.game.rules import scramble

SAMPLE_BITS = 8
_BUZZ_SAMPLES = 128
_NOISE_SAMPLES = 2048
_NOISE_PITCH = 440 * 2 ** (-69 / 12)  # O-1 C, at which noise sounds as it is described
_SCATTER_TEMPO = 250
_TICK_MS = 5  # how long a note of length 192 lasts at that tempo


def wavetable(tone: Tone) -> list[int]:
    """Return the samples of one period of a tone."""
    wave = [value.real for value in _fourier(_spectrum(tone))]
    mean_square = sum(value**2 for value in wave) / len(wave)
    spread = 2 * math.sqrt(mean_square) or 1
    highest = 2**SAMPLE_BITS - 1
    # Rare peaks are rounded off, so that the rest can be louder.
    return [round((math.tanh(value / spread) + 1) / 2 * highest) for value in wave]


def _spectrum(tone: Tone) -> list[complex]:
    """Return the strength and the phase of each harmonic of a tone."""
    size = _BUZZ_SAMPLES if tone.pitch else _NOISE_SAMPLES
    pitch = tone.pitch or _NOISE_PITCH
    spectrum = [0j] * size
    for harmonic in range(1, size // 2):
        strength = _strength_at(harmonic * pitch, tone)
        # Scattered phases make noise; a buzz's are swept, which keeps its peaks low.
        turn = harmonic**2 / 16 if tone.pitch else _chance(harmonic)
        spectrum[harmonic] = cmath.rect(strength, 2 * math.pi * turn)
    return spectrum


def _strength_at(hertz: float, tone: Tone) -> float:
    """Return the gain that a tone's resonances give to one frequency."""
    return sum(
        level / (1 + (2 * (hertz - centre) / width) ** 2)
        for centre, width, level in tone.resonances
    )


def score(voice: Voice, seed: int) -> str:
    """Return a voice's MML, with the random notes of its `scatter` appended."""
    scatter = voice.scatter
    if scatter is None:
        return _with_plain_spaces(voice.mml)
    chances = (_chance((seed << 32) | n) for n in count())
    words = [f"T{_SCATTER_TEMPO} Q100", voice.mml]
    now = 0.0
    while now < scatter.seconds:
        gap = scatter.shortest + next(chances) * (scatter.longest - scatter.shortest)
        percent = scatter.quietest + next(chances) * (100 - scatter.quietest)
        note = scatter.notes[int(next(chances) * len(scatter.notes))]
        # The loudest volume in MML is 127.
        volume = round(percent * _envelope(scatter, now, gap / 1000) * 1.27)
        ticks = round(gap / _TICK_MS)
        length = "&".join(["192"] * ticks)
        words.append(f"V{volume} {note}{length}")
        now += ticks * _TICK_MS / 1000
    return _with_plain_spaces(" ".join(words))


def _with_plain_spaces(mml: str) -> str:
    """Replace pasted no-break spaces, which pyxel refuses."""
    return mml.replace("\N{NO-BREAK SPACE}", " ")


def _envelope(scatter: Scatter, start: float, seconds: float) -> float:
    """Return the volume, from 0 to 1, of one note as a `Scatter` fades in and out."""
    swell = (start + seconds) / scatter.swell if scatter.swell else 1
    fade = (scatter.seconds - start) / scatter.fade if scatter.fade else 1
    return min(1, swell, fade)


def _chance(seed: int) -> float:
    """Return a pseudo-random number in [0, 1) that depends only on the seed."""
    return (scramble(seed) >> 11) / 2**53


def _fourier(values: list[complex]) -> list[complex]:
    """Convert a spectrum to a waveform, by an inverse FFT.

    The number of values must be a power of two.
    """
    size = len(values)
    if size == 1:
        return values
    even = _fourier(values[::2])
    odd = _fourier(values[1::2])
    turned = [
        cmath.rect(1, 2 * math.pi * n / size) * value for n, value in enumerate(odd)
    ]
    pairs = list(zip(even, turned, strict=True))
    return [a + b for a, b in pairs] + [a - b for a, b in pairs]
