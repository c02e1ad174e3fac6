"""Upgrades format 1 in two stages: each skin by itself, then each merged layout."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

from retro.content.skin.load.format_1.generations import upgraded_generations
from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.load.format_1.tags import with_tags
from retro.content.skin.load.format_1.windows import WindowUpgrade
from retro.content.skin.load.shipped_keys import is_shipped
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    deleted_in,
    entries_of,
    merge,
    node_at,
    with_path,
    without_path,
    word_at,
)


class Upgrade:
    """Upgrades each format 1 skin in a chain of a skin and its ancestors.

    The constructor upgrades each skin separately, and stores the results in
    `generations`. The caller merges those, and then calls `layout` to finish the
    upgrade of each layout.
    """

    def __init__(self, old_files: set[Path], generations: Sequence[Map]) -> None:
        self._old = OldFiles(old_files)
        self._shipped = [each for each in generations if is_shipped(each.where)]
        self._moved_dialogs: set[str] = set()
        self.generations = upgraded_generations(self._old, generations)

    @property
    def notes(self) -> list[str]:
        """What `skins check` tells the author about the layouts upgraded so far."""
        if not self._moved_dialogs:
            return []
        names = ", ".join(sorted(self._moved_dialogs))
        reason = "the engine now places the widgets of these dialogs"
        return [f"{reason}, so yours have moved: {names}"]

    def layout(self, root: Map, standard: Map) -> Map:
        """Upgrade all the keys of one layout. `standard` has the standard dialogs."""
        old = self._old
        if not old:
            return root
        windows = WindowUpgrade(
            old,
            standard=standard,
            shipped=reduce(merge, self._shipped, standard),
            has_shipped_parent=bool(self._shipped),
        )
        for name, window in entries_of(root.values.get("windows")).items():
            if isinstance(window, Map):
                upgraded = windows.upgraded(root, name, window)
                root = with_path(root, upgraded, "windows", name)
        self._moved_dialogs |= windows.moved_dialogs
        root = _without_desktop_theme(old, root)
        root = _with_tries(root)
        root = with_tags(old, root)
        root = _without_second_hint(old, root)
        root = _with_room_for_play_menu(old, root)
        for screen in ("game", "desktop"):  # a kiosk has its languages on its strip
            root = without_path(root, screen, "language_area")
        return _without_ranks(old, root)


def _without_desktop_theme(old: OldFiles, root: Map) -> Map:
    """Drop the desktop's inherited theme, if the skin has its own desktop windows.

    The author designed those windows for the skin's own theme.
    """
    desktop = node_at(root, "desktop")
    if old.wrote(desktop, "windows") and not old.wrote(desktop, "theme"):
        return without_path(root, "desktop", "theme")
    return root


def _with_tries(root: Map) -> Map:
    """Make `one_guess` and `many_guesses` the singular and plural of `tries`."""
    phrases = node_at(root, "phrases")
    tries = node_at(phrases, "tries")
    if not (isinstance(phrases, Map) and isinstance(tries, Items)):
        return root
    old_keys = ("one_guess", "many_guesses")
    forms = tuple(
        phrases.values.get(key, usual)
        for key, usual in zip(old_keys, tries.items, strict=False)
    )
    phrases = phrases.without(*old_keys).with_key("tries", tries._replace(items=forms))
    return root.with_key("phrases", phrases)


def _without_second_hint(old: OldFiles, root: Map) -> Map:
    """Drop the More dialog's Hint button, if the skin deleted the main window's."""
    widgets = node_at(root, "windows", "main", "widgets")
    if "hint" in deleted_in(widgets) and old.wrote(widgets, "hint"):
        return without_path(root, "windows", "more", "widgets", "hint")
    return root


def _with_room_for_play_menu(old: OldFiles, root: Map) -> Map:
    """Resolve clashes between the shipped Play menu and a format 1 skin.

    The menu is dropped if the skin writes its own Game menu items. It loses only its
    Alt+P shortcut if another menu or key uses that.
    """
    play_menu = ("windows", "main", "menus", "play")
    label = node_at(root, *play_menu, "label")
    if not (isinstance(label, Scalar) and is_shipped(label.where)):
        return root
    menus = node_at(root, "windows", "main", "menus")
    # In format 1, the Game menu holds the items of Play.
    if old.wrote(node_at(menus, "game"), "items"):
        return without_path(root, *play_menu)
    shortcuts = [
        key.lower().replace(" ", "").replace("alt+", "&")
        for key in entries_of(node_at(root, "keys"))
    ]
    shortcuts += [word_at(menu, "label") for menu in entries_of(menus).values()]
    users_of_alt_p = [each for each in shortcuts if "&p" in each]
    if len(users_of_alt_p) > 1:
        return with_path(root, label._replace(text="Play"), *play_menu, "label")
    return root


def _without_ranks(old: OldFiles, node: Map) -> Map:
    """Remove the key `rank` from the items of every list in a format 1 file."""
    values: dict[str, Node] = {}
    for key, value in node.values.items():
        if isinstance(value, Map):
            value = _without_ranks(old, value)
        elif isinstance(value, Items) and old.hold(value):
            items = tuple(
                item.without("rank") if isinstance(item, Map) else item
                for item in value.items
            )
            value = value._replace(items=items)
        values[key] = value
    return node._replace(values=values)
