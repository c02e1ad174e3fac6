"""Sets one value in the user's skins.yaml, and changes no other character."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from retro.content.files import write_atomically
from retro.content.problems import InputError, Problems
from retro.content.yaml.nodes import Items, Map, Node, is_null
from retro.content.yaml.parser import Parser, parse_yaml
from retro.content.yaml.text import decode_yaml, encode_yaml

_SAFE_BARE = re.compile(r"(?!(?i:null)$)\w[\w.-]*")


def set_value(file: Path, keys: Sequence[str], value: str) -> None:
    """Set the value at a path of keys. Raise InputError if others would change too.

    The file must have passed `load_config`, which bounds its depth.
    """
    original = file.read_bytes() if os.path.exists(file) else b""
    text = decode_yaml(original)
    if text and not text.endswith("\n"):
        text += "\n"
    changed = _with_value(text, _root_of(text), keys, _written(value))
    expected = _values(text, file)
    expected[tuple(key.lower() for key in keys)] = value
    if _values(changed, file) != expected:
        raise InputError(
            f"{file}: cannot set '{'.'.join(keys)}' without changing other values; "
            "edit it by hand"
        )
    write_atomically(file, encode_yaml(original, changed))


def _root_of(text: str) -> yaml.Node | None:
    """Parse a text into PyYAML's nodes, which know where they start and end."""
    # One character stands in for one, so every position holds for the real text too.
    plain = re.sub("[\t\N{NO-BREAK SPACE}]", " ", text)
    try:
        return next(yaml.compose_all(plain, Parser), None)
    except yaml.YAMLError:
        return None


def _written(text: str) -> str:
    """Spell a key or a value for YAML, in quotes if it needs them."""
    if _SAFE_BARE.fullmatch(text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    # The parser would take a plain no-break space for a pasted one.
    return quoted.replace("\N{NO-BREAK SPACE}", "\\u00a0")


def _with_value(
    text: str, node: yaml.Node | None, keys: Sequence[str], value: str
) -> str:
    """Return the text with a value set at a path of keys below this node."""
    if not isinstance(node, yaml.MappingNode):
        document_end = re.search(r"^\.\.\.", text, re.MULTILINE)
        end = document_end.start() if document_end else len(text)
        return text[:end] + _block(keys, value, 0) + text[end:]
    for key, child in node.value:
        if str(key.value).lower() != keys[0].lower():
            continue
        if len(keys) > 1 and isinstance(child, yaml.MappingNode):
            return _with_value(text, child, keys[1:], value)
        return _with_node_replaced(text, child, _flow(keys[1:], value))
    return _with_key_added(text, node, keys, value)


def _with_node_replaced(text: str, node: yaml.Node, new: str) -> str:
    start, end = node.start_mark.index, node.end_mark.index
    # A key that had no value has no space after its colon.
    space = " " if start == end else ""
    return text[:start] + space + new + text[end:]


def _with_key_added(
    text: str, node: yaml.MappingNode, keys: Sequence[str], value: str
) -> str:
    """Add a key to a map: first if that is in braces, and otherwise last."""
    if node.flow_style:
        start = text.index("{", node.start_mark.index) + 1
        entry = _flow(keys, value)[1:-1]
        comma = ", " if node.value else ""
        return text[:start] + entry + comma + text[start:]
    last = _last_value(node)
    end = text.index("\n", max(0, last.end_mark.index - 1)) + 1
    first_key, _ = node.value[0]
    return text[:end] + _block(keys, value, first_key.start_mark.column) + text[end:]


def _last_value(node: yaml.Node) -> yaml.Node:
    """Return the last value of a block, whose own end lies past any later comments."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return node


def _block(keys: Sequence[str], value: str, indent: int) -> str:
    """Spell nested keys and their value on indented lines."""
    start = f"{' ' * indent}{_written(keys[0])}:"
    if len(keys) == 1:
        return f"{start} {value}\n"
    return f"{start}\n{_block(keys[1:], value, indent + 2)}"


def _flow(keys: Sequence[str], value: str) -> str:
    """Spell nested keys and their value in braces."""
    if not keys:
        return value
    return f"{{{_written(keys[0])}: {_flow(keys[1:], value)}}}"


def _values(text: str, file: Path) -> dict[tuple[str, ...], str]:
    """Map the path of every written value to its text, so an edit can be checked."""
    found: dict[tuple[str, ...], str] = {}

    def collect(path: tuple[str, ...], node: Node) -> None:
        if isinstance(node, Map):
            for key, child in node.values.items():
                collect((*path, key.lower()), child)
        elif isinstance(node, Items):
            for index, child in enumerate(node.items):
                collect((*path, str(index)), child)
        elif not (node.is_blank or is_null(node)):
            found[path] = node.text

    root = parse_yaml(text, file, Problems())
    if root:
        collect((), root)
    return found
