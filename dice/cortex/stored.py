"""Frozen dataclasses to plain JSON and back."""

from collections.abc import Callable
from dataclasses import MISSING, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Self, TypeVar, cast, get_args, get_origin, get_type_hints

Json = dict[str, Any]
T = TypeVar("T")
_SCALARS = frozenset({str, int, bool, NoneType})


def plain(value: Any) -> Any:
    """The value as dicts, lists, strings and numbers."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {
            name: plain(item)
            for name, unsaid in _fields(cast(type, type(value)))
            if (item := getattr(value, name)) != unsaid or unsaid is MISSING
        }
    return value


@cache
def _fields(kind: Any) -> tuple[tuple[str, Any], ...]:
    return tuple((each.name, each.default if each.metadata else MISSING) for each in fields(kind))


def rare(default: T) -> T:
    """A field that is left out of the JSON while it has its default, so that the hack's stays as it was released."""
    return field(default=default, metadata={"rare": True})


@cache
def _reviver(kind: Any) -> Callable[[Any], Any]:
    if get_origin(kind) is UnionType:
        return _reviver(next(member for member in get_args(kind) if member is not NoneType))
    if get_origin(kind) is tuple:
        each = _reviver(get_args(kind)[0])
        return lambda items: None if items is None else tuple(map(each, items))
    if isinstance(kind, type) and is_dataclass(kind):
        parts = {name: _reviver(hint) for name, hint in get_type_hints(kind).items()}
        # Absent fields take their defaults and unknown ones are skipped, so other versions' data still loads.
        return lambda data: None if data is None else kind(**{k: parts[k](v) for k, v in data.items() if k in parts})
    return lambda value: value


class Stored:
    """A dataclass that can be kept in a JSON column."""

    def to_json(self) -> Json:
        return cast(Json, plain(self))

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cast(Self, _reviver(cast(type, cls))(data))
