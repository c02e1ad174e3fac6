"""MP3, Ogg Vorbis and FLAC. The engine decodes them, all at once, so their length is found here first."""

import re
import struct
from typing import NamedTuple

_MP3_RATES = (44_100, 48_000, 32_000)
_MPEG1_KILOBITS = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KILOBITS = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef]")
_LARGEST_PADDING = 4096  # before an MP3's first frame


class Compressed(NamedTuple):
    name: str
    file: bytes


def without_tag(data: bytes) -> bytes:
    """An ID3 tag's size is written in seven bits a byte."""
    if not data.startswith(b"ID3"):
        return data
    return data[
        10 + sum((byte & 127) << 7 * place for place, byte in enumerate(data[9:5:-1])) :
    ]


def seconds_of(data: bytes, most: int) -> float | None:
    """None for another kind of file. Counting may stop once it is past `most`."""
    if data.startswith(b"fLaC") and len(data) > 26:
        return _flac_seconds(data)
    if data.startswith(b"OggS") and data[28:35] == b"\x01vorbis":
        return _vorbis_seconds(data)
    first = _MP3_FRAME.search(data, 0, _LARGEST_PADDING)
    return (
        _mp3_seconds(data, most)
        if first and not data[: first.start()].strip(b"\0")
        else None
    )


def _flac_seconds(data: bytes) -> float:
    """A header may have no length, or a false one. So the frames are counted too, with room for chance."""
    largest_block, packed = struct.unpack_from(">H6xQ", data, 10)
    frames = data.count(b"\xff\xf8") + data.count(b"\xff\xf9")
    samples: int = max(packed & (2**36 - 1), frames * largest_block // 4)
    return samples / max(1, int(packed) >> 44)


def _vorbis_seconds(data: bytes) -> float:
    """By the last position that a page states, or by the fewest samples that its packets can hold."""
    at = position = packets = 0
    while data.startswith(b"OggS", at) and at + 27 < len(data):
        sizes = data[at + 27 : at + 27 + data[at + 26]]
        position = max(
            position, int.from_bytes(data[at + 6 : at + 14], "little", signed=True)
        )
        packets += len(sizes) - sizes.count(255)
        at += 27 + len(sizes) + sum(sizes)
    return max(position, packets * 128) / max(1, int.from_bytes(data[40:44], "little"))


def _mp3_seconds(data: bytes, most: int) -> float:
    at, seconds = 0, 0.0
    while seconds <= most and (frame := _MP3_FRAME.search(data, at)):
        _, version, details = frame[0]
        halvings = {3: 0, 2: 1, 0: 2}[version >> 3 & 3]
        rate = _MP3_RATES[(details >> 2 & 3) % 3] >> halvings
        samples, kilobits = (
            (576, _MPEG2_KILOBITS) if halvings else (1152, _MPEG1_KILOBITS)
        )
        at = frame.start() + samples * kilobits[(details >> 4) - 1] * 125 // rate
        seconds += samples / rate
    return seconds
