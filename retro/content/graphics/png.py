"""PNG in and out. pyxel's own reader drops transparency and changes colours."""

import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from retro.content.files import SIGNATURE
from retro.content.graphics.bitmap import MAX_COLOURS, Bitmap, Colour, channels
from retro.content.graphics.geometry import Size
from retro.content.graphics.palette import reduced
from retro.content.problems import wrong_kind

MAX_SIDE = 2048
MAX_PIXELS = 1280 * 1024
REDUCED_COLOURS = 64

_FIVE_BITS = bytes(value & 0xF8 | value >> 5 for value in range(256))
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_SAMPLES = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
# The first column and row of each interlace pass, and its steps.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


class Undecodable(ValueError):
    """Found only while decoding, which can be slow."""


class Reduced(Bitmap):
    """It had more colours than a skin can have."""


class _TooManyColours(Exception):
    pass


def check_size(size: Size) -> None:
    """Raise ValueError for a picture that is too large."""
    if max(size) > MAX_SIDE or size.width * size.height > MAX_PIXELS:
        raise ValueError(
            f"{size} is past the limit of {MAX_SIDE} a side and {MAX_PIXELS} pixels"
        )


def encode_png(bitmap: Bitmap) -> bytes:
    def chunk(name: bytes, body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body))
            + name
            + body
            + struct.pack(">I", zlib.crc32(name + body))
        )

    has_holes = any(0 in row for row in bitmap.rows)
    return (
        _SIGNATURE
        + chunk(b"IHDR", struct.pack(">IIBBBBB", *bitmap.size, 8, _INDEXED, 0, 0, 0))
        + chunk(b"tEXt", b"Software\0" + SIGNATURE)
        + chunk(b"PLTE", b"".join(map(channels, (0, *bitmap.colours))))
        + (chunk(b"tRNS", b"\0") if has_holes else b"")
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in bitmap.rows)))
        + chunk(b"IEND", b"")
    )


def decode_png(data: bytes) -> Bitmap:
    """Read any kind of PNG. Raise ValueError with the cause."""
    if not data.startswith(_SIGNATURE):
        raise wrong_kind(data, "a PNG file", "save it as PNG")
    try:
        return _Decoder(_chunks(data)).bitmap()
    except (struct.error, zlib.error, LookupError) as error:
        raise Undecodable("the PNG file is damaged") from error


