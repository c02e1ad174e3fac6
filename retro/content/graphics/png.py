"""Reads and writes PNG. pyxel's own reader drops transparency and changes colours."""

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

_PNG_START = b"\x89PNG\r\n\x1a\n"
_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_SAMPLES = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
_NO_FILTER, _SUB, _UP, _AVERAGE, _PAETH = range(5)
_LEAST_OPAQUE_ALPHA = 128
# Keeps the top five bits of each sample, so that there are fewer colours to count.
_FIVE_BITS = bytes((value & 0xF8) | (value >> 5) for value in range(256))
# The first column and row of each interlace pass, and its steps across and down.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_ONE_PASS = ((0, 0, 1, 1),)


class Undecodable(ValueError):
    """The error for damage that is found only during the slow work of decoding."""


class Reduced(Bitmap):
    """A bitmap that had too many colours, and was reduced to a smaller palette."""


class _TooManyColours(Exception):
    """The picture has more colours than a palette holds."""


def check_size(size: Size) -> None:
    """Raise ValueError for a picture that is too large."""
    if max(size) > MAX_SIDE or size.width * size.height > MAX_PIXELS:
        raise ValueError(
            f"{size} is past the limit of {MAX_SIDE} a side and {MAX_PIXELS} pixels"
        )


def encode_png(bitmap: Bitmap) -> bytes:
    """Return a picture as a PNG file, marked as written by retropegs."""
    chunks = [
        _chunk(b"IHDR", struct.pack(">IIBBBBB", *bitmap.size, 8, _INDEXED, 0, 0, 0)),
        _chunk(b"tEXt", b"Software\0" + SIGNATURE),
        _chunk(b"PLTE", b"".join(map(channels, (0, *bitmap.colours)))),
    ]
    if any(0 in row for row in bitmap.rows):
        chunks.append(_chunk(b"tRNS", b"\0"))
    lines = b"".join(b"\0" + row for row in bitmap.rows)
    chunks.append(_chunk(b"IDAT", zlib.compress(lines)))
    chunks.append(_chunk(b"IEND", b""))
    return _PNG_START + b"".join(chunks)


def _chunk(name: bytes, body: bytes) -> bytes:
    checksum = zlib.crc32(name + body)
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", checksum)


def decode_png(data: bytes) -> Bitmap:
    """Read any kind of PNG. Raise ValueError with the cause."""
    if not data.startswith(_PNG_START):
        raise wrong_kind(data, "a PNG file", "save it as PNG")
    try:
        return _Decoder(_read_chunks(data)).bitmap()
    except (struct.error, zlib.error, LookupError) as error:
        raise Undecodable("the PNG file is damaged") from error


def _read_chunks(data: bytes) -> dict[bytes, bytes]:
    """Map the names of a file's chunks to their bodies, joined if a name repeats."""
    chunks: dict[bytes, list[bytes]] = {}
    at = len(_PNG_START)
    while at + 8 <= len(data) and b"IEND" not in chunks:
        length, name = struct.unpack_from(">I4s", data, at)
        chunks.setdefault(name, []).append(data[at + 8 : at + 8 + length])
        at += length + 12
    return {name: b"".join(bodies) for name, bodies in chunks.items()}


class _Pass(NamedTuple):
    """The rows and columns of one interlace pass. A PNG has one to seven passes."""

    rows: range
    columns: slice
    pixels: int  # in each line
    length: int  # of each line, in bytes


class _Line(NamedTuple):
    """The stored pixels of one row, in one pass."""

    y: int
    columns: slice
    pixels: int
    data: bytes


