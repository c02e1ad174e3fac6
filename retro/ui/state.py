"""What the interface remembers between layouts, and the commands that it has to pass on."""

from collections.abc import Iterable

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import ScreenSpec
from retro.ui.input.pointer import Pointer
from retro.ui.view import Command, Do, View
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

HISTORY_KEPT = 40


class HelpHistory:
    def __init__(self, topics: list[str]) -> None:
        self._topics = topics
        self._earlier: list[str] = []
        self.topic = self.contents or ""

    @property
    def contents(self) -> str | None:
        return self._topics[0] if self._topics else None

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier)

    def neighbour(self, step: int) -> str | None:
        """The topic so many pages on from the open one."""
        index = step + (self._topics.index(self.topic) if self.topic else 0)
        return self._topics[index] if 0 <= index < len(self._topics) else None

    @property
    def trail(self) -> tuple[str, ...]:
        """The topics that were read, with the open one last."""
        return (*self._earlier, self.topic)

    def take_up(self, trail: Iterable[str]) -> None:
        if known := [topic for topic in trail if topic in self._topics]:
            *self._earlier, self.topic = known

    def restart(self) -> None:
        self._earlier, self.topic = [], ""

    def go(self, topic: str) -> None:
        if self.topic and topic != self.topic:
            self._earlier = [*self._earlier[-HISTORY_KEPT:], self.topic]
        self.topic = topic

    def go_back(self) -> None:
        self.topic = self._earlier.pop()


class ShellState:
    def __init__(self, view: View) -> None:
        skin, self.view = view.skin, view
        self.game_screen = self._screen(skin.game)
        self.desktop_screen = self.game_screen
        if skin.desktop and not skin.shares_screen:
            self.desktop_screen = self._screen(skin.desktop)
        self.screens = [self.desktop_screen]  # from back to front
        self.has_game = False  # its windows are open
        self.pointer = Pointer()
        self.help = HelpHistory(list(skin.topics))
        self._commands: list[Command] = []

    @property
    def manager(self) -> WindowManager:
        """Of the screen in front, which takes all input."""
        return self.screens[-1]

    @property
    def takes_game_input(self) -> bool:
        """Keys go to the program of the active window."""
        window = self.manager.active
        if not self.has_game or window is None or window.program == "desktop":
            return False
        return (window.home or window.is_popup) and not window.minimised

    def enabled(self, action: Action, window: Window | None) -> bool:
        return self.view.enabled(Do(action, window))

    def do(self, action: Action, window: Window | None) -> None:
        self.send(Do(action, window, self.pointer.is_repeated))

    def send(self, command: Command) -> None:
        self._commands.append(command)

    def take_commands(self) -> list[Command]:
        commands, self._commands = self._commands, []
        return commands

    def _screen(self, spec: ScreenSpec) -> WindowManager:
        return WindowManager(spec, self.view.skin.theme_of(spec), confines=self.view.confines_windows)
