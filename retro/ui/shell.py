"""A skin's computer: its screens, with the windows of the desktop, game and help."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import KeptWindow
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import DEVICES
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import (
    ActionName,
    BoxKind,
    ConditionName,
    FieldSource,
    Role,
    ValueName,
)
from retro.content.skin.schema.widgets import FieldWidget, IconsWidget
from retro.ui import part_ids
from retro.ui.dialogs.message_box import BOX_NAME, message_box
from retro.ui.dialogs.placer import Placer
from retro.ui.input.events import (
    Key,
    Move,
    Pad,
    PlayerInput,
    PointerInput,
    Press,
    Release,
    RightPress,
    RightRelease,
)
from retro.ui.input.keyboard import press_key
from retro.ui.input.mouse import use_mouse
from retro.ui.input.pad import press_button
from retro.ui.messages import Message
from retro.ui.parts import LABEL
from retro.ui.read_only_shell import ReadOnlyShell
from retro.ui.shell_actions import SHELL_ACTIONS, tell
from retro.ui.view import Command, Note
from retro.ui.windows import first_places
from retro.ui.windows.entry import all_selected
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.tasks import switch_to
from retro.ui.windows.window import Placement, Program, Window


class Arrangement(NamedTuple):
    """A shell's open windows, help topics and message, for another to restore."""

    windows: tuple[Placement, ...] = ()
    topics: tuple[str, ...] = ()  # the trail through the help
    message: Message | None = None

    def of(self, *programs: Program) -> "Arrangement":
        """Return a copy with only these programs' windows, and no dialog."""
        windows = tuple(
            window
            for window in self.windows
            if window.program in programs and not window.is_dialog
        )
        return Arrangement(windows, self.topics if "help" in programs else ())

    def without_game_places(self) -> "Arrangement":
        """Return a copy with no dialog, and the game's windows at their defaults."""
        kept = self.of("desktop", "game", "help")
        windows = []
        for window in kept.windows:
            if window.program == "game":
                window = window._replace(kept=KeptWindow(), maximised=False)
            windows.append(window)
        return kept._replace(windows=tuple(windows))


