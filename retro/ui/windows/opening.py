"""Opens a skin's windows: lays them out, restores saved positions and fills fields."""

from typing import TYPE_CHECKING

from retro.content.graphics.geometry import Point, Size
from retro.content.skin.schema.conditions import DEVICES
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import FieldSource, ValueName
from retro.content.skin.schema.widgets import FieldWidget, IconsWidget
from retro.ui import part_ids
from retro.ui.dialogs.message_box import BOX_NAME, message_box
from retro.ui.messages import Message
from retro.ui.view import View, is_by_touch
from retro.ui.windows import first_places
from retro.ui.windows.entry import all_selected
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Program, Window

if TYPE_CHECKING:
    from retro.ui.dialogs.placer import Placer


class WindowOpener:
    """Opens windows on one screen.

    Each window belongs to a program, which is the desktop, the game or the help.
    """

    def __init__(self, view: View, manager: WindowManager) -> None:
        self._view = view
        self._manager = manager

    def open(self, name: str, program: Program) -> Window:
        """Open one of the skin's windows, or bring it forward if it is open."""
        is_main = self.is_main(name, program)
        if self._manager.named(name):
            spec = self._view.skin.windows[name]
            return self._manager.open(name, spec, program, is_main=is_main)
        window = self._manager.open(name, self._placed(name), program, is_main=is_main)
        window.devices = self._view.conditions & DEVICES
        self._arrange_as_saved(window)
        self._fill_in(window)
        return window

    def open_main_windows(self, program: Program) -> None:
        """Open the windows that a program starts with, and activate the last."""
        screen = self._screen_of(program)
        if screen is None:
            return
        names = list(screen.windows)
        if is_by_touch(self._view):
            names += screen.touch_windows
        names += screen.windows[-1:]  # opening it again makes it the active one
        for name in names:
            self.open(name, program)

    def open_message(self, message: Message, program: Program) -> Window:
        """Open a message box, sized to fit its text."""
        box = message_box(self._view.skin, self._manager.theme, message)
        placed = self._placer().message(BOX_NAME, box, message)
        window = self._manager.open(BOX_NAME, placed, program)
        window.message = message
        return window

    def update_touch_windows(self, program: Program, pointer_at: Point | None) -> None:
        """Open a program's touch controls for touch input, or close them otherwise.

        A window of touch controls stays open while the pointer is over it.
        """
        manager = self._manager
        screen = self._screen_of(program)
        for name in screen.touch_windows if screen else ():
            window = manager.named(name)
            if is_by_touch(self._view) and not window:
                manager.add_touch_window(name, self._placed(name), program)
            elif window and not is_by_touch(self._view):
                is_pointed_at = pointer_at and manager.rect_of(window).has(pointer_at)
                if not is_pointed_at:
                    manager.close(window)

    def is_main(self, name: str, program: Program) -> bool:
        """Return whether a window is one that the program starts with."""
        screen = self._screen_of(program)
        return screen is not None and name in (*screen.windows, *screen.touch_windows)

    def _screen_of(self, program: Program) -> ScreenSpec | None:
        return self._view.skin.desktop if program == "desktop" else self._view.skin.game

    def _placer(self) -> "Placer":
        from retro.ui.dialogs.placer import Placer  # not needed before a dialog opens

        return Placer(self._view, self._manager.theme, self._manager.screen.rect)

    def _placed(self, name: str) -> WindowSpec:
        """Return the spec of the named window, with a rectangle for every widget."""
        spec = self._view.skin.windows[name]
        if spec.size and all(place.rect for place in spec.places.values()):
            return spec
        return self._placer().dialog(name, spec)

    def _arrange_as_saved(self, window: Window) -> None:
        key = settings_key(self._view, window, self._manager.screen.size)
        if kept := self._view.choices.kept.get(key):
            window.arrange_inside(kept)
            if kept.rect and window.spec.frame:
                window.rect = first_places.as_saved(self._manager, window, kept.rect)

    def _fill_in(self, window: Window) -> None:
        """Set the initial contents of a newly opened window.

        A number field gets the current game's number. In a grid of icons that
        highlights labels, the current skin's icon is selected.
        """
        for id_, widget in window.spec.widgets.items():
            if isinstance(widget, FieldWidget) and widget.source == FieldSource.NUMBER:
                window.values[id_] = all_selected(
                    self._view.text(f"{{{ValueName.NUMBER}}}")
                )
            elif isinstance(widget, IconsWidget) and widget.look.selected is not None:
                # Where a selected icon has a lit label, one is always selected.
                window.focus = part_ids.skin_icon(self._view.skin.name)


def settings_key(view: View, window: Window, screen: Size) -> str:
    """Return the key under which the settings keep a window's place."""
    return f"{view.skin.name}/{screen}/{window.name}"
