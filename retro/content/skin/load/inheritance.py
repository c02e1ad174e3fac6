"""Whether a parent's layouts and pictures suit a child that was written without them in mind."""

from collections.abc import Iterable, Iterator, Sequence

from retro.content.skin.load.family import Family
from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, Node, Scalar, entries_of, is_null, node_at

KeyPath = Sequence[str]
ANY = "*"
_PICTURE = ("file", "rows")
# These were chosen for a wide screen.
_PLACES = (
    *(("pegs", key) for key in ("colours", "hole", "keys", "vacant")),
    ("windows", ANY, "widgets", ANY, "rect"),
)
_FIT_EVERYWHERE = (
    "title",
    "description",
    "palette",
    "phrases",
    "sounds",
    "keys",
    "pad",
    "topics",
    "offers",
)


def writes_any(
    children: Iterable[Map], keys: Iterable[KeyPath], *, or_deletes: bool = False
) -> bool:
    """Whether a child writes one of these keys, in itself or in one of its profiles."""
    layers = _layers(children)
    has_includes = any("include" in layer.values for layer in layers)
    return any(
        has_includes or _writes(layer, path, or_deletes)
        for path in keys
        for layer in layers
    )


def upright_suits(layout: Map, children: Sequence[Map]) -> bool:
    """It must neither hide a child's own work, nor lack a place for it. Deletions hold in every layout."""
    return not writes_any(children, (*_paths_in(layout), *_PLACES))


def every_profile_suits(children: Sequence[Map]) -> bool:
    """If not, each profile has to be tried."""
    return all(key in _FIT_EVERYWHERE for child in children for key in child.values)


def _layers(children: Iterable[Map]) -> list[Map]:
    """Each child, and each of its profiles."""
    layers = (
        each
        for own in children
        for each in (own, *entries_of(node_at(own, "profiles")).values())
    )
    return [layer for layer in layers if isinstance(layer, Map)]


def _writes(node: Node, path: KeyPath, or_deletes: bool) -> bool:
    if is_null(node):
        return or_deletes
    if not (path and isinstance(node, Map)):
        return not (path and nodes.is_empty_section(node))
    inner = (value for key, value in node.values.items() if path[0] in (key, ANY))
    return any(_writes(value, path[1:], or_deletes) for value in inner)


def _paths_in(node: Node, above: tuple[str, ...] = ()) -> Iterator[KeyPath]:
    """Of all that it sets. A sprite's file and its rows stand for one another."""
    if not isinstance(node, Map):
        yield above
        return
    if any(key in node.values for key in _PICTURE):
        yield from ((*above, key) for key in _PICTURE)
    for key, inner in node.values.items():
        yield from _paths_in(inner, (*above, key))


def path_of_pegs(root: Map) -> tuple[str, ...]:
    """Where a skin's own picture of pegs is among its keys."""
    name = node_at(root, "pegs", "colours")
    return ("sprites", name.text) if isinstance(name, Scalar) else ("pegs", "colours")


def without_older_trays(family: Family, root: Map) -> Map:
    """Drop the pictures of a parent's tray, if a child has drawn other pegs."""
    pegs = node_at(root, *path_of_pegs(root))
    for window, keys in entries_of(root.values.get("windows")).items():
        for name, widget in entries_of(node_at(keys, "widgets")).items():
            tray = node_at(widget, "colours")
            if (
                pegs
                and tray
                and family.generation(tray.where) > family.generation(pegs.where)
            ):
                root = nodes.without_path(
                    root, "windows", window, "widgets", name, "colours"
                )
    return root
