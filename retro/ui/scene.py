"""A picture as a list of operations, each already clipped, for the host to paint."""

from typing import NamedTuple

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Rect, Size, around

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

    def changed_since(self, old: "Scene") -> Rect | None:
        """A rectangle outside which the two paint the same; None if that is not known."""
        before, after = old.operations + old.pointer, self.operations + self.pointer
        common = set(before).intersection(after)
        in_order = [op for op in before if op in common] == [
            op for op in after if op in common
        ]
        if (
            old.size != self.size
            or not in_order
            or any(isinstance(op, Invert) for op in after)
        ):
            return None
        return around(
            [op.rect for op in before + after if op not in common] or [Rect(0, 0, 1, 1)]
        )
