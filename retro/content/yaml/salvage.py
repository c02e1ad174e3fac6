"""Keeps what is good in a YAML file that has a mistake."""

from pathlib import Path

from retro.content.files import read_limited
from retro.content.problems import Problems, Where
from retro.content.yaml.files import MAX_BYTES
from retro.content.yaml.nodes import Items, Map, Node, empty
from retro.content.yaml.parser import parse_yaml
from retro.content.yaml.text import decode_yaml

MOST_TRIES = 60
LINES_BACK = 3  # a bracket or a quote that is not closed is noticed some lines later


def readable_part(file: Path) -> Map:
    """Parse a broken YAML file, by dropping the lines that cause syntax errors."""
    try:
        lines = decode_yaml(read_limited(file, MAX_BYTES)).splitlines()
    except (OSError, ValueError):
        return empty(file)
    for _ in range(MOST_TRIES):
        root, line = _parsed(lines, file)
        if root is not None:
            return root
        written = [number for number, text in enumerate(lines[:line]) if text.strip()]
        if not written:
            break
        suspects = written[: -LINES_BACK - 1 : -1]
        shorter = [[*lines[:number], "", *lines[number + 1 :]] for number in suspects]
        lines = max(shorter, key=lambda each: _parsed(each, file)[1])
    return empty(file)


def _parsed(lines: list[str], file: Path) -> tuple[Map | None, int]:
    """Parse lines, and return the top-level map or None, and how far parsing got.

    That is the line number of the error, or a number past the end if there is none.
    """
    problems = Problems()
    root = parse_yaml("\n".join(lines), file, problems)
    if root is not None:
        return root, len(lines) + 2
    *_, (where, _) = problems
    return None, where.line


def without_places(root: Map, places: set[Where]) -> Map:
    """Return a map without the keys and list items at these file positions.

    Where nested nodes share a position, only the innermost is removed.
    """
    values = {}
    for key, node in root.values.items():
        kept = _kept(node, places)
        if kept is not None and root.keys[key] not in places:
            values[key] = kept
    return root._replace(values=values)


def _kept(node: Node, places: set[Where]) -> Node | None:
    kept = node
    if isinstance(node, Map):
        kept = without_places(node, places)
    elif isinstance(node, Items):
        items = (_kept(item, places) for item in node.items)
        kept = node._replace(items=tuple(item for item in items if item is not None))
    # A map without brackets has the same place as its first key.
    return None if kept == node and node.where in places else kept
