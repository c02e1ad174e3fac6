"""Which menu is open, and what the pointer and the keys do to it."""

from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import holds
from retro.content.skin.schema.looks import MenuItem
from retro.content.skin.schema.model import Menu
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.canvas import mnemonic_key
from retro.ui.input.focus import following
from retro.ui.parts import Part
from retro.ui.shell_actions import selected_icon
from retro.ui.state import ShellState
from retro.ui.view import Do
from retro.ui.windows.window import Window

CONTROL = "control"  # the control menu's name among those of the bar
LAYER = "\0menu"  # the `window` of an open menu's parts, which no skin can write


class OpenMenu(NamedTuple):
    window: Window
    name: str
    dropped: bool = True
    item: int | None = None
    is_held: bool = False  # by the right button, whose release chooses


class Menus:
    def __init__(self, state: ShellState) -> None:
        self._state = state
        self.open: OpenMenu | None = None
        self._close_on_release = self._ignores_release = False

    @property
    def are_the_screens(self) -> bool:
        """Whether the menus hide in the screen's bar, and are not a window's."""
        manager = self._state.manager
        return bool(manager.screen.menus and manager.theme.menu)

    def is_open(self, window: Window, name: str) -> bool:
        return (
            self.open is not None
            and self.open.window is window
            and self.open.name == name
        )

    def bar_of(self, window: Window) -> dict[str, Menu]:
        if self.are_the_screens:
            return {} if window.is_modal else self._state.manager.screen.menus
        return window.spec.menus

    def names(self, window: Window) -> list[str]:
        look = self._state.manager.theme.menu
        names = (
            [CONTROL] if look and look.control and window.has_gadget(CONTROL) else []
        )
        return names if window.minimised else [*names, *self.bar_of(window)]

    def items(self, window: Window, name: str) -> list[MenuItem]:
        view = self._state.view
        look, menu = self._state.manager.theme.menu, self.bar_of(window).get(name)
        control_items = (
            (look.document if window.parent else look.control) if look else ()
        )
        items: list[MenuItem] = []
        for item in menu.items if menu else control_items:
            if not holds(item.when, view.conditions):
                continue
            if item.each == "profile":
                profiles = () if view.skin.is_upright else view.skin.profiles
                items += (
                    MenuItem(profile, Action(ActionName.PROFILE, profile))
                    for profile in profiles
                )
                if not profiles and items and not items[-1].label:
                    items.pop()  # the separator before them
            elif item.each == "skin":
                titles = view.skin_titles().items()
                items += (
                    MenuItem(title.replace("&", "&&"), Action(ActionName.SKIN, skin))
                    for skin, title in titles
                )
            else:
                items.append(item)
        if (
            menu is None and window.spec.modal
        ):  # a dialog's control menu lists only what it can do
            return [
                item for item in items if item.label and self.is_enabled(item, window)
            ]
        return items

    def item_ids(self, menu: OpenMenu) -> list[str]:
        """Each is its menu and its action, as in `menu.game.rules.game2`. A second of one kind ends in .2."""
        items = self.items(menu.window, menu.name)
        ids = [
            item.label and ".".join(filter(None, ("menu", menu.name, *item.action)))
            for item in items
        ]
        earlier = (ids[:index].count(id_) for index, id_ in enumerate(ids))
        return [
            f"{id_}.{count + 1}" if count else id_
            for id_, count in zip(ids, earlier, strict=True)
        ]

    def lit_id(self, menu: OpenMenu) -> str:
        ids = self.item_ids(menu)
        if menu.item is not None and menu.item < len(ids):
            return ids[menu.item]
        return title_id(menu.window, menu.name)

    def is_enabled(self, item: MenuItem, window: Window) -> bool:
        if item.needs:
            icon = selected_icon(self._state)
            if icon is None or icon.kind not in item.needs:
                return False
        return self._state.view.enabled(Do(item.action, window))

    def hold_open(self, window: Window) -> None:
        self.open = OpenMenu(window, "", dropped=False, is_held=True)

    def open_for_finger(self) -> None:
        """Open the screen's menus after a long press. They stay open when the finger is lifted."""
        if (window := self._state.manager.active) and (names := self.names(window)):
            self.drop(window, names[0])
            self._ignores_release = True

    def drop(self, window: Window, name: str, item: int | None = None) -> None:
        if name in self.names(window):
            self.open = OpenMenu(
                window, name, item=item, is_held=bool(self.open and self.open.is_held)
            )
            self._close_on_release = False

    def enter(self, window: Window, key: str) -> bool:
        """Open a menu if the key is one that does so."""
        names = self.names(window)
        bar = [name for name in names if name != CONTROL]
        if key in ("alt", "f10") and bar:
            self.open = OpenMenu(window, bar[0], dropped=self.are_the_screens)
        elif key == "alt+-" and window.document and not window.minimised:
            self.drop(window.document, CONTROL, 0)
        elif key in ("alt+space", "alt", "f10") and CONTROL in names:
            self.drop(window, CONTROL, 0)
        elif key.startswith("alt+") and self._with_mnemonic(window, key[4:]):
            self._turn_to(window, key[4:], None)
        return self.open is not None

    def press(self, menu: OpenMenu, part: Part | None) -> None:
        title = self._title_under(menu, part)
        if title is None and not (part and part.window == LAYER):
            self.open = None
        elif title == menu.name and menu.dropped:
            self._close_on_release = True
        elif title:
            self.drop(menu.window, title)
        else:
            self.move(menu, part)

    def move(self, menu: OpenMenu, part: Part | None) -> None:
        title = self._title_under(menu, part)
        if title and title != menu.name and (menu.dropped or menu.is_held):
            self.drop(menu.window, title)
        elif (item := self._item_under(menu, part)) is not None or menu.is_held:
            self.open = menu._replace(item=item)

    def release(self, menu: OpenMenu, part: Part | None) -> None:
        title = self._title_under(menu, part)
        ignores, self._ignores_release = self._ignores_release, False
        if (item := self._item_under(menu, part)) is not None and not (
            ignores and menu.item is None
        ):
            self._choose(menu, item)
        elif ignores:
            return
        elif title and part and part.double and self._state.pointer.is_double_on(part):
            self.open = None
            part.double()
        elif self._close_on_release or not (title or (part and part.window == LAYER)):
            self.open = None
        elif title and menu.item is None and not self.are_the_screens:
            self.open = menu._replace(item=0)
        if menu.is_held:
            self.open = None
        self._close_on_release = False

    def key(self, menu: OpenMenu, key: str) -> bool:
        """Take a key. One that means nothing leaves the bar and is not taken: Alt+Tab can look like Alt."""
        names, items = self.names(menu.window), self.items(menu.window, menu.name)
        if menu.name not in names:
            return True
        rows = [index for index, item in enumerate(items) if item.label]
        letter = key.removeprefix("alt+")
        marked = [index for index in rows if mnemonic_key(items[index].label) == letter]
        keeps_bar = menu.dropped and not (menu.window.minimised or self.are_the_screens)
        if key in ("alt", "f10") or (key == "esc" and not keeps_bar):
            self.open = None
        elif key == "esc":
            self.open = menu._replace(dropped=False, item=None)
        elif key in ("left", "right"):
            name = following(names, menu.name, 1 if key == "right" else -1)
            self.open = menu._replace(name=name, item=0 if menu.dropped else None)
        elif not menu.dropped and key in ("up", "down", "enter"):
            self.drop(menu.window, menu.name, 0)
        elif key in ("up", "down") and rows:
            self.open = menu._replace(
                item=following(rows, menu.item, 1 if key == "down" else -1)
            )
        elif key == "enter" and menu.item in rows:
            self._choose(menu, menu.item or 0)
        elif key != letter and len(self._with_mnemonic(menu.window, letter)) > 1:
            self._turn_to(menu.window, letter, menu.name)
        elif (
            menu.dropped and len(marked) > 1
        ):  # a letter that several share goes from one to the next
            self.open = menu._replace(item=following(marked, menu.item))
        elif menu.dropped and marked:
            self._choose(menu, marked[0])
        elif (not menu.dropped or key != letter) and self._with_mnemonic(
            menu.window, letter
        ):
            self._turn_to(menu.window, letter, menu.name)
        elif not menu.dropped:
            self.open = None
            return False
        return True

    def _with_mnemonic(self, window: Window, letter: str) -> list[str]:
        return [
            name
            for name, menu in self.bar_of(window).items()
            if mnemonic_key(menu.label) == letter
        ]

    def _turn_to(self, window: Window, letter: str, here: str | None) -> None:
        """A title that shares its letter only lights up."""
        names = self._with_mnemonic(window, letter)
        if len(names) == 1:
            self.drop(window, names[0], 0)
        else:
            self.open = OpenMenu(window, following(names, here), dropped=False)

    def _choose(self, menu: OpenMenu, index: int) -> None:
        item = self.items(menu.window, menu.name)[index]
        if self.is_enabled(item, menu.window):
            self.open, self._state.title_message = None, ""
            if self.are_the_screens:  # the selection outlasts a window that this opens
                self._state.selection = [
                    (window.name, id_) for window, id_ in self._state.selected_icons()
                ]
            self._state.pointer.forget_click()
            self._state.do(item.action, menu.window)

    def _title_under(self, menu: OpenMenu, part: Part | None) -> str | None:
        if part is None or part.window != menu.window.top_level.name:
            return None
        names = (CONTROL, *self.bar_of(menu.window))
        return next(
            (name for name in names if title_id(menu.window, name) == part.id), None
        )

    def _item_under(self, menu: OpenMenu, part: Part | None) -> int | None:
        ids = self.item_ids(menu) if part and part.window == LAYER else []
        return ids.index(part.id) if part and part.id in ids else None


def title_id(window: Window, name: str) -> str:
    return f"window.{window.name}.{CONTROL}" if name == CONTROL else f"menu.{name}"
