"""Whether something that a parent has suits a child that was written without it in mind.

Additions and the upright layout both ask `suits`, each with the keys that it depends on.
"""

from collections.abc import Iterable, Iterator, Sequence

from retro.content.skin.load.family import Family
from retro.content.skin.schema.model import LIBRARIES
from retro.content.skin.survey import every
from retro.content.yaml.nodes import (
    Map,
    Node,
    Scalar,
    deleted_in,
    entries_of,
    is_empty_section,
    is_null,
    node_at,
    without_path,
)

KeyPath = Sequence[str]
ANY = "*"
_PICTURE = ("file", "rows")
_WHOLE = ("size", "text", "active")  # of a window, a topic and a frame
# These were chosen for a wide screen.
_PLACES = (
    *(("pegs", key) for key in ("colours", "hole", "keys", "vacant")),
    ("windows", ANY, "widgets", ANY, "rect"),
)
_FIT_EVERYWHERE = ("title", "description", "palette", "phrases", "sounds", "keys", "pad", "topics")


def suits(keys: Iterable[KeyPath], children: Iterable[Map], *, minds_deletions: bool) -> bool:
    """Whether no child writes any of these keys, in itself or in one of its profiles."""
    layers = _layers(children)
    return not any(
        "include" in layer.values or _writes(layer, path, minds_deletions)
        for path in keys
        for layer in layers
    )


def addition_suits(unless: Sequence[str], children: Sequence[Map], addition: Map | None = None) -> bool:
    """It may use colours, fonts and looks by name, so a child must have deleted none.

    One without `unless` is meant for every child, and minds only the names that it uses itself.
    """
    sections = [node for layer in _layers(children) for key, node in layer.values.items() if key in LIBRARIES]
    gone = {name for section in sections for name in deleted_in(section)}
    if addition and not unless:
        gone &= {scalar.text.partition("/")[0] for scalar in every(Scalar, addition)}
    if gone or any(map(is_null, sections)):
        return False
    return suits((path.split(".") for path in unless), children, minds_deletions=True)


def unsuited_optional(paths: Sequence[str], own: Map, children: Sequence[Map]) -> list[KeyPath]:
    """Those that name something which a child has deleted, or whose name it uses for a thing of its own."""
    optional = [path.split(".") for path in paths]
    sections = (node_at(child, section) for child in children for section in (*LIBRARIES, "windows"))
    gone = {name for section in sections for name in deleted_in(section)}
    unsuited: list[KeyPath] = [
        path for path in optional if any(node_at(child, *path, key) for child in children for key in _WHOLE)
    ]
    for path in optional * 3 if gone else ():  # one that goes may take others with it
        texts = (scalar.text for scalar in every(Scalar, node_at(own, *path)))
        if path not in unsuited and any(
            text.removeprefix("open ").partition("/")[0] in gone for text in texts
        ):
            unsuited.append(path)
            gone |= {path[-1]} if len(path) == 2 else set()
    return unsuited


def upright_suits(layout: Map, children: Sequence[Map]) -> bool:
    """It must neither hide a child's own work, nor lack a place for it. Deletions hold in every layout."""
    return suits((*_paths_in(layout), *_PLACES), children, minds_deletions=False)


def every_profile_suits(children: Sequence[Map]) -> bool:
    """If not, each profile has to be tried."""
    return all(key in _FIT_EVERYWHERE for child in children for key in child.values)


def _layers(children: Iterable[Map]) -> list[Map]:
    """Each child, and each of its profiles."""
    layers = (
        layer for child in children for layer in (child, *entries_of(node_at(child, "profiles")).values())
    )
    return [layer for layer in layers if isinstance(layer, Map)]


def _writes(node: Node, path: KeyPath, minds_deletions: bool) -> bool:
    if is_null(node):
        return minds_deletions
    if not (path and isinstance(node, Map)):
        return not (path and is_empty_section(node))
    inner = (value for key, value in node.values.items() if path[0] in (key, ANY))
    return any(_writes(value, path[1:], minds_deletions) for value in inner)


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


def without_parts_of_older_pictures(family: Family, root: Map) -> Map:
    """A parent's tray does not belong to a child's pegs, nor its `words` to a child's picture."""
    for window, keys in entries_of(root.values.get("windows")).items():
        for name, widget in entries_of(node_at(keys, "widgets")).items():
            sprite = node_at(widget, "sprite")
            named = node_at(root, "sprites", sprite.text) if isinstance(sprite, Scalar) else None
            pictures = {
                "colours": [node_at(root, *path_of_pegs(root))],
                "words": [sprite, named, node_at(widget, "type")],
            }
            for key, drawn in pictures.items():
                part = node_at(widget, key)
                if part and any(
                    family.generation(part.where) > family.generation(d.where) for d in drawn if d
                ):
                    root = without_path(root, "windows", window, "widgets", name, key)
    return root
