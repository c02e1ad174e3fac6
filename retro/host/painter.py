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
_FADE_STEP = 17  # one of a colour channel's sixteen levels


class _PaletteFull(Exception):
    """The palette has no free index for another colour."""


class Painter:
    """Paints scenes on pyxel images, and builds up their palette as it goes.

    Each colour is given a palette index when it is first painted.
    """

    def __init__(self) -> None:
        self._indexes: dict[Colour, int] = {}
        self._images: WeakKeyDictionary[Bitmap, pyxel.Image] = WeakKeyDictionary()

    def paint(
        self, scene: Scene, target: pyxel.Image, within: Rect | None = None
    ) -> list[int]:
        """Paint a scene on `target`, and return the palette to display it with.

        If `within` is given, only that rectangle needs to be painted.
        """
        try:
            self._paint(scene, target, within)
        except _PaletteFull:  # with the colours of earlier skins
            self._indexes.clear()
            self._images.clear()
            self._paint(scene, target, None)
        recolour = dict(scene.recolour)
        colours = [recolour.get(colour, colour) for colour in self._indexes]
        return [0] + [_faded(colour, scene.fade) for colour in colours]

    def picture(self, scene: Scene) -> Bitmap:
        """Return the whole scene as a bitmap."""
        width, height = scene.pixels
        image = pyxel.Image(width, height)
        palette = (Composer() if scene.mount else self).paint(scene, image)
        pixels = bytes(image.data_ptr())
        rows = (pixels[y * width : (y + 1) * width] for y in range(height))
        return Bitmap(rows, map(Colour, palette[1:]))

    def shoot(self, scene: Scene, path: Path) -> None:
        """Write the scene to a PNG file."""
        # The game's first picture does not wait for this import.
        from retro.content.graphics.png import encode_png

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
                image = self._image(op.bitmap)
                target.blt(x, y, image, op.u, op.v, width, height, TRANSPARENT)
            else:
                self._invert(op, target)

    def _index(self, colour: Colour) -> int:
        """Return a colour's index in the palette, and give it one if it is new."""
        if colour not in self._indexes:
            if len(self._indexes) == MAX_COLOURS:
                raise _PaletteFull
            self._indexes[colour] = len(self._indexes) + 1
        return self._indexes[colour]

    def _image(self, bitmap: Bitmap) -> pyxel.Image:
        """Return a bitmap as one of pyxel's images, in this painter's palette."""
        image = self._images.get(bitmap)
        if image is None:
            indexes = bytes([TRANSPARENT, *map(self._index, bitmap.colours)])
            pixels = _translated(b"".join(bitmap.rows), indexes)
            image = pyxel.Image(*bitmap.size)
            ctypes.memmove(image.data_ptr(), pixels, len(pixels))
            self._images[bitmap] = image
        return image

    def _invert(self, op: Invert, target: pyxel.Image) -> None:
        """Invert the colours in a rectangle: all pixels, or a chequered half."""
        pixels = _pixels_of(target)
        rect = op.rect
        stride = 2 if op.chequered else 1
        colours = list(self._indexes)
        opposites = bytearray(range(256))
        known: set[int] = set()  # the indexes whose opposites have been found
        for y in range(rect.y, rect.bottom):
            row_start = y * target.width
            left = rect.x + (rect.x + y) % stride
            span = slice(row_start + left, row_start + rect.right, stride)
            row = bytes(pixels[span])
            for index in set(row) - known:
                opposites[index] = self._index(_opposite(colours[index - 1], op.among))
                known.add(index)
            pixels[span] = row.translate(opposites)


