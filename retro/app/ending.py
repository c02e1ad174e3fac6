"""Delays the window after a game, so that the code and last row stay visible."""

from collections.abc import Callable

from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.screen.screen import Screen
from retro.game.game import Game
from retro.ui.input.events import Key, Pad, PlayerInput, Press

APPLAUSE_TIME = 3500
# After a time-out, the player has stopped tapping colours once it is this quiet.
QUIET_TIME = 1000


class Ending:
    """Opens the window that follows a game, such as the result box.

    If the window would cover the code or the last row, it is delayed until the applause
    is over or the player presses something. It is also delayed if time ran out, so that
    a tap meant for the board cannot land on it.
    """

    def __init__(self, screen: Screen, clock: Clock) -> None:
        self._screen = screen
        self._clock = clock
        self._open: Callable[[], None] | None = None  # the window that waits
        self._ended_at = 0
        self._is_time_out = False

    def follow_with(self, game: Game, open_window: Callable[[], None]) -> None:
        """Call `open_window` for a game that has just ended, now or after a delay.

        The window replaces any open message box, and any window that was already
        delayed.
        """
        shell = self._screen.shell
        shell.close_message()
        self._open = open_window
        self._ended_at = self._clock.now
        self._is_time_out = game.loss == "time"
        if self._is_time_out:
            return
        open_window()
        if shell.covers_ending():
            shell.close_dialog()
        else:
            self._open = None

    def cancel(self) -> None:
        """Drop the delayed window, since its game is no longer in view."""
        self._open = None

    def uses_up(self, input_: PlayerInput) -> bool:
        """Open the delayed window early, if the input is a press or a key.

        Return True if the input has been consumed, and so must not reach the game. A
        letter or a digit is not consumed, since the window may be asking for initials.
        """
        is_act = isinstance(input_, Press | Key | Pad)
        if self._open is None or self._is_time_out or not is_act:
            return False
        self.wake()
        return not (isinstance(input_, Key) and len(input_.name) == 1)

    def next_wake(self) -> int | None:
        if self._open is None:
            return None
        if self._is_time_out:
            return max(self._ended_at, self._clock.last_input) + QUIET_TIME
        cycle = self._screen.skin.cycle
        return self._ended_at + max(
            APPLAUSE_TIME, cycle.total_time if cycle.colours else 0
        )

    def wake(self) -> list[Event]:
        if open_window := self._open:
            self._open = None
            open_window()
        return []
