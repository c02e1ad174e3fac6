"""Runs the game against the real clock, a display and a speaker. The loops around it only wait and flip."""

import time
from collections.abc import Iterable, Iterator
from typing import Protocol

from retro.app.app import App
from retro.app.host_interface import CueRefused, Input, Report, Signal, Status
from retro.app.log import Request
from retro.app.output import Output
from retro.app.sound.player import Cue
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Size
from retro.content.saves.codec import Json
from retro.content.sound.library import Sound
from retro.host.engine import EngineError
from retro.ui.input.events import PointerInput
from retro.ui.scene import Scene

CATCH_UP_STEP = 1000


class Display(Protocol):
    def to_scene(self, at: Point, scene: Size) -> Point: ...
    def show(self, scene: Scene, *, again: bool = False) -> bool: ...
    def set_title(self, title: str, icon: Sprite | None) -> None: ...


class Speaker(Protocol):
    """Both raise EngineError for a sound that pyxel will not take."""

    def play(self, cue: Cue) -> None: ...
    def prepare(self, sound: Sound, /) -> object: ...


class Runner:
    status: Status  # as of the last report

    def __init__(
        self,
        app: App,
        output: Output,
        audio: Speaker,
        script: Iterator[int] | None = None,
    ) -> None:
        """A `script` gives a replay's waits, and takes the place of the player."""
        self._app, self._output, self._audio, self._script = app, output, audio, script
        self.policy, self.follows_script = app.policy, script is not None
        self._script_wait = 0
        self._script_has_ended = False
        self._clock = _now()
        self._dressed_as: object = None
        self._requests: list[Request] = []
        self._write(app.step())

    @property
    def finished(self) -> bool:
        return self.status.finished or self._script_has_ended

    def advance(self, inputs: Iterable[Input], display: Display) -> None:
        """Positions are the display's."""
        now = _now()
        elapsed, self._clock = now - self._clock, now
        if self._script:
            self._follow(self._script, elapsed)
            inputs = [
                input_ for input_ in inputs if input_ in (Signal.CLOSE, Signal.STOP)
            ]
        else:
            self._let_pass(elapsed)
        for input_ in inputs:
            if isinstance(input_, PointerInput):
                input_ = input_._replace(
                    at=display.to_scene(input_.at, self.status.screen)
                )
            self.tell(input_)

    def next_change(self) -> int | None:
        wait = self._app.next_change()
        if self._script:
            wait = self._script_wait if wait is None else min(wait, self._script_wait)
        return None if wait is None else max(0, wait - (_now() - self._clock))

    def paint(
        self, display: Display, *, again: bool = False, by_finger: bool = False
    ) -> bool:
        """Return whether there is a picture to present. A finger needs no arrow."""
        title, icon = self.status.title, self.status.icon
        if (title, icon) != self._dressed_as:
            self._dressed_as, again = (title, icon), True
            display.set_title(title, icon)
        scene = self._app.scene()
        if by_finger and not self.status.attracting:
            scene = scene._replace(pointer=())
        return display.show(scene, again=again)

    def tell(self, input_: Input) -> None:
        self._write(self._app.step([input_]))

    def take_requests(self) -> list[Request]:
        taken, self._requests = self._requests, []
        return taken

    def after_picture(self) -> None:
        """Do all that can wait until the player has seen the result."""
        while cues := self._app.take_cues():  # a refused sound brings its stand-in
            self._play(cues)
        self._write(self._app.save())

    def prepare_a_sound(self) -> bool:
        """One at a time, so that input is never kept waiting for long. Return whether there was one."""
        cues = self._app.take_cues(prepare=True)
        self._play(cues)
        return bool(cues)

    def save_for_exit(self) -> None:
        self._write(self._app.save(last_chance=True))

    def hand_over(self) -> Json:
        """The snapshot for the process that replaces this one."""
        self.tell(Signal.RENEW)
        self.save_for_exit()
        return self._app.snapshot()

    def _write(self, report: Report) -> None:
        self.status = report.status
        self._requests += report.requests
        self._output.write(report)

    def _play(self, cues: list[Cue]) -> None:
        for cue in cues:
            try:
                if not cue.silent:
                    self._audio.play(cue)
                elif cue.sound:
                    self._audio.prepare(cue.sound)
            except EngineError as error:
                self.tell(CueRefused(cue, str(error)))

    def _let_pass(self, elapsed: int) -> None:
        """After a stall the clock catches up, but not through hours of the attract mode."""
        while True:
            until_change = self._app.next_change() if elapsed > CATCH_UP_STEP else None
            step = (
                elapsed
                if until_change is None
                else min(elapsed, max(until_change, CATCH_UP_STEP))
            )
            self._write(self._app.step((), step))
            elapsed -= step
            if not elapsed or self.status.attracting:
                return

    def _follow(self, script: Iterator[int], elapsed: int) -> None:
        while not self.finished:
            step = min(elapsed, self._script_wait)
            self._write(self._app.step((), step))
            elapsed, self._script_wait = elapsed - step, self._script_wait - step
            if self._script_wait:
                return
            wait = next(script, None)
            self._script_has_ended, self._script_wait = wait is None, wait or 0


def _now() -> int:
    return time.monotonic_ns() // 1_000_000