def _chunks(data: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, list[bytes]] = {}
    at = len(_SIGNATURE)
    while at + 8 <= len(data) and b"IEND" not in chunks:
        length, name = struct.unpack_from(">I4s", data, at)
        chunks.setdefault(name, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    return {name: b"".join(bodies) for name, bodies in chunks.items()}


class _Line(NamedTuple):
    y: int
    columns: slice
    pixels: int
    data: bytes


class _Decoder:
    def __init__(self, chunks: dict[bytes, bytes]) -> None:
        self.chunks = chunks
        header = struct.unpack(">IIBBxxB", chunks[b"IHDR"])
        self.width, self.height, self.depth, self.kind, interlaced = header
        check_size(Size(self.width, self.height))
        self.bits = _SAMPLES[self.kind] * self.depth
        if (
            self.depth not in (1, 2, 4, 8, 16)
            or not self.width * self.height
            or self.depth < 8 < self.bits
        ):
            raise LookupError
        self.passes = _ADAM7 if interlaced else ((0, 0, 1, 1),)
        self._start_palette({})

    def _start_palette(self, nearest: dict[Colour, Colour]) -> None:
        self.nearest = nearest
        self.colours: dict[Colour, int] = {}
        self.pixels: dict[bytes, int] = {}
        self.table, self.seen = (
            bytearray(256),
            bytearray(),
        )  # the same for one-byte pixels, and far quicker

    def bitmap(self) -> Bitmap:
        lines = list(self._lines())
        try:
            return Bitmap(self._rows(lines), self.colours)
        except _TooManyColours:
            if (
                self.bits > 8 and b"tRNS" not in self.chunks
            ):  # that names an exact colour
                lines = [
                    line._replace(data=line.data.translate(_FIVE_BITS))
                    for line in lines
                ]
        size = self.bits // 8
        raws = Counter(
            data[at : at + size]
            for *_, data in lines
            for at in range(0, len(data), size)
        )
        counts: Counter[Colour] = Counter()
        for raw, count in raws.items():
            if (colour := self._colour(raw)) is not None:
                counts[colour] += count
        self._start_palette(reduced(counts, REDUCED_COLOURS))
        return Reduced(self._rows(lines), self.colours)

    def _lines(self) -> Iterator[_Line]:
        """The length is checked first, since undoing the filters is slow."""
        passes = [
            (*each, len(range(each[0], self.width, each[2]))) for each in self.passes
        ]
        lengths = [(count * self.bits + 7) // 8 for *_, count in passes]
        heights = [
            len(range(top, self.height, down)) * bool(count)
            for _, top, _, down, count in passes
        ]
        total = sum(
            (length + 1) * height
            for length, height in zip(lengths, heights, strict=True)
        )
        stream = memoryview(
            zlib.decompressobj().decompress(self.chunks[b"IDAT"], total)
        )
        if len(stream) < total:
            raise ValueError("the PNG file is damaged: it is cut short")
        for (left, top, across, down, count), length in zip(
            passes, lengths, strict=True
        ):
            data = bytes(length)
            for y in range(top, self.height, down) if count else ():
                data = _unfilter(
                    stream[0],
                    bytes(stream[1 : length + 1]),
                    data,
                    max(1, self.bits // 8),
                )
                yield _Line(y, slice(left, None, across), count, data)
                stream = stream[length + 1 :]

    def _rows(self, lines: list[_Line]) -> list[bytes]:
        rows = [bytearray(self.width) for _ in range(self.height)]
        for y, columns, pixels, data in lines:
            rows[y][columns] = self._indexed(data, pixels)
        return list(map(bytes, rows))

    def _indexed(self, line: bytes, count: int) -> bytes:
        if self.bits > 8:
            size = self.bits // 8
            return bytes(
                self._pixel(line[at : at + size]) for at in range(0, len(line), size)
            )
        if self.bits < 8:
            line = bytes(self._unpacked(line))[:count]
        for value in sorted(set(line.translate(None, self.seen))):
            self.table[value] = self._pixel(bytes((value,)))
            self.seen.append(value)
        return line.translate(self.table)

    def _unpacked(self, line: bytes) -> Iterator[int]:
        shifts, mask = range(8 - self.bits, -1, -self.bits), (1 << self.bits) - 1
        return (byte >> shift & mask for byte in line for shift in shifts)

    def _pixel(self, raw: bytes) -> int:
        if raw not in self.pixels:
            colour = self._colour(raw)
            colour = None if colour is None else self.nearest.get(colour, colour)
            self.pixels[raw] = (
                0
                if colour is None
                else self.colours.setdefault(colour, len(self.colours) + 1)
            )
            if len(self.colours) > MAX_COLOURS:
                raise _TooManyColours
        return self.pixels[raw]

    def _colour(self, raw: bytes) -> Colour | None:
        clear = self.chunks.get(b"tRNS", b"")
        if self.kind == _INDEXED:
            rgb = bytes(
                self.chunks[b"PLTE"][3 * raw[0] + channel] for channel in range(3)
            )
            opaque = raw[0] >= len(clear) or clear[raw[0]] >= 128
        else:
            samples = (
                raw[::2]
                if self.depth == 16
                else bytes(v * 255 // (2**self.depth - 1) for v in raw)
            )
            rgb = samples[:1] * 3 if self.kind in (_GREY, _GREY_ALPHA) else samples[:3]
            keyed_out = raw == (clear if self.depth == 16 else clear[1::2])
            opaque = (
                samples[-1] >= 128
                if self.kind in (_GREY_ALPHA, _RGBA)
                else not keyed_out
            )
        return Colour(int.from_bytes(rgb, "big")) if opaque else None


def _unfilter(method: int, line: bytes, above: bytes, step: int) -> bytes:
    if method == 0:
        return line
    if method > 4:
        raise LookupError
    out, above = bytearray(step) + line, bytes(step) + above
    for at in range(step, len(out)):
        left, up = out[at - step], above[at]
        if method == 4:
            corner = above[at - step]
            from_left, from_up = abs(up - corner), abs(left - corner)
            from_corner = abs(left + up - 2 * corner)
            guess = (
                left
                if from_up >= from_left <= from_corner
                else up
                if from_up <= from_corner
                else corner
            )
        else:
            guess = left if method == 1 else up if method == 2 else (left + up) // 2
        out[at] = (out[at] + guess) & 255
    return bytes(out[step:])
