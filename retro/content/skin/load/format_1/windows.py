"""Upgrades one window from format 1: its widgets, its size and its role."""

from retro.content.skin.load.format_1.dialogs import as_dialog, has_own_places
from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.load.format_1.widgets import (
    with_room_for_own,
    with_upgraded_widget,
)
from retro.content.skin.load.shipped_keys import without_shipped
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role
from retro.content.yaml.nodes import (
    Items,
    Map,
    entries_of,
    merge,
    node_at,
    with_path,
    word_at,
)
from retro.content.yaml.values import (
    new_map,
    new_node,
    numbers,
    texts,
    with_defaults,
    with_values,
)

# Format 1 tells what a window is for by a widget's type, a list's source or an action.
# The first that is found decides.
_ROLES: dict[str, Role] = {
    "text": Role.HELP,
    ListSource.KEYWORDS: Role.INDEX,
    ListSource.HISTORY: Role.INDEX,
    ListSource.EVENTS: Role.SOUNDS,
    ListSource.SOUNDS: Role.SOUNDS,
    ListSource.TASKS: Role.TASKS,
    ListSource.PLAYERS: Role.PLAYERS,
    ListSource.GAMES: Role.RESUME,
    ListSource.LANGUAGES: Role.LANGUAGE,
    ActionName.ADJUST: Role.CUSTOM,
}
# A child that draws one of these windows gets nothing of its parent's.
_REPLACEABLE = (
    "about_manager",
    "backup",
    "browse",
    "custom",
    "exit",
    "history",
    "info",
    "language",
    "request",
    "run",
    "search",
    "skins",
    "tasks",
    "trash",
    "waiting",
)
# A skin's own window of that name gets these widgets, each from a standard dialog.
_EXTRAS = {
    "more": (("more", "today"), ("more", "set_code"), ("more", "language")),
    "statistics": (
        ("statistics", "average"),
        ("statistics", "computer_average"),
        ("statistics", "backup"),
    ),
    "players": (("players", "when"), ("players", "review")),
    "number": (("number", "waiting"), ("more", "challenge"), ("more", "custom")),
}


class WindowUpgrade:
    """Upgrades the windows of one layout from format 1.

    `standard` holds the keys of the standard dialogs. `shipped` holds those keys merged
    with the keys of the skin's shipped ancestors.
    """

    def __init__(
        self, old: OldFiles, *, standard: Map, shipped: Map, has_shipped_parent: bool
    ) -> None:
        self._old = old
        self._standard = standard
        self._shipped = shipped
        self._has_shipped_parent = has_shipped_parent
        self.moved_dialogs: set[str] = set()  # whose author's places are dropped

    def upgraded(self, root: Map, name: str, window: Map) -> Map:
        """Return a window of the layout `root`, in today's format."""
        old = self._old
        window = self._reconciled(name, window)
        if old.gave(window, "rows"):
            window = _with_rows_as_containers(window)
        if old.gave(window, "footer"):
            window = _with_footer_in_size(window)
        window = old.drop(window, "rows", "extras", "footer")
        if old.wrote_any(window, *window.values):
            window = with_room_for_own(old, window)
        for id_, widget in entries_of(node_at(window, "widgets")).items():
            if isinstance(widget, Map):
                window = with_upgraded_widget(old, root, window, id_, widget)
        if old.wrote(window, "widgets") and not node_at(window, "role"):
            window = _with_role(name, window)
        return window

    def _reconciled(self, name: str, window: Map) -> Map:
        """Combine a window with the shipped window of the same name, if there is one.

        The author's window either replaces the shipped one, stays merged with it, or
        loses its positions and becomes an automatically laid out dialog.
        """
        inherited = node_at(self._shipped, "windows", name)
        if inherited is None:
            return window
        has_parents_window = self._has_shipped_parent and isinstance(inherited, Map)
        is_replaceable = name in _REPLACEABLE or not has_parents_window
        if is_replaceable and self._is_written_whole(name, window):
            return self._as_drawn(name, window)
        if node_at(inherited, "size"):
            return window
        if has_own_places(self._old, window):
            self.moved_dialogs.add(name)
        return as_dialog(self._old, name, window)

    def _is_written_whole(self, name: str, window: Map) -> bool:
        """Return whether the author has laid out all of a window."""
        is_standard = node_at(self._standard, "windows", name) is not None
        has_rows = is_standard and self._old.gave(window, "rows")
        return has_rows or self._old.gave(window, "size")

    def _as_drawn(self, name: str, window: Map) -> Map:
        """Return a window with only the keys that the skin's author wrote.

        The standard widgets that `_EXTRAS` lists for this window are added.
        """
        own = without_shipped(window)
        for dialog, id_ in _EXTRAS.get(name, ()):
            widget = node_at(self._standard, "windows", dialog, "widgets", id_)
            if isinstance(widget, Map) and not node_at(own, "widgets", id_):
                own = with_path(own, widget.without("inside"), "widgets", id_)
        return own


def _with_rows_as_containers(window: Map) -> Map:
    """Turn a window with `rows` into a dialog, which the engine sizes."""
    widgets = node_at(window, "widgets")
    rows = window.values["rows"]
    if not (isinstance(widgets, Map) and isinstance(rows, Items)):
        return window
    in_rows = _widgets_in_rows(widgets, rows)
    others = widgets.without(*in_rows.values)
    window = window.with_key("widgets", merge(in_rows, others))
    if not (node_at(window, "frame") or node_at(window, "popup")):
        window = with_defaults(window, modal="true")
    if size := node_at(window, "size"):
        window = window.with_key("least", size).without("size")
    return window


def _widgets_in_rows(widgets: Map, rows: Items) -> Map:
    """Convert a window's `rows` into row containers, each followed by its widgets.

    A last row of only buttons gets no container, and so becomes the dialog's buttons.
    """
    placed = widgets._replace(values={})
    for number, row in enumerate(rows.items, 1):
        named = {id_: widgets.values.get(id_) for id_ in texts(row)}
        members = {id_: each for id_, each in named.items() if isinstance(each, Map)}
        all_buttons = all(
            word_at(each, "type") == "button" for each in members.values()
        )
        if all_buttons and number == len(rows.items):
            place = new_map(row.where)
        else:
            container = f"row {number}"
            placed = placed.with_key(container, new_map(row.where, type="row"))
            place = new_map(row.where, inside=container)
        for id_, widget in members.items():
            placed = placed.with_key(id_, merge(widget.without("rect"), place))
    return placed


def _with_footer_in_size(window: Map) -> Map:
    """Add a window's `footer` to its height."""
    size = numbers(window, "size")
    if len(size) != 2:
        return window
    width, height = size
    height += sum(numbers(window, "footer"))
    return window.with_key("size", new_node(window.where, [width, height]))


def _with_role(name: str, window: Map) -> Map:
    """Give a window the role that its name or its widgets point to, if any."""
    if name == "initials":
        return with_values(window, role=Role.INITIALS)
    signs = set()
    for widget in entries_of(node_at(window, "widgets")).values():
        for key in ("type", "action"):
            signs.add(word_at(widget, key).partition(" ")[0])
        if word_at(widget, "type") == "list":
            signs.add(word_at(widget, "source"))
    for sign, role in _ROLES.items():
        if sign in signs:
            return with_values(window, role=role)
    return window
