"""The pointer: what it holds, and whether that makes a click, a double click or a drag."""

from collections.abc import Callable

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point
from retro.ui.parts import Layout, Part, are_apart

DOUBLE_CLICK_TIME = 500
REPEAT_DELAY, REPEAT_TIME = 200, 50
LONG_PRESS_TIME, NOTE_TIME = 600, 800  # the second is longer than a slow tap


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None
        self.held: Part | None = None
        self._drag: Callable[[Point, Point], object] | None = None
        self.peg: int | None = None  # the one being dragged
        self.carried: tuple[Sprite, Point] | None = (
            None  # an icon's picture, and where it is
        )
        self.shift = False  # was held at the last press
        self.long_at: int | None = None  # when the press will count as a long one
        self.is_double = False
        self.is_repeated = (
            False  # the last press closely followed another on the same part
        )
        self.repeat_at: int | None = None
        self.pressed_at = Point()
        self._last_press: tuple[int, tuple[str, str]] | None = (
            None  # when, and on which part
        )

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def is_holding(self, window: str, id_: str) -> bool:
        return self.held is not None and self.held.address == (window, id_)

    def is_pushing(self, window: str, id_: str) -> bool:
        return self.is_holding(window, id_) and bool(
            self.held and self.at and self.held.rect.has(self.at)
        )

    def is_double_on(self, part: Part) -> bool:
        return self.is_double and part.rect.has(self.pressed_at)

    def count_click(self, part: Part | None, at: Point, now: int) -> None:
        """Two presses on one spot make a double click, and a third starts anew."""
        self.is_repeated = False
        if part and self._last_press:
            time, address = self._last_press
            self.is_repeated = (
                address == part.address and now - time <= DOUBLE_CLICK_TIME
            )
        self.is_double = (
            self.is_repeated
            and not self.is_double
            and not are_apart(at, self.pressed_at)
        )
        self._last_press = (now, part.address) if part else None
        self.pressed_at = at

    def forget_click(self) -> None:
        self._last_press, self.is_repeated, self.is_double = None, False, False

    def press(self, part: Part, now: int) -> None:
        self.held = part
        if part.press:
            part.press()
        if part.repeat:
            part.repeat()
            self.repeat_at = now + REPEAT_DELAY

    def move(self, at: Point) -> None:
        self._drag = self._drag or (
            self.held.dragged(self.pressed_at, at) if self.held else None
        )
        if self._drag:
            self.forget_click()
            self.long_at = None
            self._drag(self.pressed_at, at)

    def release(self, at: Point, layout: Callable[[], Layout]) -> None:
        self.move(at)
        part, dragged = self.held, self.dragging
        self.let_go()
        if part is None:
            return
        if dragged:
            if part.drop:
                part.drop(at, layout())
        elif part.rect.has(at):
            handler = part.double if self.is_double and part.double else part.click
            if handler:
                handler()

    def carry(self, peg: int) -> None:
        self.peg = peg

    def let_go(self) -> None:
        self.held = self._drag = self.peg = self.carried = self.repeat_at = (
            self.long_at
        ) = None

    def repeat(self, now: int) -> None:
        self.repeat_at = now + REPEAT_TIME
        if self.held and self.held.repeat and self.is_pushing(*self.held.address):
            self.held.repeat()
