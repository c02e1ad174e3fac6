"""The menus: which one is open, its items, and how it responds to the pointer.

Keyboard control of the menus is in `input/menu_keys.py`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import holds
from retro.content.skin.schema.looks import MenuItem
from retro.content.skin.schema.model import Menu
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.parts import Part
from retro.ui.shell_actions import selected_icon
from retro.ui.state import ShellState
from retro.ui.view import Do, is_by_touch
from retro.ui.windows.window import Window

CONTROL = "control"  # the control menu's name among those of the bar
LAYER = "\0menu"  # the `window` of an open menu's parts, which no skin can write
# For a finger, a menu's item is at least so many pixels high,
FINGER_HEIGHT = 32
FINGERS_PER_SCREEN = 24  # and no more than so many would fill the screen's height.


class OpenMenu(NamedTuple):
    """The state of the open menu: its window, its name and its highlighted item."""

    window: Window
    name: str
    dropped: bool = True  # or else only its title is lit
    item: int | None = None  # the one that is lit
    is_held: bool = False  # by the right button, whose release chooses
    least_height: int = 0  # of an item. It suits the device that dropped the menu


class Menus:
    """The menus of the screen in front, of which at most one is open."""

    def __init__(self, state: ShellState) -> None:
        self._state = state
        self.open: OpenMenu | None = None
        self._closes_on_release = False  # the press was on the dropped menu's title
        self._was_slid_to = False  # a move has dropped the menu, and no click yet
        self._awaits_lift = False  # the finger whose long press opened it is still down

    # What there is

    @property
    def are_the_screens(self) -> bool:
        """Whether the menus belong to the screen's title bar, not to a window."""
        manager = self._state.manager
        return bool(manager.screen.menus and manager.theme.menu)

    def is_open(self, window: Window, name: str) -> bool:
        """Return whether this menu of this window is the open one."""
        if self.open is None:
            return False
        return self.open.window is window and self.open.name == name

    def bar_of(self, window: Window) -> dict[str, Menu]:
        """Return the menus in the menu bar for a window, by name.

        A menu is left out if all its items are hidden by their conditions.
        """
        menus = window.spec.menus
        if self.are_the_screens:
            menus = {} if window.is_modal else self._state.manager.screen.menus
        conditions = self._state.view.conditions
        return {
            name: menu
            for name, menu in menus.items()
            if not menu.items or any(holds(it.when, conditions) for it in menu.items)
        }

    def names(self, window: Window) -> list[str]:
        """Return the names of the menus that can be opened, the control menu first."""
        look = self._state.manager.theme.menu
        names = []
        if look and look.control and window.has_gadget(ActionName.CONTROL):
            names.append(CONTROL)
        if not window.minimised:
            names.extend(self.bar_of(window))
        return names

    def items(self, window: Window, name: str) -> list[MenuItem]:
        """Return a menu's current items. An item without a label is a separator."""
        if menu := self.bar_of(window).get(name):
            return self._expanded(menu.items)
        look = self._state.manager.theme.menu
        if look is None:
            return []
        items = self._expanded(look.document if window.parent else look.control)
        if not window.spec.modal:
            return items
        if window.needs_answer:
            items = [item for item in items if item.action.name != ActionName.CLOSE]
        # A dialog's control menu lists only what it can do.
        return [item for item in items if item.label and self.is_enabled(item, window)]

    def item_ids(self, menu: OpenMenu) -> list[str]:
        """Return each item's part id. Repeats of an id end in `.2`, `.3` and so on."""
        plain_ids = [
            part_ids.menu_item(menu.name, item.action) if item.label else ""
            for item in self.items(menu.window, menu.name)
        ]
        ids = []
        for index, id_ in enumerate(plain_ids):
            earlier = plain_ids[:index].count(id_)
            ids.append(f"{id_}.{earlier + 1}" if earlier else id_)
        return ids

    def lit_id(self, menu: OpenMenu) -> str:
        """Return the part id of the highlighted item, or else of the menu's title."""
        ids = self.item_ids(menu)
        if menu.item is not None and menu.item < len(ids):
            return ids[menu.item]
        return title_id(menu.window, menu.name)

    def is_enabled(self, item: MenuItem, window: Window) -> bool:
        """Return whether an item can be chosen.

        Some items need an icon of a certain kind to be selected.
        """
        if item.needs:
            icon = selected_icon(self._state)
            if icon is None or icon.kind not in item.needs:
                return False
        return self._state.view.enabled(Do(item.action, window))

    def _expanded(self, written: Sequence[MenuItem]) -> list[MenuItem]:
        """Return the menu items whose conditions hold, with placeholders expanded.

        An item with `each` set is a placeholder. It is replaced by one item for each
        skin, or for each profile.
        """
        conditions = self._state.view.conditions
        items: list[MenuItem] = []
        for item in written:
            if not holds(item.when, conditions):
                continue
            if item.each is None:
                items.append(item)
            elif item.each == "skin":
                items += self._skin_items()
            elif profiles := self._profile_items():
                items += profiles
            elif items and not items[-1].label:
                items.pop()  # with no profiles, the separator before them goes too
        return items

    def _skin_items(self) -> list[MenuItem]:
        return [
            MenuItem(title.replace("&", "&&"), Action(ActionName.SKIN, name))
            for name, title in self._state.view.skin_titles().items()
        ]

    def _profile_items(self) -> list[MenuItem]:
        skin = self._state.view.skin
        if skin.is_upright:
            return []
        return [
            MenuItem(name, Action(ActionName.PROFILE, name)) for name in skin.profiles
        ]

    # Opening and choosing

    def hold_open(self, window: Window) -> None:
        """Show the screen's menu bar, for as long as the right button is down."""
        self.open = OpenMenu(window, "", dropped=False, is_held=True)

    def open_for_finger(self) -> None:
        """Open the screen's menus after a long press. They stay open on release."""
        window = self._state.manager.active
        if window is None:
            return
        if names := self.names(window):
            self.drop(window, names[0])
            self._awaits_lift = True

    def drop(self, window: Window, name: str, item: int | None = None) -> None:
        """Open a menu with this item highlighted, if the window has such a menu."""
        if name in self.names(window):
            is_held = self.open is not None and self.open.is_held
            least = 0 if self.are_the_screens else finger_height(self._state)
            self.open = OpenMenu(
                window, name, item=item, is_held=is_held, least_height=least
            )
            self._closes_on_release = False
            self._was_slid_to = False

    def choose(self, menu: OpenMenu, index: int) -> None:
        """Close the menu and do an item's action, unless that item is disabled."""
        state = self._state
        item = self.items(menu.window, menu.name)[index]
        if not self.is_enabled(item, menu.window):
            return
        self.open = None
        state.title_message = ""
        if self.are_the_screens:  # the selection outlasts a window that this opens
            state.selection = state.selected_addresses()
        state.pointer.forget_click()
        state.do(item.action, menu.window)

    # The pointer. Each is given the open menu, and the part under the pointer.

    def press(self, menu: OpenMenu, part: Part | None) -> None:
        """Handle a pointer press while a menu is open.

        A press on a title opens its menu, and a press on an item highlights the item. A
        press anywhere else closes the menu.
        """
        title = self._title_under(menu, part)
        if title is None and not _is_in_open_menu(part):
            self.open = None
        elif title == menu.name and menu.dropped and not self._was_slid_to:
            self._closes_on_release = True
        elif title:
            self.drop(menu.window, title)
        else:
            self.move(menu, part)

    def move(self, menu: OpenMenu, part: Part | None) -> None:
        """Handle a pointer move: open the menu or highlight the item under it."""
        title = self._title_under(menu, part)
        if title and title != menu.name and (menu.dropped or menu.is_held):
            self.drop(menu.window, title)
            self._was_slid_to = True
            return
        item = self._item_under(menu, part)
        if item is not None or menu.is_held:
            self.open = menu._replace(item=item)

    def release(self, menu: OpenMenu, part: Part | None) -> None:
        """Handle a pointer release while a menu is open.

        A release on an item chooses the item. A release on a title usually leaves the
        menu open, and a release outside the menu closes it.
        """
        item = self._item_under(menu, part)
        if self._awaits_lift:
            self._awaits_lift = False
            has_slid_to_item = item is not None and menu.item is not None
            if not has_slid_to_item:
                return
        if item is None:
            self._release_off_the_items(menu, part)
        else:
            self.choose(menu, item)
        if menu.is_held:
            self.open = None
        self._closes_on_release = False
        self._was_slid_to = False

    def _release_off_the_items(self, menu: OpenMenu, part: Part | None) -> None:
        title = self._title_under(menu, part)
        if title and part and part.double and self._state.pointer.is_double_on(part):
            # Such as the double click on a control box, which closes its window.
            self.open = None
            part.double()
        elif self._closes_on_release or not (title or _is_in_open_menu(part)):
            self.open = None
        elif title and menu.item is None and not self.are_the_screens:
            self.open = menu._replace(item=0)

    def _title_under(self, menu: OpenMenu, part: Part | None) -> str | None:
        """Return a menu's name if `part` is its title, or else None.

        Only titles in the same window as the open menu count.
        """
        if part is None or part.window != menu.window.top_level.name:
            return None
        for name in (CONTROL, *self.bar_of(menu.window)):
            if title_id(menu.window, name) == part.id:
                return name
        return None

    def _item_under(self, menu: OpenMenu, part: Part | None) -> int | None:
        """Return the index of `part` among the open menu's items, or None."""
        if part is None or not _is_in_open_menu(part):
            return None
        ids = self.item_ids(menu)
        return ids.index(part.id) if part.id in ids else None


def finger_height(state: ShellState) -> int:
    """Return the least height of a menu item for touch input, or else 0."""
    if not is_by_touch(state.view):
        return 0
    return max(FINGER_HEIGHT, state.manager.screen.size.height // FINGERS_PER_SCREEN)


def title_id(window: Window, name: str) -> str:
    """Return the part id of a menu's title.

    For the window's control menu, the control box in the frame serves as the title.
    """
    if name == CONTROL:
        return part_ids.frame_piece(window.name, CONTROL)
    return part_ids.menu_title(name)


def _is_in_open_menu(part: Part | None) -> bool:
    return part is not None and part.window == LAYER
