"""The game in a real window, which sleeps until there is input or the picture changes."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, NamedTuple

import pyxel

from retro.app.host_interface import Input, Signal
from retro.content.graphics.geometry import Rect, Size
from retro.content.skin.schema.actions import chord
from retro.host import engine
from retro.host.desktop import renewal
from retro.host.desktop.gl import Gl
from retro.host.desktop.gl_display import GlDisplay
from retro.host.desktop.lost_sound import LostSound
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.placement import LockedPlacement, Placement
from retro.host.desktop.sdl.input import SdlInput
from retro.host.desktop.sdl.library import Sdl
from retro.host.desktop.signals import StopSignals
from retro.host.desktop.system import EventSource, WindowSystem
from retro.host.runner import Display, Runner
from retro.ui.input.events import Key, PointerInput

if TYPE_CHECKING:
    from retro.host.desktop.polled.placement import PolledPlacement
    from retro.host.desktop.watchdog import Watchdog

# `flip` waits for its frame, so the event-driven loop asks for short ones. At this rate pyxel's
# 32-bit frame clock stops after 74 hours, so the process is replaced by then, idle or not.
EVENT_FPS, POLLED_FPS = 120, 60
FULLSCREEN_KEY = Key(chord("enter", alt=True))
UNSEEN_SCALE = 8
LATEST_RENEWAL = 60 * 3600
LONGEST_WAIT = 500  # milliseconds; signals are noticed between waits
WINDOW_STATE = "PYXEL_WINDOW_STATE"  # where `init` looks for a place to restore


class WindowOptions(NamedTuple):
    monitor: Monitor
    signals: StopSignals
    handover: renewal.Handover = renewal.Handover()
    scale: int | None = None
    fullscreen: bool = False
    follows_monitor: bool = True  # or else its size was given
    watchdog: "Watchdog | None" = None


class DesktopWindow:
    def __init__(
        self, runner: Runner, options: WindowOptions, renew_hours: float
    ) -> None:
        self._runner, self._options = runner, options
        self._fullscreen = (
            options.fullscreen
            or runner.policy.locks_window
            or runner.status.window.fullscreen
        )
        if options.handover.fullscreen is not None:
            self._fullscreen = options.handover.fullscreen
        self._opened_at, self._renew_after = time.monotonic(), renew_hours * 3600
        self._handover: renewal.Handover | None = None
        system, wants_sound = (
            options.monitor.system,
            runner.policy.unattended and runner.policy.may_unmute,
        )
        self._lost_sound = LostSound(system, runner) if system and wants_sound else None

    def run(self) -> renewal.Handover | None:
        """Return what to pass on, if the game has not ended but is due for a new process."""
        monitor = self._options.monitor
        monitor.wait_for_driver()
        if monitor.system and os.environ.get("RETROPEGS_INPUT") != "poll":
            self._run_on_events(monitor.system)
        else:
            self._run_polled(is_open=False)
        return self._handover

    def _run_on_events(self, system: WindowSystem) -> None:
        runner, options = self._runner, self._options
        place = runner.status.window._replace(fullscreen=self._fullscreen)
        placement = Placement(system, place, options.scale)
        if runner.policy.locks_window:
            placement = LockedPlacement(system, reports_monitor=options.follows_monitor)
        rect = placement.first_rect(runner.status.room)
        rect = options.handover.rect or rect
        os.environ[WINDOW_STATE] = " ".join(map(str, rect))
        # pyxel's own screen is never seen, but each flip uploads it, so it is kept small.
        unseen = Size(*(max(1, side // UNSEEN_SCALE) for side in rect.size))
        engine.start(unseen, runner.status.title, EVENT_FPS, scale=UNSEEN_SCALE)
        del os.environ[WINDOW_STATE]
        with ExitStack() as afterwards:
            try:
                source = afterwards.enter_context(closing(_events_of(system)))
                display = GlDisplay(Gl(system.gl_function), rect.size, options.scale)
            except (
                OSError,
                AttributeError,
            ):  # a call has failed, or this system lacks it
                afterwards.close()
                self._run_polled(is_open=True)
                return
            placement.begin()
            self._loop(system, source, display, placement)
        placement.follow(runner.status.room, at_once=True)
        self._remember(placement)

    def _loop(
        self,
        system: WindowSystem,
        source: EventSource,
        display: GlDisplay,
        placement: Placement,
    ) -> None:
        runner, pointer_is_outside = self._runner, False
        inputs: list[Input] = []
        while self._advance(inputs, display):
            if FULLSCREEN_KEY in inputs:
                placement.switch_fullscreen()
                self._fullscreen = placement.place.fullscreen
            display.fit(placement.follow(runner.status.room), runner.status.room)
            self._remember(placement)
            if self._hands_over(placement.rect, system.is_minimised):
                return
            for input_ in inputs:
                if isinstance(input_, PointerInput):
                    pointer_is_outside = not display.viewport(runner.status.screen).has(
                        input_.at
                    )
            if runner.paint(
                display, again=source.take_flip(), by_finger=source.by_finger
            ):
                pyxel.flip()
            # pyxel does this too, but by its own screen, and by where the pointer was a frame ago.
            system.show_cursor(
                pointer_is_outside
                and placement.may_show_cursor
                and not source.by_finger
            )
            runner.after_picture()
            inputs = self._wait(source)

    def _wait(self, source: EventSource) -> list[Input]:
        inputs = source.wait(0)
        if inputs or self._runner.prepare_a_sound():
            return inputs
        change = self._runner.next_change()
        return source.wait(
            LONGEST_WAIT if change is None else min(change, LONGEST_WAIT)
        )

    def _remember(self, placement: "Placement | PolledPlacement") -> None:
        if change := placement.take_change():
            self._runner.tell(change)

    def _run_polled(self, *, is_open: bool) -> None:
        """pyxel reads the input once a frame, and scales the picture itself."""
        from retro.host.desktop.polled.display import PyxelDisplay
        from retro.host.desktop.polled.input import PolledInput
        from retro.host.desktop.polled.placement import PolledPlacement  # seldom needed

        runner, options = self._runner, self._options
        room, place = (
            runner.status.room,
            runner.status.window._replace(fullscreen=self._fullscreen),
        )
        placement = PolledPlacement(place, options.monitor.size, options.scale, room)
        if is_open:
            pyxel.resize(*room)
        else:
            engine.start(
                room, runner.status.title, POLLED_FPS, scale=placement.scale(room)
            )
        placement.begin()
        display, source = PyxelDisplay(room), PolledInput(options.monitor.system)
        inputs: list[Input] = []
        while self._advance(inputs, display):
            if FULLSCREEN_KEY in inputs:
                self._fullscreen = runner.policy.locks_window or not self._fullscreen
                placement.set_fullscreen(self._fullscreen)
            if not runner.policy.locks_window:
                self._remember(placement)
            if self._hands_over(None, lambda: False):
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

    def _advance(self, inputs: list[Input], display: Display) -> bool:
        """Return whether the game goes on."""
        if self._options.watchdog:
            self._options.watchdog.feed()
        self._runner.advance(
            [*inputs, Signal.STOP] if self._options.signals.received else inputs,
            display,
        )
        system = self._options.monitor.system
        for kind, text in self._runner.take_requests():
            if kind == "share" and system and system.copy_text(text):
                self._runner.tell(Signal.COPIED)
        return not self._runner.finished

    def _hands_over(self, rect: Rect | None, is_minimised: Callable[[], bool]) -> bool:
        """A minimised window is left alone for as long as can be, since the new one would pop up."""
        runner, age = self._runner, time.monotonic() - self._opened_at
        if runner.follows_script:
            return False
        is_due = age > self._renew_after or (
            self._lost_sound and self._lost_sound.can_return()
        )
        if is_due and (
            age > LATEST_RENEWAL or (runner.status.idle and not is_minimised())
        ):
            self._handover = renewal.Handover(
                runner.hand_over(), fullscreen=self._fullscreen, rect=rect
            )
        return self._handover is not None


def _events_of(system: WindowSystem) -> EventSource:
    if sys.platform == "win32":
        from retro.host.desktop.win32.input import Win32Input
        from retro.host.desktop.win32.window import Win32Window

        if isinstance(system, Win32Window):
            return Win32Input(system)
    assert isinstance(system, Sdl)
    return SdlInput(system)
