"""Decides whether a child skin can use the layouts and pictures that it inherits."""

from collections.abc import Iterable, Iterator, Sequence

from retro.content.skin.load.family import Family
from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, Node, Scalar, entries_of, is_null, node_at

KeyPath = Sequence[str]
ANY = "*"  # in a path, stands for every key
_PICTURE_KEYS = ("file", "rows")
# A child that writes one of these has chosen it for a wide screen.
_WIDE_CHOICES = (
    ("pegs", "colours"),
    ("pegs", "hole"),
    ("pegs", "keys"),
    ("pegs", "vacant"),
    ("windows", ANY, "widgets", ANY, "rect"),
)
# The sections that move nothing, and so suit any profile.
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
    """Return whether any child skin sets one of these keys, even in a profile.

    With `or_deletes`, deleting the key counts too. A profile that includes other files
    is assumed to set every key.
    """
    layers = _layers(children)
    has_includes = any("include" in layer.values for layer in layers)
    return any(
        has_includes or _writes(layer, path, or_deletes)
        for path in keys
        for layer in layers
    )


def upright_suits(layout: Map, children: Sequence[Map]) -> bool:
    """Return whether child skins can use an inherited layout for tall screens.

    They cannot if they set a key that the layout would override, or one that they chose
    for a wide screen, such as a widget's `rect`. Keys that they delete do not matter,
    since a deletion applies to every layout.
    """
    return not writes_any(children, (*_paths_in(layout), *_WIDE_CHOICES))


def every_profile_suits(children: Sequence[Map]) -> bool:
    """Return whether child skins change only sections that work at any screen size.

    If they change others, each inherited profile must be loaded to see whether it
    works.
    """
    return all(key in _FIT_EVERYWHERE for child in children for key in child.values)


def _layers(children: Iterable[Map]) -> list[Map]:
    """Return the YAML map of each child skin, and the map of each of its profiles."""
    layers = []
    for child in children:
        profiles = entries_of(node_at(child, "profiles")).values()
        layers += [child, *(each for each in profiles if isinstance(each, Map))]
    return layers


def _writes(node: Node, path: KeyPath, or_deletes: bool) -> bool:
    """Return whether a YAML node sets the key at `path`, or replaces a parent key."""
    if is_null(node):
        return or_deletes
    if not path:
        return True
    if not isinstance(node, Map):
        return not nodes.is_empty_section(node)
    inner = (value for key, value in node.values.items() if path[0] in (key, ANY))
    return any(_writes(value, path[1:], or_deletes) for value in inner)


def _paths_in(node: Node, above: tuple[str, ...] = ()) -> Iterator[KeyPath]:
    """Yield the key path of each value in a YAML node, at any depth.

    For a sprite, both `file` and `rows` are yielded, whichever of them it has.
    """
    if not isinstance(node, Map):
        yield above
        return
    if any(key in node.values for key in _PICTURE_KEYS):
        yield from ((*above, key) for key in _PICTURE_KEYS)
    for key, inner in node.values.items():
        yield from _paths_in(inner, (*above, key))


def path_of_pegs(root: Map) -> tuple[str, ...]:
    """Return the key path at which a skin defines the sprite of its pegs."""
    name = node_at(root, "pegs", "colours")
    return ("sprites", name.text) if isinstance(name, Scalar) else ("pegs", "colours")


def without_older_trays(family: Family, root: Map) -> Map:
    """Drop a tray's inherited `colours` sprite, if a child skin redefines the pegs."""
    pegs = node_at(root, *path_of_pegs(root))
    if pegs is None:
        return root
    age_of_pegs = family.generation(pegs.where)
    for name, window in entries_of(root.values.get("windows")).items():
        for id_, widget in entries_of(node_at(window, "widgets")).items():
            pictures = node_at(widget, "colours")
            if pictures and family.generation(pictures.where) > age_of_pegs:
                path = ("windows", name, "widgets", id_, "colours")
                root = nodes.without_path(root, *path)
    return root
