"""Holds what is on the screen: the skin, its shell, and fades between screens."""

from typing import Literal, NamedTuple

from retro.app.clock import Clock, earliest
from retro.app.events import Event, Moment, Refitted, Shown, Switched
from retro.app.options import Policy
from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.model import Skin
from retro.ui.arrangement import Arrangement
from retro.ui.input.events import Key, Move, Pad, PlayerInput, Press, Release
from retro.ui.scene import FADE_STEPS, Scene
from retro.ui.shell import Shell
from retro.ui.view import Command, Do, View

FRAME_TIME = 20
FLASH_TIME = 300
# What an open window and a running game take of the imitated machine's memory.
WINDOW_BYTES = 14_008
GAME_BYTES = 171_264
Device = Literal["mouse", "finger", "pad"]


class Fade(NamedTuple):
    """A fade through black, from one picture to another.

    The old one darkens from `start` to `middle`, and the new one brightens until `end`.
    """

    old: Scene | None  # None if the old picture is still the one that is laid out
    start: int
    middle: int
    end: int

    def over(self, scene: Scene, now: int) -> Scene:
        """Return the scene to show at the time `now`, with the fade applied.

        While it is darkening, that is the old picture, if the fade has one.
        """
        if self.start <= now < self.middle:
            darkened = FADE_STEPS * (now - self.start) // (self.middle - self.start)
            return (self.old or scene)._replace(fade=darkened)
        if self.middle <= now < self.end:
            brightened = FADE_STEPS * (now - self.middle) // (self.end - self.middle)
            return scene._replace(fade=FADE_STEPS - brightened)
        return scene

    def next_frame(self, now: int) -> int | None:
        """Return when the fade next changes the picture, or None if it is over."""
        if now >= self.end:
            return None
        return min(max(self.start, now + FRAME_TIME), self.end)


class Launch(NamedTuple):
    """A game that the desktop is loading, and the time at which it opens."""

    skin: Skin
    at: int


