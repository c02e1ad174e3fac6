"""Drops the accidental second half of a double click, double tap or doubled key.

Such an input is called a slip. A second input is a slip only if the first has changed
what it would do.
"""

from typing import NamedTuple

from retro.app.clock import Clock
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.graphics.geometry import Point
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press, Release
from retro.ui.input.pointer import DOUBLE_CLICK_TIME
from retro.ui.parts import Layout, are_apart, are_near

# Two taps of a finger may lie apart by the screen's shorter side over SPREAD_SHARE,
# and always by LEAST_SPREAD pixels.
SPREAD_SHARE = 24
LEAST_SPREAD = 8
TRAVEL = 3  # moves, after which a mouse has been steered somewhere
CHOOSING_KEYS = ("enter", "ctrl", "space", "esc")
CHOOSING_BUTTONS = ("a", "b", "x", "y", "start")


class _First(NamedTuple):
    """A press or a key, and the state of the screen and the game just before it."""

    event: Press | Key | Pad
    time: int
    layout: Layout
    handovers: int
    key_target: object
    had_menu: bool


class DoubleInputFilter:
    """Distinguishes an accidental second input (a "slip") from a deliberate one.

    A quick second press is a slip if the first press has put a different control under
    the pointer, or has passed the board to another game or player.
    """

    def __init__(self, screen: Screen, play: Play, clock: Clock) -> None:
        self._screen = screen
        self._play = play
        self._clock = clock
        self._first: _First | None = None
        self._moves = 0  # of the pointer, away from the first press
        self._is_slip_held = False  # from a press that was a slip until its release

    def forget(self) -> None:
        """Forget the last input, so that the next input is taken as deliberate."""
        self._first = None
        self._is_slip_held = False

    def is_double(self, event: PlayerInput) -> bool:
        """Return whether an input is part of an accidental repeat, to be dropped."""
        match event:
            case Press(at):
                self._is_slip_held = self._repeats_press(at)
                return self._is_slip_held
            case Move():
                return self._is_slip_held
            case Release():
                ends_slip = self._is_slip_held
                self._is_slip_held = False
                return ends_slip
            case Key() | Pad():
                return self._repeats_key(event)
        return False

    def note(self, event: PlayerInput) -> None:
        """Remember an input that was not dropped, to compare the next input with.

        Call this before the game handles the input.
        """
        first = self._first
        if isinstance(event, Press | Key | Pad):
            shell = self._screen.shell
            self._first = _First(
                event=event,
                time=self._clock.now,
                layout=shell.layout,
                handovers=self._play.handovers,
                key_target=self._key_target(),
                had_menu=shell.has_open_menu,
            )
            self._moves = 0
        elif first and isinstance(first.event, Press):
            if isinstance(event, Release):  # which is when a click acts
                self._first = first._replace(time=self._clock.now)
                self._moves = 0
            elif are_apart(event.at, first.event.at):
                self._moves += 1

    def could_be_slip(self, at: Point) -> bool:
        """Return whether a press at this point could be an accidental second click.

        That is so if a recent press changed the control at this point, or passed the
        board to another game or player.
        """
        first = self._recent()
        if first is None or not isinstance(first.event, Press):
            return False
        control = _control_at(self._screen.shell.layout, at)
        return control != _control_at(first.layout, at) or self._was_handed_over(first)

    def _recent(self) -> _First | None:
        """Return the last input if it is within the double-click time, or else None."""
        first = self._first
        if first and self._clock.now - first.time <= DOUBLE_CLICK_TIME:
            return first
        return None

    def _repeats_press(self, at: Point) -> bool:
        """Return whether a press at this point is an accidental second click."""
        first = self._recent()
        if first is None or not isinstance(first.event, Press):
            return False
        spread = max(LEAST_SPREAD, min(self._screen.shell.size) // SPREAD_SHARE)
        has_stayed = are_near(at, first.event.at, spread) and self._moves < TRAVEL
        return has_stayed and self.could_be_slip(at)

    def _repeats_key(self, event: Key | Pad) -> bool:
        """Return whether a key or gamepad button is an accidental second press."""
        first = self._recent()
        if first is None or event != first.event or not _chooses(event):
            return False
        has_other_target = first.key_target != self._key_target()
        has_closed_menu = first.had_menu and not self._screen.shell.has_open_menu
        return has_other_target or has_closed_menu or self._was_handed_over(first)

    def _was_handed_over(self, first: _First) -> bool:
        """Return whether the board has gone to another game or player since `first`."""
        return first.handovers != self._play.handovers

    def _key_target(self) -> object:
        """Return what a key would act on: the active window and the row's index.

        The index is None in a skin that has no Check button.
        """
        has_check = self._screen.skin.play.submit == "check"
        row = len(self._play.game.rows) if has_check else None
        return self._screen.shell.active, row


def _chooses(event: Key | Pad) -> bool:
    """Return whether a key or gamepad button confirms or cancels, as Enter does."""
    if isinstance(event, Key):
        return event.name in CHOOSING_KEYS
    return event.button in CHOOSING_BUTTONS


def _control_at(layout: Layout, at: Point) -> object:
    """Return a value that identifies the control at a point, or None for no control.

    A button that has changed its label, as Check does to New, is another control.
    """
    part = layout.at(at)
    if part is None:
        return None
    is_button = part.click and not part.double
    return part.address, part.label if is_button else ""
