"""What a widget is given during a layout pass."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import DEVICES
from retro.content.skin.schema.vocabulary import ConditionName
from retro.ui.canvas import Canvas
from retro.ui.parts import Handler, Layout, Part
from retro.ui.scene import Invert
from retro.ui.state import ShellState
from retro.ui.view import Command, Do
from retro.ui.windows.menus import Menus
from retro.ui.windows.window import Scroll, Window


class LayoutContext:
    """The object that every widget is given during a layout pass.

    It gives access to the shell's state and the canvas, and collects the parts that the
    widgets add. `colours` is a callback that returns the screen's background colours,
    from which `invert` picks the inverted colours.
    """

    window: Window  # the one being laid out

    def __init__(
        self,
        state: ShellState,
        menus: Menus,
        colours: Callable[[], frozenset[Colour]],
        canvas: Canvas,
    ) -> None:
        self.state = state
        self.menus = menus
        self.canvas = canvas
        self._colours = colours

        # Shortcuts to what widgets often need
        self.view = state.view
        self.manager = state.manager
        self.pointer = state.pointer
        self.skin = self.view.skin
        self.screen = self.manager.screen
        self.theme = self.manager.theme
        self._conditions = self.view.conditions
        self.by_touch = ConditionName.TOUCH in self._conditions

        # Of the window that is being laid out
        self.group = ""  # the container of the widget that is being laid out
        self.extent: list[Rect] = []  # the places of its icons, if its frame scrolls
        self.scrolled = Point()  # how far those icons are scrolled

        # What the pass has collected
        self.parts: list[Part] = []
        self.banners: list[Part] = []
        self.scrolls: list[tuple[Window, str, Scroll]] = []
        self._wake: int | None = None

    @property
    def can_arrange(self) -> bool:
        """Whether the player may now put pegs into any hole, not only the next."""
        return self.skin.play.drag and self.view.game.takes_pegs

    @property
    def conditions(self) -> frozenset[str]:
        """The conditions that hold for the window that is being laid out.

        A dialog keeps the input device conditions, such as `touch`, that held when it
        opened, so that its widgets do not move when the player changes device.
        """
        if self.window.is_main:
            return self._conditions
        return (self._conditions - DEVICES) | self.window.devices

    def add(self, part: Part, window: str | None = None) -> None:
        """Add a part to the layout, cut down to the canvas's clip rectangle.

        It belongs to the window named `window`, or else to the one being laid out.
        """
        shown = part.rect.overlap(self.canvas.clip)
        if not shown.is_empty:
            owner = self.window.top_level.name if window is None else window
            self.parts.append(part._replace(rect=shown, window=owner, group=self.group))

    def doing(self, action: Action) -> Handler:
        """Return a callback that requests an action on behalf of this window."""
        return partial(self.state.do, action, self.window)

    def send(self, command: Command) -> None:
        """Queue a command for the game. Call it from handlers, not during layout."""
        self.state.send(command)

    def enabled(self, action: Action) -> bool:
        """Return whether an action can be done from this window now."""
        return self.view.enabled(Do(action, self.window))

    def checked(self, action: Action) -> bool:
        """Return whether an action is switched on, or is the current choice."""
        return self.view.checked(Do(action, self.window))

    def is_pushed(self, id_: str) -> bool:
        """Return whether the pointer is holding this part down."""
        return self.pointer.is_pushing(self.window.top_level.name, id_)

    def has_focus(self, id_: str) -> bool:
        """Return whether this window is active, and this part has its focus."""
        return self.window is self.manager.active and self.window.focus == id_

    def focusing(self, id_: str) -> Handler:
        """Return a handler that gives this part the window's focus."""
        return partial(setattr, self.window, "focus", id_)

    def invert(self, rect: Rect, *, chequered: bool = False) -> None:
        """Invert the colours of a rectangle, or of every other pixel in it."""
        shown = rect.overlap(self.canvas.clip)
        if not shown.is_empty:
            self.canvas.operations.append(Invert(shown, chequered, self._colours()))

    def wake_at(self, time: int) -> None:
        """Request another layout pass at this time, unless one is due sooner."""
        self._wake = min(time, self._wake or time)

    def finished(self) -> Layout:
        """End the pass, and return its layout."""
        layout = self.so_far()
        # The parts' handlers hold this context, and only the garbage collector would
        # free such a cycle.
        self.parts.clear()
        return layout

    def so_far(self) -> Layout:
        """Return a layout of what has been added until now."""
        return Layout(
            operations=tuple(self.canvas.operations),
            parts=tuple(self.parts),
            banners=tuple(self.banners),
            wake=self._wake,
            cut_texts=tuple(self.canvas.cut_texts),
            written=tuple(self.canvas.written),
            scrolls=tuple(self.scrolls),
        )
