"""Distinguishes real input from a stuck key, mouse jitter or a repeated tap.

Times are in milliseconds, and distances in pixels.
"""

from retro.content.graphics.geometry import Point
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press
from retro.ui.parts import are_near

JITTER = 4  # a mouse that nobody touches may wander this far
REPEAT_GAP = 250  # a key that comes again this soon is being held down
STUCK_TIME = 3000  # a key that is held down for this long is stuck
STUCK_GAP = 2000  # it stays stuck through a pause like this, as on a busy machine
OPENING_TIME = 1000  # a window that opens under the pointer reports moves for this long
TAP_TIME = 600  # the two presses of a double tap come this soon after each other
TAP_REACH = 16  # and this near to each other


class Presence:
    """Recognises input that comes from a stuck key or a jittering mouse."""

    def __init__(self) -> None:
        self._pointer: Point | None = None  # where a person last used it
        self._held_key: Key | None = None
        self._held_since = 0
        self._held_until = 0
        self._expects_window = False
        self._ignores_moves_until = 0

    def expect_new_window(self) -> None:
        """Count the pointer's next moves as jitter, for a short time."""
        self._expects_window = True

    def is_stuck(self, event: PlayerInput, now: int) -> bool:
        """Note an input, and return whether it is a key that has repeated too long."""
        if not isinstance(event, Key):
            return False
        was_stuck = self._held_until - self._held_since > STUCK_TIME
        longest_gap = STUCK_GAP if was_stuck else REPEAT_GAP
        if event != self._held_key or now - self._held_until > longest_gap:
            self._held_key = event
            self._held_since = now
        self._held_until = now
        return now - self._held_since > STUCK_TIME

    def is_jitter(self, event: PlayerInput, now: int) -> bool:
        """Track the pointer, and return whether this input is only mouse jitter."""
        if self._expects_window:
            self._expects_window = False
            self._ignores_moves_until = now + OPENING_TIME
        if isinstance(event, Key | Pad):
            return False
        if isinstance(event, Move):
            if now < self._ignores_moves_until:
                self._pointer = event.at
                return True
            if self._pointer and are_near(event.at, self._pointer, JITTER):
                return True
        self._pointer = event.at
        return False


class WakingTap:
    """Tracks the tap that ends the attract mode, so that the game can ignore it.

    The tap may begin with a pointer move, and may be a double tap. `until` is the time
    at which it is over.
    """

    def __init__(self, first: Move | Press, now: int) -> None:
        self.until = now + TAP_TIME
        self._at = first.at
        self._has_pressed = isinstance(first, Press)

    def takes(self, event: PlayerInput, now: int) -> bool:
        """Note an input, and return whether it is a press that belongs to this tap."""
        if isinstance(event, Move) and not self._has_pressed:
            self._at = event.at
        if not isinstance(event, Press):
            return False
        if not are_near(event.at, self._at, TAP_REACH):
            self.until = now
            return False
        if not self._has_pressed:
            self._has_pressed = True
            self.until = now + TAP_TIME
        return True
