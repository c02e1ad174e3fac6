"""The owner of what is in view: the skin and its profile, the shell, and the passage between screens."""

from typing import Literal, NamedTuple

from retro.app.clock import Clock, earliest
from retro.app.events import Event, Moment, Refitted, Shown, Switched
from retro.app.options import Policy
from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.model import Skin
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press, Release
from retro.ui.scene import FADE_STEPS, Scene
from retro.ui.shell import Arrangement, Shell
from retro.ui.view import Command, Do, View

FRAME_TIME = 20
FLASH_TIME = 300
WINDOW_BYTES, GAME_BYTES = 14_008, 171_264
Device = Literal["mouse", "finger", "pad"]


class Fade(NamedTuple):
    """The old picture darkens from `start` to `middle`, and the new one brightens until `end`."""

    old: Scene | None
    start: int
    middle: int
    end: int

    def over(self, scene: Scene, now: int) -> Scene:
        if self.start <= now < self.middle:
            darkened = FADE_STEPS * (now - self.start) // (self.middle - self.start)
            return (self.old or scene)._replace(fade=darkened)
        if self.middle <= now < self.end:
            brightened = FADE_STEPS * (now - self.middle) // (self.end - self.middle)
            return scene._replace(fade=FADE_STEPS - brightened)
        return scene

    def next_frame(self, now: int) -> int | None:
        return (
            min(max(self.start, now + FRAME_TIME), self.end) if now < self.end else None
        )


class Launch(NamedTuple):
    skin: Skin
    at: int


