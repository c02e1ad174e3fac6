"""A skin's computer: a stack of screens, with the windows of the desktop, the game and the help."""

from typing import NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import KeptWindow
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import DEVICES
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import IconsWidget
from retro.ui.dialogs.messages import MESSAGE, Message, message_box
from retro.ui.dialogs.placer import Placer
from retro.ui.input.events import (
    Key,
    Move,
    Pad,
    PlayerInput,
    Press,
    Release,
    RightPress,
    RightRelease,
)
from retro.ui.input.keyboard import press_button, press_key
from retro.ui.input.mouse import use_mouse
from retro.ui.parts import EXHIBIT_STRIP
from retro.ui.read_only_shell import ReadOnlyShell
from retro.ui.shell_actions import SHELL_ACTIONS, tell
from retro.ui.view import Command
from retro.ui.windows.entry import all_selected
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.tasks import switch_to
from retro.ui.windows.window import Placement, Program, Window


class Arrangement(NamedTuple):
    """What the player has made of a shell, for another to restore: in another layout, process or hour."""

    windows: tuple[Placement, ...] = ()
    topics: tuple[str, ...] = ()
    message: Message | None = None

    def of(self, *programs: Program) -> "Arrangement":
        """Only these programs' windows, and no dialog."""
        windows = tuple(
            each
            for each in self.windows
            if each.program in programs and not each.is_dialog
        )
        return Arrangement(windows, self.topics if "help" in programs else ())

    def without_game_places(self) -> "Arrangement":
        """No dialog, and the game's windows as they first open."""
        kept = self.of("desktop", "game", "help")
        afresh = (
            each._replace(kept=KeptWindow(), maximised=False)
            if each.program == "game"
            else each
            for each in kept.windows
        )
        return kept._replace(windows=tuple(afresh))