class _Decoder:
    """Turns the chunks of one file into a bitmap. Damage raises LookupError."""

    def __init__(self, chunks: dict[bytes, bytes]) -> None:
        self.chunks = chunks
        header = struct.unpack(">IIBBxxB", chunks[b"IHDR"])
        self.width, self.height, self.depth, self.kind, self.is_interlaced = header
        check_size(Size(self.width, self.height))
        self.pixel_bits = _SAMPLES[self.kind] * self.depth
        if self.depth not in (1, 2, 4, 8, 16) or 0 in (self.width, self.height):
            raise LookupError
        # Samples are packed into bytes only where a whole pixel fits in one.
        if self.depth < 8 < self.pixel_bits:
            raise LookupError
        self._start_palette({})

    def _start_palette(self, stand_ins: dict[Colour, Colour]) -> None:
        self.stand_ins = stand_ins
        self.index_of_colour: dict[Colour, int] = {}
        self.index_of_stored: dict[bytes, int] = {}
        # For pixels of one byte, a table for `translate` is far quicker.
        self.table = bytearray(256)
        self.in_table = bytearray()

    def bitmap(self) -> Bitmap:
        """Decode the picture, with fewer colours if it has too many."""
        lines = list(self._lines())
        try:
            return Bitmap(self._rows(lines), self.index_of_colour)
        except _TooManyColours:
            return self._reduced_bitmap(lines)

    def _reduced_bitmap(self, lines: list[_Line]) -> Reduced:
        # A tRNS chunk names an exact colour, which rounding would lose.
        if self.pixel_bits > 8 and b"tRNS" not in self.chunks:
            lines = [
                line._replace(data=line.data.translate(_FIVE_BITS)) for line in lines
            ]
        self._start_palette(reduced(self._count_colours(lines), REDUCED_COLOURS))
        return Reduced(self._rows(lines), self.index_of_colour)

    def _count_colours(self, lines: list[_Line]) -> Counter[Colour]:
        size = self.pixel_bits // 8
        stored_counts = Counter(
            data[at : at + size]
            for *_, data in lines
            for at in range(0, len(data), size)
        )
        counts: Counter[Colour] = Counter()
        for stored, count in stored_counts.items():
            colour = self._colour(stored)
            if colour is not None:
                counts[colour] += count
        return counts

    def _passes(self) -> Iterator[_Pass]:
        for left, top, across, down in _ADAM7 if self.is_interlaced else _ONE_PASS:
            pixels = len(range(left, self.width, across))
            if pixels:
                yield _Pass(
                    rows=range(top, self.height, down),
                    columns=slice(left, None, across),
                    pixels=pixels,
                    length=(pixels * self.pixel_bits + 7) // 8,
                )

    def _lines(self) -> Iterator[_Line]:
        """Yield the lines of every pass, with their filters undone."""
        passes = list(self._passes())
        # Each line starts with a byte that names its filter.
        total = sum((each.length + 1) * len(each.rows) for each in passes)
        unpacked = zlib.decompressobj().decompress(self.chunks[b"IDAT"], total)
        # This comes first, since undoing the filters is slow.
        if len(unpacked) < total:
            raise ValueError("the PNG file is damaged: it is cut short")
        step = max(1, self.pixel_bits // 8)
        at = 0
        for rows, columns, pixels, length in passes:
            data = bytes(length)
            for y in rows:
                filtered = unpacked[at + 1 : at + 1 + length]
                data = _unfilter(unpacked[at], filtered, above=data, step=step)
                yield _Line(y, columns, pixels, data)
                at += 1 + length

    def _rows(self, lines: list[_Line]) -> list[bytes]:
        rows = [bytearray(self.width) for _ in range(self.height)]
        for y, columns, pixels, data in lines:
            rows[y][columns] = self._indexed(data, pixels)
        return list(map(bytes, rows))

    def _indexed(self, line: bytes, pixels: int) -> bytes:
        """Convert a line of PNG pixel data to palette indices, one byte per pixel."""
        if self.pixel_bits > 8:
            size = self.pixel_bits // 8
            starts = range(0, len(line), size)
            return bytes(self._index(line[at : at + size]) for at in starts)
        if self.pixel_bits < 8:
            line = bytes(self._unpacked(line))[:pixels]
        new_values = set(line.translate(None, delete=self.in_table))
        for value in sorted(new_values):
            self.table[value] = self._index(bytes((value,)))
            self.in_table.append(value)
        return line.translate(self.table)

    def _unpacked(self, line: bytes) -> Iterator[int]:
        """Yield the pixels of a line that has several in each byte."""
        shifts = range(8 - self.pixel_bits, -1, -self.pixel_bits)
        mask = (1 << self.pixel_bits) - 1
        return ((byte >> shift) & mask for byte in line for shift in shifts)

    def _index(self, stored: bytes) -> int:
        """Return a stored pixel's index in the palette, or 0 if it is transparent."""
        if stored not in self.index_of_stored:
            colour = self._colour(stored)
            self.index_of_stored[stored] = 0 if colour is None else self._add(colour)
        return self.index_of_stored[stored]

    def _add(self, colour: Colour) -> int:
        """Add a colour to the palette if it is new, and return its index.

        If the picture's colours are being reduced, the colour's replacement is added.
        """
        colour = self.stand_ins.get(colour, colour)
        index = self.index_of_colour.setdefault(colour, len(self.index_of_colour) + 1)
        if index > MAX_COLOURS:
            raise _TooManyColours
        return index

    def _colour(self, stored: bytes) -> Colour | None:
        """Return a stored pixel's colour, or None if it is transparent."""
        if self.kind == _INDEXED:
            rgb, is_opaque = self._palette_entry(stored[0])
        else:
            rgb, is_opaque = self._direct_colour(stored)
        return Colour(int.from_bytes(rgb, "big")) if is_opaque else None

    def _palette_entry(self, index: int) -> tuple[bytes, bool]:
        """Return a colour of the file's own palette, and whether it is opaque."""
        palette = self.chunks[b"PLTE"]
        alphas = self.chunks.get(b"tRNS", b"")
        rgb = bytes(palette[3 * index + channel] for channel in range(3))
        return rgb, index >= len(alphas) or alphas[index] >= _LEAST_OPAQUE_ALPHA

    def _direct_colour(self, stored: bytes) -> tuple[bytes, bool]:
        """Return the colour that a pixel's samples give, and whether it is opaque."""
        # The transparent colour is always written with two bytes for each sample.
        transparent = self.chunks.get(b"tRNS", b"")
        if self.depth == 16:
            samples = stored[::2]
        else:
            samples = bytes(value * 255 // (2**self.depth - 1) for value in stored)
            transparent = transparent[1::2]
        rgb = samples[:1] * 3 if self.kind in (_GREY, _GREY_ALPHA) else samples[:3]
        if self.kind in (_GREY_ALPHA, _RGBA):
            return rgb, samples[-1] >= _LEAST_OPAQUE_ALPHA
        return rgb, stored != transparent


def _unfilter(method: int, line: bytes, above: bytes, step: int) -> bytes:
    """Undo the PNG filter of one line, and return the line's original bytes.

    A filter stores each byte as its difference from a predicted value. `above` is the
    previous line, and `step` is the number of bytes per pixel, at least 1.
    """
    if method == _NO_FILTER:
        return line
    if method > _PAETH:
        raise LookupError
    # A pixel of zeros stands to the left of each line.
    out = bytearray(step) + line
    above = bytes(step) + above
    for at in range(step, len(out)):
        left = out[at - step]
        up = above[at]
        if method == _PAETH:
            # This is written out, since a call for each byte would be slow.
            corner = above[at - step]
            from_left = abs(up - corner)
            from_up = abs(left - corner)
            from_corner = abs(left + up - 2 * corner)
            if from_left <= from_up and from_left <= from_corner:
                guess = left
            elif from_up <= from_corner:
                guess = up
            else:
                guess = corner
        elif method == _SUB:
            guess = left
        elif method == _UP:
            guess = up
        else:
            guess = (left + up) // 2
        out[at] = (out[at] + guess) & 255
    return bytes(out[step:])
