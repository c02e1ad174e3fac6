"""Lays out each window, menu and message of a screen in turn.

The draw budget and `skins check` use this to see a whole skin without playing in it.
"""

from collections.abc import Callable, Iterable, Iterator

from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import Role
from retro.content.skin.survey import windows_of
from retro.ui.banners import lay_out_banners
from retro.ui.canvas import Canvas
from retro.ui.context import LayoutContext
from retro.ui.messages import Message
from retro.ui.parts import Layout
from retro.ui.shell import Shell
from retro.ui.view import View
from retro.ui.windows.frame import lay_out_window
from retro.ui.windows.menu_layout import open_menu
from retro.ui.windows.menus import OpenMenu
from retro.ui.windows.window import Window


class Walker(Shell):
    """A shell that lays out one window at a time, on a canvas from `new_canvas`."""

    def __init__(
        self, view: View, screen: ScreenSpec, new_canvas: Callable[[], Canvas]
    ) -> None:
        super().__init__(view)
        self._screen = screen
        self._new_canvas = new_canvas
        state = self._state
        state.has_game = screen is view.skin.game
        state.screens = [state.game_screen if state.has_game else state.desktop_screen]

    def every_window(
        self,
        topics: Iterable[str],
        *,
        is_thorough: bool,
        windows: dict[str, WindowSpec] | None = None,
    ) -> Iterator[Layout]:
        """Yield a layout of each window of the screen, with all its menus open.

        With `is_thorough`, every page of the help `topics` is laid out too. Without it,
        the help shows only the last topic, and resizable windows are maximised. If
        `windows` is given, only those windows are laid out.
        """
        if windows is None:
            windows = windows_of(self._view.skin, self._screen)
        manager = self._state.manager
        for name, spec in windows.items():
            # The draw budget charges the work of opening it to this place.
            self._new_canvas().where = spec.where
            window = self._opener(manager).open(name, "game")
            if spec.stretch and not is_thorough:
                window.maximised = True
            if spec.role == Role.HELP:
                for topic in topics:
                    self.help.go(topic)
                    if is_thorough:
                        yield from self._pages(window)
            yield self._lay_out_alone([window], with_menus=True)
            manager.close(window)

    def main_windows(self, title_message: str = "") -> Layout:
        """Lay out the windows that are open when the screen starts, and the banners."""
        self._state.title_message = title_message
        opener = self._opener(self._state.manager)
        windows = [opener.open(name, "game") for name in self._screen.windows]
        return self._lay_out_alone(windows)

    def message_box(self, message: Message) -> Layout:
        """Lay out the box that shows a message."""
        self.show_message(message)
        boxes = [window for window in self.windows if window.message]
        return self._lay_out_alone(boxes)

    def _pages(self, window: Window) -> Iterator[Layout]:
        """Lay out each page of the window's help, turning them with Page Down."""
        while True:
            layout = self._lay_out_alone([window])
            yield layout
            key_handlers = [
                part.key
                for part in layout.parts
                if part.id in window.spec.widgets and part.key
            ]
            has_turned = bool(key_handlers) and key_handlers[0]("pagedown")
            if not has_turned:
                return

    def _lay_out_alone(
        self, windows: list[Window], *, with_menus: bool = False
    ) -> Layout:
        """Lay out these windows and the banners, and nothing else that is open."""
        context = LayoutContext(self._state, self._menus, frozenset, self._new_canvas())
        for window in windows:
            lay_out_window(context, window)
            context.canvas.where = window.spec.where
            if with_menus:
                self._open_every_menu(context, window)
        lay_out_banners(context)
        return context.finished()

    def _open_every_menu(self, context: LayoutContext, window: Window) -> None:
        look = context.theme.menu
        if look is None:
            return
        owners = [window, window.document] if window.document else [window]
        for owner in owners:
            for name in self._menus.names(owner):
                open_menu(context, look, OpenMenu(owner, name))
