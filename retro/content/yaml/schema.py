"""Reads YAML nodes into NamedTuples, whose annotations serve as their schema."""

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
    entries_of,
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
    """The limits of a number, both included: `Annotated[int, Between(0, 100)]`."""

    low: float
    high: float


class Invalid(Exception):
    """Raised for an unusable value, once its problem has been added to `problems`."""


class Reader:
    """Converts nodes to typed values, and reports each problem on the way.

    It reads on after a problem: a bad optional value takes its default, and a bad
    entry is dropped. To read another kind of value, add a function to `converters`.
    """

    # The keys that every record of a union may have, and that are read elsewhere.
    shared_keys: tuple[str, ...] = ()

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.converters: dict[object, Convert] = {
            str: self.text,
            bool: self._truth,
            Map: self.mapping,
        }

    def read(self, kind: Any, node: Node) -> Any:
        """Read a node as the annotation `kind`. Raise Invalid if it is unusable."""
        # Look it up only once, since hashing an annotation is slow.
        convert = self.converters.get(kind)
        if convert is None:
            convert = self.converters[kind] = self._converter(kind)
        return convert(node)

    def attempt(self, kind: Any, node: Node | None, fallback: T) -> T:
        """Read a node, or return `fallback` if it is missing or unusable."""
        if node is None:
            return fallback
        try:
            return cast(T, self.read(kind, node))
        except Invalid:
            return fallback

    def refuse(self, node: Node, cause: str) -> Invalid:
        """Report a problem with a node, and return an error for the caller to raise."""
        self.problems.add(node.where, cause)
        return Invalid()

    def scalar(self, node: Node, wanted: str) -> str:
        """Read a single value as written. `wanted` describes it for a message."""
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Items) else "keys"
            cause = (
                f"expected {wanted}, found {found}; text with {{ [ or : needs quotes"
            )
            raise self.refuse(node, cause)
        if not node.is_blank:
            return node.text
        if comment := re.match(r"\s*(#\S+)", node.after):
            cause = f'# starts a comment; put the value in quotes: "{comment[1]}"'
        else:
            cause = f"expected {wanted}, found nothing; write null to delete a key"
        raise self.refuse(node, cause)

    def text(self, node: Node) -> str:
        """Read a node as text. Refuse it if too long, or cut short by a `#` comment."""
        text = self.scalar(node, "text")
        if isinstance(node, Scalar) and node.bare and re.match(r" #[0-9]", node.after):
            cause = "# starts a comment, which cuts this text short; put it in quotes"
            raise self.refuse(node, cause)
        if len(text) > MAX_TEXT:
            raise self.refuse(node, f"longer than the limit of {MAX_TEXT} characters")
        return text

    def parsed(self, parse: Callable[[str], T], node: Node) -> T:
        """Call `parse` on a node's text, and report any ValueError as a problem."""
        try:
            return parse(self.text(node))
        except ValueError as error:
            raise self.refuse(node, str(error)) from error

    def mapping(self, node: Node) -> Map:
        """Read a map, without the keys that are written as null."""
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
        """Read a YAML map into the NamedTuple class `kind`.

        A field called `where` gets the node's file position. The fields in `given` take
        those values, and are not read from the map. `also` names keys that are read
        elsewhere, so that the message about an unknown key can list them as choices.
        """
        fields = fields_of(kind)
        defaults = cast(Any, kind)._field_defaults
        written = self.mapping(node)
        values = dict(given)
        if "where" in fields:
            values["where"] = node.where
        keys = [key for key in fields if key not in values]
        for key in entries_of(node):
            if key not in keys:
                cause = unknown("key", key, (*keys, *also))
                self.problems.add(written.keys[key], cause)

        is_complete = True
        for key in keys:
            child = written.values.get(key)
            if child is None:
                if key not in defaults:
                    self.problems.add(node.where, f"'{key}' is missing")
                    is_complete = False
                continue
            # Where the default is empty, a blank can mean nothing else.
            if defaults.get(key) in ("", ()) and is_empty_section(child):
                continue
            try:
                values[key] = self.read(fields[key], child)
            except Invalid:
                if key not in defaults:
                    is_complete = False
        if not is_complete:
            raise Invalid
        return kind(**values)

    def numbers(self, kind: type[T], node: Node, limits: Between) -> T:
        """Read a NamedTuple that is written as a list of whole numbers."""
        names = fields_of(kind)
        if not isinstance(node, Items) or len(node.items) != len(names):
            raise self.refuse(node, f"expected [{', '.join(names)}]")
        return kind(*[self._number(item, int, limits) for item in node.items])

    def _converter(self, kind: Any) -> Convert:
        """Return a function that reads a node as the type annotation `kind`."""
        origin = get_origin(kind)
        arguments = get_args(kind)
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
        noun = "a whole number" if kind is int else "a number"
        pattern = _WHOLE if kind is int else _DECIMAL
        text = self.scalar(node, noun).strip()
        if pattern.fullmatch(text):
            number = kind(text)
            if limits.low <= number <= limits.high:
                return number
        wanted = f"{noun} from {limits.low} to {limits.high}"
        raise self.refuse(node, f"expected {wanted}, found '{brief(text)}'")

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
        # Another spelling of a key overrides in a later file, but not in the same one.
        file_of_key: dict[Any, object] = {}
        for text, child in written.values.items():
            where = written.keys[text]
            key = self.attempt(key_kind, Scalar(where, text), None)
            value = self.attempt(kind, child, None)
            if file_of_key.get(key) == where.file:
                cause = f"'{brief(text)}' is given twice, in two spellings"
                self.problems.add(where, cause)
            elif key is not None and value is not None:
                result[key] = value
                file_of_key[key] = where.file
        return result

    def _tagged(self, node: Node, kinds: dict[str, Any]) -> Any:
        """Read a map as the member of a union that the map's `type` key names."""
        written = self.mapping(node)
        if "type" not in written.values:
            cause = f"'type' is missing. Choose from: {', '.join(kinds)}"
            raise self.refuse(node, cause)
        tag = self._choice(written.values["type"], tuple(kinds), "type")
        own_keys = written.without("type", *self.shared_keys)
        return self.record(kinds[tag], own_keys, self.shared_keys)


def fields_of(kind: Any) -> dict[str, Any]:
    """Map the fields of a NamedTuple to their annotations."""
    return cast(dict[str, Any], kind.__annotations__)


def tag_of(kind: type) -> str:
    """Return the `type` value for a record class: `button` for `ButtonWidget`."""
    return kind.__name__.removesuffix("Widget").lower()
