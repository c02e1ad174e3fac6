"""Turns records into JSON values and back. A record's annotations and defaults are its format."""

from collections.abc import Callable
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
Json = dict[str, Any]
Decoder = Callable[[Any], Any]
_NOUNS: dict[type, str] = {dict: "a table", list: "a list", str: "text"}
_NOUNS |= {int: "a number", float: "a fraction", bool: "yes or no"}


def from_json(kind: type[T], data: object) -> T:
    """A missing key takes its default. Raise ValueError for data that does not fit the annotations."""
    return cast(T, _decoder(cast(Any, kind))(data))


def to_json(value: Any) -> Any:
    if hasattr(value, "_fields"):
        return {
            key: to_json(item) for key, item in zip(value._fields, value, strict=True)
        }
    if not isinstance(value, dict | tuple) or _is_plain(value):
        return value
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return [*map(to_json, value)]


def _is_plain(items: dict[str, Any] | tuple[Any, ...]) -> bool:
    """Whether JSON can take them as they are. Years of figures are too many to look at one by one."""
    return set(map(type, items.values() if isinstance(items, dict) else items)) <= {
        str,
        int,
    }


@cache
def _decoder(kind: Any) -> Decoder:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if origin is Annotated:
        return lambda data: _among(arguments[1], _exactly(arguments[0], data))
    if isinstance(kind, EnumType):
        return kind
    if origin is Literal:
        return lambda data: _among(arguments, data)
    if origin in (Union, UnionType):  # only ever `X | None`
        present = _decoder(arguments[0])
        return lambda data: None if data is None else present(data)
    if origin is tuple:
        item = _decoder(arguments[0])
        return lambda data: tuple(
            map(item, data if type(data) is tuple else _exactly(list, data))
        )
    if origin is dict:
        entry = _decoder(arguments[1])
        return lambda data: {
            key: entry(value) for key, value in _exactly(dict, data).items()
        }
    if hasattr(kind, "_fields"):
        return _record_decoder(kind)
    return lambda data: _exactly(kind, data)


def _record_decoder(kind: Any) -> Decoder:
    fields = {
        key: _decoder(annotation) for key, annotation in kind.__annotations__.items()
    }
    required = fields.keys() - kind._field_defaults

    def decode(data: object) -> Any:
        written = _exactly(dict, data)
        if missing := required - written.keys():
            raise ValueError(f"'{min(missing)}' is missing")
        return kind(
            **{
                key: field(written[key])
                for key, field in fields.items()
                if key in written
            }
        )

    return decode


def _exactly(kind: type[T], data: object) -> T:
    if type(data) is not kind:
        raise ValueError(
            f"it has {_NOUNS.get(type(data), 'nothing')} where {_NOUNS[kind]} belongs"
        )
    return data


def _among(allowed: Any, data: object) -> object:
    if data not in allowed:
        raise ValueError(f"{data!r} is out of range")
    return data
