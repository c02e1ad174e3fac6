"""What can be asked of a shell: its layout, and what is open in it. Nothing here changes what it shows."""

from collections.abc import Sequence
from functools import cache, partial

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import KeptWindow
from retro.content.skin.schema.vocabulary import Role
from retro.content.skin.schema.widgets import Icon
from retro.content.skin.survey import ground_colours
from retro.ui.banners import lay_out_banners
from retro.ui.canvas import BlankCanvas, Canvas, Memo
from retro.ui.context import LayoutContext
from retro.ui.dialogs.messages import MESSAGE, Message
from retro.ui.exhibit_strip import lay_out_strip, strip_for
from retro.ui.help_history import HelpHistory
from retro.ui.input.events import Key
from retro.ui.input.focus import Focus
from retro.ui.input.keyboard import has_use_for
from retro.ui.input.mouse import part_under
from retro.ui.overlays import lay_out_overlay
from retro.ui.parts import Layout, Part
from retro.ui.scene import Operation
from retro.ui.shell_actions import SHELL_ACTIONS, selected_icon, window_of_icon
from retro.ui.shell_lists import rows_of
from retro.ui.state import ShellState
from retro.ui.view import Banners, ListRows, View
from retro.ui.widgets.pegs import paint_peg
from retro.ui.windows.frame import lay_out_window
from retro.ui.windows.menu_layout import open_menu
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Window


