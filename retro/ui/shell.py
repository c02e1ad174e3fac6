"""The shell: one skin's emulated computer, with its desktop, game and help windows."""

from collections.abc import Sequence

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import (
    ActionName,
    BoxKind,
    Role,
)
from retro.ui import part_ids
from retro.ui.arrangement import Arrangement
from retro.ui.dialogs.message_box import BOX_NAME
from retro.ui.input.dispatch import ShellInput
from retro.ui.messages import Message
from retro.ui.read_only_shell import ReadOnlyShell
from retro.ui.shell_actions import SHELL_ACTIONS, tell
from retro.ui.view import Command, View
from retro.ui.windows import first_places
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.opening import WindowOpener
from retro.ui.windows.tasks import switch_to
from retro.ui.windows.window import Placement, Program, Window


class Shell(ReadOnlyShell):
    """Opens and closes a skin's windows. Its `input` attribute handles input events."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.input = ShellInput(
            self._state,
            self._menus,
            self._focus,
            layout=lambda: self.layout,
            invalidate=self.invalidate,
        )

    def invalidate(self) -> None:
        """Discard the cached layout, so that it is recomputed when next needed."""
        self._layout = None

    def perform(self, action: Action, window: Window) -> list[Command]:
        """Do an action such as Minimise or Tile, and return the commands it causes."""
        size = self.size
        if action.name == ActionName.TELL:
            tell(self._state, window, action.argument)
        else:
            SHELL_ACTIONS[action.name].do(self._state, window)
        self._move_pointer_from(size)
        return self._state.take_commands()

    def follow_device(self) -> None:
        """Show the touch controls for touch input, and hide them for a mouse."""
        state = self._state
        at = self.pointer_at
        self._opener(state.desktop_screen).update_touch_windows("desktop", at)
        if state.has_game:
            self._opener(state.game_screen).update_touch_windows("game", at)
        self.invalidate()

    # From one shell to the next

    def arrangement(self) -> Arrangement:
        """Return a snapshot of all that is open, for another shell to restore.

        The game's windows of touch controls are left out, since they open automatically
        when needed.
        """
        windows = tuple(
            window
            for manager in self._state.screens
            for window in manager.placements()
            if window.name not in manager.screen.touch_windows
            or window.program == "desktop"
        )
        return Arrangement(windows, self.help.trail, self.message)

    def restore(self, earlier: Arrangement) -> None:
        """Open this new shell's windows to match a snapshot, as far as possible."""
        self._state.help.restore(earlier.topics)
        known = (*self._view.skin.windows, BOX_NAME)
        placements = [each for each in earlier.windows if each.name in known]
        self._restore_desktop(placements)
        if any(placement.program == "game" for placement in placements):
            self.open_game()
        opener = self._opener(self._state.game_screen)
        for placement in placements:
            name = placement.name
            if name == BOX_NAME and earlier.message:
                self.show_message(earlier.message)
            elif placement.program != "desktop" and not opener.is_main(name, "game"):
                self.open(name, placement.program)
        for manager in self._state.screens:
            manager.restore(placements)
        self.invalidate()

    def follow(self, old: "Shell") -> None:
        """Copy the old shell's pointer position (rescaled) and focus visibility."""
        self._focus.is_shown = old._focus.is_shown
        self._pointer.at = old.pointer_at
        self._move_pointer_from(old.size)

    def _restore_desktop(self, placements: Sequence[Placement]) -> None:
        """Reopen the desktop windows in `placements`, or else the default ones.

        If the desktop shares its screen with the game, the default windows start
        minimised.
        """
        desktop = self._state.desktop_screen
        for placement in placements:
            if placement.program == "desktop" and placement.name != BOX_NAME:
                self._opener(desktop).open(placement.name, "desktop")
        if desktop.windows:
            return
        self._opener(desktop).open_main_windows("desktop")
        if self._view.skin.shares_screen:
            framed = [window for window in desktop.windows if window.spec.frame]
            for window in framed:
                desktop.minimise(window)

    # The game and the desktop

    def open_game(self) -> None:
        """Open the game's windows, or bring them forward."""
        state = self._state
        size = self.size
        self.input.interrupt()
        if not state.has_game:
            self._focus.forget_place()
        state.has_game = True
        state.screens = [state.desktop_screen]
        if state.game_screen is not state.desktop_screen:
            state.screens.append(state.game_screen)
        self._opener(state.game_screen).open_main_windows("game")
        self._move_pointer_from(size)

    def close_game(self) -> None:
        """Close the game's windows and its help, and bring the desktop forward."""
        state = self._state
        desktop = state.desktop_screen
        size = self.size
        self.input.interrupt()
        self._focus.forget_place()
        for window in list(state.game_screen.windows):
            if window.program != "desktop":
                state.game_screen.close(window)
        state.has_game = False
        state.screens = [desktop]
        state.selection = []
        if not desktop.windows:
            self._opener(desktop).open_main_windows("desktop")
        minimised = [window for window in desktop.windows if window.minimised]
        for window in minimised:
            window.icon_at = None
            switch_to(desktop, window)
        self._move_pointer_from(size)

    def minimise_desktop(self) -> None:
        """Turn the desktop's own windows into icons."""
        for window in list(self.windows):
            if window.program == "desktop" and window.is_main:
                self._state.manager.minimise(window)

    # Dialogs and the help

    def open(self, name: str, program: Program | None = None) -> None:
        """Open the named window, as a window of `program`.

        `program` defaults to the game if the game is open, and otherwise to the
        desktop.
        """
        self.input.interrupt()
        manager = self._state.manager
        role = self._view.skin.windows[name].role
        if role in (Role.HELP, Role.INDEX):
            program = "help"
        window = self._opener(manager).open(name, program or self._usual_program())
        if role == Role.TASKS:
            window.program = "desktop"
            clicked_at = self._pointer.at if self._pointer.is_double else None
            window.rect = first_places.of_task_list(manager, window, clicked_at)
        elif role == Role.INITIALS:
            self._keep_clear_of_ending(window)
        self._focus_first()

    def show_topic(self, topic: str | None, *, afresh: bool = False) -> None:
        """Show a topic of the help. With None, go back to the previous topic.

        With `afresh`, the history is cleared first if the help window was closed.
        """
        if topic and self._view.skin.topics[topic].popup:
            self._state.definition = topic, self._under_link_to(topic)
            return
        if name := self._view.skin.window_for(Role.HELP):
            if afresh and not self.named(name):
                self.help.restart()
            self._opener(self._state.manager).open(name, "help")
            self.invalidate()
        if topic is None:
            self.help.go_back()
        else:
            self.help.go(topic)

    def show_message(self, message: Message, program: Program | None = None) -> None:
        """Open a message box, in place of any that is open."""
        state = self._state
        if state.has_game and program is None:
            # The game's screen may have been flipped to the back.
            state.screens.sort(key=lambda screen: screen is state.game_screen)
        self.close_message()
        self.input.interrupt()
        opener = self._opener(state.manager)
        window = opener.open_message(message, program or self._usual_program())
        if message.kind in (BoxKind.RESULT, BoxKind.EARLIER_RESULT):
            self._keep_clear_of_ending(window)
        self._focus_first()

    def close_message(self) -> None:
        """Close the message box, if one is open."""
        self.close_dialog(BOX_NAME)

    def close_dialog(self, name: str | None = None) -> None:
        """Close the named window, or by default the active one.

        A main window is never closed.
        """
        window = self.named(name) if name else self.active
        if window and not window.is_main:
            self.input.interrupt()
            self._state.manager.close(window)

    def close_dialogs(self) -> None:
        """Close every dialog on the screen in front. The help stays open."""
        names = [window.name for window in self.windows if window.is_dialog]
        for name in names:
            self.close_dialog(name)

    def covers_ending(self) -> bool:
        """Return whether the active dialog covers the secret code or the last guess."""
        if self.active is None or self.active.is_main:
            return False
        rect = self._state.manager.rect_of(self.active)
        needed, _ = self._places_of_ending()
        return any(map(rect.touches, needed))

    def _keep_clear_of_ending(self, window: Window) -> None:
        if not window.spec.fixed:
            needed, liked = self._places_of_ending()
            manager = self._state.manager
            window.open_at(first_places.clear_of(manager, window, needed, liked))

    def _places_of_ending(self) -> tuple[list[Rect], list[Rect]]:
        """Return the rectangles that a dialog should not cover after a game.

        The first list has the secret code and the last guess, which matter most. The
        second has the earlier guesses.
        """
        rows = [part_ids.row(n) for n in range(1, len(self._view.game.rows) + 1)]
        boards = (
            each for each in self.windows if each.is_main and each.program == "game"
        )
        parts = [part for window in boards for part in self._parts_of(window)]
        needed_ids = (part_ids.CODE, *rows[-1:])
        needed = [part.rect for part in parts if part.id in needed_ids]
        return needed, [part.rect for part in parts if part.id in rows[:-1]]

    def _under_link_to(self, topic: str) -> Point:
        """Return the point just below the help link that the player has followed.

        If no link to `topic` is on the screen, return the pointer's position.
        """
        at = self.pointer_at or Point()
        focus = self.active.focus if self.active else ""
        action = Action(ActionName.TOPIC, topic)
        links = [part for part in self.layout.parts if part.action == action]
        if not links:
            return at
        link = max(links, key=lambda part: (part.rect.has(at), part.id == focus))
        return Point(link.rect.centre.x, link.rect.bottom)

    def _focus_first(self) -> None:
        """Give a new dialog's focus to its first field, list or default button."""
        self.invalidate()
        window = self.active
        if window is None or window.is_main or window.focus:
            return
        stops = [part for part in self._parts_of(window) if part.tab_stop]
        candidates = [part for part in stops if part.key or part.default]
        if window.fields:
            # What takes keys comes before the default button.
            candidates.sort(key=lambda part: not part.key)
        if candidates:
            window.focus = candidates[0].id

    def _opener(self, manager: WindowManager) -> WindowOpener:
        return WindowOpener(self._view, manager)

    def _usual_program(self) -> Program:
        return "desktop" if self.on_desktop else "game"

    def _move_pointer_from(self, old: Size) -> None:
        """Rescale the pointer's position after the shell's size changed from `old`."""
        if at := self._pointer.at:
            self._pointer.at = at.mapped(old, self.size)
