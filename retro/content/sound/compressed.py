"""Finds the length of MP3, Ogg Vorbis and FLAC files without decoding them.

The engine decodes a file all at once, so one that is too long must be refused first.
"""

import re
import struct
from typing import NamedTuple

_MP3_RATES = (44_100, 48_000, 32_000)
_MPEG1_KILOBITS = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KILOBITS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
# What divides the rate, by the version bits of MPEG 1, MPEG 2 and MPEG 2.5.
_RATE_DIVISORS = {3: 1, 2: 2, 0: 4}
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef]")
_LARGEST_PADDING = 4096  # before an MP3's first frame
_ID3_HEADER_BYTES = 10
_OGG_HEADER_BYTES = 27


class Compressed(NamedTuple):
    """An MP3, Ogg Vorbis or FLAC file, for the engine to decode."""

    name: str
    file: bytes


def without_tag(data: bytes) -> bytes:
    """Return a file without the ID3 tag at its start, if it has one."""
    if not data.startswith(b"ID3"):
        return data
    # The tag's size is written in seven bits a byte.
    size = 0
    for byte in data[6:_ID3_HEADER_BYTES]:
        size = (size << 7) | (byte & 127)
    return data[_ID3_HEADER_BYTES + size :]


def seconds_of(data: bytes, most: int) -> float | None:
    """Return the sound's length in seconds, or None if the format is unknown.

    Counting may stop once it is past `most`.
    """
    if data.startswith(b"fLaC") and len(data) > 26:
        return _flac_seconds(data)
    if data.startswith(b"OggS") and data[28:35] == b"\x01vorbis":
        return _vorbis_seconds(data)
    first = _MP3_FRAME.search(data, 0, _LARGEST_PADDING)
    if first and not data[: first.start()].strip(b"\0"):
        return _mp3_seconds(data, most)
    return None


def _flac_seconds(data: bytes) -> float:
    """Return a FLAC file's duration in seconds.

    The header's value may be missing or false, so an estimate from the number of frames
    is used if that is longer.
    """
    largest_block, packed = struct.unpack_from(">H6xQ", data, 10)
    rate: int = packed >> 44
    stated_samples: int = packed & (2**36 - 1)
    frames = data.count(b"\xff\xf8") + data.count(b"\xff\xf9")
    # A frame's mark also turns up by chance, so only a quarter of them count.
    counted_samples: int = frames * largest_block // 4
    return max(stated_samples, counted_samples) / max(1, rate)


def _vorbis_seconds(data: bytes) -> float:
    """Return an Ogg Vorbis file's duration in seconds.

    It is the duration that the Ogg pages state, or a lower bound from the number of
    packets if that is longer.
    """
    at = stated_samples = packets = 0
    while data.startswith(b"OggS", at) and at + _OGG_HEADER_BYTES < len(data):
        position = int.from_bytes(data[at + 6 : at + 14], "little", signed=True)
        stated_samples = max(stated_samples, position)
        segments = data[at + 26]
        at += _OGG_HEADER_BYTES
        sizes = data[at : at + segments]
        # A segment that is not full ends a packet.
        packets += len(sizes) - sizes.count(255)
        at += len(sizes) + sum(sizes)
    rate = int.from_bytes(data[40:44], "little")
    return max(stated_samples, packets * 128) / max(1, rate)


def _mp3_seconds(data: bytes, most: int) -> float:
    at = 0
    seconds = 0.0
    while seconds <= most:
        frame = _MP3_FRAME.search(data, at)
        if frame is None:
            break
        frame_bytes, frame_seconds = _measure_mp3_frame(frame[0])
        at = frame.start() + frame_bytes
        seconds += frame_seconds
    return seconds


def _measure_mp3_frame(header: bytes) -> tuple[int, float]:
    """Return a frame's length in bytes, and in seconds."""
    _, version, details = header
    divisor = _RATE_DIVISORS[(version >> 3) & 3]
    rate_index = (details >> 2) & 3
    rate = _MP3_RATES[rate_index % 3] // divisor
    is_mpeg1 = divisor == 1
    samples = 1152 if is_mpeg1 else 576
    bit_rates = _MPEG1_KILOBITS if is_mpeg1 else _MPEG2_KILOBITS
    bytes_a_second = bit_rates[(details >> 4) - 1] * 1000 // 8
    return samples * bytes_a_second // rate, samples / rate
