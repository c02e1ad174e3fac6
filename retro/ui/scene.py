"""A picture as a list of operations, each already clipped, for the host to paint."""

from typing import NamedTuple

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.geometry import Point, Rect, Size, around

FADE_STEPS = 15
# A whole-number scale is taken if it gives this much of the largest picture.
WHOLE_SCALE_SHARE = 0.94


class Fill(NamedTuple):
    """Paints a rectangle in one colour."""

    rect: Rect
    colour: Colour


class Blit(NamedTuple):
    """Copies part of a bitmap into a rectangle. (u, v) is the source's top left."""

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


class Mount(NamedTuple):
    """The picture of a kiosk's side panel, with a space for the emulated screen.

    It is measured in the side panel's pixels.
    """

    size: Size
    ground: Colour  # which fills the rest of the monitor too
    operations: tuple[Operation, ...]
    screen: Size  # the machine's, in its own pixels
    place: Rect
    has_pointer: bool = False  # the scene's pointer is on the label, and in its pixels

    def place_in(self, shown: Rect) -> Rect:
        """Return the emulated screen's rectangle when the picture fills `shown`."""
        far_corner = Point(*self.place.size).mapped(self.size, shown.size)
        return Rect(*shown.corner, max(1, far_corner.x), max(1, far_corner.y))


class Scene(NamedTuple):
    """All that the host needs to paint one frame.

    In a kiosk, `mount` is set and the scene is two pictures: `machine` (the emulated
    screen) and `label` (the side panel). `size` then measures both together, in the
    emulated screen's pixels.
    """

    size: Size
    operations: tuple[Operation, ...]
    pointer: tuple[Operation, ...] = ()
    recolour: tuple[tuple[Colour, Colour], ...] = ()
    fade: int = 0  # steps towards black, of one 12-bit level each
    mount: Mount | None = None

    @property
    def machine(self) -> "Scene":
        """The scene of the emulated screen, without the kiosk's side panel."""
        if self.mount is None:
            return self
        pointer = () if self.mount.has_pointer else self.pointer
        return self._replace(size=self.mount.screen, pointer=pointer, mount=None)

    @property
    def label(self) -> "Scene":
        """The scene of the kiosk's side panel, which never fades or is recoloured."""
        assert self.mount
        pointer = self.pointer if self.mount.has_pointer else ()
        return Scene(self.mount.size, self.mount.operations, pointer)

    @property
    def pixels(self) -> Size:
        """The size of the whole picture, as it is painted."""
        return self.mount.size if self.mount else self.size

    def changed_since(self, old: "Scene") -> Rect | None:
        """Return the bounding rectangle of all that differs from the scene `old`.

        None means that the difference cannot be worked out, so all must be repainted.
        """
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


def fitted(picture: Size, window: Size, forced: int | None = None) -> Rect:
    """Return the largest centred rectangle in which a picture fits a window.

    A whole-number scale is preferred if it is nearly as large. `forced` asks for a
    scale, which is lowered if it does not fit.
    """
    scale = min(window.width / picture.width, window.height / picture.height)
    if forced and scale >= 1:
        scale = min(forced, int(scale))
    elif int(scale) >= WHOLE_SCALE_SHARE * scale:
        scale = int(scale)
    width = max(1, round(picture.width * scale))
    height = max(1, round(picture.height * scale))
    return Rect(0, 0, *window).centred(Size(width, height))
