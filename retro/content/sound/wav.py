"""Reads WAV files as leniently as a media player, and writes them as pyxel needs."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from retro.content.files import SIGNATURE

RATES = range(1000, 384_001)

_PCM = 1
_MS_ADPCM = 2
_FLOAT = 3
_A_LAW = 6
_MU_LAW = 7
_IMA_ADPCM = 0x11
_MP3 = 0x55
_EXTENSIBLE = 0xFFFE
_SAMPLE_BITS: dict[int, tuple[int, ...]] = {
    _PCM: (8, 16, 24, 32),
    _FLOAT: (32, 64),
    _A_LAW: (8,),
    _MU_LAW: (8,),
    _MS_ADPCM: (4,),
    _IMA_ADPCM: (4,),
}
_OTHER_FORMATS = {0x31: "GSM", 0x50: "MPEG", 0x22: "TrueSpeech"}
_FORMAT = struct.Struct("<HHIIHH")  # kind, channels, rate, bytes a second, block, bits
_MOST_CHUNKS = 256


class Wav(NamedTuple):
    """The samples of a WAV file, with a format header that the engine accepts."""

    name: str
    header: bytes
    samples: bytes
    block: int  # the bytes that belong together
    bytes_a_second: int

    @property
    def file(self) -> bytes:
        """The sound as a well-formed WAV file."""
        return _container(self.header, self.samples)

    @property
    def ceiling(self) -> float:
        """An upper bound on the samples' loudness, from 0 to 1 of full scale.

        For PCM it comes from each sample's top byte. For other encodings it is 1.
        """
        kind, *_, bits = _FORMAT.unpack_from(self.header)
        if kind != _PCM:
            return 1
        width = bits // 8
        # Only samples of 8 bits are unsigned.
        zero = 128 if bits == 8 else 0
        sixteenths = bytes(
            min(top ^ zero, 255 - (top ^ zero)) // 8 + 1 for top in range(256)
        )
        top_bytes = self.samples[width - 1 :: width]
        heights = top_bytes.translate(sixteenths)
        # Sixteen searches are much quicker than `max`.
        return next(height for height in range(16, 0, -1) if height in heights) / 16

    def pieces(self, seconds: int) -> "Iterator[Wav]":
        """Split the sound into pieces of about `seconds` each, at block boundaries."""
        blocks = max(1, seconds * self.bytes_a_second // self.block)
        size = blocks * self.block
        starts = range(0, len(self.samples), size)
        return (self._replace(samples=self.samples[at : at + size]) for at in starts)


def is_wav(data: bytes) -> bool:
    """Return whether a file starts as a WAV file does."""
    # RF64 differs only in where it keeps large sizes, and no size is trusted here.
    return data[:4] in (b"RIFF", b"RF64", b"BW64") and data[8:12] == b"WAVE"


def mp3_inside(data: bytes) -> bytes | None:
    """Return the MP3 that a WAV file wraps, or None for any other file."""
    if not is_wav(data):
        return None
    chunks = _read_chunks(data)
    is_mp3 = chunks.get(b"fmt ", b"").startswith(_MP3.to_bytes(2, "little"))
    return chunks.get(b"data") if is_mp3 else None


def parse_wav(name: str, data: bytes) -> Wav:
    """Read a WAV file, and mend its header. Raise ValueError with the cause."""
    chunks = _read_chunks(data)
    header = chunks.get(b"fmt ", b"")
    if len(header) < _FORMAT.size:
        raise ValueError("its format header is missing")
    kind, channels, rate, _, block, bits = _FORMAT.unpack_from(header)
    if kind == _EXTENSIBLE:
        kind = int.from_bytes(header[24:26], "little")
    if kind == _PCM:
        # Round up to whole bytes: 12 bits are stored at the top of 16.
        bits += -bits % 8
    _check_format(kind, channels, rate, bits)

    if bits > 4:
        block = channels * bits // 8
        header = _FORMAT.pack(kind, channels, rate, rate * block, block, bits)
        if kind in (_A_LAW, _MU_LAW):
            header += b"\0\0"
    elif kind == _IMA_ADPCM and block > 4 * channels:
        header = _ima_adpcm_header(channels, rate, block)

    samples = chunks.get(b"data", b"")
    whole_blocks = len(samples) // block if block else 0
    if not whole_blocks:
        raise ValueError("it holds no sound")
    return Wav(
        name=name,
        header=header,
        samples=samples[: whole_blocks * block],
        block=block,
        bytes_a_second=rate * channels * bits // 8,
    )


def _check_format(kind: int, channels: int, rate: int, bits: int) -> None:
    """Raise ValueError for a format that the engine cannot play."""
    if kind not in _SAMPLE_BITS:
        encoding = _OTHER_FORMATS.get(kind, kind)
        raise ValueError(f"its encoding ({encoding}) is not supported; save it as PCM")
    if bits not in _SAMPLE_BITS[kind] or not 1 <= channels <= 8:
        raise ValueError(
            f"{channels} channels of {bits} bits are not supported; "
            "save it as 16-bit PCM"
        )
    if rate not in RATES:
        raise ValueError(
            f"its sample rate is {rate}, and must be from {RATES[0]} to {RATES[-1]}"
        )


def _ima_adpcm_header(channels: int, rate: int, block: int) -> bytes:
    """Return a basic format header for IMA ADPCM samples.

    The engine cannot read the WAVE_FORMAT_EXTENSIBLE form of the header.
    """
    samples_a_block = min(0xFFFF, (block // channels - 4) * 2 + 1)
    header = _FORMAT.pack(_IMA_ADPCM, channels, rate, rate * channels // 2, block, 4)
    return header + struct.pack("<HH", 2, samples_a_block)


def signed_wav(samples: bytes, rate: int) -> bytes:
    """Return 16-bit mono samples as a WAV file, marked as written by retropegs."""
    signature = _chunk(b"LIST", b"INFO" + _chunk(b"ISFT", SIGNATURE + b"\0"))
    return _container(_FORMAT.pack(_PCM, 1, rate, 2 * rate, 2, 16), samples, signature)


def _container(header: bytes, samples: bytes, between: bytes = b"") -> bytes:
    """Join a format header, any other chunks and the samples into a file."""
    chunks = _chunk(b"fmt ", header) + between + _chunk(b"data", samples)
    return _chunk(b"RIFF", b"WAVE" + chunks)


def _chunk(name: bytes, body: bytes) -> bytes:
    padding = b"\0" if len(body) % 2 else b""
    return name + struct.pack("<I", len(body)) + body + padding


def _read_chunks(data: bytes) -> dict[bytes, bytes]:
    """Map the names of a WAV file's chunks to their bodies.

    The stated sizes are not trusted, since recording programs may leave them at zero or
    at the maximum, or omit the padding.
    """
    chunks: dict[bytes, bytes] = {}
    at = 12
    for _ in range(_MOST_CHUNKS):
        if at + 8 > len(data):
            break
        name, size = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"data" and not size and not _is_chunk_name(data, at):
            size = len(data)
        chunks.setdefault(name, data[at : at + size])
        at += size
        if size % 2 and (data.startswith(b"\0", at) or not _is_chunk_name(data, at)):
            at += 1
    return chunks


def _is_chunk_name(data: bytes, at: int) -> bool:
    return data[at : at + 4].replace(b" ", b"").isalnum()
