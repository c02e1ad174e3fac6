"""Measurements of 22,050 Hz samples."""

import cmath
import math
import wave
from array import array

RATE = 22050


def samples_of(path):
    with wave.open(str(path)) as file:
        assert file.getframerate() == RATE
        assert file.getnchannels() == 1
        return array("h", file.readframes(file.getnframes()))


def loudness(samples):
    return math.sqrt(sum(value * value for value in samples) / len(samples)) / 32768


def envelope(samples, milliseconds):
    size = RATE * milliseconds // 1000
    return [
        loudness(samples[at : at + size])
        for at in range(0, len(samples) - size + 1, size)
    ]


def strength(samples, pitch):
    """The height of one frequency, as a share of full scale."""
    turn = -2j * math.pi * pitch / RATE
    total = sum(value * cmath.exp(turn * n) for n, value in enumerate(samples))
    return 2 * abs(total) / len(samples) / 32768
