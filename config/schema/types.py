"""JSON Schema from Python's types, for OpenAPI and AsyncAPI alike."""

import inspect
from collections.abc import Callable
from datetime import date, datetime
from enum import EnumType
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from uuid import UUID

from config.schema.glossary import FIELDS

Json = dict[str, Any]
Register = Callable[[str, Json], Json]  # keeps a named schema, and gives a reference to it

_SCALARS: dict[Any, Json] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    UUID: {"type": "string", "format": "uuid"},
    date: {"type": "string", "format": "date"},
    datetime: {"type": "string", "format": "date-time"},
    Any: {},
}


def schema_of(kind: Any, register: Register) -> Json:
    origin, inner = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        return register(kind.__name__, _object(kind, register))
    if origin is NotRequired:
        return schema_of(inner[0], register)
    if choices := _choices(kind):
        return {"type": "string", "enum": choices}
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(each, register) for each in inner]}
    if origin in (list, tuple):
        return {"type": "array", "items": schema_of(inner[0], register)}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(inner[1], register)}
    return dict(_SCALARS[kind])


def summary_of(kind: Any) -> str:
    return inspect.cleandoc(kind.__doc__ or "").partition("\n")[0]


def describe_fields(components: Json) -> None:
    """Gives each field its meaning and its example from the glossary."""
    for owner, component in components.items():
        for name, field in component.get("properties", {}).items():
            if entry := FIELDS.get(f"{owner}.{name}", FIELDS.get(name)):
                field.setdefault("description", entry[0])
                field["examples"] = [entry[1]]


def _object(kind: Any, register: Register) -> Json:
    fields = get_type_hints(kind, include_extras=True)
    return {
        "type": "object",
        "description": inspect.cleandoc(kind.__doc__ or ""),
        "properties": {name: schema_of(each, register) for name, each in fields.items()},
        "required": [name for name in fields if name in kind.__required_keys__],
    }


def _choices(kind: Any) -> list[str]:
    """The strings that a type allows. Empty if it is not just a choice among some."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:  # as in Annotated[str, choices]
        return list(inner[1])
    if origin is Literal:
        return list(map(str, inner))
    if origin in (Union, UnionType):
        parts = list(map(_choices, inner))
        return [choice for part in parts for choice in part] if all(parts) else []
    return list(map(str, kind)) if isinstance(kind, EnumType) else []
