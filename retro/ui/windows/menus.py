"""Which menu is open, and what the pointer and the keys do to it."""

from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import MenuItem
from retro.ui.canvas import mnemonic_key
from retro.ui.parts import Part
from retro.ui.state import ShellState
from retro.ui.windows.window import Window

CONTROL = "control"  # the control menu's name among those of the bar
LAYER = "menu"  # the `window` of an open menu's parts


class OpenMenu(NamedTuple):
    window: Window
    name: str
    dropped: bool = True
    item: int | None = None


class Menus:
    def __init__(self, state: ShellState) -> None:
        self._state = state
        self.open: OpenMenu | None = None
        self._close_on_release = False

    def names(self, window: Window) -> list[str]:
        look = self._state.manager.theme.menu
        names = [CONTROL] if look and look.control and window.has_gadget(CONTROL) else []
        return names if window.minimised else [*names, *window.spec.menus]

    def items(self, window: Window, name: str) -> list[MenuItem]:
        view = self._state.view
        look, menu = self._state.manager.theme.menu, window.spec.menus.get(name)
        control_items = look.control if look else ()
        items: list[MenuItem] = []
        for item in menu.items if menu else control_items:
            if item.each == "profile":
                profiles = () if view.skin.is_upright else view.skin.profiles
                items += (MenuItem(profile, Action("profile", profile)) for profile in profiles)
                if not profiles and items and not items[-1].label:
                    items.pop()  # the separator before them
            elif item.each == "skin":
                titles = view.skin_titles().items()
                items += (MenuItem(title.replace("&", "&&"), Action("skin", skin)) for skin, title in titles)
            else:
                items.append(item)
        if menu is None and window.spec.modal:  # a dialog's control menu lists only what it can do
            return [item for item in items if item.label and self._state.enabled(item.action, window)]
        return items

    def drop(self, window: Window, name: str, item: int | None = None) -> None:
        if name in self.names(window):
            self.open, self._close_on_release = OpenMenu(window, name, item=item), False

    def enter(self, window: Window, key: str) -> bool:
        """Open a menu if the key is one that does so."""
        names = self.names(window)
        bar = [name for name in names if name != CONTROL]
        if key in ("alt", "f10") and bar:
            self.open = OpenMenu(window, bar[0], dropped=False)
        elif key in ("alt+space", "alt", "f10") and CONTROL in names:
            self.drop(window, CONTROL, 0)
        elif key.startswith("alt+") and (name := self._with_mnemonic(window, key[4:])):
            self.drop(window, name, 0)
        return self.open is not None

    def press(self, menu: OpenMenu, part: Part | None) -> None:
        title = _title_under(menu, part)
        if title is None and not (part and part.window == LAYER):
            self.open = None
        elif title == menu.name and menu.dropped:
            self._close_on_release = True
        elif title:
            self.drop(menu.window, title)
        else:
            self.move(menu, part)

    def move(self, menu: OpenMenu, part: Part | None) -> None:
        title = _title_under(menu, part)
        if title and title != menu.name and menu.dropped:
            self.drop(menu.window, title)
        elif (item := _item_under(part)) is not None:
            self.open = menu._replace(item=item)

    def release(self, menu: OpenMenu, part: Part | None) -> None:
        title = _title_under(menu, part)
        if (item := _item_under(part)) is not None:
            self._choose(menu, item)
        elif title and part and part.double and self._state.pointer.is_double:
            self.open = None
            part.double()
        elif self._close_on_release or not (title or (part and part.window == LAYER)):
            self.open = None
        self._close_on_release = False

    def key(self, menu: OpenMenu, key: str) -> bool:
        """A key that means nothing to the bar leaves it and is not taken, since Alt+Tab can look like Alt."""
        names, items = self.names(menu.window), self.items(menu.window, menu.name)
        rows = [index for index, item in enumerate(items) if item.label]
        letter = key.removeprefix("alt+")
        marked = [index for index in rows if mnemonic_key(items[index].label) == letter]
        if key in ("alt", "f10") or (key == "esc" and (not menu.dropped or menu.window.minimised)):
            self.open = None
        elif key == "esc":
            self.open = menu._replace(dropped=False, item=None)
        elif key in ("left", "right"):
            name = names[(names.index(menu.name) + (1 if key == "right" else -1)) % len(names)]
            self.open = menu._replace(name=name, item=0 if menu.dropped else None)
        elif not menu.dropped and key in ("up", "down", "enter"):
            self.drop(menu.window, menu.name, 0)
        elif key in ("up", "down") and rows:
            step = 1 if key == "down" else -1
            here = rows.index(menu.item) if menu.item in rows else min(0, -step)
            self.open = menu._replace(item=rows[(here + step) % len(rows)])
        elif key == "enter" and menu.item in rows:
            self._choose(menu, menu.item or 0)
        elif menu.dropped and marked:
            self._choose(menu, marked[0])
        elif (not menu.dropped or key != letter) and (title := self._with_mnemonic(menu.window, letter)):
            self.drop(menu.window, title, 0)
        elif not menu.dropped:
            self.open = None
            return False
        return True

    def _with_mnemonic(self, window: Window, letter: str) -> str | None:
        return next(
            (name for name, menu in window.spec.menus.items() if mnemonic_key(menu.label) == letter), None
        )

    def _choose(self, menu: OpenMenu, index: int) -> None:
        action = self.items(menu.window, menu.name)[index].action
        if self._state.enabled(action, menu.window):
            self.open = None
            self._state.pointer.forget_click()
            self._state.do(action, menu.window)


def title_id(window: Window, name: str) -> str:
    return f"window.{window.name}.{CONTROL}" if name == CONTROL else f"menu.{name}"


def _title_under(menu: OpenMenu, part: Part | None) -> str | None:
    if part is None or part.window != menu.window.name:
        return None
    return next((n for n in (CONTROL, *menu.window.spec.menus) if title_id(menu.window, n) == part.id), None)


def _item_under(part: Part | None) -> int | None:
    return int(part.id.rpartition(".")[2]) - 1 if part and part.window == LAYER and part.label else None
