"""Gives a skin what it has not written: plain looks, standard dialogs, and stand-ins for lost additions."""

from collections.abc import Callable, Sequence

from retro.content.problems import Where
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    deleted_in,
    entries_of,
    is_empty_section,
    is_null,
    merge,
    node_at,
    word_at,
)

_PARTS = {
    "theme": ("pen", "button", "focus", "banner", "list", "scrollbar", "message"),
    "pegs": ("colours", "keys", "hole", "symbol_pen", "symbol_edge"),
    "game": ("pointers",),
}
# These keys are required, but the engine works them out for what it places itself.
_LEAST_SIZE = {"size": "1 1"}
_NO_PLACE = {"rect": "0 0 0 0"}
_NO_GRID = {"step": "0 0", "columns": "1"}


def with_plain_looks(root: Map, read_plain: Callable[[], Map]) -> Map:
    """A skin that has every part is left as it is, and the file is not even read."""
    parts = (node_at(root, section, key) for section, keys in _PARTS.items() for key in keys)
    if all(part and not is_null(part) for part in parts):
        return root
    plain = read_plain()
    screens = [name for name in ("game", "desktop") if not entries_of(root.values.get(name))]
    return _filled(root, plain.without(*screens), depth=2)


def _filled(own: Map, plain: Map, depth: int) -> Map:
    """A sprite or a font is whole in itself, so only the theme's parts are filled key by key."""
    values = dict(own.values)
    for key, node in plain.values.items():
        written = values.get(key)
        if written is None or is_null(written) or is_empty_section(written):
            values[key] = node
        elif depth and isinstance(written, Map) and isinstance(node, Map) and "file" not in node.values:
            values[key] = _filled(written, node, depth - 1)
    return Map(own.where, values, plain.keys | own.keys)


def with_standard_dialogs(root: Map, standard: Map) -> Map:
    """A window without `size` or `rows` only changes the standard one. What is deleted stays deleted."""
    written = root.values.get("windows")
    if not isinstance(written, Map):
        return root
    if deleted := deleted_in(written):
        standard = _without_openers(standard, deleted)
    windows, has_help = dict(written.values), any(map(_shows_help, written.values.values()))
    dialogs = entries_of(standard.values["windows"])
    for name, dialog in dialogs.items():
        own = windows.get(name)
        if own is None and not (has_help and _shows_help(dialog)):
            windows[name] = dialog
        elif isinstance(own, Map) and isinstance(dialog, Map) and not {"size", "rows"} & own.values.keys():
            windows[name] = merge(dialog, own)
        elif isinstance(own, Map):
            windows[name] = _with_extras_of(dialog, own)
    placed = {name: _with_places(window) for name, window in windows.items()}
    under = standard.without("windows")
    if has_help or entries_of(root.values.get("topics")):
        under = under.without("topics")
    keys = dict.fromkeys(dialogs, written.where) | written.keys
    return merge(under, root.with_key("windows", Map(written.where, placed, keys)))


def remains_of(addition: Map, root: Map, children: Sequence[Map]) -> Map:
    """The buttons and labels of an addition that is left out, as extras of the windows that it was for."""
    windows: dict[str, Node] = {}
    for window, keys in entries_of(addition.values.get("windows")).items():
        widgets: dict[str, Node] = {
            name: widget.without(*widget.values.keys() - {"type", "label", "action", "text"})
            for name, widget in entries_of(node_at(keys, "widgets")).items()
            if isinstance(widget, Map)
            and _can_stand_alone(widget, root, children)
            and not any(node_at(skin, "windows", window, "widgets", name) for skin in (root, *children))
        }
        if widgets and entries_of(node_at(root, "windows", window)):
            names = (*_names(node_at(root, "windows", window, "extras")), *widgets)
            added: dict[str, Node] = {
                "widgets": _map(keys.where, widgets),
                "extras": _list(keys.where, names),
            }
            windows[window] = _map(keys.where, added)
    return _map(root.where, {"windows": _map(root.where, windows)} if windows else {})


def _can_stand_alone(widget: Map, root: Map, children: Sequence[Map]) -> bool:
    """An action's argument may name something that went with the addition, or that a child has deleted."""
    action, _, argument = word_at(widget, "action").partition(" ")
    windows = [node for skin in (root, *children) if (node := node_at(skin, "windows", argument))]
    opens_a_window = action == "open" and bool(windows) and not any(map(is_null, windows))
    return word_at(widget, "type") in ("button", "label") and (not argument or opens_a_window)


def _without_openers(node: Map, deleted: set[str]) -> Map:
    """Without the keys and buttons that would open a deleted window."""
    dead_ends = {f"open {name}" for name in deleted}
    values = {
        key: _without_openers(value, deleted) if isinstance(value, Map) else value
        for key, value in node.values.items()
        if not {word_at(node, key), word_at(value, "action")} & dead_ends
    }
    return node._replace(values=values)


def _with_extras_of(dialog: Node, own: Map) -> Map:
    """A skin's own window gets these widgets of the standard one, unless it has written of them."""
    offered, written = entries_of(node_at(dialog, "widgets")), node_at(own, "widgets")
    names = [
        name for name in _names(node_at(dialog, "extras")) if name in offered and not node_at(written, name)
    ]
    if not (names and isinstance(written, Map)):
        return own
    widgets = merge(written, _map(written.where, {name: offered[name] for name in names}))
    extras = _list(own.where, [*_names(node_at(own, "extras")), *names])
    return merge(own, _map(own.where, {"widgets": widgets, "extras": extras}))


def _shows_help(window: Node) -> bool:
    widgets = entries_of(node_at(window, "widgets"))
    return any(word_at(widget, "type") == "text" for widget in widgets.values())


def _with_places(window: Node) -> Node:
    widgets = node_at(window, "widgets")
    if not (isinstance(window, Map) and isinstance(widgets, Map)):
        return window
    rows = window.values.get("rows")
    in_rows = [name for row in rows.items for name in _names(row)] if isinstance(rows, Items) else []
    unplaced = [name for name, widget in widgets.values.items() if not node_at(widget, "rect")]
    extras = [name for name in _names(node_at(window, "extras")) if name in unplaced and name not in in_rows]
    values = dict(widgets.values)
    for name in (*in_rows, *extras):
        if isinstance(widget := values.get(name), Map):
            values[name] = _with_defaults(
                widget, _NO_PLACE | (_NO_GRID if word_at(widget, "type") == "keypad" else {})
            )
    window = window.with_key("widgets", widgets._replace(values=values))
    if isinstance(window.values.get("extras"), Items):
        window = window.with_key("extras", _list(window.where, extras))
    return _with_defaults(window, _LEAST_SIZE if in_rows else {})


def _with_defaults(node: Map, defaults: dict[str, str]) -> Map:
    missing: dict[str, Node] = {
        key: _list(node.where, text.split()) if " " in text else Scalar(node.where, text)
        for key, text in defaults.items()
        if key not in node.values
    }
    return merge(_map(node.where, missing), node)


def _names(node: Node | None) -> list[str]:
    return [item.text for item in node.items if isinstance(item, Scalar)] if isinstance(node, Items) else []


def _list(where: Where, texts: Sequence[str]) -> Items:
    return Items(where, tuple(Scalar(where, text) for text in texts))


def _map(where: Where, values: dict[str, Node]) -> Map:
    return Map(where, values, dict.fromkeys(values, where))
