"""Runs the game in a desktop window, and sleeps while there is nothing to do."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, NamedTuple

import pyxel

from retro.app.host_interface import Input, Signal
from retro.content.graphics.geometry import Rect, Size
from retro.content.saves.choices import WindowPlace
from retro.content.skin.schema.actions import chord
from retro.host import engine
from retro.host.desktop import renewal
from retro.host.desktop.gl import Gl
from retro.host.desktop.gl_display import GlDisplay
from retro.host.desktop.lost_sound import LostSound
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.placement import LockedPlacement, Placement
from retro.host.desktop.sdl.library import Sdl
from retro.host.desktop.signals import StopSignals
from retro.host.desktop.system import EventSource, WindowSystem
from retro.host.runner import Display, Runner
from retro.ui.input.events import Key, PointerInput

if TYPE_CHECKING:
    from retro.host.desktop.polled.placement import PolledPlacement
    from retro.host.desktop.watchdog import Watchdog

# `flip` waits for its frame, so the event-driven loop asks for short ones.
EVENT_FPS = 120
POLLED_FPS = 60
HOUR = 3600  # seconds
# At EVENT_FPS, pyxel's 32-bit frame clock stops after 74 hours. So the process is
# replaced by this age, idle or not.
LATEST_RENEWAL = 60 * HOUR
LONGEST_WAIT = 500  # milliseconds; signals are noticed between waits
FULLSCREEN_KEY = Key(chord("enter", alt=True))
# With OpenGL, pyxel's own screen is never seen. Each flip still uploads it, so it is
# so many times smaller than the window.
UNSEEN_SCALE = 8
WINDOW_STATE = "PYXEL_WINDOW_STATE"  # where `init` looks for a place to restore


class WindowOptions(NamedTuple):
    """The settings and helper objects that a `DesktopWindow` is opened with."""

    monitor: Monitor
    signals: StopSignals
    handover: renewal.Handover = renewal.Handover()
    scale: int | None = None
    fullscreen: bool = False
    follows_monitor: bool = True  # False if its size is fixed, as by --monitor
    watchdog: "Watchdog | None" = None


class DesktopWindow:
    """Opens the game's window, and runs the main loop.

    The loop waits for the system's events if the game can intercept them, as on Linux
    and Windows. Otherwise it polls pyxel once a frame.
    """

    def __init__(
        self, runner: Runner, options: WindowOptions, renew_hours: float
    ) -> None:
        self._runner = runner
        self._options = options
        self._fullscreen = _starts_in_fullscreen(runner, options)
        self._opened_at = time.monotonic()
        self._renew_after = renew_hours * HOUR
        self._handover: renewal.Handover | None = None
        system = options.monitor.system
        wants_sound = runner.policy.unattended and runner.policy.may_unmute
        self._lost_sound = LostSound(system, runner) if system and wants_sound else None

    def run(self) -> renewal.Handover | None:
        """Run until the game ends, or until it is time to restart in a new process.

        Return the state to pass to the new process, or None if the game has ended.
        """
        monitor = self._options.monitor
        monitor.wait_for_driver()
        if monitor.system and os.environ.get("RETROPEGS_INPUT") != "poll":
            self._run_on_events(monitor.system)
        else:
            self._run_polled(is_open=False)
        return self._handover

    def _run_on_events(self, system: WindowSystem) -> None:
        """Open the window and run the event-driven loop, or fall back to polling."""
        placement = self._placement(system)
        rect = placement.first_rect(self._runner.status.room)
        rect = self._options.handover.rect or rect
        self._open_at(rect)
        with ExitStack() as afterwards:
            try:
                source = afterwards.enter_context(closing(_events_of(system)))
                gl = Gl(system.gl_function)
                display = GlDisplay(gl, rect.size, self._options.scale)
            except (OSError, AttributeError):  # a call has failed, or is missing here
                afterwards.close()
                self._run_polled(is_open=True)
                return
            placement.begin()
            self._loop(system, source, display, placement)
        placement.follow(self._runner.status.room, at_once=True)
        self._report_change(placement)

    def _first_place(self) -> WindowPlace:
        return self._runner.status.window._replace(fullscreen=self._fullscreen)

    def _placement(self, system: WindowSystem) -> Placement:
        options = self._options
        if self._runner.policy.locks_window:
            return LockedPlacement(system, reports_monitor=options.follows_monitor)
        return Placement(system, self._first_place(), options.scale)

    def _open_at(self, rect: Rect) -> None:
        """Start pyxel, with its window at `rect`.

        pyxel's own screen is never shown, so it is made small to save time.
        """
        os.environ[WINDOW_STATE] = " ".join(map(str, rect))
        unseen = Size(*(max(1, side // UNSEEN_SCALE) for side in rect.size))
        engine.start(unseen, self._runner.status.title, EVENT_FPS, scale=UNSEEN_SCALE)
        del os.environ[WINDOW_STATE]

    def _loop(
        self,
        system: WindowSystem,
        source: EventSource,
        display: GlDisplay,
        placement: Placement,
    ) -> None:
        """Read input, paint and sleep, until the game ends or must be restarted."""
        runner = self._runner
        pointer_is_outside = False
        inputs: list[Input] = []
        while self._advance(inputs, display):
            if FULLSCREEN_KEY in inputs:
                placement.switch_fullscreen()
                self._fullscreen = placement.place.fullscreen
            window_size = placement.follow(runner.status.room)
            display.fit(window_size, runner.status.room)
            self._report_change(placement)
            if self._is_time_to_renew(system.is_minimised):
                self._hand_over(placement.rect)
                return
            for input_ in inputs:
                if isinstance(input_, PointerInput):
                    picture = display.viewport(runner.status.screen)
                    pointer_is_outside = not picture.has(input_.at)
            must_flip = source.take_flip()
            if runner.paint(display, again=must_flip, by_finger=source.by_finger):
                pyxel.flip()
            # pyxel does this too, but by its own screen, and by where the pointer was
            # a frame ago.
            may_show_cursor = placement.may_show_cursor and not source.by_finger
            system.show_cursor(pointer_is_outside and may_show_cursor)
            runner.after_picture()
            inputs = self._wait(source)

    def _wait(self, source: EventSource) -> list[Input]:
        """Return the next input. While there is none, prepare a sound or sleep."""
        inputs = source.wait(0)
        if inputs or self._runner.prepare_a_sound():
            return inputs
        change = self._runner.next_change()
        if change is None:
            return source.wait(LONGEST_WAIT)
        return source.wait(min(change, LONGEST_WAIT))

    def _run_polled(self, *, is_open: bool) -> None:
        """Run the fallback loop, in which pyxel polls input and scales the picture."""
        # These are seldom needed.
        from retro.host.desktop.polled.display import PyxelDisplay
        from retro.host.desktop.polled.input import PolledInput

        runner = self._runner
        room = runner.status.room
        placement = self._open_polled(room, is_open=is_open)
        display = PyxelDisplay(room)
        source = PolledInput(self._options.monitor.system)
        inputs: list[Input] = []
        while self._advance(inputs, display):
            if FULLSCREEN_KEY in inputs:
                self._fullscreen = runner.policy.locks_window or not self._fullscreen
                placement.set_fullscreen(self._fullscreen)
            if not runner.policy.locks_window:
                self._report_change(placement)
            if self._is_time_to_renew(is_minimised=lambda: False):
                self._hand_over(rect=None)
                return
            if runner.status.room != room:
                room = runner.status.room
                display.resize(placement.screen_for(room))
            runner.paint(display)
            pyxel.flip()
            runner.after_picture()
            inputs = source.poll()
            if not inputs:
                runner.prepare_a_sound()

    def _open_polled(self, room: Size, *, is_open: bool) -> "PolledPlacement":
        """Give pyxel a screen of size `room`, and open the window if need be.

        Return the placement that tracks the window.
        """
        from retro.host.desktop.polled.placement import PolledPlacement

        monitor = self._options.monitor.size
        forced_scale = self._options.scale
        placement = PolledPlacement(self._first_place(), monitor, forced_scale, room)
        if is_open:
            pyxel.resize(*room)
        else:
            title = self._runner.status.title
            engine.start(room, title, POLLED_FPS, scale=placement.scale(room))
        placement.begin()
        return placement

    def _advance(self, inputs: list[Input], display: Display) -> bool:
        """Advance the game and give it the inputs. Return False once it has ended."""
        if self._options.watchdog:
            self._options.watchdog.feed()
        if self._options.signals.received:
            inputs = [*inputs, Signal.STOP]
        self._runner.advance(inputs, display)
        system = self._options.monitor.system
        for request in self._runner.take_requests():
            if request.kind == "share" and system and system.copy_text(request.text):
                self._runner.tell(Signal.COPIED)
        return not self._runner.finished

    def _report_change(self, placement: "Placement | PolledPlacement") -> None:
        """Tell the game if the window or the monitor has changed."""
        change = placement.take_change()
        if change:
            self._runner.tell(change)

    def _is_time_to_renew(self, is_minimised: Callable[[], bool]) -> bool:
        """Return whether to restart the game in a new process now.

        A restart is due after the configured hours, or if it would bring back lost
        sound. It waits until the game is idle and the window is not minimised, since
        the new window would pop up. After LATEST_RENEWAL it waits no longer.
        """
        if self._runner.follows_script:
            return False
        age = time.monotonic() - self._opened_at
        is_due = age > self._renew_after or self._can_regain_sound()
        if not is_due:
            return False
        if age > LATEST_RENEWAL:
            return True
        return self._runner.status.idle and not is_minimised()

    def _can_regain_sound(self) -> bool:
        return self._lost_sound is not None and self._lost_sound.can_return()

    def _hand_over(self, rect: Rect | None) -> None:
        """Save the game, and store the Handover that `run` will return."""
        self._handover = renewal.Handover(
            app=self._runner.hand_over(), fullscreen=self._fullscreen, rect=rect
        )


def _starts_in_fullscreen(runner: Runner, options: WindowOptions) -> bool:
    if options.handover.fullscreen is not None:
        return options.handover.fullscreen
    is_asked_for = options.fullscreen or runner.policy.locks_window
    return is_asked_for or runner.status.window.fullscreen


def _events_of(system: WindowSystem) -> EventSource:
    """Return the platform's `EventSource`, which starts intercepting events."""
    if sys.platform == "win32":
        from retro.host.desktop.win32.input import Win32Input
        from retro.host.desktop.win32.window import Win32Window

        if isinstance(system, Win32Window):
            return Win32Input(system)
    from retro.host.desktop.sdl.input import SdlInput

    assert isinstance(system, Sdl)
    return SdlInput(system)
