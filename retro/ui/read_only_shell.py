"""The read-only side of a shell: queries about its layout and its open windows."""

from collections.abc import Sequence
from functools import cache, partial

from retro.content.graphics.bitmap import Colour, Sprite
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import KeptWindow
from retro.content.skin.schema.model import ScreenSpec
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role
from retro.content.skin.schema.widgets import Icon
from retro.content.skin.survey import ground_colours
from retro.ui.banners import lay_out_banners
from retro.ui.canvas import BlankCanvas, Canvas, Memo
from retro.ui.context import LayoutContext
from retro.ui.help_history import HelpHistory
from retro.ui.input.focus import Focus
from retro.ui.input.mouse import part_under
from retro.ui.messages import Message
from retro.ui.overlays import lay_out_overlay
from retro.ui.parts import LABEL, Layout, Part
from retro.ui.scene import Mount, Operation
from retro.ui.shell_actions import SHELL_ACTIONS, selected_icon, window_of_icon
from retro.ui.shell_lists import rows_of
from retro.ui.state import ShellState
from retro.ui.view import ListRows, View
from retro.ui.widgets.pegs import paint_peg
from retro.ui.windows.frame import lay_out_window
from retro.ui.windows.menu_layout import open_menu
from retro.ui.windows.menus import Menus
from retro.ui.windows.opening import settings_key
from retro.ui.windows.window import Window


