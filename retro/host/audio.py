"""Converts the game's sounds for pyxel, plays them, and renders them as WAV files."""

import math
import time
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
from retro.content.sound.reading import Sound
from retro.content.sound.recording import Recording, check_length, key_of
from retro.content.sound.wav import Wav, signed_wav
from retro.host import engine

RATE = 22_050
FULL_SCALE = 32_768
RENDER_GAIN = 0.125  # pyxel's `save` always uses this
PREPARED_KEPT = 24

# The most that a long sound and a short one may reach. Together they stay under full
# scale.
LONG_PEAK = 0.62
SHORT_PEAK = 0.3

WAV_LOUDNESS = 0.06  # root mean square, about that of the shipped tunes
WAV_MOST_GAIN = 8.0
UNMEASURED_LEVELS = (0.3, 0.3)  # the gain and peak of a file that `wav_levels` lacks

# The time that `save` takes grows with the square of the length, so recordings go
# through it in pieces.
PIECE_SECONDS = 2
PIECES_MEASURED = 6
START_MEASURED = 6  # seconds of a compressed file, which cannot be cut into pieces


class Prepared(NamedTuple):
    """A sound that is ready for pyxel's channels."""

    voices: list[pyxel.Sound]
    gain: float  # of each voice
    peak: float  # that all of them can reach at that gain
    seconds: float


_SILENCE = Prepared(voices=[], gain=0, peak=1, seconds=0)


class Audio:
    """Plays and renders sounds, all at about the same loudness.

    Its methods raise EngineError for a sound that pyxel rejects. If `wav_levels` is
    given, each recording's gain and peak are looked up there and not measured. That is
    for browsers, where measuring would start a download.
    """

    def __init__(
        self, volume: int, wav_levels: dict[str, tuple[float, ...]] | None = None
    ) -> None:
        self._volume = volume / 100
        self._wav_levels = wav_levels
        self._tone_numbers: dict[object, int] = {}
        self.prepare = lru_cache(PREPARED_KEPT)(self._prepare)

    def play(self, cue: Cue) -> None:
        """Start a cue's sound, or only stop the previous sound if the cue has none.

        One long and one short sound can play at once. A new sound replaces the previous
        sound of the same kind.
        """
        prepared = self.prepare(cue.sound) if cue.sound else _SILENCE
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
        """Play a sound with no window, and wait until it is over."""
        engine.start(Size(1, 1), title="", fps=30, headless=True)
        self.play(Cue(sound, long=True))
        # Wait by the clock, since without an audio device a sound never ends.
        time.sleep(self.prepare(sound).seconds + 0.2)

    def levels(self, recording: Recording) -> tuple[float, ...]:
        """Return a recording's gain and peak, rounded for storing in `wav_levels`."""
        prepared = self.prepare(recording)
        return float(round(prepared.gain, 4)), float(round(prepared.peak, 4))

    def render(self, sound: Sound) -> bytes:
        """Return a WAV file of the sound, as loud as it is played."""
        prepared = self.prepare(sound)
        with engine.guarded():
            if isinstance(sound, Wav):
                voices = [_joined_samples(sound.pieces(PIECE_SECONDS))]
            else:
                voices = [_samples(voice) for voice in prepared.voices]
        gain = prepared.gain * self._volume / RENDER_GAIN
        return signed_wav(_amplified(_mixed(voices), gain).tobytes(), RATE)

    def _prepare(self, sound: Sound) -> Prepared:
        with engine.guarded():
            if isinstance(sound, Chiptune):
                return self._prepare_chiptune(sound)
            return self._prepare_recording(sound)

    def _prepare_chiptune(self, tune: Chiptune) -> Prepared:
        sounds = []
        tones = []
        for seed, voice in enumerate(tune.voices, 1):
            sound = pyxel.Sound()
            tone = self._tone_number(tune, voice.tone)
            sound.mml(f"@{tone} {synthesis.score(voice, seed)}")
            sounds.append(sound)
            tones.append(tone)
        seconds = max(_seconds(sound) for sound in sounds)
        if not 0 < seconds <= MAX_SECONDS:
            raise ValueError(f"it must last between 0 and {MAX_SECONDS} seconds")
        peak = LONG_PEAK * tune.level / 100
        natural_peak = sum(pyxel.tones[tone].gain for tone in tones)
        return Prepared(sounds, peak / natural_peak, peak, seconds)

    def _tone_number(self, tune: Chiptune, name: str) -> int:
        """Return a tone's index in `pyxel.tones`, adding the tone if it is new."""
        if name not in tune.tones:
            return STOCK_TONES.index(name)
        described = tune.tones[name]
        if described not in self._tone_numbers:
            tone = pyxel.Tone()
            tone.sample_bits = synthesis.SAMPLE_BITS
            tone.wavetable[:] = synthesis.wavetable(described)
            self._tone_numbers[described] = len(pyxel.tones)
            pyxel.tones.append(tone)
        return self._tone_numbers[described]

    def _prepare_recording(self, recording: Recording) -> Prepared:
        sound = _decoded(recording)
        seconds = _seconds(sound)
        check_length(seconds)
        if self._wav_levels is None:
            gain, peak = _measure(recording, sound)
        else:
            gain, peak = self._wav_levels.get(key_of(recording), UNMEASURED_LEVELS)
        return Prepared([sound], gain, peak, seconds)


