"""What a widget is given during a layout pass."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import DEVICES
from retro.ui.canvas import Canvas
from retro.ui.parts import Handler, Layout, Part
from retro.ui.scene import Invert
from retro.ui.state import ShellState
from retro.ui.view import Command, Do
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Scroll, Window


class LayoutContext:
    window: Window  # the one being laid out

    def __init__(
        self,
        state: ShellState,
        menus: Menus,
        colours: Callable[[], frozenset[Colour]],
        canvas: Canvas,
    ) -> None:
        self.state, self.menus, self.screen = state, menus, state.manager.screen
        self.view, self.manager, self.pointer = state.view, state.manager, state.pointer
        self.skin, self.theme = self.view.skin, self.manager.theme
        self.canvas, self._conditions = canvas, self.view.conditions
        self.by_touch = "touch" in self._conditions
        self.group = ""  # the container of the widget that is being laid out
        self.parts: list[Part] = []
        self.pictures: list[Rect] = []  # such as a logo
        self.board_places: list[Rect] = []  # of its rows, filled or not
        self.extent: list[
            Rect
        ] = []  # of the icons in the window, if its frame scrolls them
        self.scrolled = Point()  # and how far it has
        self.banners: list[Part] = []
        self.scrolls: list[tuple[Window, str, Scroll]] = []
        self._colours = colours
        self._wake: int | None = None

    @property
    def can_arrange(self) -> bool:
        """Whether pegs can be put into any hole, and not only the next."""
        return self.skin.play.drag and self.view.game.takes_pegs

    @property
    def conditions(self) -> frozenset[str]:
        """The tags that hold. An open window stays with the device that opened it, so nothing in it moves."""
        return (
            self._conditions
            if self.window.is_main
            else self._conditions - DEVICES | self.window.devices
        )

    def add(self, part: Part, window: str | None = None) -> None:
        shown = part.rect.overlap(self.canvas.clip)
        if not shown.is_empty:
            owner = self.window.top_level.name if window is None else window
            self.parts.append(part._replace(rect=shown, window=owner, group=self.group))

    def doing(self, action: Action) -> Handler:
        return partial(self.state.do, action, self.window)

    def send(self, command: Command) -> None:
        self.state.send(command)

    def enabled(self, action: Action) -> bool:
        return self.view.enabled(Do(action, self.window))

    def checked(self, action: Action) -> bool:
        return self.view.checked(Do(action, self.window))

    def is_pushed(self, id_: str) -> bool:
        return self.pointer.is_pushing(self.window.top_level.name, id_)

    def has_focus(self, id_: str) -> bool:
        return self.window is self.manager.active and self.window.focus == id_

    def focusing(self, id_: str) -> Handler:
        return partial(setattr, self.window, "focus", id_)

    def invert(self, rect: Rect, *, chequered: bool = False) -> None:
        if not (shown := rect.overlap(self.canvas.clip)).is_empty:
            self.canvas.operations.append(Invert(shown, chequered, self._colours()))

    def wake_at(self, time: int) -> None:
        self._wake = min(time, self._wake or time)

    def finished(self) -> Layout:
        layout = self.so_far()
        self.parts.clear()  # their handlers hold this context, and only the garbage collector frees a cycle
        return layout

    def so_far(self) -> Layout:
        return Layout(
            tuple(self.canvas.operations),
            tuple(self.parts),
            tuple(self.banners),
            self._wake,
            tuple(self.canvas.cut_texts),
            tuple(self.canvas.written),
            tuple(self.scrolls),
        )
