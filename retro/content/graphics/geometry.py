"""Points, sizes and rectangles, in game pixels."""

import re
from typing import NamedTuple


class Point(NamedTuple):
    """A position, or an offset between two positions. y increases downwards."""

    x: int = 0
    y: int = 0

    def plus(self, step: "Point", times: int = 1) -> "Point":
        """Return this point moved by the offset `step` multiplied by `times`."""
        return Point(self.x + step.x * times, self.y + step.y * times)

    def scaled(self, percent: int) -> "Point":
        """Return this point with both coordinates scaled by a percentage."""
        return Point(scaled(self.x, percent), scaled(self.y, percent))

    def mapped(self, old: "Size", new: "Size") -> "Point":
        """Return this point scaled from an area of size `old` to one of size `new`."""
        return Point(self.x * new.width // old.width, self.y * new.height // old.height)


class Size(NamedTuple):
    """A width and a height."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def fits(self, room: "Size") -> bool:
        """Return whether this size is no wider and no higher than `room`."""
        return self.width <= room.width and self.height <= room.height

    def times(self, factor: int) -> "Size":
        """Return this size with its width and height multiplied by `factor`."""
        return Size(self.width * factor, self.height * factor)


class Margins(NamedTuple):
    """A distance for each side of a rectangle."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


class Rect(NamedTuple):
    """A rectangle. Its `right` and `bottom` lie just outside it."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def corner(self) -> Point:
        """The top left corner."""
        return Point(self.x, self.y)

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def is_empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def has(self, point: Point) -> bool:
        """Return whether a point lies inside."""
        return (
            self.x <= point.x < self.x + self.width
            and self.y <= point.y < self.y + self.height
        )

    def holds(self, other: "Rect") -> bool:
        """Return whether another rectangle lies wholly inside."""
        return other.overlap(self) == other

    def touches(self, other: "Rect") -> bool:
        """Return whether two rectangles share a pixel."""
        x, y, width, height = self
        other_x, other_y, other_width, other_height = other
        return (
            other_x - width < x < other_x + other_width
            and other_y - height < y < other_y + other_height
            and min(width, height, other_width, other_height) > 0
        )

    def overlap(self, other: "Rect") -> "Rect":
        """Return the part that two rectangles share, which may be empty."""
        x, y, width, height = self
        other_x, other_y, other_width, other_height = other
        right, bottom = x + width, y + height
        other_right, other_bottom = other_x + other_width, other_y + other_height
        # Every stroke is clipped by this, and most lie wholly inside their clip.
        if (
            other_x <= x <= right <= other_right
            and other_y <= y <= bottom <= other_bottom
        ):
            return self
        x, y = max(x, other_x), max(y, other_y)
        right, bottom = min(right, other_right), min(bottom, other_bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def moved(self, step: Point, times: int = 1) -> "Rect":
        """Return this rectangle moved by the offset `step` multiplied by `times`."""
        return Rect(
            self.x + step.x * times, self.y + step.y * times, self.width, self.height
        )

    def inset(self, by: int) -> "Rect":
        """Return the rectangle with each side moved inwards by the same distance."""
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def within(self, margins: Margins) -> "Rect":
        """Return this rectangle with each side moved inwards by its margin."""
        left, top, right, bottom = margins
        return Rect(
            self.x + left,
            self.y + top,
            self.width - left - right,
            self.height - top - bottom,
        )

    def centred(self, size: Size) -> "Rect":
        """Return a rectangle of the given size, in the middle of this one."""
        x = self.x + (self.width - size.width) // 2
        y = self.y + (self.height - size.height) // 2
        return Rect(x, y, size.width, size.height)

    def kept_in(self, room: "Rect") -> "Rect":
        """Return this rectangle moved as little as needed to lie inside `room`.

        If it is too large, its top and left edges are the ones kept inside.
        """
        x = max(room.x, min(self.x, room.right - self.width))
        y = max(room.y, min(self.y, room.bottom - self.height))
        return Rect(x, y, self.width, self.height)

    def border(self, thickness: int = 1) -> "tuple[Rect, ...]":
        """Return the top, bottom, left and right sides, which do not overlap."""
        top = self._replace(height=thickness)
        bottom = top._replace(y=self.bottom - thickness)
        left = Rect(self.x, self.y + thickness, thickness, self.height - 2 * thickness)
        right = left._replace(x=self.right - thickness)
        return top, bottom, left, right


class Area(NamedTuple):
    """A rectangle that is placed relative to an outer rectangle.

    A negative x or y is measured from the outer rectangle's right or bottom edge. A
    width or height of 0 reaches to that edge, and a negative one stops that many pixels
    short of it.
    """

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    def of(self, outer: Rect, scale: int = 100) -> Rect:
        """Return the actual rectangle that this area covers inside `outer`.

        The area's four numbers are first scaled by the percentage `scale`.
        """
        x, y, width, height = self
        if scale != 100:
            x, y, width, height = (scaled(value, scale) for value in self)
        if x < 0:
            x += outer.width
        if y < 0:
            y += outer.height
        if width <= 0:
            width += outer.width - x
        if height <= 0:
            height += outer.height - y
        return Rect(outer.x + x, outer.y + y, width, height)


def scaled(value: int, percent: int) -> int:
    """Return a percentage of a value, rounded towards zero."""
    return int(value * percent / 100)


def parse_size(text: str) -> Size | None:
    """Read a size such as `640x480`, or return None if the text is not one."""
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×*]\s*([0-9]{1,5})\s*", text)
    return Size(int(found[1]), int(found[2])) if found else None


def around(rects: list[Rect]) -> Rect:
    """Return the smallest rectangle that contains all the given ones."""
    if not rects:
        return Rect(0, 0, 0, 0)
    left = min(rect.x for rect in rects)
    top = min(rect.y for rect in rects)
    right = max(rect.right for rect in rects)
    bottom = max(rect.bottom for rect in rects)
    return Rect(left, top, right - left, bottom - top)