class Surface:
    """An off-screen image of a scene, which repaints only the area that changed."""

    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.palette: list[int] = []
        self._painter = Painter()
        self.image = pyxel.Image(1, 1)

    def paint(self, scene: Scene) -> Rect:
        """Paint the next scene. Return the area whose colours may have changed."""
        changed = scene.changed_since(self.scene) if self.scene else None
        if (self.image.width, self.image.height) != scene.size:
            self.image = pyxel.Image(*scene.size)
        palette = self._painter.paint(scene, self.image, changed)
        is_recoloured = palette[: len(self.palette)] != self.palette
        self.scene = scene
        self.palette = palette
        if changed is None or is_recoloured:
            return Rect(0, 0, *scene.size)
        return changed

    def rgba(self, area: Rect) -> bytes:
        """Return an area's pixels, row by row, as red, green, blue and alpha."""
        pixels = _pixels_of(self.image)
        width = self.image.width
        starts = range(area.y * width + area.x, area.bottom * width, width)
        indexes = b"".join(pixels[start : start + area.width] for start in starts)
        colours = bytearray(b"\xff") * (4 * len(indexes))
        for channel, shift in enumerate((16, 8, 0)):
            levels = bytes((colour >> shift) & 255 for colour in self.palette)
            colours[channel::4] = _translated(indexes, levels)
        return bytes(colours)


class Composer:
    """Paints a kiosk's side panel and the skin's screen on one image and palette."""

    def __init__(self) -> None:
        self._machine = Surface()
        self._label = Surface()

    def paint(self, scene: Scene, target: pyxel.Image) -> list[int]:
        """Paint a scene that includes a kiosk's side panel, and return its palette.

        The skin's screen keeps its exact colours. If the panel's colours do not all fit
        in the palette too, the panel uses the nearest colours that are there.
        """
        assert scene.mount
        machine, label = self._machine, self._label
        if machine.scene and machine.scene.size != scene.mount.screen:
            machine = self._machine = Surface()  # to forget the last skin's colours
        machine.paint(scene.machine)
        label.paint(scene.label)
        palette = list(machine.palette)
        target.clip()
        for index, colour in enumerate(label.palette[1:], 1):
            if len(palette) <= MAX_COLOURS:
                palette.append(colour)
            nearest = colour
            if colour not in palette[1:]:
                nearest = min(palette[1:], key=partial(distance, colour))
            target.pal(index, palette.index(nearest, 1))
        target.blt(0, 0, label.image, 0, 0, *scene.pixels)
        target.pal()
        _copy_scaled(machine.image, target, scene.mount.place)
        return palette


def _copy_scaled(source: pyxel.Image, target: pyxel.Image, place: Rect) -> None:
    """Copy a whole image into the rectangle `place` of `target`, scaled to fit."""
    width, height = source.width, source.height
    pixels, whole = bytes(source.data_ptr()), _pixels_of(target)
    rows = b"".join(
        pixels[y * width : (y + 1) * width] for y in _sources(height, place.height)
    )
    wide = bytearray(place.area)
    for x, source_x in enumerate(_sources(width, place.width)):
        wide[x :: place.width] = rows[source_x::width]
    for y in range(place.height):
        start = (place.y + y) * target.width + place.x
        row = wide[y * place.width : (y + 1) * place.width]
        whole[start : start + place.width] = row


def _sources(old: int, new: int) -> list[int]:
    """Return the source index of each pixel, for scaling `old` pixels to `new`."""
    return [(2 * at + 1) * old // (2 * new) for at in range(new)]


def _pixels_of(image: pyxel.Image) -> memoryview:
    """Return a writable view of an image's pixels, with one byte for each."""
    return memoryview(image.data_ptr()).cast("B")


def _translated(indexes: bytes, table: bytes) -> bytes:
    """Replace each byte by `table[byte]`, or by 0 if the table is too short for it."""
    return indexes.translate(table.ljust(256, b"\0"))


def _opposite(colour: Colour, among: frozenset[Colour]) -> Colour:
    """Return the colour in `among`, other than `colour`, nearest to its negative."""
    others = sorted(among - {colour})
    return min(others, key=partial(distance, colour ^ 0xFFFFFF), default=colour)


def _faded(colour: int, steps: int) -> int:
    """Return a colour darkened by `steps` steps of a fade to black."""
    if not steps:
        return int(colour)
    levels = bytes(max(0, level - _FADE_STEP * steps) for level in channels(colour))
    return int.from_bytes(levels, "big")
