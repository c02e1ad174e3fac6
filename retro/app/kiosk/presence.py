"""Tells a person's input from a stuck key, a jittering mouse, or a repeated tap."""

from retro.content.graphics.geometry import Point
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press
from retro.ui.parts import are_near

JITTER = 4  # pixels
REPEAT_GAP, STUCK_TIME = (
    250,
    3000,
)  # a key that repeats this fast for this long is stuck
STUCK_GAP = 2000  # it stays so through a pause like this, as when the machine is busy
OPENING_TIME = 1000  # a window that opens under the pointer reports moves for this long
TAP_TIME, TAP_REACH = 600, 16


class Presence:
    def __init__(self) -> None:
        self._pointer: Point | None = None  # where it last showed a person
        self._repeating: tuple[Key, int, int] | None = (
            None  # since when, and until when
        )
        self._is_opening = False
        self._open_at = 0

    def expect_new_window(self) -> None:
        self._is_opening = True

    def is_stuck(self, event: PlayerInput, now: int) -> bool:
        if not isinstance(event, Key):
            return False
        key, since, until = self._repeating or (None, now, now)
        if key != event or now - until > (
            STUCK_GAP if until - since > STUCK_TIME else REPEAT_GAP
        ):
            since = now
        self._repeating = event, since, now
        return now - since > STUCK_TIME

    def is_jitter(self, event: PlayerInput, now: int) -> bool:
        if self._is_opening:
            self._is_opening, self._open_at = False, now + OPENING_TIME
        if isinstance(event, Key | Pad):
            return False
        if isinstance(event, Move) and now < self._open_at:
            self._pointer = event.at
            return True
        if (
            isinstance(event, Move)
            and self._pointer
            and are_near(event.at, self._pointer, JITTER)
        ):
            return True
        self._pointer = event.at
        return False


class WakingTap:
    """The tap that ends the attract mode: perhaps a move, a press and a second one."""

    def __init__(self, first: Move | Press, now: int) -> None:
        self.until, self._at, self._has_pressed = (
            now + TAP_TIME,
            first.at,
            isinstance(first, Press),
        )

    def takes(self, event: PlayerInput, now: int) -> bool:
        if isinstance(event, Move) and not self._has_pressed:
            self._at = event.at
        if not isinstance(event, Press):
            return False
        is_part_of_it = are_near(event.at, self._at, TAP_REACH)
        if not is_part_of_it:
            self.until = now
        elif not self._has_pressed:
            self.until, self._has_pressed = now + TAP_TIME, True
        return is_part_of_it
