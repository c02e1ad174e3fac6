"""The interface's state between layout passes, and its queued commands."""

from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import holds
from retro.content.skin.schema.model import ScreenSpec, Topic
from retro.ui.help_history import HelpHistory
from retro.ui.input.pointer import Pointer
from retro.ui.parts import Address
from retro.ui.view import Command, Do, View
from retro.ui.windows.icon_places import icons_of
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window


class ShellState:
    """The state of one shell. Input handlers change it, and layout passes read it."""

    def __init__(self, view: View) -> None:
        skin = view.skin
        self.view = view
        self.game_screen = self._new_screen(skin.game)
        self.desktop_screen = self.game_screen
        if skin.desktop and not skin.shares_screen:
            self.desktop_screen = self._new_screen(skin.desktop)
        self.screens = [self.desktop_screen]  # from back to front
        self.has_game = False  # its windows are open
        self.pointer = Pointer()
        self.help = HelpHistory(lambda: list(self.topics()))
        # A topic of the help that has popped up, and where.
        self.definition: tuple[str, Point] | None = None
        # The window that Alt+Tab offers, until Alt is let go.
        self.alt_tab_target: Window | None = None
        # The icons that are selected, besides the one that has the focus.
        self.selection: list[Address] = []
        self.clipboard = ""  # what was last cut or copied in an edit box
        self.title_message = ""  # shown in place of the screen's title
        self.last_title_message = ""
        self.flash_until = 0  # one of the screen's colours is inverted until then
        self.redraw_until = 0  # the icons are gone until then
        self.input_at = view.now  # a caret's blink starts anew then
        self._commands: list[Command] = []

    @property
    def manager(self) -> WindowManager:
        """The window manager of the screen in front, which takes all input."""
        return self.screens[-1]

    @property
    def takes_game_input(self) -> bool:
        """Whether the active window passes keys and pad buttons on to the game."""
        window = self.manager.active
        if not self.has_game or window is None or window.program == "desktop":
            return False
        return (window.is_main or window.is_popup) and not window.minimised

    def topics(self) -> dict[str, Topic]:
        """Return the pages of the help whose conditions hold now."""
        conditions = self.view.conditions
        return {
            name: topic
            for name, topic in self.view.skin.topics.items()
            if not topic.popup and holds(topic.when, conditions)
        }

    def do(self, action: Action, window: Window | None) -> None:
        """Queue a command to do an action, with `window` as its source."""
        self.send(Do(action, window, self.pointer.is_repeated))

    def send(self, command: Command) -> None:
        """Queue a command for the game."""
        self._commands.append(command)

    def take_commands(self) -> list[Command]:
        """Return the queued commands, and empty the queue."""
        commands = self._commands
        self._commands = []
        return commands

    def selected_icons(self) -> list[tuple[Window, str]]:
        """Return each selected icon's window and id, in the order of selection."""
        addresses = list(self.selection)
        if active := self.manager.active:
            addresses.append((active.name, active.focus))
        icons = []
        for name, id_ in dict.fromkeys(addresses):
            window = self.manager.named(name)
            if window and id_ in icons_of(self.view, window):
                icons.append((window, id_))
        return icons

    def selected_addresses(self) -> list[Address]:
        """Return the window name and part id of each selected icon."""
        return [(window.name, id_) for window, id_ in self.selected_icons()]

    def select(self, window: Window, id_: str, *, extends: bool = False) -> None:
        """Select an icon and give it the focus.

        With `extends`, the icons that are already selected stay selected.
        """
        kept = self.selected_addresses() if extends else []
        self.clear_selection()
        self.selection = [*kept, (window.name, id_)]
        window.focus = id_

    def clear_selection(self) -> None:
        """Deselect all icons, and take the focus off any icon that has it."""
        self.selection = []
        for window in self.manager.windows:
            if window.focus in icons_of(self.view, window):
                window.focus = ""

    def _new_screen(self, spec: ScreenSpec) -> WindowManager:
        skin = self.view.skin
        return WindowManager(
            spec,
            skin.theme_of(spec),
            confines=self.view.confines_windows,
            is_shared=skin.shares_screen,
        )
