"""Keyboard control of the menus."""

from retro.ui.canvas import meant_mnemonic, mnemonic_key
from retro.ui.input.focus import following
from retro.ui.windows.menus import CONTROL, Menus, OpenMenu
from retro.ui.windows.window import Window

_BAR_KEYS = ("alt", "f10")  # each enters the menu bar, and leaves it again
_CONTROL_KEYS = ("alt+space", "shift+esc")


def open_menu_by_key(menus: Menus, window: Window, key: str) -> bool:
    """Open the menu that the key stands for, if any. Return whether one is open."""
    names = menus.names(window)
    in_bar = [name for name in names if name != CONTROL]
    if key in _BAR_KEYS and in_bar:
        menus.open = OpenMenu(window, in_bar[0], dropped=menus.are_the_screens)
    elif key == "alt+-" and window.document and not window.minimised:
        menus.drop(window.document, CONTROL, item=0)
    elif key in (*_CONTROL_KEYS, *_BAR_KEYS) and CONTROL in names:
        menus.drop(window, CONTROL, item=0)
    elif key.startswith("alt+"):
        titles = _titles_with_mnemonic(menus, window, key.removeprefix("alt+"))
        if titles:
            _turn_to(menus, window, titles, after=None)
    return menus.open is not None


def key_in_menu(menus: Menus, menu: OpenMenu, key: str) -> bool:
    """Handle a key while a menu is open. Return whether the key was consumed."""
    names = menus.names(menu.window)
    if menu.name not in names:
        return True
    if key in _BAR_KEYS:
        menus.open = None
    elif key == "esc":
        _back_out(menus, menu)
    elif key in ("left", "right"):
        name = following(names, menu.name, 1 if key == "right" else -1)
        menus.open = menu._replace(name=name, item=0 if menu.dropped else None)
    elif not menu.dropped:
        return _key_in_bar(menus, menu, key)
    elif key in ("up", "down", "enter"):
        _move_or_choose(menus, menu, key)
    else:
        _letter_in_dropped_menu(menus, menu, key)
    return True


def _back_out(menus: Menus, menu: OpenMenu) -> None:
    """Handle Esc in a menu, by going back one level.

    A drop-down menu closes, and its title in the window's menu bar stays highlighted.
    If no menu is dropped down, or the window shows no bar, the menus are left.
    """
    has_bar = not (menu.window.minimised or menus.are_the_screens)
    if menu.dropped and has_bar:
        menus.open = menu._replace(dropped=False, item=None)
    else:
        menus.open = None


def _key_in_bar(menus: Menus, menu: OpenMenu, key: str) -> bool:
    """Handle a key while a title is highlighted but no menu is dropped down.

    Return whether the key was consumed. A key that means nothing here removes the
    highlight and is passed on to the window. This is because the player's Alt+Tab can
    arrive as Alt alone, which highlights the bar by accident.
    """
    if key in ("up", "down", "enter"):
        menus.drop(menu.window, menu.name, item=0)
        return True
    titles = _titles_with_mnemonic(menus, menu.window, key.removeprefix("alt+"))
    if titles:
        _turn_to(menus, menu.window, titles, after=menu.name)
        return True
    menus.open = None
    return False


def _move_or_choose(menus: Menus, menu: OpenMenu, key: str) -> None:
    """Move the highlight with Up or Down, or choose its item with Enter."""
    items = menus.items(menu.window, menu.name)
    rows = [index for index, item in enumerate(items) if item.label]
    if key == "enter":
        if menu.item is not None and menu.item in rows:
            menus.choose(menu, menu.item)
    elif rows:
        step = 1 if key == "down" else -1
        menus.open = menu._replace(item=following(rows, menu.item, step))


def _letter_in_dropped_menu(menus: Menus, menu: OpenMenu, key: str) -> None:
    """Choose the item with this mnemonic, or highlight the next if several have it.

    With Alt, the letter may open another menu instead.
    """
    letter = key.removeprefix("alt+")
    has_alt = key != letter
    titles = _titles_with_mnemonic(menus, menu.window, letter) if has_alt else []
    keys = [mnemonic_key(item.label) for item in menus.items(menu.window, menu.name)]
    meant = meant_mnemonic(letter, keys)
    rows = [index for index, each in enumerate(keys) if each == meant]
    if len(titles) > 1 or (titles and not rows):
        _turn_to(menus, menu.window, titles, after=menu.name)
    elif len(rows) > 1:
        # A letter that several items share goes from one to the next.
        menus.open = menu._replace(item=following(rows, menu.item))
    elif rows:
        menus.choose(menu, rows[0])


def _titles_with_mnemonic(menus: Menus, window: Window, letter: str) -> list[str]:
    bar = menus.bar_of(window)
    keys = {name: mnemonic_key(menu.label) for name, menu in bar.items()}
    meant = meant_mnemonic(letter, keys.values())
    return [name for name, key in keys.items() if key == meant]


def _turn_to(
    menus: Menus, window: Window, titles: list[str], *, after: str | None
) -> None:
    """Open or highlight a menu, given the `titles` that match a mnemonic.

    If there is one match, its menu opens. If there are several, the title that follows
    `after` is highlighted.
    """
    if len(titles) == 1:
        menus.drop(window, titles[0], item=0)
    else:
        menus.open = OpenMenu(window, following(titles, after), dropped=False)
