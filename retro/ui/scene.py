"""A picture as a list of operations, each already clipped, for the host to paint."""

from typing import NamedTuple

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Rect, Size, around

FADE_STEPS = 15


class Fill(NamedTuple):
    """Paints a rectangle in one colour."""

    rect: Rect
    colour: Colour


class Blit(NamedTuple):
    """Copies part of a bitmap, from its pixel (u, v) on, into a rectangle."""

    rect: Rect
    bitmap: Bitmap
    u: int
    v: int


class Invert(NamedTuple):
    """Inverts a rectangle, or every other pixel of it."""

    rect: Rect
    chequered: bool
    among: frozenset[Colour]  # each pixel becomes the nearest of these to its opposite


Operation = Fill | Blit | Invert


class Scene(NamedTuple):
    """All that the host needs to paint one frame."""

    size: Size
    operations: tuple[Operation, ...]
    pointer: tuple[Operation, ...] = ()
    recolour: tuple[tuple[Colour, Colour], ...] = ()
    fade: int = 0  # steps towards black, of one 12-bit level each

    def changed_since(self, old: "Scene") -> Rect | None:
        """Return a rectangle outside which both paint the same, or None if unsure."""
        if old.size != self.size:
            return None
        before = old.operations + old.pointer
        after = self.operations + self.pointer
        if any(isinstance(op, Invert) for op in after):
            return None
        common = set(before).intersection(after)
        old_order = [op for op in before if op in common]
        new_order = [op for op in after if op in common]
        if old_order != new_order:
            return None
        changed = [op.rect for op in before + after if op not in common]
        return around(changed) if changed else Rect(0, 0, 1, 1)