class Screen:
    shell: Shell  # from the first `show` on

    def __init__(
        self, skin: Skin, view: View, clock: Clock, policy: Policy, device: Device
    ) -> None:
        self._policy = policy
        self.skin, self._view, self._clock = skin, view, clock
        self.device = device  # that was used last
        self.last_desktop: str | None = (
            None  # the skin whose desktop the player used last
        )
        self._left: dict[
            str, Arrangement
        ] = {}  # the other skins' desktops, as they were left
        self._is_blank = True
        self._launch: Launch | None = None
        self._fade: Fade | None = None
        self._flash_until: int | None = None

    @property
    def is_busy(self) -> bool:
        return self.shell.is_busy or self._launch is not None

    @property
    def free_memory(self) -> int:
        """The bytes that the desktop says are free. Each open window takes some, and a game much more."""
        desktop = self.skin.desktop or self.skin.game
        windows = sum(bool(window.spec.frame) for window in self.shell.windows)
        games = bool(self._launch) + (not self.shell.on_desktop)
        return max(0, desktop.memory - WINDOW_BYTES * windows - GAME_BYTES * games)

    @property
    def is_flashing(self) -> bool:
        """Whether the button that starts a game is lit, to point the player to it."""
        return self._flash_until is not None

    @property
    def has_desktop(self) -> bool:
        """Whether quitting a game leads to a desktop, and does not end the program."""
        has_used_one = self.last_desktop is not None or self.shell.shows_desktop
        return self._policy.has_desktop or has_used_one

    def is_from_desktop(self, command: Do) -> bool:
        """Return whether a command is the desktop's, and not the game's."""
        window = command.window
        return self.shell.on_desktop or (
            window is not None and window.program == "desktop"
        )

    def flash(self) -> None:
        self._flash_until = self._clock.now + FLASH_TIME

    def reset(self) -> None:
        """Forget every desktop, and let the next one start with no trace of the pointer or the pad."""
        self._is_blank, self._flash_until, self._left, self.last_desktop = (
            True,
            None,
            {},
            None,
        )
        self._launch = self._fade = None

    def arrangements(self) -> dict[str, Arrangement]:
        return self._left | {
            self.skin.name: self.shell.arrangement().of("desktop", "game", "help")
        }

    def restore(
        self, skin: Skin, arrangements: dict[str, Arrangement], last_desktop: str | None
    ) -> list[Event]:
        self.reset()
        self._left, self.last_desktop = dict(arrangements), last_desktop
        self._use(skin, self._left.get(skin.name, Arrangement()))
        if not self.shell.windows:  # its files have changed
            self.shell.open_game()
        return [Shown(skin, self.shell.on_desktop)]

    def show(self, skin: Skin, *, desktop: bool = False) -> list[Event]:
        """Open a skin's game or go to its desktop. The shell stays for as long as its skin and layout do."""
        self._launch = self._fade = None
        if self._is_blank:
            self._use(skin, Arrangement())
        elif skin.name != self.skin.name:
            self._left[self.skin.name] = self.shell.arrangement().of("desktop")
            self._use(skin, self._left.pop(skin.name, Arrangement()))
        elif skin is not self.skin:
            self._use(skin, self.shell.arrangement().without_game_places())
        self.shell.close_dialogs()
        if desktop and skin.desktop:
            self.last_desktop = skin.name
            self.shell.close_game()
        else:
            self.shell.open_game()
        return [Shown(skin, self.shell.on_desktop)]

    def show_afresh(self, skin: Skin) -> list[Event]:
        """Show a skin with none of its old windows, since its author may have changed which it has."""
        desktop = self.shell.on_desktop
        self._use(skin, Arrangement())
        return self.show(skin, desktop=desktop)

    def switch(self, skin: Skin, *, desktop: bool = False) -> list[Event]:
        """Show a skin as the player's choice."""
        events: list[Event] = []
        if (skin.name, skin.profile) != (self.skin.name, self.skin.profile):
            events.append(Switched(skin, is_other_skin=skin.name != self.skin.name))
        return events + self.show(skin, desktop=desktop)

    def lay_out_as(self, skin: Skin) -> list[Event]:
        """Show the same skin in another profile, and keep its dialogs."""
        self._launch = self._fade = None
        self._use(skin, self.shell.arrangement())
        return [Refitted(skin), Shown(skin, self.shell.on_desktop)]

    def reword(self, skin: Skin) -> None:
        """Show the same skin in another language."""
        if self._is_blank:
            self.skin = skin
        else:
            self._use(skin, self.shell.arrangement())

    def launch(self, skin: Skin, *, minimises: bool) -> list[Event]:
        """Open a game from the desktop, after the desktop's loading time. One that is open comes forward."""
        desktop, self.last_desktop = self.skin.desktop or self.skin.game, self.skin.name
        if minimises and self.skin.shares_screen:
            self.shell.minimise_desktop()
        if skin.name == self.skin.name and not self.shell.on_desktop:
            self.shell.open_game()
            return []
        at = self._clock.now + desktop.load_time
        self._launch = Launch(skin, at)
        self._fade = Fade(None, at - min(desktop.fade_time, desktop.load_time), at, at)
        return [Moment.LOADING]

    def fade_to_desktop(self, skin: Skin) -> list[Event]:
        """Close the game, and fade to a skin's desktop. A skin that has none shows its game again."""
        old, now = Scene(self.shell.size, self.shell.layout.operations), self._clock.now
        middle = now + self.skin.game.fade_time
        self.shell.close_game()
        events = self.switch(skin, desktop=True)
        self._fade = Fade(
            old, now, middle, middle + (skin.desktop or skin.game).fade_time
        )
        return events

    def handle(self, event: PlayerInput) -> list[Command]:
        if self._fade and self._fade.old and not isinstance(event, Move | Release):
            self._fade = (
                None  # the screen that takes the input must be the one that shows
            )
        if (device := self._device_after(event)) != self.device:
            self.device = device
            self.shell.invalidate()
        commands = self.shell.handle(event)
        if isinstance(
            event, Release
        ):  # and no sooner, so that no press lands on what has just appeared
            self.shell.follow_device()
        return commands

    def _device_after(self, event: PlayerInput) -> Device:
        if isinstance(event, Press):
            return "finger" if event.by_finger else "mouse"
        if isinstance(event, Pad) and self.device == "mouse":
            return "pad"
        return (
            "mouse" if isinstance(event, Key) and self.device == "pad" else self.device
        )

    def scene(
        self, pointer_at: Point | None, recolour: tuple[tuple[Colour, Colour], ...]
    ) -> Scene:
        """The picture, with a pointer. The shell's own flash goes before `recolour`."""
        shell = self.shell
        pointer = shell.paint_pointer(pointer_at, busy=self._launch is not None)
        scene = Scene(
            shell.size, shell.layout.operations, pointer, shell.flash or recolour
        )
        return self._fade.over(scene, self._clock.now) if self._fade else scene

    def next_frame(self) -> int | None:
        """When an animation next changes the picture."""
        fading = self._fade.next_frame(self._clock.now) if self._fade else None
        return earliest(self.shell.layout.wake, fading)

    def next_wake(self) -> int | None:
        return earliest(
            self.shell.repeat_at,
            self._flash_until,
            self._launch.at if self._launch else None,
        )

    def wake(self) -> list[Event]:
        if self._clock.has_reached(self.shell.repeat_at):
            self.shell.repeat()
        if self._clock.has_reached(self._flash_until):
            self._flash_until = None
        if not (self._launch and self._clock.has_reached(self._launch.at)):
            return []
        skin, at = self._launch
        events = self.switch(skin)
        self._fade = Fade(None, at, at, at + skin.game.fade_time)
        return events

    def _use(self, skin: Skin, earlier: Arrangement) -> None:
        old, self.skin = None if self._is_blank else self.shell, skin
        self.shell = Shell(self._view)
        self.shell.restore(earlier)
        if old:
            self.shell.follow(old)
        self._is_blank = False