class Shell(ReadOnlyShell):
    def restore(self, earlier: Arrangement) -> None:
        """Open a new shell's windows. Where the desktop shares the game's screen, its own start as icons."""
        self._state.help.restore(earlier.topics)
        skin, desktop = self._view.skin, self._state.desktop_screen
        placements = [
            each for each in earlier.windows if each.name in (*skin.windows, MESSAGE)
        ]
        for placement in placements:
            if placement.program == "desktop" and placement.name != MESSAGE:
                self._open(desktop, placement.name, "desktop")
        if not desktop.windows:
            self._open_own_windows(desktop, "desktop")
            for window in [
                window
                for window in desktop.windows
                if window.spec.frame and skin.shares_screen
            ]:
                desktop.minimise(window)
        if any(placement.program == "game" for placement in placements):
            self.open_game()
        for placement in placements:
            if placement.name == MESSAGE and earlier.message:
                self.show_message(earlier.message)
            elif placement.program != "desktop" and not self._is_own(
                placement.name, "game"
            ):
                self.open(placement.name, placement.program)
        for screen in self._state.screens:
            screen.restore(placements)
        self.invalidate()

    def arrangement(self) -> Arrangement:
        """All that is open, but for the touch windows, which a screen opens wherever they belong."""
        windows = (
            each
            for screen in self._state.screens
            for each in screen.placements()
            if each.name not in screen.screen.touch_windows or each.program == "desktop"
        )
        return Arrangement(tuple(windows), self.help.trail, self.message)

    def follow(self, old: "Shell") -> None:
        """Take over from another shell, with the pointer where it seemed to be."""
        self._focus.is_shown, self._pointer.at = old._focus.is_shown, old.pointer_at
        self._move_pointer_from(old.size)

    def open_game(self) -> None:
        """Open its windows, or bring them forward."""
        state, size = self._state, self.size
        self._interrupt()
        if not state.has_game:
            self._focus.forget_place()
        state.has_game = True
        state.screens = list(dict.fromkeys((state.desktop_screen, state.game_screen)))
        self._open_own_windows(state.game_screen, "game")
        self._move_pointer_from(size)

    def close_game(self) -> None:
        """Close its windows. Its help goes with it, and the desktop comes forward."""
        state, size, desktop = self._state, self.size, self._state.desktop_screen
        self._interrupt()
        self._focus.forget_place()
        for window in [
            window
            for window in state.game_screen.windows
            if window.program != "desktop"
        ]:
            state.game_screen.close(window)
        state.has_game, state.screens, state.selection = False, [desktop], []
        if not desktop.windows:
            self._open_own_windows(desktop, "desktop")
        for window in [window for window in desktop.windows if window.minimised]:
            window.minimised, window.icon_at = False, None
            desktop.activate(window)
        self._move_pointer_from(size)

    def invalidate(self) -> None:
        self._layout = None

    def repeat(self) -> None:
        held = self._pointer.held
        if self._pointer.long_at is None:
            self._pointer.repeat(self._view.now)
        elif held and held.note:
            if self._pointer.is_pushing(*held.address):
                held.note()
            self._pointer.let_go()
        else:
            self._pointer.let_go()
            self._menus.open_for_finger()

    def take_commands(self) -> list[Command]:
        return self._state.take_commands()

    def minimise_desktop(self) -> None:
        for window in [
            window
            for window in self.windows
            if window.program == "desktop" and window.is_main
        ]:
            self._state.manager.minimise(window)

    def perform(self, action: Action, window: Window) -> list[Command]:
        size = self.size
        if action.name == ActionName.TELL:
            tell(self._state, window, action.argument)
        elif action.name == ActionName.NOTE:
            self._focus.note(self.layout)
        else:
            SHELL_ACTIONS[action.name].do(self._state, window)
        self._move_pointer_from(size)
        return self._state.take_commands()

    def end_switching(self) -> None:
        if window := self._state.alt_tab_target:
            self._state.alt_tab_target = None
            if window in self.windows:
                switch_to(self._state.manager, window)
            self.invalidate()

    def follow_device(self) -> None:
        """Show the touch windows for a finger, and hide them for a mouse, unless that is pointing at one."""
        state, by_touch, at = (
            self._state,
            "touch" in self._view.conditions,
            self.pointer_at,
        )
        screens: dict[Program, WindowManager] = {"desktop": state.desktop_screen}
        screens |= {"game": state.game_screen} if state.has_game else {}
        for program, manager in screens.items():
            screen = self._own_screen(program)
            for name in screen.touch_windows if screen else ():
                window = manager.named(name)
                if by_touch and not window:
                    manager.add_touch_window(name, self._placed(manager, name), program)
                    self.invalidate()
                elif (
                    window
                    and not by_touch
                    and not (at and manager.rect_of(window).has(at))
                ):
                    manager.close(window)
                    self.invalidate()

    def forget_focus(self) -> None:
        self._focus.forget_place()

    def is_on_the_strip(self, event: PlayerInput) -> bool:
        part = (
            self.layout.at(event.at)
            if isinstance(event, Move | Press | Release)
            else None
        )
        return part is not None and part.window == EXHIBIT_STRIP

    def handle(self, event: PlayerInput) -> list[Command]:
        if isinstance(event, Press) and self.is_on_the_strip(
            event
        ):  # which works whatever is going on
            self._state.manager.end_outline(keep=False)
            self._interrupt()
        if not isinstance(event, Move | Release | RightRelease):
            self._state.input_at = self._view.now
            if self._state.definition:  # which anything closes
                self._state.definition = None
                self.invalidate()
                return []
            self._keep_scrolls()
            self._focus.forget_closed_dialogs()
        if isinstance(event, Pad):
            press_button(
                self._state, self._menus, self._focus, self.layout, event.button
            )
        elif isinstance(event, Key):
            self._pointer.forget_click()
            press_key(self._state, self._menus, self._focus, self.layout, event.name)
        else:
            self._pointer.at = event.at
            follows_moves = (
                self._pointer.held or self._menus.open or self._focus.is_shown
            )
            if isinstance(event, Move) and not follows_moves:
                return []
            self._focus.is_shown = False
            use_mouse(self._state, self._menus, lambda: self.layout, event)
            if (
                isinstance(event, RightPress) and self._menus.open
            ):  # a title may be under the pointer already
                self.invalidate()
                use_mouse(self._state, self._menus, lambda: self.layout, Move(event.at))
        self.invalidate()
        return self._state.take_commands()

    def open(self, name: str, program: Program | None = None) -> None:
        """Open a window. Without a `program`, it is the game's while that is open."""
        self._interrupt()
        spec, manager = self._view.skin.windows[name], self._state.manager
        program = (
            "help"
            if spec.role in ("help", "index")
            else program or self._usual_program()
        )
        last_row = (
            self.layout.named(f"row.{len(self._view.game.rows)}")
            if spec.role == Role.INITIALS
            else None
        )
        window, screen = self._open(manager, name, program), manager.screen.rect
        if spec.role == Role.TASKS:
            self._place_task_list(window)
        elif last_row and not window.spec.fixed:  # the winning row stays in view
            shifts = (Point(), Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0))
            places = (
                window.rect.moved(shift, max(screen.size)).kept_in(screen)
                for shift in shifts
            )
            window.open_at(
                min(places, key=lambda place: place.overlap(last_row.rect).area)
            )
        self._focus_first()

    def read(self, topic: str | None, *, afresh: bool = False) -> None:
        """Show a topic of the help, or else the one before. With `afresh`, closed help starts anew."""
        if topic and self._view.skin.topics[topic].popup:
            links = (part.rect for part in self.layout.parts if f".{topic}." in part.id)
            link = next(links, Rect(*(self.pointer_at or Point()), 0, 0))
            self._state.definition = topic, Point(link.centre.x, link.bottom)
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
        self._state.message = message
        if (
            self._state.has_game and program is None
        ):  # its screen may have been flipped to the back
            self._state.screens.sort(
                key=lambda screen: screen is self._state.game_screen
            )
        self.close_dialog(MESSAGE)
        self._interrupt()
        manager = self._state.manager
        placer = Placer(self._view, manager.theme, manager.screen.rect)
        box = placer.message(
            MESSAGE, message_box(manager.theme, message), message.lines
        )
        manager.open(MESSAGE, box, program or self._usual_program())
        self._focus_first()

    def close_dialog(self, name: str | None = None) -> None:
        """Close the named window, or else the active one, unless it belongs to the screen."""
        window = self.named(name) if name else self.active
        if window and not window.is_main:
            self._interrupt()
            self._state.manager.close(window)

    def close_dialogs(self) -> None:
        for name in [window.name for window in self.windows if window.is_dialog]:
            self.close_dialog(name)

    def _usual_program(self) -> Program:
        return "desktop" if self.on_desktop else "game"

    def _own_screen(self, program: Program) -> ScreenSpec | None:
        return self._view.skin.desktop if program == "desktop" else self._view.skin.game

    def _is_own(self, name: str, program: Program) -> bool:
        screen = self._own_screen(program)
        return screen is not None and name in (*screen.windows, *screen.touch_windows)

    def _open_own_windows(self, manager: WindowManager, program: Program) -> None:
        """The last of a screen's windows is the active one."""
        if screen := self._own_screen(program):
            touch_windows = (
                screen.touch_windows if "touch" in self._view.conditions else ()
            )
            for name in (*screen.windows, *touch_windows, *screen.windows[-1:]):
                self._open(manager, name, program)

    def _open(self, manager: WindowManager, name: str, program: Program) -> Window:
        is_new = manager.named(name) is None
        spec = self._placed(manager, name) if is_new else self._view.skin.windows[name]
        window = manager.open(name, spec, program, is_main=self._is_own(name, program))
        if is_new:
            window.devices = self._view.conditions & DEVICES
            self._fill_in(manager, window)
        self.invalidate()
        return window

    def _placed(self, manager: WindowManager, name: str) -> WindowSpec:
        placer = Placer(self._view, manager.theme, manager.screen.rect)
        return placer.dialog(name, self._view.skin.windows[name])

    def _place_task_list(self, window: Window) -> None:
        """It is the desktop's, and opens in the middle, or by a double click on the ground."""
        screen, at = self._state.manager.screen.rect, self._pointer.at
        window.program, rect = "desktop", screen.centred(window.rect.size)
        if at and self._pointer.is_double:
            caption = window.spec.frame.caption.height + 2 if window.spec.frame else 0
            rect = Rect(at.x - rect.height // 2, at.y - 2 * caption, *rect.size)
        window.rect = rect.kept_in(screen)

    def _fill_in(self, manager: WindowManager, window: Window) -> None:
        screen = manager.screen.rect
        if kept := self._view.choices.kept.get(self._key_of(window, screen.size)):
            window.arrange_inside(kept)
            if kept.rect and window.spec.frame:
                size = map(
                    min,
                    map(max, kept.rect.size, manager.least_size(window)),
                    screen.size,
                )
                window.rect = Rect(*kept.rect.corner, *size).kept_in(screen)
        for id_, field in window.fields.items():
            if field.source == "number":
                window.values[id_] = all_selected(self._view.text("{number}"))
        # Where a selected icon has a lit label, one is always selected.
        grids = (
            widget
            for widget in window.spec.widgets.values()
            if isinstance(widget, IconsWidget)
        )
        if any(grid.look.selected is not None for grid in grids):
            window.focus = f"icon.{self._view.skin.name}"

    def _move_pointer_from(self, old: Size) -> None:
        if at := self._pointer.at:
            self._pointer.at = at.mapped(old, self.size)

    def _keep_scrolls(self) -> None:
        """Scrolling goes on from what the player sees, which may have followed a selection."""
        for window, widget, scroll in self.layout.scrolls:
            window.scroll[widget] = scroll

    def _interrupt(self) -> None:
        self._menus.open = self._state.alt_tab_target = self._state.definition = None
        self._pointer.let_go()
        self.invalidate()

    def _focus_first(self) -> None:
        """A dialog starts with the focus on its first list or field, or else on its default button."""
        self.invalidate()
        window = self.active
        if window and not window.is_main and not window.focus:
            stops = [part for part in self._parts_of([window]) if part.tab_stop]
            if window.fields:
                stops.sort(key=lambda part: not part.key)
            window.focus = next(
                (part.id for part in stops if part.key or part.default), ""
            )
