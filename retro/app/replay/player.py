"""Plays a script as the input that a player would have made."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

from retro.app import host_interface as host
from retro.app.app import App
from retro.app.host_interface import Input, Report
from retro.app.replay.script import Step, Target, Word, milliseconds
from retro.content.graphics.geometry import Point, parse_size
from retro.content.problems import InputError, as_input_error, unknown
from retro.content.skin.schema.actions import KeyName, PadButton, parse_key
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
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
from retro.ui.scene import Scene

# The inputs that each of these steps makes at its target.
_GESTURES: dict[str, tuple[Callable[[Point], Input], ...]] = {
    "click": (Press, Release),
    "double-click": (Press, Release, Press, Release),
    "right-click": (RightPress, RightRelease),
    "right-press": (RightPress,),
    "right-release": (RightRelease,),
    "shift-press": (partial(Press, shift=True),),
    "tap": (partial(Press, by_finger=True), Release),
    "touch": (partial(Press, by_finger=True),),
    "press": (Press,),
    "release": (Release,),
    "move": (Move,),
}
_SIGNALS = {
    "close": host.Signal.CLOSE,
    "stop": host.Signal.STOP,
    "let-go": host.Signal.ALT_RELEASED,
    "refocus": host.Signal.CAME_INTO_VIEW,
}
# The first input of these steps is never dropped as an accidental repeat. A lone
# press, or the second press of a double click, may be.
_DELIBERATE = ("click", "double-click", "tap", "drag", "key", "pad", "deliberate")


class Replay:
    """Runs the steps of a script against an `App`.

    The callback `report` gets each of the game's reports, and `shoot` writes a
    screenshot to a file.
    """

    def __init__(
        self,
        app: App,
        report: Callable[[Report], None],
        shoot: Callable[[Scene, Path], None],
    ) -> None:
        self._app = app
        self._report = report
        self._shoot = shoot

    def run(self, steps: Iterable[Step]) -> None:
        """Carry out the steps, simulating each wait without any real delay."""
        for wait in self.waits(steps):
            self._report(self._app.step((), wait))

    def waits(self, steps: Iterable[Step]) -> Iterator[int]:
        """Carry out the steps, and after each yield the milliseconds to wait.

        The caller must advance the game's clock by that much.
        """
        yield 0
        for step in steps:
            if self._send().status.finished:
                return
            with as_input_error(step.place, InputError, ValueError, OSError):
                self._carry_out(step)
            yield milliseconds(step.words[0]) if step.name == "wait" else 0

    def _carry_out(self, step: Step) -> None:
        """Send the input that one step stands for."""
        word = step.words[0] if step.words else ""
        points = [self._locate(target) for target in step.targets]
        if step.name in _DELIBERATE:
            self._send(host.Signal.DELIBERATE)
        match step.name:
            case name if name in _GESTURES:
                self._send(*(make(points[0]) for make in _GESTURES[name]))
            case "drag":
                self._send(Press(points[0]), Move(points[1]), Release(points[1]))
            case "wheel":
                self._send(Wheel(points[0], int(word)))
            case "key":
                self._send(Key(parse_key(word)), host.Signal.ALT_RELEASED)
            case "hold":
                self._send(Key(parse_key(word)))
            case name if name in _SIGNALS:
                self._send(_SIGNALS[name])
            case "type":
                self._type(word)
            case "pad":
                self._send(Pad(cast(PadButton, word.lower())))
            case "drop":
                self._send(host.Drop(Path(word)))
            case "renew":
                self._send(host.Signal.RENEW)
                self._app.restore(self._app.snapshot())
            case "monitor" if size := parse_size(word):
                self._send(host.MonitorChanged(size))
            case "guess":
                self._guess(word)
            case "skin":
                self._send(host.SwitchSkin(*step.words))
            case "shot":
                self._shoot(self._app.scene()._replace(pointer=()), Path(word))
            case "state":
                self._report_state()

    def _send(self, *inputs: Input) -> Report:
        """Give inputs to the game, and pass on its report."""
        report = self._app.step(inputs)
        self._report(report)
        return report

    def _report_state(self) -> None:
        report = self._app.step()
        state = self._app.observe().state_event()
        self._report(report._replace(events=[state]))

    def _type(self, text: str) -> None:
        for char in text:
            name = "space" if char == " " else char.lower()
            self._send(host.Signal.DELIBERATE, Key(KeyName(name)))

    def _click(self, id_: str) -> None:
        at = self._locate(Word(id_))
        self._send(host.Signal.DELIBERATE, Press(at), Release(at))

    def _click_button(self, action: ActionName) -> None:
        """Click the button for this action, whatever id the skin gives the button."""
        button = self._app.observe().layout.with_action(action)
        self._click(button.id if button else action)

    def _erase(self) -> None:
        """Click Erase, or right-click if the board has no such button."""
        layout = self._app.observe().layout
        if layout.with_action(ActionName.ERASE):
            self._click_button(ActionName.ERASE)
        else:
            at = self._locate(Word(part_ids.CODE))
            self._send(RightPress(at), RightRelease(at))

    def _guess(self, digits: str) -> None:
        """Clear the row, place these pegs, and submit them, all by clicks."""
        seen = self._app.observe()
        pegs = seen.game.rules.parse_code(digits)
        if seen.game.takes_pegs and seen.game != seen.game.erase():
            self._erase()
            if not self._app.observe().game.row_is_empty:  # the held pegs go second
                self._erase()
        for peg in pegs:
            self._click(f"colour.{peg}")
        # After a game, Check may have turned into New.
        if seen.skin.play.submit == "check" and not seen.game.over:
            self._click_button(ActionName.CHECK)

    def _locate(self, target: Target) -> Point:
        """Return a target's position. Raise InputError if it is not on the screen."""
        if isinstance(target, Point):
            return target
        layout = self._app.observe().layout
        point = layout.locate(target.text, by_label=target.quoted)
        if point is not None:
            return point
        parts = reversed(layout.visible())
        names = [part.label if target.quoted else part.id for part in parts]
        shown = dict.fromkeys(name for name in names if name)
        kind = "label" if target.quoted else "part"
        raise InputError(f"not on screen: {unknown(kind, target.text, shown)}")
