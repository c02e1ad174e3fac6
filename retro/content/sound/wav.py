"""Reads WAV files as leniently as a media player, and writes them as strictly as pyxel wants."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from retro.content.files import SIGNATURE

RATES = range(1000, 384_001)

_PCM, _MS_ADPCM, _FLOAT, _A_LAW, _MU_LAW, _IMA_ADPCM, _MP3, _EXTENSIBLE = (
    1,
    2,
    3,
    6,
    7,
    0x11,
    0x55,
    0xFFFE,
)
_FORMAT = struct.Struct("<HHIIHH")  # kind, channels, rate, bytes a second, block, bits
_SAMPLE_BITS: dict[int, tuple[int, ...]] = {_PCM: (8, 16, 24, 32), _FLOAT: (32, 64)}
_SAMPLE_BITS |= {_A_LAW: (8,), _MU_LAW: (8,), _MS_ADPCM: (4,), _IMA_ADPCM: (4,)}
_OTHER_FORMATS = {0x31: "GSM", 0x50: "MPEG", 0x22: "TrueSpeech"}


class Wav(NamedTuple):
    name: str
    header: bytes
    samples: bytes
    block: int  # the bytes that belong together
    bytes_a_second: int

    @property
    def file(self) -> bytes:
        return _container(self.header, self.samples)

    @property
    def ceiling(self) -> float:
        """The share of full scale that no sample exceeds. In PCM, the top bytes tell it without decoding."""
        kind, *_, bits = _FORMAT.unpack_from(self.header)
        if kind != _PCM:
            return 1
        width, zero = bits // 8, 128 if bits == 8 else 0
        sixteenths = bytes(
            min(top ^ zero, 255 - (top ^ zero)) // 8 + 1 for top in range(256)
        )
        heights = self.samples[width - 1 :: width].translate(sixteenths)
        return next(height for height in range(16, 0, -1) if height in heights) / 16

    def pieces(self, seconds: int) -> "Iterator[Wav]":
        size = max(1, seconds * self.bytes_a_second // self.block) * self.block
        starts = range(0, len(self.samples), size)
        return (self._replace(samples=self.samples[at : at + size]) for at in starts)


def is_wav(data: bytes) -> bool:
    """RF64 differs only in where it keeps sizes that do not fit, and no size is trusted here."""
    return data[:4] in (b"RIFF", b"RF64", b"BW64") and data[8:12] == b"WAVE"


def mp3_inside(data: bytes) -> bytes | None:
    chunks = _chunks(data) if is_wav(data) else {}
    return (
        chunks.get(b"data")
        if chunks.get(b"fmt ", b"")[:2] == _MP3.to_bytes(2, "little")
        else None
    )


def parse_wav(name: str, data: bytes) -> Wav:
    """Raise ValueError with the cause."""
    chunks = _chunks(data)
    header, samples = chunks.get(b"fmt ", b""), chunks.get(b"data", b"")
    if len(header) < _FORMAT.size:
        raise ValueError("its format header is missing")
    kind, channels, rate, _, block, bits = _FORMAT.unpack_from(header)
    if kind == _EXTENSIBLE:
        kind = int.from_bytes(header[24:26], "little")
    if kind == _PCM:
        bits += -bits % 8  # as stored: 12 bits lie at the top of 16
    if kind not in _SAMPLE_BITS:
        raise ValueError(
            f"its encoding ({_OTHER_FORMATS.get(kind, kind)}) is not supported; save it as PCM"
        )
    if bits not in _SAMPLE_BITS[kind] or not 1 <= channels <= 8:
        raise ValueError(
            f"{channels} channels of {bits} bits are not supported; save it as 16-bit PCM"
        )
    if rate not in RATES:
        raise ValueError(
            f"its sample rate is {rate}, and must be from {RATES[0]} to {RATES[-1]}"
        )
    if bits > 4:
        block = channels * bits // 8
        extension = b"\0\0" if kind in (_A_LAW, _MU_LAW) else b""
        header = (
            _FORMAT.pack(kind, channels, rate, rate * block, block, bits) + extension
        )
    elif (
        kind == _IMA_ADPCM and block > 4 * channels
    ):  # the engine does not know its extensible form
        samples_a_block = min(0xFFFF, (block // channels - 4) * 2 + 1)
        header = _FORMAT.pack(kind, channels, rate, rate * channels // 2, block, bits)
        header += struct.pack("<HH", 2, samples_a_block)
    samples = samples[: len(samples) // block * block] if block else b""
    if not samples:
        raise ValueError("it holds no sound")
    return Wav(name, header, samples, block, rate * channels * bits // 8)


def signed_wav(samples: bytes, rate: int) -> bytes:
    """One channel of 16 bits, in a file that says who wrote it."""
    signature = _chunk(b"LIST", b"INFO" + _chunk(b"ISFT", SIGNATURE + b"\0"))
    return _container(_FORMAT.pack(_PCM, 1, rate, 2 * rate, 2, 16), samples, signature)


def _container(header: bytes, samples: bytes, between: bytes = b"") -> bytes:
    return _chunk(
        b"RIFF", b"WAVE" + _chunk(b"fmt ", header) + between + _chunk(b"data", samples)
    )


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """Trust no size: recorders leave them at zero, at the maximum, or without their padding."""
    chunks: dict[bytes, bytes] = {}
    at = 12
    for _ in range(256):
        if at + 8 > len(data):
            break
        name, size = struct.unpack_from("<4sI", data, at)
        if name == b"data" and not size and not _is_name(data[at + 8 : at + 12]):
            size = len(data)
        chunks.setdefault(name, data[at + 8 : at + 8 + size])
        at += 8 + size
        if size % 2 and (data[at : at + 1] == b"\0" or not _is_name(data[at : at + 4])):
            at += 1
    return chunks


def _is_name(name: bytes) -> bool:
    return name.replace(b" ", b"").isalnum()
