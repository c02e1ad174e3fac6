"""Writes the input as a script that replays to the same events, for `--record`."""

from typing import NamedTuple

from retro.app.clock import Clock
from retro.app.double_input import DoubleInputFilter
from retro.app.host_interface import Drop, Input, MonitorChanged, Signal
from retro.app.kiosk.kiosk import Kiosk
from retro.app.owners import Owners
from retro.app.replay.naming import (
    DoubleClicks,
    Spot,
    in_pixels,
    spot_at,
    with_safe_names,
)
from retro.app.replay.options_step import options_step
from retro.app.replay.script import quoted, spell_target
from retro.app.screen.screen import Screen
from retro.content.graphics.geometry import Point
from retro.ui.input.events import (
    Key,
    Move,
    Pad,
    Press,
    Release,
    RightPress,
    RightRelease,
    Wheel,
)
from retro.ui.parts import Part


class _HeldStep(NamedTuple):
    """A press, a move or a release that is not written yet."""

    time: int
    name: str
    spot: Spot


class Recorder:
    """Turns each input into lines of a script.

    A gesture (a press, any moves, and the release) is buffered until its release. Only
    then is it known whether it was a click or a drag, which decides whether its
    positions can be written as ids.
    """

    def __init__(
        self,
        screen: Screen,
        kiosk: Kiosk,
        clock: Clock,
        double_input: DoubleInputFilter,
    ) -> None:
        self._screen = screen
        self._kiosk = kiosk
        self._clock = clock
        self._double_input = double_input
        self._lines: list[str] = []
        self._written_until = 0  # the time that the script's waits add up to
        self._gesture: list[_HeldStep] = []
        self._pressed: Part | None = None  # on which the last gesture began
        self._is_button_down = False
        self._double_clicks = DoubleClicks()

    def begin(self, owners: Owners) -> None:
        """Write the script's first line, with the options that the run began with."""
        self._lines.append(options_step(owners))

    def go_on(self) -> None:
        """Continue the recording that was begun before the process was replaced."""
        self._written_until = self._clock.now

    def record(self, input_: Input) -> None:
        """Record an input. Call this before the game takes it."""
        match input_:
            case Press():
                self._record_press(input_)
            case Move(at):
                self._record_move(at)
            case Release(at):
                self._record_release(at)
            case RightPress(at):
                self._record_right_press(at)
            case RightRelease(at):
                self._write_now("right-release", self._lone_spot(at))
            case Wheel(at, notches):
                self._write_now(f"wheel {notches}", self._lone_spot(at))
            case Key(name):
                self._record_key(name)
            case Signal.ALT_RELEASED if self._screen.shell.is_switching:
                self._write_now("let-go")
            case Pad(button):
                self._write_now(f"pad {button}")
            case Drop(file):
                self._write_now(f"drop {quoted(str(file))}")
            case MonitorChanged(size):
                self._write_now(f"monitor {size}")
            case Signal.CLOSE | Signal.STOP | Signal.RENEW:
                self._write_now(input_.name.lower())

    def catch_up(self) -> None:
        """Write any buffered steps, and a wait that reaches the current time.

        An unfinished gesture is written in pixels, which are always exact.
        """
        if self._gesture:
            self._write_gesture(in_pixels(self._held_spots()))
        self._wait_until(self._clock.now)

    def take_lines(self) -> list[str]:
        """Return the lines that have been written since the last call."""
        lines = self._lines
        self._lines = []
        return lines

    # The kinds of input

    def _record_press(self, press: Press) -> None:
        self.catch_up()
        self._pressed = self._pressed_part(press.at)
        self._is_button_down = True
        self._hold(_step_for(press), press.at)
        # This press was meant, but a replay could drop it as an accidental repeat.
        places = (press.at, self._gesture[0].spot.replayed_at)
        if any(self._double_input.could_be_slip(at) for at in places):
            self._lines.append("deliberate")

    def _record_move(self, at: Point) -> None:
        if self._gesture:
            self._hold("move", at)
        elif self._screen.shell.has_open_menu:  # only there does it choose something
            self._write_now("move", self._lone_spot(at))
        else:
            self._write_now("move", Spot(at))

    def _record_release(self, at: Point) -> None:
        if self._gesture:
            self._hold("release", at)
            lasted = self._clock.now - self._gesture[0].time
            spots = with_safe_names(self._held_spots(), self._pressed, lasted)
            self._write_gesture(spots)
        else:
            self._write_now("release", Spot(at))
        self._is_button_down = False

    def _record_right_press(self, at: Point) -> None:
        active = self._screen.shell.active
        if active and active.program == "desktop":
            # There, the exact place chooses a menu's title.
            self._write_now("right-press", Spot(at))
        else:
            self._write_now("right-press", self._lone_spot(at))

    def _record_key(self, name: str) -> None:
        # The step `key` would also let go of Alt, and so end the switching.
        is_switching = name.startswith("alt+") and name.endswith("tab")
        step = "hold" if is_switching else "key"
        self._write_now(f"{step} {quoted(name)}")

    # Places

    def _pressed_part(self, at: Point) -> Part | None:
        """Return the part at the position of a press.

        While a menu is open, a part of the active window cannot be dragged, so it is
        returned without its drag handlers.
        """
        shell = self._screen.shell
        part = shell.layout.at(at)
        active = shell.active
        if part and active and shell.has_open_menu and part.window == active.name:
            return part._replace(drag=None, swipe=None)
        return part

    def _spot(self, at: Point) -> Spot:
        """Return a point as a script's target: a control's name, if possible.

        While a tap is ending a kiosk's attract mode, keep the exact pixel.
        """
        if self._kiosk.is_waking:
            return Spot(at)
        return spot_at(self._screen.shell.layout, at)

    def _lone_spot(self, at: Point) -> Spot:
        """Return the position to write for an input that is not part of a gesture."""
        follows_press_in_pixels = self._is_button_down and not self._gesture
        return Spot(at) if follows_press_in_pixels else self._spot(at)

    def _held_spots(self) -> list[Spot]:
        return [step.spot for step in self._gesture]

    # Writing

    def _hold(self, name: str, at: Point) -> None:
        """Buffer a step of the current gesture, to be written when the gesture ends."""
        self._gesture.append(_HeldStep(self._clock.now, name, self._spot(at)))

    def _write_gesture(self, spots: list[Spot]) -> None:
        """Write the buffered steps of the gesture, with `spots` as their positions."""
        steps = self._gesture
        self._gesture = []
        spots = self._double_clicks.corrected(spots, self._pressed, steps[0].time)
        for step, spot in zip(steps, spots, strict=True):
            self._wait_until(step.time)
            self._lines.append(f"{step.name} {spell_target(spot.target)}")

    def _write_now(self, step: str, spot: Spot | None = None) -> None:
        """Write a step without buffering it.

        If it interrupts a gesture, both the step and the gesture are written in pixels.
        """
        if spot:
            target = spot.at if self._gesture else spot.target
            step += f" {spell_target(target)}"
        self.catch_up()
        self._lines.append(step)

    def _wait_until(self, time: int) -> None:
        """Write a wait that brings the script up to this time."""
        if time > self._written_until:
            seconds = (time - self._written_until) / 1000
            self._lines.append(f"wait {seconds:.3f}")
            self._written_until = time


def _step_for(press: Press) -> str:
    """Return the name of the step that makes this kind of press."""
    if press.by_finger:
        return "touch"
    return "shift-press" if press.shift else "press"
