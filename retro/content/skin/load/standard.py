"""Adds fallbacks to a skin: the looks in plain.yaml, and the standard dialogs."""

from collections.abc import Callable

from retro.content.skin.catalogue import PLAIN
from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, Scalar, entries_of, is_null, merge, node_at

PEGS_SPRITE = "pegs"  # a sprite of this name takes the place of the plain pegs
# What a skin must have written, to do without the plain looks.
_PARTS = {
    "theme": ("pen", "button", "focus", "banner", "list", "scrollbar", "message"),
    "pegs": ("colours", "keys", "hole", "symbol_pen", "symbol_edge"),
    "game": ("pointers",),
}


def with_plain_looks(root: Map, read_plain: Callable[[], Map]) -> Map:
    """Fill in the looks that a skin lacks from plain.yaml.

    The callback `read_plain` reads that file, and is called only if it is needed.
    """
    parts = (
        node_at(root, section, key) for section, keys in _PARTS.items() for key in keys
    )
    if all(part and not is_null(part) for part in parts):
        return root
    absent_screens = [
        name for name in ("game", "desktop") if not entries_of(root.values.get(name))
    ]
    return _filled(root, read_plain().without(*absent_screens), depth=2)


def _filled(own: Map, plain: Map, depth: int) -> Map:
    """Return `own` with its missing keys added from `plain`, `depth` levels down.

    The keys of a sprite or a font are never mixed: it comes whole from one of the two.
    """
    values = dict(own.values)
    for key, node in plain.values.items():
        written = values.get(key)
        if written is None or is_null(written) or nodes.is_empty_section(written):
            values[key] = node
        elif isinstance(written, Map) and isinstance(node, Map):
            is_asset = "file" in node.values
            if depth > 0 and not is_asset:
                values[key] = _filled(written, node, depth - 1)
    return Map(own.where, values, plain.keys | own.keys)


def with_own_pegs(root: Map) -> Map | None:
    """Return a skin's keys with its sprite `pegs` used in place of the fallback pegs.

    Return None if it has no such sprite, or does not use the pegs of plain.yaml.
    """
    sprite = node_at(root, "sprites", PEGS_SPRITE)
    pegs = root.values.get("pegs")
    colours = node_at(pegs, "colours")
    if sprite is None or is_null(sprite) or not isinstance(pegs, Map):
        return None
    if colours is None or colours.where.file != PLAIN:
        return None
    pegs = pegs.with_key("colours", Scalar(sprite.where, PEGS_SPRITE))
    return root.with_key("pegs", pegs._replace(where=sprite.where))


def with_standard_dialogs(root: Map, standard: Map) -> Map:
    """Merge a skin's keys over those of the standard dialogs.

    The standard help topics are used only if the skin has none.
    """
    if entries_of(root.values.get("topics")):
        standard = standard.without("topics")
    merged = merge(standard, root)
    for name, own in entries_of(root.values.get("windows")).items():
        path = ("windows", name, "widgets")
        widgets = node_at(merged, *path)
        if node_at(own, "size") and isinstance(widgets, Map):
            # Its author's order is the order of painting.
            ordered = entries_of(node_at(own, "widgets")) | widgets.values
            merged = nodes.with_path(merged, widgets._replace(values=ordered), *path)
    return merged