class ReadOnlyShell:
    """The base class of `Shell`, with the queries that change nothing on screen."""

    def __init__(self, view: View) -> None:
        state = ShellState(view)
        self._state = state
        self._view = view
        self._pointer = state.pointer
        self._menus = Menus(state)
        self._focus = Focus(state)
        # Each screen's colours are worked out when they are first needed.
        self._colours = {
            manager: cache(partial(ground_colours, view.skin, manager.screen))
            for manager in (state.desktop_screen, state.game_screen)
        }
        self._layout: Layout | None = None
        self._memo: Memo = {}

    # The picture

    @property
    def layout(self) -> Layout:
        """The layout of the front screen, cached until it is out of date."""
        layout = self._layout
        if layout is None or (layout.wake and layout.wake <= self._view.now):
            layout = self._lay_out()
            self._layout = layout
        return layout

    @property
    def screen(self) -> ScreenSpec:
        """The screen in front."""
        return self._state.manager.screen

    @property
    def size(self) -> Size:
        """The size of the screen plus any kiosk side panel, in the screen's pixels."""
        screen, label = self.screen.size, self._view.label()
        if label is None:
            return screen
        from retro.ui.label.mounting import plan_of

        return plan_of(label, screen).size_beside(screen)

    @property
    def mount(self) -> Mount | None:
        """The picture of the kiosk's side panel, or None if there is no panel.

        It also says where the emulated screen goes.
        """
        label = self._view.label()
        if label is None:
            return None
        from retro.ui.label.mounting import mount_of

        return mount_of(label, self.screen.size, self.focus)

    @property
    def flash(self) -> tuple[tuple[Colour, Colour], ...]:
        """The colour to invert while the screen flashes.

        The tuple holds one (colour, inverse) pair during a flash, and is otherwise
        empty.
        """
        colour = self._state.manager.screen.flash
        if colour is None or self._view.now >= self._state.flash_until:
            return ()
        return ((colour, Colour(colour ^ 0xFFFFFF)),)

    def paint_pointer(
        self, at: Point | None, *, busy: bool = False
    ) -> tuple[Operation, ...]:
        """Return the operations that paint the pointer.

        The pointer is hidden while the visible focus is shown.
        """
        if at is None or self._focus.is_shown:
            return ()
        pointers = self._state.manager.screen.pointers
        special = pointers.busy if busy else self._special_pointer(at)
        sprite = special or pointers.arrow
        canvas = Canvas(self._state.manager.screen.rect)
        canvas.blit(sprite.frames[0], at.plus(sprite.hotspot, -1))
        return tuple(canvas.operations)

    # Windows

    @property
    def on_desktop(self) -> bool:
        """Whether the game has no window open."""
        return not self._state.has_game

    @property
    def shows_desktop(self) -> bool:
        """Whether the front screen has a desktop window that is not minimised."""
        return any(
            window.program == "desktop" and not window.minimised
            for window in self.windows
        )

    @property
    def windows(self) -> Sequence[Window]:
        """The windows of the screen in front, from back to front."""
        return self._state.manager.windows

    @property
    def active(self) -> Window | None:
        """The active window, which receives keyboard input."""
        return self._state.manager.active

    @property
    def message(self) -> Message | None:
        """What the message box says, while one is open."""
        return next((window.message for window in self.windows if window.message), None)

    @property
    def conditions(self) -> frozenset[str]:
        """The names of the conditions that are true now, such as `touch`."""
        return self._view.conditions

    @property
    def help(self) -> HelpHistory:
        """The help's history: the open topic, and the topics read before it."""
        return self._state.help

    @property
    def selected_icon(self) -> Icon | None:
        """The most recently selected icon, or None if no icon is selected."""
        return selected_icon(self._state)

    def named(self, name: str) -> Window | None:
        """Return the open window with this name."""
        return self._state.manager.named(name)

    def with_role(self, role: Role) -> Window | None:
        """Return the open window with this role."""
        return next((each for each in self.windows if each.spec.role == role), None)

    def can(self, action: ActionName, window: Window) -> bool:
        """Return whether one of the `SHELL_ACTIONS` is enabled for a window."""
        return SHELL_ACTIONS[action].enabled(self._state, window)

    def list_rows(self, source: ListSource, window: Window) -> ListRows:
        """Return the rows of the task list, or of one of the help's lists."""
        return rows_of(self._state, window, source)

    def kept_windows(self, *, only_selected: bool = False) -> dict[str, KeptWindow]:
        """Return each desktop window's geometry for saving, by its settings key.

        With `only_selected`, include only the windows that hold a selected icon, and
        the window that the selected icon opens.
        """
        windows = [
            window
            for window in self.windows
            if window.program == "desktop" and not window.is_modal
        ]
        if only_selected:
            holders = [window for window, _ in self._state.selected_icons()]
            selected = (*holders, window_of_icon(self._state))
            windows = [window for window in windows if window in selected]
        screen = self._state.manager.screen.size
        return {settings_key(self._view, it, screen): it.kept() for it in windows}

    # Input

    @property
    def is_busy(self) -> bool:
        """Whether a dialog or a menu is open, or a press or a drag is under way."""
        has_dialog = any(window.is_dialog for window in self.windows)
        is_holding = bool(self._pointer.held or self._state.manager.outline)
        return has_dialog or self.has_open_menu or is_holding

    @property
    def is_switching(self) -> bool:
        """Whether the Alt+Tab box is open."""
        return self._state.alt_tab_target is not None

    @property
    def has_open_menu(self) -> bool:
        """Whether a menu is dropped down, or a title in the bar is highlighted."""
        return self._menus.open is not None

    @property
    def menu_label(self) -> str:
        """The label of the highlighted menu item, or else of the open menu's title."""
        menu = self._menus.open
        if menu is None:
            return ""
        part = self.layout.named(self._menus.lit_id(menu))
        return part.label if part else ""

    @property
    def focus(self) -> Part | None:
        """The part with the visible focus, or None while that focus is hidden."""
        return self._focus.part(self.layout) if self._focus.is_shown else None

    @property
    def pointer_at(self) -> Point | None:
        """Where the pointer is, or None before its first event."""
        return self._pointer.at

    def _special_pointer(self, at: Point) -> Sprite | None:
        """Return the pointer sprite of the held or hovered part, if it has one."""
        part = self._pointer.held or part_under(self._state, self.layout, at)
        return part.pointer(at) if part and part.pointer else None

    def _lay_out(self) -> Layout:
        """Lay out the front screen, from its background up to its overlays."""
        state = self._state
        screen = state.manager.screen
        menu = self._menus.open
        canvas = Canvas(screen.rect, self._memo)
        colours = self._colours[state.manager]
        context = LayoutContext(state, self._menus, colours, canvas)

        canvas.style(screen.style, screen.rect)
        icons_first = sorted(self.windows, key=lambda window: not window.minimised)
        for window in icons_first:
            lay_out_window(context, window)
        if menu and context.theme.menu:
            open_menu(context, context.theme.menu, menu)
        _paint_outline(context)
        _paint_dragged_icon(context)
        lay_out_overlay(context)
        _paint_dragged_peg(context)
        lay_out_banners(context)
        if label := self._view.label():
            from retro.ui.label.mounting import add_parts

            add_parts(context, label)
        if self._focus.is_shown and not menu:
            _paint_focus(context, self._focus)
        if self._view.now < state.flash_until:
            context.wake_at(state.flash_until)
        return context.finished()

    def _parts_of(self, window: Window) -> Sequence[Part]:
        """Return one window's parts, much more quickly than a whole layout would."""
        canvas = BlankCanvas(self._state.manager.screen.rect)
        context = LayoutContext(self._state, self._menus, frozenset, canvas)
        lay_out_window(context, window)
        return context.finished().parts


def _paint_outline(context: LayoutContext) -> None:
    """Paint the outline of a window that is being moved or sized."""
    if context.manager.outline is None:
        return
    window, rect = context.manager.outline
    if frame := window.spec.frame:
        on_screen = rect.moved(context.manager.room_of(window).corner)
        for side in on_screen.border(frame.outline):
            context.invert(side, chequered=frame.chequered)


def _paint_dragged_icon(context: LayoutContext) -> None:
    if context.pointer.carried:
        sprite, at = context.pointer.carried
        context.canvas.blit(sprite.frames[0], at)


def _paint_dragged_peg(context: LayoutContext) -> None:
    pointer = context.pointer
    if pointer.peg is not None and pointer.at:
        rect = Rect(*pointer.at, 0, 0).centred(context.skin.pegs.colours.size)
        paint_peg(context, pointer.peg, rect)


def _paint_focus(context: LayoutContext, focus: Focus) -> None:
    part = focus.part(context.so_far())
    if part and part.window != LABEL:  # which has a ring of its own
        context.canvas.style(context.theme.focus, part.rect.inset(-2))
