"""Types YAML nodes by the annotations of NamedTuples, so that each record is its own schema."""

import re
from collections.abc import Callable
from enum import EnumType
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)

from retro.content.problems import Problems, brief, unknown
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    deleted_in,
    is_empty_section,
)

MAX_ENTRIES = 256
MAX_TEXT = 20_000

T = TypeVar("T")
Convert = Callable[[Node], Any]
_TRUTH = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
}
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,18}\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")


class Between(NamedTuple):
    low: float
    high: float


class Invalid(Exception):
    """A value is unusable, and the reason has been reported."""


class Reader:
    """Reports each problem and reads on: a bad optional value takes its default, a bad entry is dropped."""

    shared_keys: tuple[
        str, ...
    ] = ()  # that every record of a union may have, and that are read elsewhere

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.converters: dict[object, Convert] = {
            str: self.text,
            bool: self._truth,
            Map: self.mapping,
        }

    def read(self, kind: Any, node: Node) -> Any:
        convert = self.converters.get(kind)  # once, since hashing an annotation is slow
        if convert is None:
            convert = self.converters[kind] = self._converter(kind)
        return convert(node)

    def attempt(self, kind: Any, node: Node | None, fallback: T) -> T:
        try:
            return fallback if node is None else cast(T, self.read(kind, node))
        except Invalid:
            return fallback

    def refuse(self, node: Node, cause: str) -> Invalid:
        self.problems.add(node.where, cause)
        return Invalid()

    def scalar(self, node: Node, wanted: str) -> str:
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Items) else "keys"
            raise self.refuse(
                node,
                f"expected {wanted}, found {found}; text with {{ [ or : needs quotes",
            )
        if node.is_blank:
            if comment := re.match(r"\s*(#\S+)", node.after):
                raise self.refuse(
                    node, f'# starts a comment; put the value in quotes: "{comment[1]}"'
                )
            raise self.refuse(
                node, f"expected {wanted}, found nothing; write null to delete a key"
            )
        return node.text

    def text(self, node: Node) -> str:
        text = self.scalar(node, "text")
        if isinstance(node, Scalar) and node.bare and re.match(r" #[0-9]", node.after):
            raise self.refuse(
                node, "# starts a comment, which cuts this text short; put it in quotes"
            )
        if len(text) > MAX_TEXT:
            raise self.refuse(node, f"longer than the limit of {MAX_TEXT} characters")
        return text

    def parsed(self, parse: Callable[[str], T], node: Node) -> T:
        """Read text with a function that raises ValueError."""
        try:
            return parse(self.text(node))
        except ValueError as error:
            raise self.refuse(node, str(error)) from error

    def mapping(self, node: Node) -> Map:
        if is_empty_section(node):
            return Map(node.where, {}, {})
        if not isinstance(node, Map):
            raise self.refuse(node, "expected keys with values, such as {key: value}")
        if len(node.values) > MAX_ENTRIES:
            raise self.refuse(node, f"more than the limit of {MAX_ENTRIES} entries")
        deleted = deleted_in(node)
        return node.without(*deleted) if deleted else node

    def record(
        self, kind: type[T], node: Node, also: tuple[str, ...] = (), **given: object
    ) -> T:
        """Read a NamedTuple. Its field `where` takes the node's place; `also` are keys read elsewhere."""
        fields, defaults = fields_of(kind), cast(Any, kind)._field_defaults
        written = self.mapping(node)
        values = dict(given, where=node.where) if "where" in fields else dict(given)
        keys = [key for key in fields if key not in values]
        for key in node.values if isinstance(node, Map) else ():
            if key not in keys:
                self.problems.add(
                    written.keys[key], unknown("key", key, (*keys, *also))
                )
        complete = True
        for key in keys:
            if key in written.values:
                if defaults.get(key) in ("", ()) and is_empty_section(
                    written.values[key]
                ):
                    continue  # a blank can mean nothing but that default
                try:
                    values[key] = self.read(fields[key], written.values[key])
                except Invalid:
                    complete &= key in defaults
            elif key not in defaults:
                self.problems.add(node.where, f"'{key}' is missing")
                complete = False
        if not complete:
            raise Invalid
        return kind(**values)

    def numbers(self, kind: type[T], node: Node, limits: Between) -> T:
        """Read a NamedTuple that is written as a list of whole numbers."""
        names = fields_of(kind)
        if not isinstance(node, Items) or len(node.items) != len(names):
            raise self.refuse(node, f"expected [{', '.join(names)}]")
        return kind(*[self._number(item, int, limits) for item in node.items])

    def _converter(self, kind: Any) -> Convert:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return lambda node: self._number(node, *arguments)
        if origin is Literal:
            return lambda node: self._choice(node, arguments)
        if isinstance(kind, EnumType):
            return lambda node: kind(self._choice(node, tuple(kind)))
        if origin is tuple:
            return lambda node: self._list(node, arguments[0])
        if origin is dict:
            return lambda node: self._dict(node, *arguments)
        if origin in (Union, UnionType):
            options = [option for option in arguments if option is not NoneType]
            if len(options) == 1:
                return lambda node: self.read(options[0], node)
            kinds = {tag_of(option): option for option in options}
            return lambda node: self._tagged(node, kinds)
        return lambda node: self.record(kind, node)

    def _number(self, node: Node, kind: type[float], limits: Between) -> float:
        noun, pattern = (
            ("a whole number", _WHOLE) if kind is int else ("a number", _DECIMAL)
        )
        text = self.scalar(node, noun).strip()
        if (
            pattern.fullmatch(text)
            and limits.low <= (number := kind(text)) <= limits.high
        ):
            return number
        raise self.refuse(
            node,
            f"expected {noun} from {limits.low} to {limits.high}, found '{brief(text)}'",
        )

    def _truth(self, node: Node) -> bool:
        text = self.scalar(node, "true or false")
        if text.lower() not in _TRUTH:
            raise self.refuse(node, f"expected true or false, found '{brief(text)}'")
        return _TRUTH[text.lower()]

    def _choice(self, node: Node, choices: tuple[str, ...], noun: str = "value") -> str:
        text = self.scalar(node, f"one of {', '.join(choices)}")
        if text.lower() not in choices:
            raise self.refuse(node, unknown(noun, text, choices))
        return text.lower()

    def _list(self, node: Node, kind: Any) -> tuple[Any, ...]:
        if not isinstance(node, Items):
            raise self.refuse(node, "expected a list, such as [a, b]")
        if len(node.items) > MAX_ENTRIES:
            raise self.refuse(node, f"more than the limit of {MAX_ENTRIES} entries")
        values = (self.attempt(kind, item, None) for item in node.items)
        return tuple(value for value in values if value is not None)

    def _dict(self, node: Node, key_kind: Any, kind: Any) -> dict[Any, Any]:
        written = self.mapping(node)
        result: dict[Any, Any] = {}
        files: dict[Any, object] = {}  # in a later file, another spelling overrides
        for text, child in written.values.items():
            key = self.attempt(key_kind, Scalar(written.keys[text], text), None)
            value = self.attempt(kind, child, None)
            if files.get(key) == written.keys[text].file:
                self.problems.add(
                    written.keys[text],
                    f"'{brief(text)}' is given twice, in two spellings",
                )
            elif key is not None and value is not None:
                result[key], files[key] = value, written.keys[text].file
        return result

    def _tagged(self, node: Node, kinds: dict[str, Any]) -> Any:
        written = self.mapping(node)
        if "type" not in written.values:
            raise self.refuse(
                node, f"'type' is missing. Choose from: {', '.join(kinds)}"
            )
        kind = kinds[self._choice(written.values["type"], tuple(kinds), "type")]
        return self.record(
            kind, written.without("type", *self.shared_keys), self.shared_keys
        )


def fields_of(kind: Any) -> dict[str, Any]:
    return cast(dict[str, Any], kind.__annotations__)


def tag_of(kind: type) -> str:
    """The `type` that a file writes for one record of a union."""
    return kind.__name__.removesuffix("Widget").lower()
