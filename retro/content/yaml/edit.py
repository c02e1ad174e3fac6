"""Sets one value in the user's skins.yaml, and leaves every other character as it is."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from retro.content.files import write_atomically
from retro.content.problems import InputError, Problems
from retro.content.yaml.nodes import Map, Node, Scalar, is_null
from retro.content.yaml.parser import Parser, parse_yaml
from retro.content.yaml.text import decode_yaml, encode_yaml

_SAFE_BARE = re.compile(r"(?!(?i:null)$)\w[\w.-]*")


def set_value(file: Path, keys: Sequence[str], value: str) -> None:
    """The file must have passed `load_config`, which bounds its depth."""
    original = file.read_bytes() if os.path.exists(file) else b""
    text = decode_yaml(original)
    if text and not text.endswith("\n"):
        text += "\n"
    try:
        # One character stands in for one, so every position holds for the real text too.
        root = next(
            yaml.compose_all(re.sub("[\t\N{NO-BREAK SPACE}]", " ", text), Parser), None
        )
    except yaml.YAMLError:
        root = None
    changed = _set(text, root, keys, _written(value))
    if _values(changed, file) != _values(text, file) | {
        tuple(key.lower() for key in keys): value
    }:
        name = ".".join(keys)
        raise InputError(
            f"{file}: cannot set '{name}' without changing other values; edit it by hand"
        )
    write_atomically(file, encode_yaml(original, changed))


def _written(text: str) -> str:
    """The reader takes a plain no-break space for a pasted one, so a real one is escaped."""
    quoted = json.dumps(text, ensure_ascii=False).replace(
        "\N{NO-BREAK SPACE}", "\\u00a0"
    )
    return text if _SAFE_BARE.fullmatch(text) else quoted


def _set(text: str, node: yaml.Node | None, keys: Sequence[str], value: str) -> str:
    if not isinstance(node, yaml.MappingNode):
        end = (
            found.start()
            if (found := re.search(r"^\.\.\.", text, re.MULTILINE))
            else len(text)
        )
        return text[:end] + _block(keys, value, 0) + text[end:]
    for key, child in node.value:
        if str(key.value).lower() != keys[0].lower():
            continue
        if len(keys) > 1 and isinstance(child, yaml.MappingNode):
            return _set(text, child, keys[1:], value)
        start, end = int(child.start_mark.index), int(child.end_mark.index)
        space = " " if start == end else ""  # the key had no value
        return text[:start] + space + _flow(keys[1:], value) + text[end:]
    if node.flow_style:
        start = text.index("{", node.start_mark.index) + 1
        comma = ", " if node.value else ""
        return text[:start] + _flow(keys, value)[1:-1] + comma + text[start:]
    last: yaml.Node = node
    while isinstance(last, yaml.CollectionNode) and not last.flow_style:
        last = (
            last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
        )
    end = text.index("\n", max(0, last.end_mark.index - 1)) + 1
    return (
        text[:end]
        + _block(keys, value, node.value[0][0].start_mark.column)
        + text[end:]
    )


def _block(keys: Sequence[str], value: str, indent: int) -> str:
    rest = f"\n{_block(keys[1:], value, indent + 2)}" if keys[1:] else f" {value}\n"
    return f"{' ' * indent}{_written(keys[0])}:{rest}"


def _flow(keys: Sequence[str], value: str) -> str:
    return f"{{{_written(keys[0])}: {_flow(keys[1:], value)}}}" if keys else value


def _values(text: str, file: Path) -> dict[tuple[str, ...], str]:
    """Every written value by its path, to prove that an edit did what it should and no more."""
    found: dict[tuple[str, ...], str] = {}
    root = parse_yaml(text, file, Problems())
    pending: list[tuple[tuple[str, ...], Node]] = [((), root)] if root else []
    for path, node in pending:
        if not isinstance(node, Scalar):
            children = (
                node.values.items() if isinstance(node, Map) else enumerate(node.items)
            )
            pending += [((*path, str(key).lower()), child) for key, child in children]
        elif not (node.is_blank or is_null(node)):
            found[path] = node.text
    return found
