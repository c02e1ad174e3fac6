"""Runs the game in real time, and connects it to a display and a speaker.

The desktop and the web page share this code. Their own loops only wait for input and
present the picture.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Protocol

from retro.app.app import App
from retro.app.host_interface import CueRefused, Input, Report, Signal, Status
from retro.app.log import Request
from retro.app.output import Output
from retro.app.sound.player import Cue
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Size
from retro.content.saves.codec import Json
from retro.host.engine import EngineError
from retro.ui.input.events import PointerInput
from retro.ui.scene import Scene

if TYPE_CHECKING:
    from retro.content.sound.reading import Sound

CATCH_UP_STEP = 1000  # milliseconds; the least that one step covers after a stall
_ENDINGS = (Signal.CLOSE, Signal.STOP)


class Display(Protocol):
    """Where the game's picture is shown."""

    def to_scene(self, at: Point, scene: Size) -> Point:
        """Convert a position on the display to a position in a scene of this size."""

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Draw the scene if it has changed or `again` is set. Return True if drawn."""

    def set_title(self, title: str, icon: Sprite | None) -> None:
        """Set the title and the icon of the window or page."""


class Speaker(Protocol):
    """Plays sounds. Its methods raise EngineError for a sound that pyxel rejects."""

    def play(self, cue: Cue) -> None:
        """Start or stop a sound."""

    def prepare(self, sound: "Sound", /) -> object:
        """Get a sound ready, so that it can later start at once."""


class Runner:
    """Advances the game in real time, and passes on its pictures, sounds and log.

    `open_speaker` is called once, for the first sound. A `script` plays in place of the
    player, and yields the milliseconds to wait between its steps.
    """

    status: Status  # as of the last report

    def __init__(
        self,
        app: App,
        output: Output,
        open_speaker: Callable[[], Speaker],
        script: Iterator[int] | None = None,
    ) -> None:
        self.policy = app.policy
        self.follows_script = script is not None
        self._app = app
        self._output = output
        self._speaker = cache(open_speaker)
        self._script = script
        self._script_wait = 0
        self._script_has_ended = False
        self._advanced_at = _now()
        self._title_and_icon: tuple[str, Sprite | None] | None = None
        self._requests: list[Request] = []
        self._write(app.step())

    @property
    def finished(self) -> bool:
        """Whether the game or its script has ended."""
        return self.status.finished or self._script_has_ended

    def advance(self, inputs: Iterable[Input], display: Display) -> None:
        """Bring the game up to the present, and then give it the inputs.

        Pointer positions are converted from the display's pixels to the scene's.
        """
        now = _now()
        elapsed = now - self._advanced_at
        self._advanced_at = now
        if self._script:
            self._follow_script(self._script, elapsed)
            inputs = [input_ for input_ in inputs if input_ in _ENDINGS]
        else:
            self._let_pass(elapsed)
        for input_ in inputs:
            if isinstance(input_, PointerInput):
                at = display.to_scene(input_.at, self.status.screen)
                input_ = input_._replace(at=at)
            self.tell(input_)

    def next_change(self) -> int | None:
        """Return the milliseconds until the game must advance, or None for never."""
        wait = self._app.next_change()
        if self._script and (wait is None or self._script_wait < wait):
            wait = self._script_wait
        if wait is None:
            return None
        return max(0, wait - (_now() - self._advanced_at))

    def paint(
        self, display: Display, *, again: bool = False, by_finger: bool = False
    ) -> bool:
        """Draw the game's scene on the display. Return False if nothing was redrawn."""
        title_and_icon = (self.status.title, self.status.icon)
        if title_and_icon != self._title_and_icon:
            self._title_and_icon = title_and_icon
            display.set_title(*title_and_icon)
            again = True  # setting the icon changes the palette
        scene = self._app.scene()
        if by_finger and not self.status.attracting:
            scene = scene._replace(pointer=())  # a finger needs no arrow
        return display.show(scene, again=again)

    def tell(self, input_: Input) -> None:
        """Give the game one input, with no time passing."""
        self._write(self._app.step([input_]))

    def take_requests(self) -> list[Request]:
        """Return the game's requests since the last call, such as to share a text."""
        taken = self._requests
        self._requests = []
        return taken

    def after_picture(self) -> None:
        """Play the queued sounds, and save. Call this after showing each frame."""
        while cues := self._app.take_cues():  # a refused sound brings its stand-in
            self._play(cues)
        self._write(self._app.save())

    def prepare_a_sound(self) -> bool:
        """Prepare one more sound ahead of its use. Return False if none was left.

        Each call prepares only one, so that input is never kept waiting for long.
        """
        cues = self._app.take_cues(prepare=True)
        self._play(cues)
        return bool(cues)

    def save_for_exit(self) -> None:
        """Write all that is still unsaved, since there may be no later chance."""
        self._write(self._app.save(last_chance=True))

    def hand_over(self) -> Json:
        """Save, and return a snapshot for the process that replaces this one."""
        self.tell(Signal.RENEW)
        self.save_for_exit()
        return self._app.snapshot()

    def _write(self, report: Report) -> None:
        """Store the status and requests in a report, and write it to the output."""
        self.status = report.status
        self._requests += report.requests
        self._output.write(report)

    def _play(self, cues: list[Cue]) -> None:
        for cue in cues:
            try:
                if not cue.silent:
                    self._speaker().play(cue)
                elif cue.sound:
                    self._speaker().prepare(cue.sound)
            except EngineError as error:
                self.tell(CueRefused(cue, str(error)))

    def _let_pass(self, elapsed: int) -> None:
        """Advance the game by `elapsed` milliseconds, in several steps if that is long.

        If a kiosk is in its attract mode after a step, the remaining time is dropped.
        """
        while True:
            step = self._next_step(elapsed)
            self._write(self._app.step((), step))
            elapsed -= step
            if not elapsed or self.status.attracting:
                return

    def _next_step(self, elapsed: int) -> int:
        """Return how much of the elapsed time to let pass in one step."""
        if elapsed <= CATCH_UP_STEP:
            return elapsed
        until_change = self._app.next_change()
        if until_change is None:
            return elapsed
        return min(elapsed, max(until_change, CATCH_UP_STEP))

    def _follow_script(self, script: Iterator[int], elapsed: int) -> None:
        """Advance the game by `elapsed` milliseconds, running script steps as due."""
        while not self.finished:
            step = min(elapsed, self._script_wait)
            self._write(self._app.step((), step))
            elapsed -= step
            self._script_wait -= step
            if self._script_wait:
                return
            wait = next(script, None)
            if wait is None:
                self._script_has_ended = True
            else:
                self._script_wait = wait


def _now() -> int:
    return time.monotonic_ns() // 1_000_000
