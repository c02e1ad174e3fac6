"""`--record`: writes the input as a script that replays to the same events."""

from typing import NamedTuple

from retro.app.double_input import DoubleInputFilter
from retro.app.host_interface import Drop, Input, MonitorChanged, Signal
from retro.app.options import FLAGS
from retro.app.owners import Owners
from retro.app.replay.naming import DoubleClicks, Spot, named_alike, spot_at
from retro.app.replay.script import quoted, spell_target
from retro.content.graphics.geometry import Point
from retro.content.language import ENGLISH
from retro.content.skin.names import profile_key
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


class _Step(NamedTuple):
    time: int
    name: str
    spot: Spot


class Recorder:
    """A gesture is held back from its press to its release, since only then is it known what it was."""

    def __init__(self, owners: Owners, double_input: DoubleInputFilter) -> None:
        self._owners, self._double_input = owners, double_input
        self._lines: list[str] = []
        self._written_until = 0
        self._gesture: list[_Step] = []
        self._pressed: Part | None = None
        self._is_down = False
        self._double_clicks = DoubleClicks()

    def begin(self) -> None:
        options, language = self._owners.options, self._owners.languages.language.code
        skin = self._owners.screen.skin
        entry = self._owners.skins.entry(skin.name)
        by_path = options.skin and options.skin.lower() != entry.name.lower()
        values = {
            "skin": entry.file if by_path else entry.name,
            "profile": None
            if self._owners.policy.turns_with_screen
            else profile_key(skin),
            "rules": self._owners.play.rules.name,
            "seed": options.seed,
            "code": options.code,
            "monitor": options.monitor,
            "language": None if language == ENGLISH else language,
            "today": self._owners.clock.today(),
        }
        words = ["options"]
        for name, value in values.items():
            if value is not None:
                words += [f"--{name}", str(value)]
        words += (f"--{flag}" for flag in FLAGS if getattr(options, flag))
        words += ["--chosen"] * options.chooses_seed
        for event, sound in options.sounds.items():
            words += [
                "--sound",
                f"{event}={sound.folder / sound.name if sound.folder else sound.name}",
            ]
        self._lines.append(" ".join(map(quoted, words)))

    def go_on(self) -> None:
        """Continue the recording of the process before this one."""
        self._written_until = self._owners.clock.now

    def record(self, input_: Input) -> None:
        """Call this before the game takes the input."""
        match input_:
            case Press(at):
                self.catch_up()
                self._pressed, self._is_down = (
                    self._owners.screen.shell.layout.at(at),
                    True,
                )
                active = self._owners.screen.shell.active
                is_in_menu = (
                    self._owners.screen.shell.has_open_menu
                )  # which keeps presses on its window
                if (
                    self._pressed
                    and active
                    and is_in_menu
                    and self._pressed.window == active.name
                ):
                    self._pressed = self._pressed._replace(drag=None, swipe=None)
                self._hold(
                    "touch"
                    if input_.by_finger
                    else "shift-press"
                    if input_.shift
                    else "press",
                    at,
                )
                # A slip is not written down. This press was none, but by its id it could look like one.
                if any(
                    map(
                        self._double_input.could_take,
                        (at, self._gesture[0].spot.replayed_at),
                    )
                ):
                    self._lines.append("deliberate")
            case Move(at) if self._gesture:
                self._hold("move", at)
            case Release(at) if self._gesture:
                self._hold("release", at)
                spots = [step.spot for step in self._gesture]
                lasted = self._owners.clock.now - self._gesture[0].time
                self._write_gesture(named_alike(spots, self._pressed, lasted))
                self._is_down = False
            case Move(at):  # it chooses something only in a menu
                self._write_now(
                    "move",
                    self._spot(at)
                    if self._owners.screen.shell.has_open_menu
                    else Spot(at),
                )
            case Release(at):
                self._write_now("release", Spot(at))
                self._is_down = False
            case RightPress(at):
                is_on_desktop = (
                    active := self._owners.screen.shell.active
                ) and active.program == "desktop"
                # There, the exact place chooses a menu's title.
                self._write_now(
                    "right-press", Spot(at) if is_on_desktop else self._spot(at)
                )
            case RightRelease(at):
                self._write_now("right-release", self._spot(at))
            case Signal.ALT_RELEASED if self._owners.screen.shell.is_switching:
                self._write_now("let-go")
            case Wheel(at, notches):
                self._write_now(f"wheel {notches}", self._spot(at))
            case Key(name):
                step = (
                    "hold"
                    if name.startswith("alt+") and name.endswith("tab")
                    else "key"
                )
                self._write_now(f"{step} {quoted(name)}")
            case Pad(button):
                self._write_now(f"pad {button}")
            case Drop(file):
                self._write_now(f"drop {quoted(str(file))}")
            case MonitorChanged(size):
                self._write_now(f"monitor {size}")
            case Signal.CLOSE | Signal.STOP | Signal.RENEW:
                self._write_now(input_.name.lower())

    def catch_up(self) -> None:
        """Write all up to now. An unfinished gesture goes in pixels, which are always exact."""
        if self._gesture:
            self._write_gesture([step.spot.unnamed() for step in self._gesture])
        self._wait_until(self._owners.clock.now)

    def take_lines(self) -> list[str]:
        lines, self._lines = self._lines, []
        return lines

    def _spot(self, at: Point) -> Spot:
        """The exact place matters to a kiosk that is waking, and to a gesture that is written in pixels."""
        if self._owners.kiosk.is_waking or (self._is_down and not self._gesture):
            return Spot(at)
        return spot_at(self._owners.screen.shell.layout, at)

    def _hold(self, name: str, at: Point) -> None:
        spot = (
            Spot(at)
            if self._owners.kiosk.is_waking
            else spot_at(self._owners.screen.shell.layout, at)
        )
        self._gesture.append(_Step(self._owners.clock.now, name, spot))

    def _write_gesture(self, spots: list[Spot]) -> None:
        steps, self._gesture = self._gesture, []
        spots = self._double_clicks.kept(spots, self._pressed, steps[0].time)
        for step, spot in zip(steps, spots, strict=True):
            self._wait_until(step.time)
            self._lines.append(f"{step.name} {spell_target(spot.target)}")

    def _write_now(self, step: str, spot: Spot | None = None) -> None:
        interrupts = bool(self._gesture)
        self.catch_up()
        if spot:
            step += f" {spell_target(spot.at if interrupts else spot.target)}"
        self._lines.append(step)

    def _wait_until(self, time: int) -> None:
        if time > self._written_until:
            self._lines.append(f"wait {(time - self._written_until) / 1000:.3f}")
            self._written_until = time
