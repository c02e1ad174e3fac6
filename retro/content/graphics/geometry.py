"""Places and sizes in game pixels."""

import re
from typing import NamedTuple


class Point(NamedTuple):
    x: int = 0
    y: int = 0

    def plus(self, step: "Point", times: int = 1) -> "Point":
        return Point(self.x + step.x * times, self.y + step.y * times)

    def scaled(self, percent: int) -> "Point":
        return Point(scaled(self.x, percent), scaled(self.y, percent))

    def mapped(self, old: "Size", new: "Size") -> "Point":
        """As far across and down the new size as it was in the old."""
        return Point(self.x * new.width // old.width, self.y * new.height // old.height)


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def fits(self, room: "Size") -> bool:
        return self.width <= room.width and self.height <= room.height

    def times(self, factor: int) -> "Size":
        return Size(self.width * factor, self.height * factor)


class Margins(NamedTuple):
    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


class Rect(NamedTuple):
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
        return (
            self.x <= point.x < self.x + self.width
            and self.y <= point.y < self.y + self.height
        )

    def holds(self, other: "Rect") -> bool:
        return other.overlap(self) == other

    def touches(self, other: "Rect") -> bool:
        is_across = max(self.x, other.x) < min(
            self.x + self.width, other.x + other.width
        )
        return is_across and max(self.y, other.y) < min(
            self.y + self.height, other.y + other.height
        )

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def moved(self, step: Point, times: int = 1) -> "Rect":
        return Rect(
            self.x + step.x * times, self.y + step.y * times, self.width, self.height
        )

    def inset(self, by: int) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def within(self, margins: Margins) -> "Rect":
        left, top, right, bottom = margins
        return Rect(
            self.x + left,
            self.y + top,
            self.width - left - right,
            self.height - top - bottom,
        )

    def centred(self, size: Size) -> "Rect":
        return Rect(
            self.x + (self.width - size.width) // 2,
            self.y + (self.height - size.height) // 2,
            *size,
        )

    def kept_in(self, room: "Rect") -> "Rect":
        x = max(room.x, min(self.x, room.right - self.width))
        return Rect(x, max(room.y, min(self.y, room.bottom - self.height)), *self.size)

    def border(self, thickness: int = 1) -> "tuple[Rect, ...]":
        """The four sides, which do not overlap."""
        side = Rect(self.x, self.y + thickness, thickness, self.height - 2 * thickness)
        top = self._replace(height=thickness)
        return (
            top,
            top._replace(y=self.bottom - thickness),
            side,
            side._replace(x=self.right - thickness),
        )


class Area(NamedTuple):
    """A rectangle inside another: a negative x or y, and a size of 0 or less, count from the far edge."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    def of(self, outer: Rect, scale: int = 100) -> Rect:
        x, y, width, height = (
            self if scale == 100 else (scaled(value, scale) for value in self)
        )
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
    return int(value * percent / 100)


def parse_size(text: str) -> Size | None:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×*]\s*([0-9]{1,5})\s*", text)
    return Size(int(found[1]), int(found[2])) if found else None


def around(rects: list[Rect]) -> Rect:
    """The smallest rectangle that holds them all."""
    if not rects:
        return Rect(0, 0, 0, 0)
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    right, bottom = (
        max(rect.right for rect in rects),
        max(rect.bottom for rect in rects),
    )
    return Rect(left, top, right - left, bottom - top)
