"""Copies of plain data that share whatever cannot change.

Each dataclass gets a function written from its annotations, which is some twenty times as quick
as `deepcopy`. As with saving and loading, an object that the data holds twice becomes two, and
`__post_init__` is run again. A class that knows better has a method `__copy_of__`.
"""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from operator import methodcaller
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

T = TypeVar("T")

_ATOMS = (int, float, str, bytes, NoneType, Enum)
_COPIERS: dict[type, Callable[[Any], Any]] = {}


def copy_of(value: T) -> T:
    kind = type(value)
    if kind not in _COPIERS:
        _COPIERS[kind] = _copier(kind)
    copy: T = _COPIERS[kind](value)
    return copy


def _copier(kind: type) -> Callable[[Any], Any]:
    if hasattr(kind, "__copy_of__"):
        return methodcaller("__copy_of__")
    if _immutable(kind):
        return lambda value: value
    if not is_dataclass(kind):
        return deepcopy
    hints, frozen = _hints(kind), _frozen(kind)
    lines = ["def copy(old):", "new = object.__new__(kind)"]
    for name in (field.name for field in fields(kind)):
        value = _expression(hints.get(name), f"old.{name}")
        lines += [
            f"object.__setattr__(new, {name!r}, {value})" if frozen else f"new.{name} = {value}"
        ]
    if hasattr(kind, "__post_init__"):
        lines += ["new.__post_init__()"]
    scope: dict[str, Any] = {"kind": kind, "copy_of": copy_of}
    exec("\n    ".join([*lines, "return new"]), scope)
    copier: Callable[[Any], Any] = scope["copy"]
    return copier


def _expression(hint: Any, value: str) -> str:
    """Code that copies a value with this annotation."""
    if _immutable(hint):
        return value
    origin, inner = get_origin(hint), get_args(hint)
    if origin in (list, dict, set, Counter) and inner and all(map(_immutable, inner)):
        return f"{value}.copy()"
    if origin is list and inner:
        return f"[{_expression(inner[0], 'item')} for item in {value}]"
    if origin is dict and inner:
        return f"{{key: {_expression(inner[1], 'item')} for key, item in {value}.items()}}"
    return f"copy_of({value})"


def _immutable(hint: Any, within: tuple[type, ...] = ()) -> bool:
    origin = get_origin(hint)
    if origin in (tuple, frozenset, Union, UnionType):
        return all(each is ... or _immutable(each, within) for each in get_args(hint))
    if origin or not isinstance(hint, type):
        return origin is Literal
    if issubclass(hint, _ATOMS) or hint in within:
        return True
    if issubclass(hint, BaseModel):
        return bool(hint.model_config.get("frozen"))
    if is_dataclass(hint) and _frozen(hint):
        names = [field.name for field in fields(hint)]
    elif issubclass(hint, tuple) and hasattr(hint, "_fields"):
        names = list(hint._fields)
    else:
        return False
    hints = _hints(hint)
    return all(_immutable(hints.get(name), (*within, hint)) for name in names)


def _frozen(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and bool(kind.__dataclass_params__.frozen)


def _hints(kind: type) -> dict[str, Any]:
    """None at all if one cannot be resolved, and then each value is copied by its own type."""
    try:
        return get_type_hints(kind)
    except NameError:
        return {}
