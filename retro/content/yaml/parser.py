"""Parses YAML into nodes, and explains its errors.

The nodes are built from PyYAML's events. This lets the limits on depth and on alias
expansion stop a file before it has used much time or memory.
"""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from retro.content.problems import Problem, Problems, Where, brief
from retro.content.yaml.nodes import NO_BREAK_SPACE, Items, Map, Node, Scalar, empty
from retro.content.yaml.text import decode_yaml

MAX_DEPTH = 24
MAX_NODES = 50_000  # with every alias counted in full

TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_TOO_MANY = f"more than the limit of {MAX_NODES} values, with aliases expanded"
_USE_QUOTES = "put the text in quotes"
_SYNTAX_ADVICE = (
    "check the indentation and brackets, and put text with : & * ! % @ or ` in quotes"
)
_BARE_COLOUR = re.compile(r"[:,\[]\s*(#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?)\s*[,\]}]")
# A no-break space that joins nothing: it is beside a space, or a help table's bar.
_LOOSE_NO_BREAK = re.compile(r"(?<![^\s|])\xa0|\xa0(?![^\s|])")


class Parser(yaml.BaseLoader):
    """PyYAML's pure Python parser, adapted to no-break spaces and question marks.

    The C parser is not used, since a web export cannot include it.
    """

    def __init__(self, text: str) -> None:
        # To the syntax, a no-break space is a space.
        super().__init__(text.replace(NO_BREAK_SPACE, " "))
        self._as_written = text

    def prefix(self, length: int = 1) -> str:
        """Return the next `length` characters, with no-break spaces as written.

        PyYAML calls this to get the text of a value.
        """
        return self._as_written[self.index : self.index + length]

    def scan_plain(self) -> yaml.ScalarToken:
        """Scan an unquoted value, and allow question marks anywhere in it.

        YAML allows that, but PyYAML itself rejects them inside brackets or braces.
        """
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
    """Return the top-level map of YAML text, or None if it cannot be parsed.

    Any problems are added to `problems`.
    """
    lines = _tidy_lines(text)
    try:
        _refuse_fences(lines, file)
        return _Builder(lines, file, problems).document()
    except _Refused as refusal:
        problems.add(*refusal.args)
    except yaml.MarkedYAMLError as error:
        problems.add(*_explain(error, lines, file))
    except (yaml.YAMLError, ValueError, OverflowError):
        problems.add(
            Where(file, _first_unprintable_line(lines)),
            "holds a character that YAML does not allow; is it a text file?",
        )
    return None


class _Refused(Exception):
    """A problem that ends the parsing. Its arguments are the place and the cause."""


def _tidy_lines(text: str) -> list[str]:
    """Split a text into lines, and mend what pasting or an editor has done to them."""
    # A Mac stores accents apart.
    lines = unicodedata.normalize("NFC", text).split("\n")
    if NO_BREAK_SPACE in text:
        lines = [_without_pasted_spaces(line) for line in lines]
    return [_without_harmless_tabs(line.rstrip(" \t")) for line in lines]


def _without_pasted_spaces(line: str) -> str:
    """Turn no-break spaces that seem pasted from a web page into plain spaces.

    Web pages use them either for every space, or to keep several spaces in a row.
    """
    if " " not in line.strip():
        return line.replace(NO_BREAK_SPACE, " ")
    return _LOOSE_NO_BREAK.sub(" ", line)


def _without_harmless_tabs(line: str) -> str:
    """Replace a line's tabs with spaces, except for tabs that indent its content.

    YAML allows such tabs, but PyYAML rejects some of them.
    """
    body = line.lstrip(" \t")
    indent = 0 if body.startswith("#") else len(line) - len(body)
    return line[:indent] + line[indent:].replace("\t", " ")


def _refuse_fences(lines: list[str], file: Path) -> None:
    for number, line in enumerate(lines, 1):
        if line.startswith("```"):
            cause = "``` is a Markdown fence, and no part of YAML; delete these lines"
            raise _Refused(Where(file, number), cause)


def _first_unprintable_line(lines: list[str]) -> int:
    """Return the number of the first line with an unprintable character, or else 1."""
    for number, line in enumerate(lines, 1):
        if not line.replace("\t", "").isprintable():
            return number
    return 1


def _explain(error: yaml.MarkedYAMLError, lines: list[str], file: Path) -> Problem:
    """Turn PyYAML's error into a place and a likely cause."""
    mark = error.problem_mark
    last = min(mark.line if mark else 0, len(lines) - 1)
    first = min(error.context_mark.line, last) if error.context_mark else last
    if "\t" in lines[last]:
        where = Where(file, last + 1, lines[last].index("\t") + 1)
        return where, "a tab is used to indent; use spaces"
    for number in range(first, last + 1):
        if colour := _BARE_COLOUR.search(lines[number]):
            where = Where(file, number + 1, colour.start(1) + 1)
            return where, f'# starts a comment; put the colour in quotes: "{colour[1]}"'
    cause = " ".join(filter(None, (error.problem, error.context)))
    if first != last:
        cause += f" that starts on line {first + 1}"
    where = Where(file, last + 1, mark.column + 1 if mark else 1)
    return where, f"{cause}; {_SYNTAX_ADVICE}"


