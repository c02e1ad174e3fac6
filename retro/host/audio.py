"""Prepares sounds for pyxel's voices, plays them, and renders them to files."""

import math
import time
import wave
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pyxel

from retro.app.sound.player import Cue
from retro.content.graphics.geometry import Size
from retro.content.sound import synthesis
from retro.content.sound.chiptune import MAX_SECONDS, MAX_VOICES, STOCK_TONES, Chiptune
from retro.content.sound.library import Sound
from retro.content.sound.recording import Recording, check_length, key_of
from retro.content.sound.wav import Wav, signed_wav
from retro.host import engine

RATE = 22_050
FULL_SCALE = 32_768
RENDER_GAIN = 0.125  # pyxel's `save` always uses this
# The most that a long sound and a short one may reach. Together they stay under full scale.
LONG_PEAK, SHORT_PEAK = 0.62, 0.3
WAV_LOUDNESS = 0.06  # root mean square, about that of the shipped tunes
WAV_MOST_GAIN = 8.0
PREPARED_KEPT = 24
# The time that `save` takes grows with the square of the length, so recordings go through it in pieces.
PIECE_SECONDS, PIECES_MEASURED = 2, 6
START_MEASURED = 6  # seconds of a compressed file, which cannot be cut into pieces


class Prepared(NamedTuple):
    voices: list[pyxel.Sound]
    gain: float  # of each voice
    peak: float  # that all of them can reach at that gain
    seconds: float


class Audio:
    def __init__(
        self, volume: int, wav_levels: dict[str, tuple[float, ...]] | None = None
    ) -> None:
        """`wav_levels` stands in for measuring, which in a browser would start a download."""
        self._volume, self._wav_levels = volume / 100, wav_levels
        self.prepare = lru_cache(PREPARED_KEPT)(self._prepare)
        self._tones: dict[object, int] = {}

    def play(self, cue: Cue) -> None:
        """Raise EngineError for a sound that pyxel will not take."""
        prepared = self.prepare(cue.sound) if cue.sound else Prepared([], 0, 1, 0)
        gain = prepared.gain * self._volume
        if not cue.long and prepared.peak > SHORT_PEAK:
            gain *= SHORT_PEAK / prepared.peak
        while len(pyxel.channels) < 2 * MAX_VOICES:
            pyxel.channels.append(pyxel.Channel())
        first_channel = 0 if cue.long else MAX_VOICES
        for index in range(MAX_VOICES):
            channel = pyxel.channels[first_channel + index]
            channel.stop()
            if index < len(prepared.voices):
                channel.gain = gain
                channel.play(prepared.voices[index])

    def play_alone(self, sound: Sound) -> None:
        """With no window. Waits by the clock, since without an audio device a sound never ends."""
        engine.start(Size(1, 1), "", 30, headless=True)
        self.play(Cue(sound, long=True))
        time.sleep(self.prepare(sound).seconds + 0.2)

    def _prepare(self, sound: Sound) -> Prepared:
        """Raise EngineError for a sound that pyxel will not take."""
        with engine.guarded():
            return (
                self._chiptune(sound)
                if isinstance(sound, Chiptune)
                else self._recording(sound)
            )

    def levels(self, recording: Recording) -> tuple[float, ...]:
        """What `wav_levels` holds for a file."""
        prepared = self.prepare(recording)
        return float(round(prepared.gain, 4)), float(round(prepared.peak, 4))

    def render(self, sound: Sound) -> bytes:
        """A WAV file of the sound, as loud as it is played."""
        prepared = self.prepare(sound)
        with engine.guarded():
            if isinstance(sound, Wav):
                voices = [_joined(sound.pieces(PIECE_SECONDS))]
            else:
                voices = [_samples(voice) for voice in prepared.voices]
        mixed = [0] * max(map(len, voices))
        for samples in voices:
            mixed[: len(samples)] = map(int.__add__, mixed, samples)
        gain = prepared.gain * self._volume / RENDER_GAIN
        levels = {
            value: max(-FULL_SCALE, min(FULL_SCALE - 1, round(value * gain)))
            for value in set(mixed)
        }
        scaled = array("h", map(levels.__getitem__, mixed))
        return signed_wav(scaled.tobytes(), RATE)

    def _chiptune(self, tune: Chiptune) -> Prepared:
        voices = []
        for seed, voice in enumerate(tune.voices, 1):
            voices.append(pyxel.Sound())
            voices[-1].mml(
                f"@{self._tone(tune, voice.tone)} {synthesis.score(voice, seed)}"
            )
        seconds = max(voice.total_sec() or 0 for voice in voices)
        if not 0 < seconds <= MAX_SECONDS:
            raise ValueError(f"it must last between 0 and {MAX_SECONDS} seconds")
        peak = LONG_PEAK * tune.level / 100
        heights = sum(
            pyxel.tones[self._tone(tune, voice.tone)].gain for voice in tune.voices
        )
        return Prepared(voices, peak / heights, peak, seconds)

    def _tone(self, tune: Chiptune, name: str) -> int:
        if name not in tune.tones:
            return STOCK_TONES.index(name)
        described = tune.tones[name]
        if described not in self._tones:
            tone = pyxel.Tone()
            tone.sample_bits = synthesis.SAMPLE_BITS
            tone.wavetable[:] = synthesis.wavetable(described)
            self._tones[described] = len(pyxel.tones)
            pyxel.tones.append(tone)
        return self._tones[described]

    def _recording(self, recording: Recording) -> Prepared:
        sound = _decoded(recording)
        check_length(seconds := sound.total_sec() or 0)
        if self._wav_levels is None:
            return Prepared([sound], *_levels(recording, sound), seconds)
        gain, peak = self._wav_levels.get(key_of(recording), (0.3, 0.3))
        return Prepared([sound], gain, peak, seconds)


