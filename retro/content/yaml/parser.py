"""Builds nodes from the parser's events, so that depth and aliases are bounded before they cost anything."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import yaml

from retro.content.problems import Problems, Where, brief
from retro.content.yaml.nodes import Items, Map, Node, Scalar, empty
from retro.content.yaml.text import decode_yaml

MAX_DEPTH = 24
MAX_NODES = 50_000  # with every alias counted in full

TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_BARE_COLOUR = re.compile(r"[:,\[]\s*(#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?)\s*[,\]}]")


class Parser(yaml.BaseLoader):
    """PyYAML's Python parser, since an export cannot carry the one in C."""

    def scan_plain(self) -> yaml.ScalarToken:
        """Read text without quotes. YAML allows a ? in it anywhere, and PyYAML only outside brackets."""
        self.peek = self._peek_past_question_marks  # type: ignore[method-assign]
        token: yaml.ScalarToken = super().scan_plain()
        del self.peek
        return token

    def _peek_past_question_marks(self, index: int = 0) -> str:
        return str(self.buffer[self.pointer + index]).replace("?", "x")


def parse_bytes(data: bytes, file: Path, problems: Problems) -> Map | None:
    """Decode a file's bytes, and parse them as `parse_yaml` does."""
    return parse_yaml(decode_yaml(data), file, problems)


def parse_yaml(text: str, file: Path, problems: Problems) -> Map | None:
    if not text.isascii():  # as pasted from a web page, or saved on a Mac
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    # PyYAML refuses some tabs that YAML allows.
    lines = [_without_harmless_tabs(line.rstrip(" \t")) for line in text.split("\n")]
    if fence := next(
        (number for number, line in enumerate(lines, 1) if line.startswith("```")), None
    ):
        problems.add(
            Where(file, fence),
            "``` is a Markdown fence, and no part of YAML; delete these lines",
        )
        return None
    builder = _Builder(lines, file, problems)
    try:
        return builder.document()
    except _Refused as refusal:
        problems.add(*refusal.args)
    except yaml.MarkedYAMLError as error:
        problems.add(*_explain(error, lines, file))
    except (yaml.YAMLError, ValueError, OverflowError):
        line = next(
            (
                n
                for n, text in enumerate(lines)
                if not text.replace("\t", "").isprintable()
            ),
            0,
        )
        problems.add(
            Where(file, line + 1),
            "holds a character that YAML does not allow; is it a text file?",
        )
    return None


def _without_harmless_tabs(line: str) -> str:
    body = line.lstrip(" \t")
    keep = 0 if body.startswith("#") else len(line) - len(body)
    return line[:keep] + line[keep:].replace("\t", " ")


def _explain(
    error: yaml.MarkedYAMLError, lines: list[str], file: Path
) -> tuple[Where, str]:
    mark = error.problem_mark
    last = min(mark.line if mark else 0, len(lines) - 1)
    first = min(error.context_mark.line, last) if error.context_mark else last
    if "\t" in lines[last]:
        return Where(
            file, last + 1, lines[last].index("\t") + 1
        ), "a tab is used to indent; use spaces"
    for number in range(first, last + 1):
        if colour := _BARE_COLOUR.search(lines[number]):
            where = Where(file, number + 1, colour.start(1) + 1)
            return where, f'# starts a comment; put the colour in quotes: "{colour[1]}"'
    cause = " ".join(filter(None, (error.problem, error.context)))
    if first != last:
        cause += f" that starts on line {first + 1}"
    advice = "check the indentation and brackets, and put text with : & * ! % @ or ` in quotes"
    return Where(file, last + 1, mark.column + 1 if mark else 1), f"{cause}; {advice}"


class _Refused(Exception):
    pass


class _Builder:
    def __init__(self, lines: list[str], file: Path, problems: Problems) -> None:
        self._lines, self._file, self._problems = lines, file, problems
        self._events: Iterator[yaml.Event] = iter(())
        self._anchors: dict[
            str, tuple[Node, int, int]
        ] = {}  # with the node's size and height
        self._unused: dict[Where, str] = {}
        self._count = self._deepest = 0

    def document(self) -> Map:
        self._events = yaml.parse("\n".join(self._lines), Parser)
        root: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if isinstance(node, Scalar) and node.is_blank:
                    continue
                if root is not None:
                    raise _Refused(
                        node.where,
                        "a second document starts here; remove the --- before it",
                    )
                root = node
        for where, name in self._unused.items():
            self._problems.add(
                where, f"YAML reads &{name} as an anchor; put the text in quotes"
            )
        if root is None:
            return empty(self._file)
        if not isinstance(root, Map):
            raise _Refused(root.where, "expected lines of the form 'key: value'")
        return root

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark and isinstance(event, yaml.NodeEvent)
        where = Where(
            self._file, event.start_mark.line + 1, event.start_mark.column + 1
        )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), where, depth)
        count_before, deepest_before, self._deepest = self._count, self._deepest, 0
        self._spend(where, 1, depth)
        if tag := getattr(event, "tag", None):
            self._problems.add(
                where, f"YAML reads {brief(tag)} as a tag; put the text in quotes"
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(where, tuple(self._children(depth)))
        else:
            node = self._map(where, depth)
        if event.anchor:
            self._anchors[event.anchor] = (
                node,
                self._count - count_before,
                self._deepest - depth,
            )
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: yaml.ScalarEvent, where: Where) -> Scalar:
        end = event.end_mark
        after = (
            self._lines[end.line][end.column :][:40]
            if end and end.line < len(self._lines)
            else ""
        )
        if event.anchor:
            self._unused[where] = event.anchor
        text = event.value.encode(
            "utf-8", "replace"
        ).decode()  # an escape can spell half a character
        swallowed = not text and (
            event.anchor or event.tag
        )  # reported already, so not also as blank
        return Scalar(where, text, not (event.style or swallowed), after)

    def _alias(self, name: str, where: Where, depth: int) -> Node:
        if name not in self._anchors:
            self._problems.add(
                where,
                f"YAML reads *{name} as an alias of no anchor; put the text in quotes",
            )
            return Scalar(where, name)
        node, size, height = self._anchors[name]
        self._unused.pop(node.where, None)
        self._spend(where, size, depth + height)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _map(self, where: Where, depth: int) -> Map:
        result = Map(where, {}, {})
        shared: list[Map] = []
        children = self._children(depth)
        for key in children:
            node = next(children)
            if not isinstance(key, Scalar):
                self._problems.add(
                    key.where, "a key must be a name; put text with { or [ in quotes"
                )
            elif key.text == "<<" and isinstance(node, Map):
                shared.append(node)
            elif key.text in result.values:
                first = f"line {result.keys[key.text].line}"
                self._problems.add(
                    key.where,
                    f"'{brief(key.text)}' is given twice; the first is on {first}",
                )
            else:
                result.values[key.text], result.keys[key.text] = node, key.where
        for other in shared:
            result = Map(where, other.values | result.values, other.keys | result.keys)
        return result

    def _spend(self, where: Where, nodes: int, depth: int) -> None:
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise _Refused(where, TOO_DEEP)
        if self._count > MAX_NODES:
            raise _Refused(
                where,
                f"more than the limit of {MAX_NODES} values, with aliases expanded",
            )
