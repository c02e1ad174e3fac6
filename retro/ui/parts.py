"""The result of a layout pass: what to paint, and what can be pointed at."""

from collections.abc import Callable
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Point, Rect
from retro.ui.canvas import Cut
from retro.ui.scene import Operation
from retro.ui.windows.window import Scroll, Window

DRAG_DISTANCE = 4
# The `window` of parts that have none. No skin can write such a name.
OVERLAY, EXHIBIT_STRIP = "\0overlay", "\0exhibit"
Handler = Callable[[], object]


def are_near(one: Point, other: Point, reach: int) -> bool:
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= reach


def are_apart(one: Point, other: Point) -> bool:
    """Whether a move between the two is a drag, and presses on them are two single clicks."""
    return not are_near(one, other, DRAG_DISTANCE - 1)


class Part(NamedTuple):
    id: str
    rect: Rect
    label: str = ""
    window: str = ""
    selected: bool = False
    enabled: bool = True
    # The pointer. `click` and `double` fire on release inside the part, `repeat` while it is held down.
    press: Handler | None = None
    click: Handler | None = None
    double: Handler | None = None
    repeat: Handler | None = None
    right: Handler | None = None
    note: Handler | None = None  # what a long press does, in place of a click
    drag: Callable[[Point, Point], object] | None = None  # from where, to where
    swipe: Callable[[Point, Point], object] | None = (
        None  # a drag that takes the place of a click
    )
    drop: "Callable[[Point, Layout], object] | None" = None
    wheel: Callable[[int], object] | None = None
    pointer: Callable[[Point], Sprite | None] | None = None
    peg: int | None = None  # that a drag carries away from here
    hole: int | None = None  # a peg can be dropped here
    # The keyboard and the pad. `choose` is what Enter, Space and the A button do.
    choose: Handler | None = None
    key: Callable[[str], bool] | None = None
    enter: Handler | None = None  # in place of the default button
    mnemonic: str = ""
    default: bool = False
    tab_stop: bool = False
    group: str = ""  # the arrow keys may keep to the parts of one
    minor: bool = False  # a pad comes to it last

    @property
    def address(self) -> tuple[str, str]:
        """The same from one layout to the next."""
        return self.window, self.id

    def dragged(
        self, start: Point, now: Point
    ) -> Callable[[Point, Point], object] | None:
        """The handler that takes over, if the pointer has gone far enough from its press."""
        if not are_apart(start, now):
            return None
        if self.drag:
            return self.drag
        return None if self.click and self.rect.has(now) else self.swipe


class Layout(NamedTuple):
    operations: tuple[Operation, ...]
    parts: tuple[Part, ...]  # from back to front
    banners: tuple[Part, ...]  # seen, but never pointed at
    wake: int | None  # when an animation will make it stale
    cut_texts: tuple[Cut, ...]
    written: tuple[tuple[str, Font], ...]
    scrolls: tuple[
        tuple[Window, str, Scroll], ...
    ]  # where each scrolling widget stands

    def at(self, point: Point) -> Part | None:
        return next(
            (part for part in reversed(self.parts) if part.rect.has(point)), None
        )

    def named(self, id_: str) -> Part | None:
        return next((part for part in reversed(self.parts) if part.id == id_), None)

    def of(self, window: str) -> list[Part]:
        return [part for part in self.parts if part.window == window]

    def point_on(self, part: Part) -> Point | None:
        """A point of the part that no other window covers; its centre if possible."""
        rect, window, covers = part.rect, part.window, []
        for other in reversed(self.parts):
            if other is part:
                break
            if other.window != window and other.rect.touches(rect):
                covers.append(other.rect)
        if not covers:
            return rect.centre
        xs = [rect.centre.x, rect.x, *(cover.right for cover in covers)]
        ys = [rect.centre.y, rect.y, *(cover.bottom for cover in covers)]
        points = (Point(x, y) for y in ys for x in xs)
        return next(
            (
                p
                for p in points
                if rect.has(p) and not any(cover.has(p) for cover in covers)
            ),
            None,
        )

    def visible(self) -> list[Part]:
        return [*(part for part in self.parts if self.point_on(part)), *self.banners]

    def locate(self, name: str, *, by_label: bool = False) -> Point | None:
        """A point on the topmost visible part that has this id, or this label, in any letter case.

        A label may lose its dots, as long as no other is just so.
        """
        for ending in ("", "...") if by_label else ("",):
            for part in reversed(self.parts):
                own = part.label if by_label else part.id
                if own.casefold() == name.casefold() + ending and (
                    point := self.point_on(part)
                ):
                    return point
        return None
