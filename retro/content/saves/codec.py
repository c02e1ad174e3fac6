"""Converts NamedTuples to JSON values and back, guided by their type annotations."""

from collections.abc import Callable, Iterable
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
Json = dict[str, Any]
Decoder = Callable[[Any], Any]
_NOUNS: dict[type, str] = {
    dict: "a table",
    list: "a list",
    str: "text",
    int: "a number",
    float: "a fraction",
    bool: "yes or no",
}


def from_json(kind: type[T], data: object) -> T:
    """Make a record from JSON values. A missing key takes its default.

    Raise ValueError for data that does not fit the annotations.
    """
    return cast(T, _decoder(cast(Any, kind))(data))


def to_json(value: Any) -> Any:
    """Turn a record, and all that it holds, into values that `json` can write."""
    if hasattr(value, "_fields"):
        return {key: to_json(item) for key, item in value._asdict().items()}
    if isinstance(value, dict) and not _are_all(value.values(), str, int):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, tuple) and not _are_all(value, str, int):
        return [to_json(item) for item in value]
    return value


def _are_all(items: Iterable[object], *kinds: type) -> bool:
    """Return whether each item's exact type is one of `kinds`, by a fast test."""
    return set(map(type, items)).issubset(kinds)


@cache
def _decoder(kind: Any) -> Decoder:
    """Return a function that checks JSON data and converts it to the type `kind`."""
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
        return _tuple_decoder(arguments[0])
    if origin is dict:
        return _dict_decoder(arguments[1])
    if hasattr(kind, "_fields"):
        return _record_decoder(kind)
    return lambda data: _exactly(kind, data)


def _tuple_decoder(item_kind: Any) -> Decoder:
    decode_item = _decoder(item_kind)

    def decode(data: object) -> tuple[Any, ...]:
        items = data if type(data) is tuple else _exactly(list, data)
        if _are_all(items, item_kind):
            return tuple(items)
        return tuple(map(decode_item, items))

    return decode


def _dict_decoder(value_kind: Any) -> Decoder:
    decode_value = _decoder(value_kind)

    def decode(data: object) -> dict[str, Any]:
        written = _exactly(dict, data)
        return {key: decode_value(value) for key, value in written.items()}

    return decode


def _record_decoder(kind: Any) -> Decoder:
    decoders = {key: _decoder(each) for key, each in kind.__annotations__.items()}
    required = decoders.keys() - kind._field_defaults

    def decode(data: object) -> Any:
        written = _exactly(dict, data)
        if missing := required - written.keys():
            raise ValueError(f"'{min(missing)}' is missing")
        keys = (key for key in decoders if key in written)
        return kind(**{key: decoders[key](written[key]) for key in keys})

    return decode


def _exactly(kind: type[T], data: object) -> T:
    """Return `data` if its exact type is `kind`, or else raise ValueError."""
    if type(data) is not kind:
        found = _NOUNS.get(type(data), "nothing")
        raise ValueError(f"it has {found} where {_NOUNS[kind]} belongs")
    return data


def _among(allowed: Any, data: object) -> object:
    """Return the data if it is one of the allowed values, or else raise ValueError."""
    if data not in allowed:
        raise ValueError(f"{data!r} is out of range")
    return data
