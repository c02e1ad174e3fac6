"""The result of a layout pass: what to paint, and what can be pointed at."""

from collections.abc import Callable
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.canvas import Cut
from retro.ui.scene import Operation
from retro.ui.windows.window import Scroll, Window

DRAG_DISTANCE = 4
# The `window` of parts that have none. No skin can write such a name.
OVERLAY = "\0overlay"
LABEL = "\0label"  # of a kiosk

Address = tuple[str, str]  # a window's name, and the id of a part in it
Handler = Callable[[], object]
DragHandler = Callable[[Point, Point], object]  # from where, to where


def are_near(one: Point, other: Point, reach: int) -> bool:
    """Return whether two points are within `reach` pixels in both x and y."""
    return max(abs(one.x - other.x), abs(one.y - other.y)) <= reach


def are_apart(one: Point, other: Point) -> bool:
    """Return whether two points are far enough apart to count as a drag.

    Two presses this far apart are single clicks, and not a double click.
    """
    return not are_near(one, other, DRAG_DISTANCE - 1)


class Part(NamedTuple):
    """A rectangle on the screen, with its pointer, keyboard and gamepad handlers."""

    id: str  # a widget's name, or one that the engine makes: see `part_ids.py`
    rect: Rect
    label: str = ""
    window: str = ""
    selected: bool = False
    enabled: bool = True
    # The action that the skin gave a button or a link. Like the id, it stays the same
    # while a button has another task, as Check has after a game.
    action: Action | None = None

    # For the pointer
    press: Handler | None = None
    click: Handler | None = None  # on a release inside the part
    double: Handler | None = None  # likewise
    repeat: Handler | None = None  # again and again, while it is held down
    right: Handler | None = None
    note: Handler | None = None  # what a long press does, in place of a click
    drag: DragHandler | None = None
    swipe: DragHandler | None = None  # a drag that takes the place of a click
    drop: "Callable[[Point, Layout], object] | None" = None
    wheel: Callable[[int], object] | None = None
    pointer: Callable[[Point], Sprite | None] | None = None  # in place of the arrow
    peg: int | None = None  # that a drag carries away from here
    hole: int | None = None  # a peg can be dropped here

    # For the keyboard and the pad
    choose: Handler | None = None  # what Enter, Space and the A button do
    key: Callable[[str], bool] | None = None  # returns whether it took the key
    enter: Handler | None = None  # in place of the default button
    mnemonic: str = ""
    default: bool = False
    tab_stop: bool = False
    group: str = ""  # the arrow keys may keep to the parts of one
    minor: bool = False  # a pad comes to it last

    @property
    def address(self) -> Address:
        """The pair (window name, part id), which identifies a part across layouts."""
        return self.window, self.id

    def dragged(self, start: Point, now: Point) -> DragHandler | None:
        """Return the handler for a drag between two points, or None if not a drag."""
        if not are_apart(start, now):
            return None
        if self.drag:
            return self.drag
        may_still_click = self.click and self.rect.has(now)
        return None if may_still_click else self.swipe


class Layout(NamedTuple):
    """One screen as it is now: the operations that paint it, and its parts."""

    operations: tuple[Operation, ...]
    parts: tuple[Part, ...]  # from back to front
    banners: tuple[Part, ...]  # seen, but never pointed at
    wake: int | None  # when an animation will make it stale
    cut_texts: tuple[Cut, ...]
    written: tuple[tuple[str, Font], ...]
    # Where each scrolling widget stands.
    scrolls: tuple[tuple[Window, str, Scroll], ...]

    def at(self, point: Point) -> Part | None:
        """Return the topmost part at a point."""
        for part in reversed(self.parts):
            if part.rect.has(point):
                return part
        return None

    def named(self, id_: str) -> Part | None:
        """Return the topmost part with this id."""
        return next((part for part in reversed(self.parts) if part.id == id_), None)

    def with_action(self, name: ActionName) -> Part | None:
        """Return the topmost button that the skin has given this action."""
        buttons = (part for part in reversed(self.parts) if part.action)
        return next(
            (it for it in buttons if it.action and it.action.name == name), None
        )

    def of(self, window: str) -> list[Part]:
        """Return the parts of one window, from back to front."""
        return [part for part in self.parts if part.window == window]

    def point_on(self, part: Part) -> Point | None:
        """Return a point of the part that no other window covers, or None.

        The centre is preferred.
        """
        rect = part.rect
        covers = self._covers_of(part)
        if not covers:
            return rect.centre
        xs = [rect.centre.x, rect.x, *(cover.right for cover in covers)]
        ys = [rect.centre.y, rect.y, *(cover.bottom for cover in covers)]
        for y in ys:
            for x in xs:
                point = Point(x, y)
                if rect.has(point) and not any(cover.has(point) for cover in covers):
                    return point
        return None

    def visible(self) -> list[Part]:
        """Return the parts that are not wholly covered, and then the banners."""
        uncovered = [part for part in self.parts if self.point_on(part)]
        return [*uncovered, *self.banners]

    def locate(self, name: str, *, by_label: bool = False) -> Point | None:
        """Return a point on the topmost visible part with this id, or with this label.

        Case is ignored. A label's final "..." may be left out, but an exact match is
        preferred. Without a match, the result is None.
        """
        wanted = name.casefold()
        spellings = (wanted, f"{wanted}...") if by_label else (wanted,)
        for spelling in spellings:
            for part in reversed(self.parts):
                own = part.label if by_label else part.id
                if own.casefold() != spelling:
                    continue
                if point := self.point_on(part):
                    return point
        return None

    def _covers_of(self, part: Part) -> list[Rect]:
        """Return the rectangles of other windows' parts that lie over this part."""
        rect = part.rect
        window = part.window
        covers = []
        for other in reversed(self.parts):
            if other is part:
                break
            if other.window != window and other.rect.touches(rect):
                covers.append(other.rect)
        return covers
