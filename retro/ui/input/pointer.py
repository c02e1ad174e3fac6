"""Tracks the mouse or finger, and recognises clicks, double clicks and drags."""

from collections.abc import Callable

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point
from retro.ui.parts import Address, DragHandler, Layout, Part, are_apart

# In milliseconds.
DOUBLE_CLICK_TIME = 500
REPEAT_DELAY = 200
REPEAT_TIME = 50
LONG_PRESS_TIME = 600
NOTE_TIME = 800  # longer than a slow tap


class Pointer:
    """Follows the mouse or a finger from a press to its release."""

    def __init__(self) -> None:
        self.at: Point | None = None

        # The last press
        self.pressed_at = Point()
        self.shift = False  # Shift was down
        self.is_repeated = False  # it closely followed another on the same part
        self.is_double = False  # it made a double click with that one
        self._last_press: tuple[int, Address] | None = None  # when, and on which part

        # What is held now
        self.held: Part | None = None
        self.peg: int | None = None  # the one being dragged
        self.carried: tuple[Sprite, Point] | None = None  # a dragged icon, and where
        self.long_at: int | None = None  # when the press will count as a long one
        self.repeat_at: int | None = None  # when the held part acts again
        self._drag: DragHandler | None = None

    @property
    def dragging(self) -> bool:
        """Whether the press has become a drag."""
        return self._drag is not None

    def is_holding(self, window: str, id_: str) -> bool:
        """Return whether this part is held down, even if the pointer has left it."""
        return self.held is not None and self.held.address == (window, id_)

    def is_pushing(self, window: str, id_: str) -> bool:
        """Return whether this part is held, with the pointer still on it."""
        if self.held is None or self.at is None:
            return False
        return self.is_holding(window, id_) and self.held.rect.has(self.at)

    def is_double_on(self, part: Part) -> bool:
        """Return whether the last press made a double click on this part."""
        return self.is_double and part.rect.has(self.pressed_at)

    def count_click(self, part: Part | None, at: Point, now: int) -> None:
        """Record a press, and work out whether it makes a double click.

        The press after a double click counts as a first click again.
        """
        self.is_repeated = False
        if part and self._last_press:
            time, address = self._last_press
            is_soon = now - time <= DOUBLE_CLICK_TIME
            self.is_repeated = is_soon and address == part.address
        is_same_spot = not are_apart(at, self.pressed_at)
        self.is_double = self.is_repeated and is_same_spot and not self.is_double
        self._last_press = (now, part.address) if part else None
        self.pressed_at = at

    def forget_click(self) -> None:
        """Forget the last press, so that the next one is not a double click."""
        self._last_press = None
        self.is_repeated = False
        self.is_double = False

    def press(self, part: Part, now: int) -> None:
        """Hold a part down, and call its `press` and `repeat` handlers."""
        self.held = part
        if part.press:
            part.press()
        if part.repeat:
            part.repeat()
            self.repeat_at = now + REPEAT_DELAY

    def move(self, at: Point) -> None:
        """Drag the held part, once the pointer has gone far enough from its press."""
        if self._drag is None and self.held:
            self._drag = self.held.dragged(self.pressed_at, at)
        if self._drag:
            self.forget_click()
            self.long_at = None
            self._drag(self.pressed_at, at)

    def release(self, at: Point, layout: Callable[[], Layout]) -> None:
        """Let go of the held part, with a drop, a click or a double click."""
        self.move(at)
        part = self.held
        was_dragged = self.dragging
        self.let_go()
        if part is None:
            return
        if was_dragged:
            if part.drop:
                part.drop(at, layout())
        elif part.rect.has(at):
            self._click(part)

    def carry(self, peg: int) -> None:
        """Show a peg under the pointer, until the button is released."""
        self.peg = peg

    def let_go(self) -> None:
        """Cancel the current press or drag, without a click or a drop."""
        self.held = None
        self.peg = None
        self.carried = None
        self.long_at = None
        self.repeat_at = None
        self._drag = None

    def repeat(self, now: int) -> None:
        """Call the held part's `repeat` handler, if the pointer is still on it."""
        self.repeat_at = now + REPEAT_TIME
        if self.held and self.held.repeat and self.is_pushing(*self.held.address):
            self.held.repeat()

    def _click(self, part: Part) -> None:
        if self.is_double and part.double:
            part.double()
        elif part.click:
            part.click()
