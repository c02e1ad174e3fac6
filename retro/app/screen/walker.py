"""Lays out each window, menu and message of a screen in turn, for the draw budget and for `skins check`."""

from collections.abc import Callable, Iterable, Iterator

from retro.content.skin.schema.model import ScreenSpec
from retro.content.skin.schema.vocabulary import Role
from retro.content.skin.survey import windows_of
from retro.ui.banners import lay_out_banners
from retro.ui.canvas import Canvas
from retro.ui.context import LayoutContext
from retro.ui.dialogs.messages import MESSAGE, Message
from retro.ui.parts import Layout
from retro.ui.shell import Shell
from retro.ui.view import View
from retro.ui.windows.frame import lay_out_window
from retro.ui.windows.menu_layout import open_menu
from retro.ui.windows.menus import OpenMenu
from retro.ui.windows.window import Window


class Walker(Shell):
    """`new_canvas` is asked for the canvas of each layout."""

    def __init__(
        self, view: View, screen: ScreenSpec, new_canvas: Callable[[], Canvas]
    ) -> None:
        super().__init__(view)
        state, self._screen, self._new_canvas = self._state, screen, new_canvas
        state.screens = [
            state.game_screen if screen is view.skin.game else state.desktop_screen
        ]
        state.has_game = screen is view.skin.game

    def every_window(
        self, topics: Iterable[str], *, is_thorough: bool
    ) -> Iterator[Layout]:
        """Each window with its menus. If thorough, with every page of help; or else at its largest."""
        for name, spec in windows_of(self._view.skin, self._screen).items():
            self._new_canvas().where = spec.where
            window = self._open(self._state.manager, name, "game")
            window.maximised |= spec.stretch and not is_thorough
            for topic in topics if spec.role == Role.HELP else ():
                self.help.go(topic)
                yield from self._pages(window) if is_thorough else ()
            yield self._lay_out_alone([window], with_menus=True)
            self._state.manager.close(window)

    def main_windows(self, title_message: str = "") -> Layout:
        """With the banners over them."""
        self._state.title_message = title_message
        windows = [
            self._open(self._state.manager, name, "game")
            for name in self._screen.windows
        ]
        return self._lay_out_alone(windows)

    def message_box(self, message: Message) -> Layout:
        self.show_message(message)
        return self._lay_out_alone(
            [window for window in self.windows if window.name == MESSAGE]
        )

    def _pages(self, window: Window) -> Iterator[Layout]:
        is_new_page = True
        while is_new_page:
            yield (layout := self._lay_out_alone([window]))
            keys = [
                part.key
                for part in layout.parts
                if part.id in window.spec.widgets and part.key
            ]
            is_new_page = bool(keys) and keys[0]("pagedown")

    def _lay_out_alone(
        self, windows: list[Window], *, with_menus: bool = False
    ) -> Layout:
        context = LayoutContext(self._state, self._menus, frozenset, self._new_canvas())
        for window in windows:
            lay_out_window(context, window)
            context.canvas.where = window.spec.where
            for owner in (
                filter(None, (window, window.document))
                if with_menus and context.theme.menu
                else ()
            ):
                for name in self._menus.names(owner):
                    assert context.theme.menu
                    open_menu(context, context.theme.menu, OpenMenu(owner, name))
        lay_out_banners(context)
        return context.finished()