class Shell(ReadOnlyShell):
    """Turns the player's input into commands, and opens and closes the windows."""

    # Input

    def handle(self, event: PlayerInput) -> list[Command]:
        """Handle one input event, and return the commands for the game that result."""
        state = self._state
        if isinstance(event, Press) and self.is_on_the_label(event):
            # The label's buttons work even during a drag, or with a menu open.
            state.manager.end_outline(keep=False)
            self._interrupt()
        if not isinstance(event, Move | Release | RightRelease):
            state.input_at = self._view.now
            if state.definition:  # the input only closes the help popup
                state.definition = None
                self.invalidate()
                return []
            self._keep_scrolls()
            self._focus.forget_closed_dialogs()
        if isinstance(event, Pad):
            press_button(state, self._menus, self._focus, self.layout, event.button)
        elif isinstance(event, Key):
            self._pointer.forget_click()
            press_key(state, self._menus, self._focus, self.layout, event.name)
        else:
            self._pointer.at = event.at
            if isinstance(event, Move) and not self._follows_moves():
                return []
            self._use_mouse(event)
        self.invalidate()
        return state.take_commands()

    def perform(self, action: Action, window: Window) -> list[Command]:
        """Do one of the shell's own actions, and return the commands that follow."""
        size = self.size
        if action.name == ActionName.TELL:
            tell(self._state, window, action.argument)
        else:
            SHELL_ACTIONS[action.name].do(self._state, window)
        self._move_pointer_from(size)
        return self._state.take_commands()

    def note_on_focus(self) -> Note | None:
        """Return the `Note` command of a long press on the focused part, if any."""
        self._focus.note(self.layout)
        notes = [it for it in self._state.take_commands() if isinstance(it, Note)]
        return notes[0] if notes else None

    def repeat(self) -> None:
        """Do what is due at `repeat_at`: repeat the held part, or end a long press."""
        pointer = self._pointer
        held = pointer.held
        if pointer.long_at is None:
            pointer.repeat(self._view.now)
        elif held and held.note:
            if pointer.is_pushing(*held.address):
                held.note()
            pointer.let_go()
        else:
            pointer.let_go()
            self._menus.open_for_finger()

    def take_commands(self) -> list[Command]:
        """Return the queued commands, and empty the queue."""
        return self._state.take_commands()

    def end_switching(self) -> None:
        """Switch to the program shown in the Alt+Tab box, once Alt is released."""
        if window := self._state.alt_tab_target:
            self._state.alt_tab_target = None
            if window in self.windows:
                switch_to(self._state.manager, window)
            self.invalidate()

    def follow_device(self) -> None:
        """Show the touch windows for a finger, and hide them for a mouse."""
        self._update_touch_windows(self._state.desktop_screen, "desktop")
        if self._state.has_game:
            self._update_touch_windows(self._state.game_screen, "game")

    def forget_focus(self) -> None:
        """Have the pad's focus start afresh."""
        self._focus.forget_place()

    def is_on_the_label(self, event: PlayerInput) -> bool:
        """Return whether an event is a move, press or release on the kiosk's label."""
        if not isinstance(event, Move | Press | Release):
            return False
        part = self.layout.at(event.at)
        return part is not None and part.window == LABEL

    def invalidate(self) -> None:
        """Have the layout made again, when it is next asked for."""
        self._layout = None

    def _follows_moves(self) -> bool:
        """Return whether a move of the pointer can change the layout just now."""
        return bool(self._pointer.held or self._menus.open or self._focus.is_shown)

    def _use_mouse(self, event: PointerInput) -> None:
        self._focus.is_shown = False
        use_mouse(self._state, self._menus, lambda: self.layout, event)
        if isinstance(event, RightPress) and self._menus.open:
            # A title may be under the pointer already.
            self.invalidate()
            use_mouse(self._state, self._menus, lambda: self.layout, Move(event.at))

    def _update_touch_windows(self, manager: WindowManager, program: Program) -> None:
        """Open a program's touch windows for a finger, and close them for a mouse.

        A window that is under the pointer stays open.
        """
        screen = self._own_screen(program)
        if screen is None:
            return
        by_touch = ConditionName.TOUCH in self._view.conditions
        for name in screen.touch_windows:
            window = manager.named(name)
            if by_touch and not window:
                manager.add_touch_window(name, self._placed(manager, name), program)
                self.invalidate()
            elif window and not by_touch and not self._points_at(manager, window):
                manager.close(window)
                self.invalidate()

    def _points_at(self, manager: WindowManager, window: Window) -> bool:
        at = self._pointer.at
        return at is not None and manager.rect_of(window).has(at)

    def _move_pointer_from(self, old: Size) -> None:
        """Rescale the pointer's position from the picture's `old` size to its new."""
        if at := self._pointer.at:
            self._pointer.at = at.mapped(old, self.size)

    def _keep_scrolls(self) -> None:
        """Store the layout's scroll positions in their windows.

        A layout may have scrolled a widget to show its selection.
        """
        for window, widget, scroll in self.layout.scrolls:
            window.scroll[widget] = scroll

    def _interrupt(self) -> None:
        """End what the player was in the middle of: a menu, a press or an overlay."""
        self._menus.open = None
        self._state.alt_tab_target = None
        self._state.definition = None
        self._pointer.let_go()
        self.invalidate()

    # From one shell to the next

    def arrangement(self) -> Arrangement:
        """Return all that is open, for another shell to restore.

        The game's touch windows are left out, since its screen opens them as needed.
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
        """Open a new shell's windows, as far as possible as they were in another."""
        self._state.help.restore(earlier.topics)
        known = (*self._view.skin.windows, BOX_NAME)
        placements = [each for each in earlier.windows if each.name in known]
        self._restore_desktop(placements)
        if any(placement.program == "game" for placement in placements):
            self.open_game()
        for placement in placements:
            name = placement.name
            if name == BOX_NAME and earlier.message:
                self.show_message(earlier.message)
            elif placement.program != "desktop" and not self._is_own(name, "game"):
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
        """Open the desktop's windows that were open, or else its usual ones.

        On a screen that is shared with the game, the usual ones start as icons.
        """
        desktop = self._state.desktop_screen
        for placement in placements:
            if placement.program == "desktop" and placement.name != BOX_NAME:
                self._open(desktop, placement.name, "desktop")
        if desktop.windows:
            return
        self._open_own_windows(desktop, "desktop")
        if self._view.skin.shares_screen:
            framed = [window for window in desktop.windows if window.spec.frame]
            for window in framed:
                desktop.minimise(window)

    # The game and the desktop

    def open_game(self) -> None:
        """Open the game's windows, or bring them forward."""
        state = self._state
        size = self.size
        self._interrupt()
        if not state.has_game:
            self._focus.forget_place()
        state.has_game = True
        state.screens = [state.desktop_screen]
        if state.game_screen is not state.desktop_screen:
            state.screens.append(state.game_screen)
        self._open_own_windows(state.game_screen, "game")
        self._move_pointer_from(size)

    def close_game(self) -> None:
        """Close the game's windows and its help, and bring the desktop forward."""
        state = self._state
        desktop = state.desktop_screen
        size = self.size
        self._interrupt()
        self._focus.forget_place()
        for window in list(state.game_screen.windows):
            if window.program != "desktop":
                state.game_screen.close(window)
        state.has_game = False
        state.screens = [desktop]
        state.selection = []
        if not desktop.windows:
            self._open_own_windows(desktop, "desktop")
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
        """Open a window. Without a `program`, it is the game's while that is open."""
        self._interrupt()
        manager = self._state.manager
        role = self._view.skin.windows[name].role
        if role in (Role.HELP, Role.INDEX):
            program = "help"
        window = self._open(manager, name, program or self._usual_program())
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
            self._open(self._state.manager, name, "help")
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
        self._interrupt()
        manager = state.manager
        box = message_box(self._view.skin, manager.theme, message)
        placed = self._placer(manager).message(BOX_NAME, box, message)
        window = manager.open(BOX_NAME, placed, program or self._usual_program())
        window.message = message
        if message.kind in (BoxKind.RESULT, BoxKind.EARLIER_RESULT):
            self._keep_clear_of_ending(window)
        self._focus_first()

    def close_message(self) -> None:
        """Close the message box, if one is open."""
        self.close_dialog(BOX_NAME)

    def close_dialog(self, name: str | None = None) -> None:
        """Close the named window, or else the active one, unless it is a main one."""
        window = self.named(name) if name else self.active
        if window and not window.is_main:
            self._interrupt()
            self._state.manager.close(window)

    def close_dialogs(self) -> None:
        """Close every dialog on the screen in front. The help stays open."""
        names = [window.name for window in self.windows if window.is_dialog]
        for name in names:
            self.close_dialog(name)

    def covers_ending(self) -> bool:
        """Return whether the active dialog lies over the code or the last row."""
        if self.active is None or self.active.is_main:
            return False
        rect = self._state.manager.rect_of(self.active)
        needed, _ = self._places_of_ending()
        return any(rect.overlap(each).area for each in needed)

    def _keep_clear_of_ending(self, window: Window) -> None:
        if not window.spec.fixed:
            needed, liked = self._places_of_ending()
            manager = self._state.manager
            window.open_at(first_places.clear_of(manager, window, needed, liked))

    def _places_of_ending(self) -> tuple[list[Rect], list[Rect]]:
        """Return the rectangles that a dialog should not cover after a game.

        The first list has the code and the last row, and the second the other rows.
        """
        rows = [part_ids.row(n) for n in range(1, len(self._view.game.rows) + 1)]
        boards = (
            each for each in self.windows if each.is_main and each.program == "game"
        )
        parts = [part for window in boards for part in self._parts_of(window)]
        needed = [part.rect for part in parts if part.id in ("code", *rows[-1:])]
        return needed, [part.rect for part in parts if part.id in rows[:-1]]

    def _under_link_to(self, topic: str) -> Point:
        """Return the point under a link to a topic; without one, the pointer's."""
        for part in self.layout.parts:
            if part_ids.is_link_to(part.id, topic):
                return Point(part.rect.centre.x, part.rect.bottom)
        return self.pointer_at or Point()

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

    # Opening any window

    def _usual_program(self) -> Program:
        return "desktop" if self.on_desktop else "game"

    def _own_screen(self, program: Program) -> ScreenSpec | None:
        return self._view.skin.desktop if program == "desktop" else self._view.skin.game

    def _is_own(self, name: str, program: Program) -> bool:
        """Return whether a window is one that the program's screen opens itself."""
        screen = self._own_screen(program)
        return screen is not None and name in (*screen.windows, *screen.touch_windows)

    def _open_own_windows(self, manager: WindowManager, program: Program) -> None:
        """Open the windows that a program's screen lists, and activate the last."""
        screen = self._own_screen(program)
        if screen is None:
            return
        names = list(screen.windows)
        if ConditionName.TOUCH in self._view.conditions:
            names += screen.touch_windows
        names += screen.windows[-1:]  # opening it again makes it the active one
        for name in names:
            self._open(manager, name, program)

    def _open(self, manager: WindowManager, name: str, program: Program) -> Window:
        """Open one of the skin's windows on a screen, or bring it forward."""
        is_new = manager.named(name) is None
        spec = self._placed(manager, name) if is_new else self._view.skin.windows[name]
        window = manager.open(name, spec, program, is_main=self._is_own(name, program))
        if is_new:
            window.devices = self._view.conditions & DEVICES
            self._arrange_as_saved(manager, window)
            self._fill_in(window)
        self.invalidate()
        return window

    def _placer(self, manager: WindowManager) -> Placer:
        return Placer(self._view, manager.theme, manager.screen.rect)

    def _placed(self, manager: WindowManager, name: str) -> WindowSpec:
        """Return one of the skin's windows, with a place for each of its widgets."""
        return self._placer(manager).dialog(name, self._view.skin.windows[name])

    def _arrange_as_saved(self, manager: WindowManager, window: Window) -> None:
        key = self._key_of(window, manager.screen.size)
        if kept := self._view.choices.kept.get(key):
            window.arrange_inside(kept)
            if kept.rect and window.spec.frame:
                window.rect = first_places.as_saved(manager, window, kept.rect)

    def _fill_in(self, window: Window) -> None:
        """Put the game's number in a new window's field, and select the skin's icon."""
        for id_, widget in window.spec.widgets.items():
            if isinstance(widget, FieldWidget) and widget.source == FieldSource.NUMBER:
                window.values[id_] = all_selected(
                    self._view.text(f"{{{ValueName.NUMBER}}}")
                )
            elif isinstance(widget, IconsWidget) and widget.look.selected is not None:
                # Where a selected icon has a lit label, one is always selected.
                window.focus = part_ids.skin_icon(self._view.skin.name)