class _Anchored(NamedTuple):
    """A node that an alias can repeat, with its count of nodes and its depth."""

    node: Node
    size: int
    height: int


class _Builder:
    """Builds one file's nodes from PyYAML's events, with limits on size and depth."""

    def __init__(self, lines: list[str], file: Path, problems: Problems) -> None:
        self._lines = lines
        self._file = file
        self._problems = problems
        self._events: Iterator[yaml.Event] = yaml.parse("\n".join(lines), Parser)
        self._anchors: dict[str, _Anchored] = {}
        self._unused_anchors: dict[Where, str] = {}
        self._count = 0
        self._deepest = 0

    def document(self) -> Map:
        """Build the top map. Raise _Refused, or one of PyYAML's errors."""
        root = self._root()
        for where, name in self._unused_anchors.items():
            self._problems.add(where, f"YAML reads &{name} as an anchor; {_USE_QUOTES}")
        if root is None:
            return empty(self._file)
        if not isinstance(root, Map):
            raise _Refused(root.where, "expected lines of the form 'key: value'")
        return root

    def _root(self) -> Node | None:
        """Return the root node of the file's only non-blank YAML document, or None."""
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 1)
            if isinstance(node, Scalar) and node.is_blank:
                continue
            if root is not None:
                cause = "a second document starts here; remove the --- before it"
                raise _Refused(node.where, cause)
            root = node
        return root

    def _node(self, event: yaml.Event, depth: int) -> Node:
        """Build the node that starts with this event, and record any anchor it has."""
        assert event.start_mark
        assert isinstance(event, yaml.NodeEvent)
        start = event.start_mark
        where = Where(self._file, start.line + 1, start.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), where, depth)
        count_before = self._count
        deepest_before = self._deepest
        self._deepest = 0
        self._spend(where, 1, depth)
        if tag := getattr(event, "tag", None):
            cause = f"YAML reads {brief(tag)} as a tag; {_USE_QUOTES}"
            self._problems.add(where, cause)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(where, tuple(self._children(depth)))
        else:
            node = self._map(where, depth)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                node, size=self._count - count_before, height=self._deepest - depth
            )
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: yaml.ScalarEvent, where: Where) -> Scalar:
        end = event.end_mark
        after = ""
        if end and end.line < len(self._lines):
            after = self._lines[end.line][end.column : end.column + 40]
        if event.anchor:
            self._unused_anchors[where] = event.anchor
        # An escape can spell half a character.
        text = event.value.encode("utf-8", "replace").decode()
        # Text that was taken for an anchor or a tag is not also reported as blank.
        is_swallowed = not text and bool(event.anchor or event.tag)
        is_bare = not (event.style or is_swallowed)
        return Scalar(where, text, is_bare, after)

    def _alias(self, name: str, where: Where, depth: int) -> Node:
        if name not in self._anchors:
            cause = f"YAML reads *{name} as an alias of no anchor; {_USE_QUOTES}"
            self._problems.add(where, cause)
            return Scalar(where, name)
        node, size, height = self._anchors[name]
        self._unused_anchors.pop(node.where, None)
        self._spend(where, size, depth + height)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        """Yield a list's items, or a map's keys and values by turns."""
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _map(self, where: Where, depth: int) -> Map:
        values: dict[str, Node] = {}
        keys: dict[str, Where] = {}
        merged_in: list[Map] = []
        children = self._children(depth)
        for key in children:
            node = next(children)
            if not isinstance(key, Scalar):
                cause = "a key must be a name; put text with { or [ in quotes"
                self._problems.add(key.where, cause)
                continue
            if NO_BREAK_SPACE in self._lines[key.where.line - 1]:
                # A key keeps a no-break space only if it is written as an escape.
                key = key._replace(text=key.text.replace(NO_BREAK_SPACE, " "))
            if key.text == "<<" and isinstance(node, Map):
                merged_in.append(node)
            elif key.text in values:
                first = f"line {keys[key.text].line}"
                cause = f"'{brief(key.text)}' is given twice; the first is on {first}"
                self._problems.add(key.where, cause)
            else:
                values[key.text] = node
                keys[key.text] = key.where
        for other in merged_in:
            values = other.values | values
            keys = other.keys | keys
        return Map(where, values, keys)

    def _spend(self, where: Where, nodes: int, depth: int) -> None:
        """Add to the count of nodes. Raise _Refused past the size or depth limit."""
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise _Refused(where, TOO_DEEP)
        if self._count > MAX_NODES:
            raise _Refused(where, _TOO_MANY)