def _seconds(sound: pyxel.Sound) -> float:
    return sound.total_sec() or 0


def _mixed(voices: "list[array[int]]") -> list[int]:
    """Return the sum of the voices, sample by sample."""
    mixed = [0] * max(map(len, voices))
    for samples in voices:
        mixed[: len(samples)] = map(int.__add__, mixed, samples)
    return mixed


def _amplified(samples: list[int], gain: float) -> "array[int]":
    """Return the samples times the gain, clipped to 16 bits."""
    # Values repeat a great deal, so each is worked out once.
    levels = {
        value: max(-FULL_SCALE, min(FULL_SCALE - 1, round(value * gain)))
        for value in set(samples)
    }
    return array("h", map(levels.__getitem__, samples))


def _decoded(recording: Recording) -> pyxel.Sound:
    """Have pyxel decode a recording. Raise ValueError if it cannot."""
    sound = pyxel.Sound()
    with _scratch_file() as path:
        path.write_bytes(recording.file)
        try:
            sound.pcm(str(path))
        except Exception as error:  # its words name only the scratch file
            cause = "it is damaged, or in a form that pyxel cannot decode"
            raise ValueError(f"{cause}; save it as a PCM WAV file") from error
    return sound


def _joined_samples(pieces: Iterable[Wav]) -> "array[int]":
    samples = array("h")
    for piece in pieces:
        samples += _samples(_decoded(piece))
    return samples


def _excerpt(
    recording: Recording, decoded: pyxel.Sound
) -> "tuple[array[int], float | None]":
    """Return an excerpt of a recording's samples, for measuring its loudness.

    Also return an upper bound for the whole recording's peak, as a fraction of full
    scale. The bound is None if the excerpt is the whole recording.
    """
    if isinstance(recording, Wav):
        pieces = list(recording.pieces(PIECE_SECONDS))
        stride = math.ceil(len(pieces) / PIECES_MEASURED)
        samples = _joined_samples(pieces[::stride])
        return samples, (recording.ceiling if stride > 1 else None)
    samples = _samples(decoded, START_MEASURED)
    return samples, (1 if _seconds(decoded) > START_MEASURED else None)


def _measure(recording: Recording, decoded: pyxel.Sound) -> tuple[float, float]:
    """Return the gain that brings a recording to WAV_LOUDNESS, and the resulting peak.

    The gain is lower if it would pass WAV_MOST_GAIN, or the peak would pass LONG_PEAK.
    """
    samples, ceiling = _excerpt(recording, decoded)
    unit = FULL_SCALE * RENDER_GAIN
    highest = max(max(samples, default=0), -min(samples, default=0), 1)
    # Pauses are left out. A prime stride keeps a steady tone from being sampled at
    # one phase.
    heard = [value**2 for value in samples[::7] if abs(value) > highest / 50]
    loudness = math.sqrt(sum(heard) / len(heard)) / unit if heard else 1
    peak = ceiling or highest / unit
    gain = min(WAV_LOUDNESS / loudness, LONG_PEAK / peak, WAV_MOST_GAIN)
    return gain, gain * peak


def _samples(sound: pyxel.Sound, longest: float = math.inf) -> "array[int]":
    """Return the samples of a sound, or of its first `longest` seconds.

    pyxel writes them to a temporary WAV file, which is then read back.
    """
    import wave  # not needed before the first picture

    seconds = _seconds(sound)
    if not seconds:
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
