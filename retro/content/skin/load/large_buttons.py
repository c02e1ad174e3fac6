"""Keeps the touch panel of release 2.0 for skins that have customised it.

That panel has nine large buttons. Such a skin's own buttons and positions were made for
it, and would not fit the current panel.
"""

from collections.abc import Callable

from retro.content.skin.catalogue import SHIPPED
from retro.content.skin.load.shipped_keys import is_shipped, without_shipped
from retro.content.yaml.nodes import Map, entries_of, merge, node_at, with_path
from retro.content.yaml.values import texts, with_values

OLD_PANEL = SHIPPED / "large-buttons.yaml"
_PATH = ("windows", "touch")
_NOTE = (
    "the skin builds on the nine large buttons of release 2.0, and so keeps them; "
    "a kiosk shows only the buttons that have the skin's own actions"
)


def with_old_panel(root: Map, read_old: Callable[[], Map]) -> tuple[Map, list[str]]:
    """Restore the touch panel of release 2.0, if the skin depends on it.

    Return the skin's keys, and a list with a note for the author if it was restored.
    """
    panel = node_at(root, *_PATH)
    if not (isinstance(panel, Map) and _builds_on_old_panel(panel)):
        return root, []
    own = without_shipped(panel)
    where = own.keys[next(iter(own.values))]
    panel = merge(merge(panel, read_old()), own)
    for id_, widget in entries_of(node_at(panel, "widgets")).items():
        action = node_at(widget, "action")
        if isinstance(widget, Map) and action and is_shipped(action.where):
            when = [*texts(node_at(widget, "when")), "not kiosk"]
            panel = with_path(panel, with_values(widget, when=when), "widgets", id_)
    return with_path(root, panel, *_PATH), [f"{where}: {_NOTE}"]


def _builds_on_old_panel(panel: Map) -> bool:
    """Return whether a skin's changes to the touch panel assume that of release 2.0.

    They do if the skin sets the panel's size, positions a button, or changes a button
    that the shipped panel no longer has.
    """
    widgets = node_at(panel, "widgets")
    if not (isinstance(widgets, Map) and any(map(is_shipped, widgets.keys.values()))):
        return False  # the window is all the skin's own
    own = without_shipped(panel)
    return "size" in own.values or any(
        node_at(widget, "rect") or not node_at(widgets, id_, "type")
        for id_, widget in entries_of(node_at(own, "widgets")).items()
        if isinstance(widget, Map)
    )
