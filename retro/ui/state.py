"""What the interface remembers between layouts, and the commands that it has to pass on."""

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import holds
from retro.content.skin.schema.model import ScreenSpec, Topic
from retro.ui.dialogs.messages import Message
from retro.ui.help_history import HelpHistory
from retro.ui.input.pointer import Pointer
from retro.ui.view import Command, Do, View
from retro.ui.windows.icon_places import icons_of
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window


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
        self.help = HelpHistory(lambda: list(self.topics()))
        self.message = Message("")  # the last one
        self.definition: tuple[str, Point] | None = (
            None  # a topic that has popped up, and where
        )
        self.alt_tab_target: Window | None = None  # by Alt+Tab, until Alt is let go
        self.selection: list[
            tuple[str, str]
        ] = []  # icons, by window and id, beside the one in focus
        self.title_message = self.last_title_message = (
            ""  # a message in place of the screen's title
        )
        self.flash_until = self.redraw_until = 0
        self.input_at = view.now  # a caret's blink starts anew then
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
        return (window.is_main or window.is_popup) and not window.minimised

    def topics(self) -> dict[str, Topic]:
        """The pages of the help that hold now."""
        topics, conditions = self.view.skin.topics.items(), self.view.conditions
        return {
            name: topic
            for name, topic in topics
            if not topic.popup and holds(topic.when, conditions)
        }

    def do(self, action: Action, window: Window | None) -> None:
        self.send(Do(action, window, self.pointer.is_repeated))

    def send(self, command: Command) -> None:
        self._commands.append(command)

    def take_commands(self) -> list[Command]:
        commands, self._commands = self._commands, []
        return commands

    def selected_icons(self) -> list[tuple[Window, str]]:
        active = self.manager.active
        addresses = dict.fromkeys(
            [*self.selection, *([(active.name, active.focus)] if active else [])]
        )
        windows = ((self.manager.named(name), id_) for name, id_ in addresses)
        return [
            (window, id_)
            for window, id_ in windows
            if window and id_ in icons_of(self.view, window)
        ]

    def select(self, window: Window, id_: str, *, extends: bool = False) -> None:
        kept = (
            [(other.name, other_id) for other, other_id in self.selected_icons()]
            if extends
            else []
        )
        self.clear_selection()
        self.selection, window.focus = [*kept, (window.name, id_)], id_

    def clear_selection(self) -> None:
        self.selection = []
        for window in self.manager.windows:
            if window.focus in icons_of(self.view, window):
                window.focus = ""

    def _screen(self, spec: ScreenSpec) -> WindowManager:
        skin, confines = self.view.skin, self.view.confines_windows
        return WindowManager(
            spec, skin.theme_of(spec), confines=confines, is_shared=skin.shares_screen
        )
