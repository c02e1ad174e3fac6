"""Turns a chiptune's descriptions into what pyxel takes: wavetables and MML."""

import cmath
import math
from itertools import count

from retro.content.sound.chiptune import Tone, Voice
from retro.game.rules import scramble

SAMPLE_BITS = 8
_BUZZ_SAMPLES, _NOISE_SAMPLES = 128, 2048
_NOISE_PITCH = 440 * 2 ** (-69 / 12)  # O-1 C, at which noise sounds as it is described
_SCATTER_TEMPO, _TICK_MS = 250, 5  # at this tempo, a length of 192 lasts 5 ms


def wavetable(tone: Tone) -> list[int]:
    size, pitch = (
        (_BUZZ_SAMPLES, tone.pitch) if tone.pitch else (_NOISE_SAMPLES, _NOISE_PITCH)
    )
    spectrum = [0j] * size
    for harmonic in range(1, size // 2):
        offsets = (
            (r.level, 2 * (harmonic * pitch - r.centre) / r.width)
            for r in tone.resonances
        )
        strength = sum(level / (1 + offset**2) for level, offset in offsets)
        # Scattered phases make noise; a buzz's are swept, which keeps its peaks low.
        turn = harmonic**2 / 16 if tone.pitch else _chance(harmonic)
        spectrum[harmonic] = cmath.rect(strength, 2 * math.pi * turn)
    wave = [value.real for value in _fourier(spectrum)]
    # Rare peaks are rounded off, so that the rest can be louder.
    spread = 2 * math.sqrt(sum(value**2 for value in wave) / size) or 1
    return [
        round((math.tanh(value / spread) + 1) / 2 * (2**SAMPLE_BITS - 1))
        for value in wave
    ]


def score(voice: Voice, seed: int) -> str:
    scatter = voice.scatter
    if scatter is None:
        return voice.mml
    chances = (_chance(seed << 32 | n) for n in count())
    words, now = [f"T{_SCATTER_TEMPO} Q100", voice.mml], 0.0
    while now < scatter.seconds:
        gap = scatter.shortest + next(chances) * (scatter.longest - scatter.shortest)
        ticks = round(gap / _TICK_MS)
        swell = (now + gap / 1000) / scatter.swell if scatter.swell else 1
        fade = (scatter.seconds - now) / scatter.fade if scatter.fade else 1
        volume = (scatter.quietest + next(chances) * (100 - scatter.quietest)) * min(
            1, swell, fade
        )
        note = scatter.notes[int(next(chances) * len(scatter.notes))]
        words.append(f"V{round(volume * 1.27)} {note}" + "&".join(["192"] * ticks))
        now += ticks * _TICK_MS / 1000
    return " ".join(words)


def _chance(seed: int) -> float:
    return (scramble(seed) >> 11) / 2**53


def _fourier(values: list[complex]) -> list[complex]:
    size = len(values)
    if size == 1:
        return values
    even, odd = _fourier(values[::2]), _fourier(values[1::2])
    turned = [
        cmath.rect(1, 2 * math.pi * n / size) * value for n, value in enumerate(odd)
    ]
    return [a + sign * b for sign in (1, -1) for a, b in zip(even, turned, strict=True)]