def _decoded(recording: Recording) -> pyxel.Sound:
    sound = pyxel.Sound()
    with _scratch_file() as path:
        path.write_bytes(recording.file)
        try:
            sound.pcm(str(path))
        except Exception as error:  # its words name only the scratch file
            cause = "it is damaged, or in a form that pyxel cannot decode"
            raise ValueError(f"{cause}; save it as a PCM WAV file") from error
    return sound


def _joined(pieces: Iterable[Wav]) -> "array[int]":
    return array("h", b"".join(_samples(_decoded(piece)).tobytes() for piece in pieces))


def _excerpt(
    recording: Recording, decoded: pyxel.Sound
) -> "tuple[array[int], float | None]":
    """Samples to measure. If they are not all, also a share of full scale that the others do not exceed."""
    if isinstance(recording, Wav):
        pieces = list(recording.pieces(PIECE_SECONDS))
        stride = -(-len(pieces) // PIECES_MEASURED)
        return _joined(pieces[::stride]), recording.ceiling if stride > 1 else None
    return _samples(decoded, START_MEASURED), 1 if (
        decoded.total_sec() or 0
    ) > START_MEASURED else None


def _levels(recording: Recording, decoded: pyxel.Sound) -> tuple[float, float]:
    """The gain that brings a recording to the common loudness, and its peak at that gain."""
    (samples, ceiling), unit = _excerpt(recording, decoded), FULL_SCALE * RENDER_GAIN
    peak = max(max(samples, default=0), -min(samples, default=0), 1) / unit
    # Pauses are left out, and a prime stride keeps a steady tone from being sampled at one phase.
    heard = [value**2 for value in samples[::7] if abs(value) > peak * unit / 50]
    loudness = math.sqrt(sum(heard) / len(heard)) / unit if heard else 1
    peak = ceiling or peak
    gain = min(WAV_LOUDNESS / loudness, LONG_PEAK / peak, WAV_MOST_GAIN)
    return gain, gain * peak


def _samples(sound: pyxel.Sound, longest: float = math.inf) -> "array[int]":
    if not (seconds := sound.total_sec()):
        return array("h")
    with _scratch_file() as path:
        sound.save(str(path), min(seconds, longest))
        with wave.open(str(path)) as file:
            return array("h", file.readframes(file.getnframes()))


@contextmanager
def _scratch_file() -> Iterator[Path]:
    from tempfile import TemporaryDirectory  # slow to import

    with TemporaryDirectory() as folder:
        yield Path(folder) / "sound.wav"