class ReadOnlyShell:
    def __init__(self, view: View) -> None:
        state = self._state = ShellState(view)
        self._view, self._pointer = view, state.pointer
        self._menus, self._focus = Menus(state), Focus(state)
        screens = state.desktop_screen, state.game_screen
        self._colours = {
            each: cache(partial(ground_colours, view.skin, each.screen))
            for each in screens
        }
        self._layout: Layout | None = None
        self._memo: Memo = {}

    @property
    def layout(self) -> Layout:
        if self._layout is None or (
            self._layout.wake and self._layout.wake <= self._view.now
        ):
            self._layout = self._lay_out()
        return self._layout

    @property
    def size(self) -> Size:
        return self.with_strip(self._state.manager.screen.size)

    def with_strip(self, screen: Size) -> Size:
        """The size of the whole picture, which in a kiosk has more than the screen."""
        buttons = self._view.strip_buttons()
        rect = (
            strip_for(screen, self._view.monitor, buttons).rect
            if buttons
            else Rect(0, 0, *screen)
        )
        return Size(rect.right, rect.bottom)

    @property
    def on_desktop(self) -> bool:
        """No window of the game is open."""
        return not self._state.has_game

    @property
    def shows_desktop(self) -> bool:
        return any(
            window.program == "desktop" and not window.minimised
            for window in self.windows
        )

    @property
    def windows(self) -> Sequence[Window]:
        return self._state.manager.windows

    @property
    def active(self) -> Window | None:
        return self._state.manager.active

    @property
    def help(self) -> HelpHistory:
        return self._state.help

    @property
    def is_busy(self) -> bool:
        """Whether a dialog or a menu is open, or something is being dragged."""
        dialogs = any(window.is_dialog for window in self.windows)
        return bool(
            dialogs
            or self._menus.open
            or self._pointer.held
            or self._state.manager.outline
        )

    @property
    def has_open_menu(self) -> bool:
        return self._menus.open is not None

    @property
    def menu_label(self) -> str:
        """Of the lit item, or else of the open menu."""
        menu = self._menus.open
        if menu is None:
            return ""
        part = self.layout.named(self._menus.lit_id(menu))
        return part.label if part else ""

    @property
    def focus(self) -> Part | None:
        """The part that the pad or the arrow keys are on, while that is shown."""
        return self._focus.part(self.layout) if self._focus.is_shown else None

    @property
    def message(self) -> Message | None:
        return self._state.message if self.named(MESSAGE) else None

    @property
    def pointer_at(self) -> Point | None:
        return self._pointer.at

    @property
    def repeat_at(self) -> int | None:
        """When the part that is held down acts again, or has been held for long."""
        return self._pointer.long_at or self._pointer.repeat_at

    @property
    def is_switching(self) -> bool:
        return self._state.alt_tab_target is not None

    @property
    def selected_icon(self) -> Icon | None:
        return selected_icon(self._state)

    @property
    def flash(self) -> tuple[tuple[Colour, Colour], ...]:
        """The colour that is inverted for a moment, with its opposite."""
        colour = self._state.manager.screen.flash
        is_lit = self._view.now < self._state.flash_until
        return (
            ((colour, Colour(colour ^ 0xFFFFFF)),)
            if colour is not None and is_lit
            else ()
        )

    def can(self, action: str, window: Window) -> bool:
        return bool(SHELL_ACTIONS[action].enabled(self._state, window))

    def kept_windows(self, *, only_selected: bool = False) -> dict[str, KeptWindow]:
        """The desktop's; or those that the selected icons lie in, or stand for."""
        selected = [
            *(window for window, _ in self._state.selected_icons()),
            window_of_icon(self._state),
        ]
        windows = (
            window
            for window in self.windows
            if window.program == "desktop" and not window.is_modal
        )
        kept = (window for window in windows if window in selected or not only_selected)
        return {
            self._key_of(window, self._state.manager.screen.size): window.kept()
            for window in kept
        }

    def _key_of(self, window: Window, screen: Size) -> str:
        return f"{self._view.skin.name}/{screen}/{window.name}"

    def list_rows(self, source: str, window: Window) -> ListRows:
        """Of a list of its own programs, or of its help."""
        return rows_of(self._state, window, source)

    def with_role(self, role: Role) -> Window | None:
        return next(
            (window for window in self.windows if window.spec.role == role), None
        )

    def named(self, name: str) -> Window | None:
        return self._state.manager.named(name)

    def as_meant(self, key: Key) -> Key:
        """A key goes by its place on a US keyboard, unless the skin has a use for its own letter."""
        is_wanted = key.by_letter and has_use_for(
            self._state, self._menus, self.layout, key.by_letter
        )
        return Key(key.by_letter if key.by_letter and is_wanted else key.name)

    def paint_pointer(
        self, at: Point | None, *, busy: bool = False
    ) -> tuple[Operation, ...]:
        if at is None or self._focus.is_shown:
            return ()
        part = self._pointer.held or part_under(self._state, self.layout, at)
        special = part.pointer(at) if part and part.pointer else None
        screen = self._state.manager.screen
        if busy:
            special = screen.pointers.busy
        sprite, canvas = (
            special or screen.pointers.arrow,
            Canvas(Rect(0, 0, *self.size)),
        )
        canvas.blit(sprite.frames[0], at.plus(sprite.hotspot, -1))
        return tuple(canvas.operations)

    def _lay_out(self) -> Layout:
        """The screen in front, from its ground to the banner on top."""
        menus, focus, canvas = (
            self._menus,
            self._focus,
            Canvas(self._state.manager.screen.rect, self._memo),
        )
        context = LayoutContext(
            self._state, menus, self._colours[self._state.manager], canvas
        )
        manager, pointer, theme = context.manager, context.pointer, context.theme
        canvas.style(context.screen.style, context.screen.rect)
        for window in sorted(self.windows, key=lambda window: not window.minimised):
            lay_out_window(context, window)
        if menus.open and theme.menu:
            open_menu(context, theme.menu, menus.open)
        if manager.outline and (frame := manager.outline.window.spec.frame):
            window, rect = manager.outline
            for side in rect.moved(manager.room_of(window).corner).border(
                frame.outline
            ):
                context.invert(side, chequered=frame.chequered)
        if pointer.carried:
            canvas.blit(pointer.carried[0].frames[0], pointer.carried[1])
        if self._view.now < self._state.flash_until:
            context.wake_at(self._state.flash_until)
        if self._state.definition or self._state.alt_tab_target:
            lay_out_overlay(context)
        if pointer.peg is not None and pointer.at:
            paint_peg(
                context,
                pointer.peg,
                Rect(*pointer.at, 0, 0).centred(context.skin.pegs.colours.size),
            )
        if context.view.banners() != Banners():
            lay_out_banners(context)
        if buttons := self._view.strip_buttons():
            lay_out_strip(
                context, strip_for(context.screen.size, self._view.monitor, buttons)
            )
        focused = (
            focus.part(context.so_far()) if focus.is_shown and not menus.open else None
        )
        if focused:
            canvas.style(theme.focus, focused.rect.inset(-2))
        return context.finished()

    def _parts_of(self, windows: Sequence[Window]) -> Sequence[Part]:
        """Much quicker than a whole layout."""
        canvas = BlankCanvas(self._state.manager.screen.rect)
        context = LayoutContext(self._state, self._menus, frozenset, canvas)
        for window in windows:
            lay_out_window(context, window)
        return context.finished().parts
