"""A picture as a list of operations, each already clipped, for the host to paint."""

from typing import NamedTuple

from retro.content.bitmap import Bitmap, Colour
from retro.content.geometry import Rect, Size

FADE_STEPS = 15


class Fill(NamedTuple):
    rect: Rect
    colour: Colour


class Blit(NamedTuple):
    rect: Rect
    bitmap: Bitmap
    u: int
    v: int


class Invert(NamedTuple):
    rect: Rect
    chequered: bool
    among: frozenset[Colour]  # each pixel becomes the nearest of these to its opposite


Operation = Fill | Blit | Invert


class Scene(NamedTuple):
    size: Size
    operations: tuple[Operation, ...]
    pointer: tuple[Operation, ...] = ()
    recolour: tuple[tuple[Colour, Colour], ...] = ()
    fade: int = 0  # steps towards black, of one 12-bit level each
