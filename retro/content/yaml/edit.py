"""Sets or removes values in the user's skins.yaml, and leaves the rest as written."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from retro.content.files import write_atomically
from retro.content.problems import InputError, Problems
from retro.content.yaml.nodes import Items, Map, Node, is_null
from retro.content.yaml.parser import Parser, parse_yaml
from retro.content.yaml.text import decode_yaml, encode_yaml

_SAFE_BARE = re.compile(r"(?!(?i:null)$)\w[\w.-]*")


def set_value(file: Path, keys: Sequence[str], value: str) -> None:
    """Set the value at a path of keys in a YAML file.

    Raise InputError if the edit would change other values too.
    """
    change_values(file, {tuple(keys): value})


def change_values(file: Path, changes: Mapping[tuple[str, ...], str | None]) -> None:
    """Edit a YAML file. `changes` maps key paths to new values, or to None to remove.

    Raise InputError, and write nothing, if other values would change too. The file must
    have passed `load_config`, which limits its depth.
    """
    original = file.read_bytes() if os.path.exists(file) else b""
    text = decode_yaml(original)
    if text and not text.endswith("\n"):
        text += "\n"
    changed = text
    for keys, value in changes.items():
        changed = _with_change(changed, file, keys, value)
    if changed != text:
        write_atomically(file, encode_yaml(original, changed))


def _with_change(text: str, file: Path, keys: Sequence[str], value: str | None) -> str:
    """Return YAML text with one value set, or removed if `value` is None.

    Raise InputError if the edit would change any other value.
    """
    expected = _values(text, file)
    path = tuple(key.lower() for key in keys)
    if value is not None:
        expected[path] = value
        changed = _with_value(text, _root_of(text), keys, _written(value))
    elif path in expected:
        del expected[path]
        changed = _without_value(text, _root_of(text), path)
    else:
        return text
    if _values(changed, file) != expected:
        raise InputError(
            f"{file}: cannot set '{'.'.join(keys)}' without changing other values; "
            "edit it by hand"
        )
    return changed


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


def _without_value(text: str, node: yaml.Node | None, path: Sequence[str]) -> str:
    """Return YAML text with the value at `path` removed.

    Parent keys that this would leave empty are removed too.
    """
    if not isinstance(node, yaml.MappingNode):
        return text
    for key, child in node.value:
        if str(key.value).lower() != path[0]:
            continue
        if not _holds_only(child, path[1:]):
            return _without_value(text, child, path[1:])
        if node.flow_style:
            return _without_flow_entry(text, key, child)
        return _without_block_entry(text, key, child)
    return text


def _holds_only(node: yaml.Node, path: Sequence[str]) -> bool:
    """Return whether a node has nothing in it but the value at this path."""
    if not path:
        return True
    if not isinstance(node, yaml.MappingNode) or len(node.value) != 1:
        return False
    _, child = node.value[0]
    return _holds_only(child, path[1:])


def _without_flow_entry(text: str, key: yaml.Node, value: yaml.Node) -> str:
    """Return YAML text with one entry of a `{...}` map removed, and its comma too."""
    before = text[: key.start_mark.index]
    after = text[value.end_mark.index :]
    if comma := re.match(r"\s*, *", after):
        return before + after[comma.end() :]
    return re.sub(r", *\Z", "", before) + after


def _without_block_entry(text: str, key: yaml.Node, value: yaml.Node) -> str:
    """Return YAML text with an entry's lines removed, except for comment lines."""
    start = text.rfind("\n", 0, key.start_mark.index) + 1
    end = _end_of_line(text, _last_value(value))
    comments = re.findall(r"^[ \t]*#.*\n", text[start:end], re.MULTILINE)
    return text[:start] + "".join(comments) + text[end:]


def _end_of_line(text: str, node: yaml.Node) -> int:
    """Return the index in `text` of the start of the line after a node."""
    return text.index("\n", max(0, node.end_mark.index - 1)) + 1


def _with_node_replaced(text: str, node: yaml.Node, new: str) -> str:
    start, end = node.start_mark.index, node.end_mark.index
    # A key that had no value has no space after its colon.
    space = " " if start == end else ""
    return text[:start] + space + new + text[end:]


def _with_key_added(
    text: str, node: yaml.MappingNode, keys: Sequence[str], value: str
) -> str:
    """Return YAML text with a key added to a map.

    The key goes first in a `{...}` map, and last in an indented one.
    """
    if node.flow_style:
        start = text.index("{", node.start_mark.index) + 1
        entry = _flow(keys, value)[1:-1]
        comma = ", " if node.value else ""
        return text[:start] + entry + comma + text[start:]
    end = _end_of_line(text, _last_value(node))
    first_key, _ = node.value[0]
    return text[:end] + _block(keys, value, first_key.start_mark.column) + text[end:]


def _last_value(node: yaml.Node) -> yaml.Node:
    """Return the last, most deeply nested value of an indented map or list.

    It shows where the block really ends. PyYAML's end mark for the block lies after any
    comments that follow.
    """
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return node


def _block(keys: Sequence[str], value: str, indent: int) -> str:
    """Format nested keys and their value as indented YAML lines."""
    start = f"{' ' * indent}{_written(keys[0])}:"
    if len(keys) == 1:
        return f"{start} {value}\n"
    return f"{start}\n{_block(keys[1:], value, indent + 2)}"


def _flow(keys: Sequence[str], value: str) -> str:
    """Format nested keys and their value as YAML in braces: `{a: {b: value}}`."""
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
