"""Reads and makes YAML nodes without a schema, passing over whatever is malformed."""

import re
from collections.abc import Iterable

from retro.content.problems import Where
from retro.content.yaml.nodes import Items, Map, Node, Scalar, is_null, merge, node_at

Value = str | Iterable[object]


def texts(node: Node | None) -> list[str]:
    """Return the texts in a list, or a single text as a list of one."""
    items = node.items if isinstance(node, Items) else (node,)
    return [
        item.text for item in items if isinstance(item, Scalar) and not is_null(item)
    ]


def numbers(node: Node | None, key: str) -> list[int]:
    """Return the integers in the list under a map's key, skipping other items."""
    written = texts(node_at(node, key))
    return [int(text) for text in written if re.fullmatch(r"[+-]?[0-9]{1,9}", text)]


def new_node(where: Where, value: Value) -> Node:
    """Make a scalar or list node, with `where` as its file position."""
    if isinstance(value, str):
        return Scalar(where, value)
    return Items(where, tuple(Scalar(where, str(item)) for item in value))


def new_map(where: Where, **values: Value) -> Map:
    """Make a map node from keyword arguments, with `where` as its file position."""
    written = {key: new_node(where, value) for key, value in values.items()}
    return Map(where, written, dict.fromkeys(values, where))


def with_values(node: Map, **values: Value) -> Map:
    """Return a copy of a map with these keys set, replacing any existing values."""
    return merge(node, new_map(node.where, **values))


def with_defaults(node: Map, **values: Value) -> Map:
    """Return a copy of a map with these keys added, unless it already has them."""
    return merge(new_map(node.where, **values), node)
