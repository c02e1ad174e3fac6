"""Reads a WAV, MP3, Ogg Vorbis or FLAC file, and refuses one too large or long."""

import zlib
from pathlib import Path

from retro.content.files import read_limited
from retro.content.problems import as_input_error, wrong_kind
from retro.content.sound.compressed import Compressed, seconds_of, without_tag
from retro.content.sound.wav import Wav, is_wav, mp3_inside, parse_wav

MAX_BYTES = 32 * 1024 * 1024
MAX_SECONDS = 180
Recording = Wav | Compressed


def key_of(recording: Recording) -> str:
    """Return a key that identifies a recording by its name and its checksum."""
    return f"{recording.name}/{zlib.crc32(recording.file)}"


def read_recording(path: Path) -> Recording:
    """Read a sound file. Raise InputError with its name and the cause."""
    with as_input_error(f"{path.name} cannot be played", OSError, ValueError):
        return _parse(path.name, read_limited(path, MAX_BYTES))


def _parse(name: str, data: bytes) -> Recording:
    """Parse a sound file, detecting its format from its contents and not its name."""
    if not data:
        raise ValueError("the file is empty")
    data = without_tag(mp3_inside(data) or data)
    if is_wav(data):
        wav = parse_wav(name, data)
        check_length(len(wav.samples) / wav.bytes_a_second)
        return wav
    seconds = seconds_of(data, MAX_SECONDS)
    if seconds is None:
        raise wrong_kind(data, "a WAV file", "save it as WAV, MP3, Ogg Vorbis or FLAC")
    check_length(seconds)
    return Compressed(name, data)


def check_length(seconds: float) -> None:
    """Raise ValueError for a recording that is too long."""
    if seconds > MAX_SECONDS:
        raise ValueError(f"longer than the limit of {MAX_SECONDS} seconds")