class Screen:
    """Shows one skin at a time, and remembers the other skins' desktop layouts."""

    shell: Shell  # from the first `show` on

    def __init__(
        self, skin: Skin, view: View, clock: Clock, policy: Policy, device: Device
    ) -> None:
        self._view = view
        self._clock = clock
        self._policy = policy
        self.skin = skin
        self.device = device  # that was used last
        # The skin whose desktop the player used last.
        self.last_desktop: str | None = None
        # The other skins' desktops, as they were left.
        self._left: dict[str, Arrangement] = {}
        self._is_blank = True  # there is no shell for the next one to follow
        self._launch: Launch | None = None
        self._fade: Fade | None = None
        self._flash_until: int | None = None

    @property
    def is_busy(self) -> bool:
        """Whether a dialog, a menu, a drag or the loading of a game is under way."""
        return self.shell.is_busy or self._launch is not None

    @property
    def free_memory(self) -> int:
        """The free memory, in bytes, that the imitated desktop displays."""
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
        """Return whether a command came from the desktop, and not from the game."""
        window = command.window
        return self.shell.on_desktop or (
            window is not None and window.program == "desktop"
        )

    def flash(self) -> None:
        """Light the button that starts a game, for a moment."""
        self._flash_until = self._clock.now + FLASH_TIME

    def reset(self) -> None:
        """Forget all window arrangements and input state, as for a new visitor."""
        self._is_blank = True
        self._flash_until = None
        self._left = {}
        self.last_desktop = None
        self._stop_launch_and_fade()

    def arrangements(self) -> dict[str, Arrangement]:
        """Return how the player has arranged each skin's windows, by skin name."""
        shown = self.shell.arrangement().of("desktop", "game", "help")
        return {**self._left, self.skin.name: shown}

    def restore(
        self, skin: Skin, arrangements: dict[str, Arrangement], last_desktop: str | None
    ) -> list[Event]:
        """Show a skin with the windows that a snapshot has kept."""
        self.reset()
        self._left = dict(arrangements)
        self.last_desktop = last_desktop
        self._use(skin, self._left.get(skin.name, Arrangement()))
        if not self.shell.windows:  # its files have changed
            self.shell.open_game()
        return [Shown(skin, self.shell.on_desktop)]

    def show(self, skin: Skin, *, desktop: bool = False) -> list[Event]:
        """Open a skin's game, or go to its desktop.

        A new shell is made only if the skin or its layout has changed.
        """
        self._stop_launch_and_fade()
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
        """Show an edited skin with its windows reset, since they may have changed."""
        desktop = self.shell.on_desktop
        self._use(skin, Arrangement())
        return self.show(skin, desktop=desktop)

    def switch(self, skin: Skin, *, desktop: bool = False) -> list[Event]:
        """Show a skin, and report `Switched` if it is another skin or profile."""
        events: list[Event] = []
        if (skin.name, skin.profile) != (self.skin.name, self.skin.profile):
            events.append(Switched(skin, is_other_skin=skin.name != self.skin.name))
        return events + self.show(skin, desktop=desktop)

    def lay_out_as(self, skin: Skin) -> list[Event]:
        """Show the same skin in another profile, and keep its dialogs."""
        self._stop_launch_and_fade()
        self._use(skin, self.shell.arrangement())
        return [Refitted(skin), Shown(skin, self.shell.on_desktop)]

    def reword(self, skin: Skin) -> None:
        """Show the same skin in another language."""
        if self._is_blank:
            self.skin = skin
        else:
            self._use(skin, self.shell.arrangement())

    def launch(self, skin: Skin, *, minimises: bool) -> list[Event]:
        """Open a game from the desktop, after the desktop's loading time.

        A game that is open already comes forward. With `minimises`, the desktop's own
        window is minimised.
        """
        desktop = self.skin.desktop or self.skin.game
        self.last_desktop = self.skin.name
        if minimises and self.skin.shares_screen:
            self.shell.minimise_desktop()
        if skin.name == self.skin.name and not self.shell.on_desktop:
            self.shell.open_game()
            return []
        at = self._clock.now + desktop.load_time
        self._launch = Launch(skin, at)
        darkening = min(desktop.fade_time, desktop.load_time)
        self._fade = Fade(old=None, start=at - darkening, middle=at, end=at)
        return [Moment.LOADING]

    def fade_to_desktop(self, skin: Skin) -> list[Event]:
        """Close the game, and fade to a skin's desktop.

        If the skin has no desktop, its game is shown again.
        """
        old = Scene(
            self.shell.size, self.shell.layout.operations, mount=self.shell.mount
        )
        start = self._clock.now
        middle = start + self.skin.game.fade_time
        end = middle + (skin.desktop or skin.game).fade_time
        self.shell.close_game()
        events = self.switch(skin, desktop=True)
        self._fade = Fade(old, start, middle, end)
        return events

    def handle(self, event: PlayerInput) -> list[Command]:
        """Give an input to the shell, and return the commands that come of it."""
        if self._fade and self._fade.old and not isinstance(event, Move | Release):
            # The screen that takes the input must be the one that shows.
            self._fade = None
        device = self._device_after(event)
        if device != self.device:
            self.device = device
            self.shell.invalidate()
        commands = self.shell.input.handle(event)
        # No sooner than the release, so that no press lands on what has just appeared.
        if isinstance(event, Release):
            self.shell.follow_device()
        return commands

    def _device_after(self, event: PlayerInput) -> Device:
        """Return which device counts as in use after this input.

        Once the player has used a finger, only a mouse press changes the device.
        """
        if isinstance(event, Press):
            return "finger" if event.by_finger else "mouse"
        if isinstance(event, Pad) and self.device == "mouse":
            return "pad"
        if isinstance(event, Key) and self.device == "pad":
            return "mouse"
        return self.device

    def scene(
        self, pointer_at: Point | None, recolour: tuple[tuple[Colour, Colour], ...]
    ) -> Scene:
        """Return the picture, with the pointer drawn at `pointer_at`.

        `recolour` lists pairs of a colour and its replacement. It is ignored while the
        shell is flashing the screen.
        """
        shell = self.shell
        pointer = shell.paint_pointer(pointer_at, busy=self._launch is not None)
        recolour = shell.flash or recolour
        scene = Scene(
            shell.size, shell.layout.operations, pointer, recolour, mount=shell.mount
        )
        return self._fade.over(scene, self._clock.now) if self._fade else scene

    def next_frame(self) -> int | None:
        """Return when an animation next changes the picture, if one does."""
        fading = self._fade.next_frame(self._clock.now) if self._fade else None
        return earliest(self.shell.layout.wake, fading)

    def next_wake(self) -> int | None:
        """Return the time of the next timer, or None.

        There are timers for a held press, the end of a button's highlight, and the
        opening of a game that is loading.
        """
        loaded_at = self._launch.at if self._launch else None
        return earliest(self.shell.input.repeat_at, self._flash_until, loaded_at)

    def wake(self) -> list[Event]:
        """Fire the due timers: repeat a held press, end a highlight or open a game."""
        if self._clock.has_reached(self.shell.input.repeat_at):
            self.shell.input.repeat()
        if self._clock.has_reached(self._flash_until):
            self._flash_until = None
        if not (self._launch and self._clock.has_reached(self._launch.at)):
            return []
        skin, at = self._launch
        events = self.switch(skin)
        self._fade = Fade(old=None, start=at, middle=at, end=at + skin.game.fade_time)
        return events

    def _stop_launch_and_fade(self) -> None:
        self._launch = None
        self._fade = None

    def _use(self, skin: Skin, earlier: Arrangement) -> None:
        """Make a new shell for a skin, with its windows arranged as they were."""
        old = None if self._is_blank else self.shell
        self.skin = skin
        self.shell = Shell(self._view)
        self.shell.restore(earlier)
        if old:
            self.shell.follow(old)
        self._is_blank = False
