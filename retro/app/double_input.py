"""Tells the second half of a double click, a double tap or a doubled key from something that is meant."""

from typing import NamedTuple

from retro.app.clock import Clock
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.graphics.geometry import Point
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press, Release
from retro.ui.input.pointer import DOUBLE_CLICK_TIME
from retro.ui.parts import Layout, are_apart, are_near

LEAST_SPREAD, SPREAD_SHARE = (
    8,
    24,
)  # two taps of a finger may lie this fraction of the shorter side apart
TRAVEL = 3  # moves, after which a mouse has been steered somewhere
CHOOSING_KEYS = ("enter", "ctrl", "space", "esc")
CHOOSING_BUTTONS = ("a", "b", "x", "y", "start")


class _First(NamedTuple):
    """An input, and how things stood before it."""

    event: Press | Key | Pad
    time: int
    layout: Layout
    handovers: int
    key_target: object
    had_menu: bool


class DoubleInputFilter:
    """The second press does nothing if the first put another control under it, or passed the board on."""

    def __init__(self, screen: Screen, play: Play, clock: Clock) -> None:
        self._screen = screen
        self._play = play
        self._clock = clock
        self._first: _First | None = None
        self._moves = 0
        self._is_held = False  # a press that was a slip, until its release

    def forget(self) -> None:
        self._first, self._is_held = None, False

    def is_double(self, event: PlayerInput) -> bool:
        """If so, the game must not get the input."""
        if isinstance(event, Press):
            self._is_held = self._repeats(event)
            return self._is_held
        if self._is_held and isinstance(event, Move | Release):
            self._is_held = isinstance(event, Move)
            return True
        return isinstance(event, Key | Pad) and self._repeats(event)

    def note(self, event: PlayerInput) -> None:
        """Call this before the game gets the input."""
        first = self._first
        if isinstance(event, Press | Key | Pad):
            before = (
                self._screen.shell.layout,
                self._play.handovers,
                self._key_target(),
                self._screen.shell.has_open_menu,
            )
            self._first, self._moves = _First(event, self._clock.now, *before), 0
        elif first and isinstance(first.event, Press):
            if isinstance(event, Release):  # which is when a click acts
                self._first, self._moves = (
                    first._replace(time=self._clock.now),
                    0,
                )
            elif are_apart(event.at, first.event.at):
                self._moves += 1

    def could_take(self, at: Point) -> bool:
        """Whether a press here would be a slip, had the first been close by."""
        first = self._recent()
        if first is None or not isinstance(first.event, Press):
            return False
        is_changed = _control_at(first.layout, at) != _control_at(
            self._screen.shell.layout, at
        )
        return is_changed or first.handovers != self._play.handovers

    def _recent(self) -> _First | None:
        first = self._first
        return (
            first
            if first and self._clock.now - first.time <= DOUBLE_CLICK_TIME
            else None
        )

    def _repeats(self, event: Press | Key | Pad) -> bool:
        first, shell = self._recent(), self._screen.shell
        if first is None:
            return False
        if isinstance(event, Press):
            spread = max(LEAST_SPREAD, min(shell.size) // SPREAD_SHARE)
            is_near = isinstance(first.event, Press) and are_near(
                event.at, first.event.at, spread
            )
            return is_near and self._moves < TRAVEL and self.could_take(event.at)
        chooses = (
            event.name in CHOOSING_KEYS
            if isinstance(event, Key)
            else event.button in CHOOSING_BUTTONS
        )
        is_changed = first.key_target != self._key_target() or (
            first.had_menu and not shell.has_open_menu
        )
        return (
            chooses
            and event == first.event
            and (is_changed or first.handovers != self._play.handovers)
        )

    def _key_target(self) -> object:
        """The window that a key goes to, and the row that Check would submit."""
        return self._screen.shell.active, len(
            self._play.game.rows
        ) if self._screen.skin.play.submit == "check" else None


def _control_at(layout: Layout, at: Point) -> object:
    """A button that has changed its label, as Check does to New, is another control."""
    part = layout.at(at)
    return part and (part.address, part.label if part.click and not part.double else "")
