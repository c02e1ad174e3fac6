"""Gives a skin what it has not written: the plain looks and the standard dialogs."""

from collections.abc import Callable

from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, entries_of, is_null, merge, node_at

_PARTS = {
    "theme": ("pen", "button", "focus", "banner", "list", "scrollbar", "message"),
    "pegs": ("colours", "keys", "hole", "symbol_pen", "symbol_edge"),
    "game": ("pointers",),
}


def with_plain_looks(root: Map, read_plain: Callable[[], Map]) -> Map:
    """A skin that has every part is left as it is, and the file is not even read."""
    parts = (
        node_at(root, section, key) for section, keys in _PARTS.items() for key in keys
    )
    if all(part and not is_null(part) for part in parts):
        return root
    plain = read_plain()
    screens = [
        name for name in ("game", "desktop") if not entries_of(root.values.get(name))
    ]
    return _filled(root, plain.without(*screens), depth=2)


def _filled(own: Map, plain: Map, depth: int) -> Map:
    """A sprite or a font is whole in itself, so only the theme's parts are filled key by key."""
    values = dict(own.values)
    for key, node in plain.values.items():
        written = values.get(key)
        if written is None or is_null(written) or nodes.is_empty_section(written):
            values[key] = node
        elif (
            depth
            and isinstance(written, Map)
            and isinstance(node, Map)
            and "file" not in node.values
        ):
            values[key] = _filled(written, node, depth - 1)
    return Map(own.where, values, plain.keys | own.keys)


def with_standard_dialogs(root: Map, standard: Map) -> Map:
    """Lay the skin over the standard dialogs. Their help is only for a skin that has none."""
    merged = merge(
        standard.without("topics")
        if entries_of(root.values.get("topics"))
        else standard,
        root,
    )
    for name, own in entries_of(root.values.get("windows")).items():
        widgets = node_at(merged, "windows", name, "widgets")
        if node_at(own, "size") and isinstance(
            widgets, Map
        ):  # its author's order is the order of painting
            ordered = entries_of(node_at(own, "widgets")) | widgets.values
            merged = nodes.with_path(
                merged, widgets._replace(values=ordered), "windows", name, "widgets"
            )
    return merged
