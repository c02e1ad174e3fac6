"""The owner of what is in view: the skin and its profile, the shell, and the passage between screens."""

from typing import NamedTuple

from retro.app.clock import Clock, earliest
from retro.app.events import Event, Loading, Refitted, Shown, Switched
from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.ui.dialogs.messages import Message
from retro.ui.input.events import Move, PlayerInput, Release
from retro.ui.read_only_shell import ReadOnlyShell
from retro.ui.scene import FADE_STEPS, Scene
from retro.ui.shell import Arrangement, Shell
from retro.ui.view import Command, View
from retro.ui.windows.window import Program, Window

FRAME_TIME = 20
FLASH_TIME = 300
WINDOW_BYTES, GAME_BYTES = 14_008, 171_264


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
        return min(max(self.start, now + FRAME_TIME), self.end) if now < self.end else None


class Launch(NamedTuple):
    skin: Skin
    at: int


class Screen:
    """Only this changes the shell. Others can ask it questions, through `shell`."""

    # Both are the same one, from the first `show` on.
    shell: ReadOnlyShell
    _shell: Shell

    def __init__(self, skin: Skin, view: View, clock: Clock) -> None:
        self.skin, self._view, self._clock = skin, view, clock
        self.last_desktop: str | None = None  # the skin whose desktop the player used last
        self._left: dict[str, Arrangement] = {}  # the other skins' desktops, as they were left
        self._is_blank = True
        self._launch: Launch | None = None
        self._fade: Fade | None = None
        self._flash_until: int | None = None

    @property
    def is_busy(self) -> bool:
        return self._shell.is_busy or self._launch is not None

    @property
    def free_memory(self) -> int:
        """Each open window takes some, and a game much more."""
        desktop = self.skin.desktop or self.skin.game
        windows = sum(bool(window.spec.frame) for window in self.shell.windows)
        games = bool(self._launch) + (not self.shell.on_desktop)
        return max(0, desktop.memory - WINDOW_BYTES * windows - GAME_BYTES * games)

    @property
    def is_flashing(self) -> bool:
        """Whether the button that starts a game is lit, to point the player to it."""
        return self._flash_until is not None

    def flash(self) -> None:
        self._flash_until = self._clock.now + FLASH_TIME

    def reset(self) -> None:
        """Forget every desktop, and let the next one start with no trace of the pointer or the pad."""
        self._is_blank, self._flash_until, self._left, self.last_desktop = True, None, {}, None
        self._launch = self._fade = None

    def arrangements(self) -> dict[str, Arrangement]:
        return self._left | {self.skin.name: self._shell.arrangement().of("desktop", "game", "help")}

    def restore(
        self, skin: Skin, arrangements: dict[str, Arrangement], last_desktop: str | None
    ) -> list[Event]:
        self.reset()
        self._left, self.last_desktop = dict(arrangements), last_desktop
        self._use(skin, self._left.get(skin.name, Arrangement()))
        if not self._shell.windows:  # its files have changed
            self._shell.open_game()
        return [Shown(skin, self.shell.on_desktop)]

    def show(self, skin: Skin, *, desktop: bool = False) -> list[Event]:
        """Open a skin's game or go to its desktop. The shell stays for as long as its skin and layout do."""
        self._launch = self._fade = None
        if self._is_blank:
            self._use(skin, Arrangement())
        elif skin.name != self.skin.name:
            self._left[self.skin.name] = self._shell.arrangement().of("desktop")
            self._use(skin, self._left.pop(skin.name, Arrangement()))
        elif skin is not self.skin:
            self._use(skin, self._shell.arrangement().without_game_places())
        self._shell.close_dialogs()
        if desktop and skin.desktop:
            self.last_desktop = skin.name
            self._shell.close_game()
        else:
            self._shell.open_game()
        return [Shown(skin, self.shell.on_desktop)]

    def show_afresh(self, skin: Skin) -> list[Event]:
        """For its author, who may have changed which windows it has."""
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
        self._use(skin, self._shell.arrangement())
        return [Refitted(skin), Shown(skin, self.shell.on_desktop)]

    def reword(self, skin: Skin) -> None:
        """The same skin in another language."""
        if self._is_blank:
            self.skin = skin
        else:
            self._use(skin, self._shell.arrangement())

    def launch(self, skin: Skin, *, minimises: bool) -> list[Event]:
        """Open a game from the desktop, after the desktop's loading time. One that is open comes forward."""
        desktop, self.last_desktop = self.skin.desktop or self.skin.game, self.skin.name
        if minimises and self.skin.shares_screen:
            self._shell.minimise_desktop()
        if skin.name == self.skin.name and not self.shell.on_desktop:
            self._shell.open_game()
            return []
        at = self._clock.now + desktop.load_time
        self._launch = Launch(skin, at)
        self._fade = Fade(None, at - min(desktop.fade_time, desktop.load_time), at, at)
        return [Loading()]

    def fade_to_desktop(self, skin: Skin) -> list[Event]:
        """A skin that has none shows its game again."""
        old, now = Scene(self.shell.size, self.shell.layout.operations), self._clock.now
        middle = now + self.skin.game.fade_time
        self._shell.close_game()
        events = self.switch(skin, desktop=True)
        self._fade = Fade(old, now, middle, middle + (skin.desktop or skin.game).fade_time)
        return events

    def handle(self, event: PlayerInput) -> list[Command]:
        if self._fade and self._fade.old and not isinstance(event, Move | Release):
            self._fade = None  # the screen that takes the input must be the one that shows
        return self._shell.handle(event)

    def invalidate(self) -> None:
        self._shell.invalidate()

    def say(self, message: Message, program: Program | None = None) -> None:
        self._shell.show_message(message, program)

    def open(self, name: str, program: Program | None = None, *, clear_of_result: bool = False) -> None:
        self._shell.open(name, program, clear_of_result=clear_of_result)

    def read(self, topic: str | None, *, afresh: bool = False) -> None:
        self._shell.read(topic, afresh=afresh)

    def perform(self, action: Action, window: Window) -> list[Command]:
        """One of the shell's own actions. Return what it asks for in turn."""
        return self._shell.perform(action, window)

    def end_switching(self) -> None:
        self._shell.end_switching()

    def close_dialog(self, name: str | None = None) -> None:
        self._shell.close_dialog(name)

    def close_dialogs(self) -> None:
        self._shell.close_dialogs()

    def forget_focus(self) -> None:
        self._shell.forget_focus()

    def scene(self, pointer_at: Point | None, recolour: tuple[tuple[Colour, Colour], ...]) -> Scene:
        """The shell's own flash goes before `recolour`."""
        shell = self.shell
        pointer = shell.paint_pointer(pointer_at, busy=self._launch is not None)
        scene = Scene(shell.size, shell.layout.operations, pointer, shell.flash or recolour)
        return self._fade.over(scene, self._clock.now) if self._fade else scene

    def next_frame(self) -> int | None:
        """When an animation next changes the picture."""
        fading = self._fade.next_frame(self._clock.now) if self._fade else None
        return earliest(self.shell.layout.wake, fading)

    def next_wake(self) -> int | None:
        return earliest(self._shell.repeat_at, self._flash_until, self._launch.at if self._launch else None)

    def wake(self) -> list[Event]:
        if self._clock.has_reached(self._shell.repeat_at):
            self._shell.repeat()
        if self._clock.has_reached(self._flash_until):
            self._flash_until = None
        if not (self._launch and self._clock.has_reached(self._launch.at)):
            return []
        skin, at = self._launch
        events = self.switch(skin)
        self._fade = Fade(None, at, at, at + skin.game.fade_time)
        return events

    def _use(self, skin: Skin, earlier: Arrangement) -> None:
        self.skin = skin
        if self._is_blank:  # a window that opens may ask about the shell, before the new one is ready
            self.shell = ReadOnlyShell(self._view)
        shell = Shell(self._view, earlier)
        if not self._is_blank:
            shell.follow(self._shell)
        self.shell = self._shell = shell
        self._is_blank = False
