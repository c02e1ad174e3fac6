"""The nodes of parsed YAML. Each holds untyped text, and knows its file and line."""

import re
from pathlib import Path
from typing import NamedTuple

from retro.content.problems import Where

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
_NULLS = ("null", "Null", "NULL", "~")


class Scalar(NamedTuple):
    """A single value, as the text that was written."""

    where: Where
    text: str
    bare: bool = False  # written without quotes
    after: str = ""  # the rest of its line

    @property
    def is_blank(self) -> bool:
        """Whether nothing at all was written, not even empty quotes."""
        return self.bare and not self.text


class Items(NamedTuple):
    """A list of nodes."""

    where: Where
    items: "tuple[Node, ...]"


class Map(NamedTuple):
    """A YAML mapping. `values` has each key's node, and `keys` its file position."""

    where: Where
    values: "dict[str, Node]"
    keys: dict[str, Where]

    def without(self, *names: str) -> "Map":
        """Return a copy that lacks these keys."""
        kept = {key: node for key, node in self.values.items() if key not in names}
        return Map(self.where, kept, self.keys)

    def only(self, *names: str) -> "Map":
        """Return a copy that has no keys but these."""
        others = self.values.keys() - names
        return self.without(*others)

    def with_key(self, name: str, node: "Node") -> "Map":
        """Return a copy with one key set. An existing key keeps its file and line."""
        places = {name: node.where} | self.keys
        return Map(self.where, self.values | {name: node}, places)


Node = Scalar | Items | Map


def empty(file: Path) -> Map:
    """Return a map with no keys, placed at the start of a file."""
    return Map(Where(file), {}, {})


def is_null(node: Node) -> bool:
    """Return whether a node is written as `null` or `~`, which deletes its key."""
    return isinstance(node, Scalar) and node.text in _NULLS and node.bare


def merge(under: Map, over: Map, name: str = "") -> Map:
    """Return the map `over` merged into the map `under`.

    Nested maps are merged too, and any other value in `over` replaces that in `under`.
    A null is kept, and readers treat its key as absent. `name` is the key that holds
    the two maps: under `widgets`, a widget whose `type` changes inherits only its
    position.
    """
    values = dict(under.values)
    for key, node in over.values.items():
        below = values.get(key)
        if isinstance(below, Map) and isinstance(node, Map):
            if name == "widgets" and _changes_type(below, node):
                # Its other keys suit only the old type.
                below = below.only("rect", "inside")
            values[key] = merge(below, node, key)
        elif not (isinstance(below, Map) and is_empty_section(node)):
            values[key] = node
    where = over.where if over.values else under.where
    return Map(where, values, under.keys | over.keys)


def _changes_type(under: Map, over: Map) -> bool:
    old, new = word_at(under, "type"), word_at(over, "type")
    return bool(old and new) and old != new


def without_deleted(layer: Map, deleter: Map) -> Map:
    """Return `layer` without the keys that `deleter` sets to null, at any depth."""
    values = dict(layer.values)
    for key, node in layer.values.items():
        other = deleter.values.get(key)
        if other and is_null(other):
            del values[key]
        elif isinstance(node, Map) and isinstance(other, Map):
            values[key] = without_deleted(node, other)
    return layer._replace(values=values)


def entries_of(node: Node | None) -> dict[str, Node]:
    """Return a map node's values by key, or an empty dict for any other node."""
    return node.values if isinstance(node, Map) else {}


def node_at(node: Node | None, *path: str) -> Node | None:
    """Return the node at a path of keys, or None if one of the keys is missing."""
    for key in path:
        node = entries_of(node).get(key)
    return node


def deleted_in(node: Node | None) -> set[str]:
    """Return the keys of a map that are written as null."""
    return {key for key, value in entries_of(node).items() if is_null(value)}


def without_path(root: Map, first: str, *rest: str) -> Map:
    """Return a map without the key at the end of a path."""
    if not rest:
        return root.without(first)
    inner = root.values.get(first)
    if not isinstance(inner, Map):
        return root
    return root.with_key(first, without_path(inner, *rest))


def with_path(root: Map, node: Node, first: str, *rest: str) -> Map:
    """Return a copy of `root` with `node` set at a path of keys.

    Any missing maps along the path are created.
    """
    if not rest:
        return root.with_key(first, node)
    inner = root.values.get(first)
    if not isinstance(inner, Map):
        inner = Map(node.where, {}, {})
    return root.with_key(first, with_path(inner, node, *rest))


def word_at(node: Node | None, key: str) -> str:
    """Return a key's text in lower case, or an empty string if it holds no text."""
    value = node_at(node, key)
    return value.text.lower() if isinstance(value, Scalar) else ""


def is_empty_section(node: Node) -> bool:
    """Return whether a key's value is empty, as when its lines are commented out.

    It is false for an unquoted colour such as `#fff`, although YAML reads that as a
    comment.
    """
    return (
        isinstance(node, Scalar)
        and node.is_blank
        and not re.match(r"\s*#\S", node.after)
    )
