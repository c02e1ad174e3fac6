"""YAML as a tree of untyped text, in which every node knows its place."""

import re
from pathlib import Path
from typing import NamedTuple

from retro.content.problems import Where

_NULLS = ("null", "Null", "NULL", "~")


class Scalar(NamedTuple):
    where: Where
    text: str
    bare: bool = False  # written without quotes
    after: str = ""  # the rest of its line

    @property
    def is_blank(self) -> bool:
        return self.bare and not self.text


class Items(NamedTuple):
    where: Where
    items: "tuple[Node, ...]"


class Map(NamedTuple):
    where: Where
    values: "dict[str, Node]"
    keys: dict[str, Where]

    def without(self, *names: str) -> "Map":
        kept = {key: node for key, node in self.values.items() if key not in names}
        return Map(self.where, kept, self.keys)

    def only(self, *names: str) -> "Map":
        return self.without(*self.values.keys() - names)

    def with_key(self, name: str, node: "Node") -> "Map":
        return Map(
            self.where, self.values | {name: node}, {name: node.where} | self.keys
        )


Node = Scalar | Items | Map


def empty(file: Path) -> Map:
    return Map(Where(file), {}, {})


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text in _NULLS and node.bare


def merge(under: Map, over: Map, name: str = "") -> Map:
    """Maps merge and all else replaces. A written null stays, to be read as 'absent'. `name` is their key."""
    values = dict(under.values)
    for key, node in over.values.items():
        below = values.get(key)
        if isinstance(below, Map) and isinstance(node, Map):
            if name == "widgets" and _changes_type(below, node):
                below = below.only("rect", "inside")  # its other keys suit the old type
            values[key] = merge(below, node, key)
        elif not (isinstance(below, Map) and is_empty_section(node)):
            values[key] = node
    return Map(
        over.where if over.values else under.where, values, under.keys | over.keys
    )


def _changes_type(under: Map, over: Map) -> bool:
    old, new = word_at(under, "type"), word_at(over, "type")
    return bool(old and new) and old != new


def without_deleted(layer: Map, deleter: Map) -> Map:
    """Drop all that `deleter` has written as null."""
    values = dict(layer.values)
    for key, node in layer.values.items():
        other = deleter.values.get(key)
        if other and is_null(other):
            del values[key]
        elif isinstance(node, Map) and isinstance(other, Map):
            values[key] = without_deleted(node, other)
    return layer._replace(values=values)


def entries_of(node: Node | None) -> dict[str, Node]:
    return node.values if isinstance(node, Map) else {}


def node_at(node: Node | None, *path: str) -> Node | None:
    for key in path:
        node = entries_of(node).get(key)
    return node


def deleted_in(node: Node | None) -> set[str]:
    """The keys that are written as null."""
    return {key for key, value in entries_of(node).items() if is_null(value)}


def without_path(root: Map, first: str, *rest: str) -> Map:
    if not rest:
        return root.without(first)
    inner = root.values.get(first)
    return (
        root.with_key(first, without_path(inner, *rest))
        if isinstance(inner, Map)
        else root
    )


def with_path(root: Map, node: Node, first: str, *rest: str) -> Map:
    """Set a key below the root, and make the maps that lead to it."""
    inner = root.values.get(first)
    below = inner if isinstance(inner, Map) else Map(node.where, {}, {})
    return root.with_key(first, with_path(below, node, *rest) if rest else node)


def word_at(node: Node | None, key: str) -> str:
    """In lower case. It is empty unless the key holds text."""
    value = node_at(node, key)
    return value.text.lower() if isinstance(value, Scalar) else ""


def is_empty_section(node: Node) -> bool:
    """A key with nothing under it, as when all its lines are commented out."""
    return (
        isinstance(node, Scalar)
        and node.is_blank
        and not re.match(r"\s*#\S", node.after)
    )
