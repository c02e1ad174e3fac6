"""Whether a parent's layouts and pictures suit a child that was not made for them."""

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
    """Return whether a child writes one of these keys, in itself or in a profile.

    A profile that includes files may write anything.
    """
    layers = _layers(children)
    has_includes = any("include" in layer.values for layer in layers)
    return any(
        has_includes or _writes(layer, path, or_deletes)
        for path in keys
        for layer in layers
    )


def upright_suits(layout: Map, children: Sequence[Map]) -> bool:
    """Return whether an upright layout neither hides nor misplaces the children's work.

    Their deletions hold in every layout, and so do not count.
    """
    return not writes_any(children, (*_paths_in(layout), *_WIDE_CHOICES))


def every_profile_suits(children: Sequence[Map]) -> bool:
    """Return whether these children suit any profile. If not, each has to be tried."""
    return all(key in _FIT_EVERYWHERE for child in children for key in child.values)


def _layers(children: Iterable[Map]) -> list[Map]:
    """Return each child, and each of its profiles."""
    layers = []
    for child in children:
        profiles = entries_of(node_at(child, "profiles")).values()
        layers += [child, *(each for each in profiles if isinstance(each, Map))]
    return layers


def _writes(node: Node, path: KeyPath, or_deletes: bool) -> bool:
    """Return whether a node sets the key at this path, or replaces one above it."""
    if is_null(node):
        return or_deletes
    if not path:
        return True
    if not isinstance(node, Map):
        return not nodes.is_empty_section(node)
    inner = (value for key, value in node.values.items() if path[0] in (key, ANY))
    return any(_writes(value, path[1:], or_deletes) for value in inner)


def _paths_in(node: Node, above: tuple[str, ...] = ()) -> Iterator[KeyPath]:
    """Yield the path of each value. A sprite yields both `file` and `rows`."""
    if not isinstance(node, Map):
        yield above
        return
    if any(key in node.values for key in _PICTURE_KEYS):
        yield from ((*above, key) for key in _PICTURE_KEYS)
    for key, inner in node.values.items():
        yield from _paths_in(inner, (*above, key))


def path_of_pegs(root: Map) -> tuple[str, ...]:
    """Return where the picture of the pegs is among a skin's keys."""
    name = node_at(root, "pegs", "colours")
    return ("sprites", name.text) if isinstance(name, Scalar) else ("pegs", "colours")


def without_older_trays(family: Family, root: Map) -> Map:
    """Drop the pictures of a parent's tray, if a child has drawn other pegs."""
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
