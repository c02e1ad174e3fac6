"""Paints scenes with pyxel, for the window and for screenshots alike."""

import ctypes
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pyxel

from retro.content.files import write_output
from retro.content.graphics.bitmap import (
    MAX_COLOURS,
    Bitmap,
    Colour,
    channels,
    distance,
)
from retro.content.graphics.geometry import Rect
from retro.ui.scene import Blit, Fill, Invert, Scene

TRANSPARENT = 0


class _PaletteFull(Exception):
    pass


class Painter:
    """A colour gets its index when it is first painted."""

    def __init__(self) -> None:
        self._indexes: dict[Colour, int] = {}
        self._images: WeakKeyDictionary[Bitmap, pyxel.Image] = WeakKeyDictionary()

    def paint(
        self, scene: Scene, target: pyxel.Image, within: Rect | None = None
    ) -> list[int]:
        """Return the palette in which the target is to be seen."""
        try:
            self._paint(scene, target, within)
        except _PaletteFull:  # with the colours of earlier skins
            self._indexes.clear()
            self._images.clear()
            self._paint(scene, target, None)
        recolour = dict(scene.recolour)
        return [
            0,
            *(
                _faded(recolour.get(colour, colour), scene.fade)
                for colour in self._indexes
            ),
        ]

    def picture(self, scene: Scene) -> Bitmap:
        image, (width, height) = pyxel.Image(*scene.size), scene.size
        palette = self.paint(scene, image)
        pixels = bytes(image.data_ptr())
        return Bitmap(
            (pixels[y * width : (y + 1) * width] for y in range(height)),
            map(Colour, palette[1:]),
        )

    def shoot(self, scene: Scene, path: Path) -> None:
        from retro.content.graphics.png import (
            encode_png,  # not needed for the first picture
        )

        write_output(path, encode_png(self.picture(scene)))

    def _paint(self, scene: Scene, target: pyxel.Image, within: Rect | None) -> None:
        area = within or Rect(0, 0, *scene.size)
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        target.clip(*area)
        target.rect(*area, self._index(Colour(0)))
        for op in scene.operations + scene.pointer:
            x, y, width, height = op.rect
            if x >= right or y >= bottom or x + width <= left or y + height <= top:
                continue
            if isinstance(op, Fill):
                target.rect(x, y, width, height, self._index(op.colour))
            elif isinstance(op, Blit):
                target.blt(
                    x, y, self._image(op.bitmap), op.u, op.v, width, height, TRANSPARENT
                )
            else:
                self._invert(op, target)

    def _index(self, colour: Colour) -> int:
        if colour not in self._indexes:
            if len(self._indexes) == MAX_COLOURS:
                raise _PaletteFull
            self._indexes[colour] = len(self._indexes) + 1
        return self._indexes[colour]

    def _image(self, bitmap: Bitmap) -> pyxel.Image:
        image = self._images.get(bitmap)
        if image is None:
            table = bytes([TRANSPARENT, *map(self._index, bitmap.colours)]).ljust(
                256, b"\0"
            )
            pixels = b"".join(bitmap.rows).translate(table)
            image = self._images[bitmap] = pyxel.Image(*bitmap.size)
            ctypes.memmove(image.data_ptr(), pixels, len(pixels))
        return image

    def _invert(self, op: Invert, target: pyxel.Image) -> None:
        pixels, rect = memoryview(target.data_ptr()).cast("B"), op.rect
        colours, table, done = list(self._indexes), bytearray(range(256)), set[int]()
        for y in range(rect.y, rect.bottom):
            left = rect.x + op.chequered * ((rect.x + y) % 2)
            span = slice(
                y * target.width + left, y * target.width + rect.right, 1 + op.chequered
            )
            row = bytes(pixels[span])
            for index in set(row) - done:
                table[index] = self._index(_opposite(colours[index - 1], op.among))
                done.add(index)
            pixels[span] = row.translate(table)


def _opposite(colour: Colour, among: frozenset[Colour]) -> Colour:
    return min(
        sorted(among - {colour}),
        key=partial(distance, colour ^ 0xFFFFFF),
        default=colour,
    )


def _faded(colour: int, steps: int) -> int:
    if not steps:
        return int(colour)
    return int.from_bytes(
        bytes(max(0, level - 17 * steps) for level in channels(colour)), "big"
    )


class Surface:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.palette: list[int] = []
        self._painter, self._image = Painter(), pyxel.Image(1, 1)

    def paint(self, scene: Scene) -> Rect:
        """Return the area whose colours may have changed."""
        changed = scene.changed_since(self.scene) if self.scene else None
        if (self._image.width, self._image.height) != scene.size:
            self._image = pyxel.Image(*scene.size)
        palette = self._painter.paint(scene, self._image, changed)
        is_recoloured = palette[: len(self.palette)] != self.palette
        self.scene, self.palette = scene, palette
        return Rect(0, 0, *scene.size) if changed is None or is_recoloured else changed

    def rgba(self, area: Rect) -> bytes:
        pixels, width = memoryview(self._image.data_ptr()).cast("B"), self._image.width
        rows = range(area.y * width + area.x, area.bottom * width, width)
        indexes = b"".join(pixels[start : start + area.width] for start in rows)
        colours = bytearray(b"\xff") * (4 * len(indexes))
        for channel, shift in enumerate((16, 8, 0)):
            levels = bytes(colour >> shift & 255 for colour in self.palette).ljust(
                256, b"\0"
            )
            colours[channel::4] = indexes.translate(levels)
        return bytes(colours)
