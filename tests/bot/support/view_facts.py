"""Finds the facts in a view that its words leave out, by changing each and reading again."""

from copy import copy
from dataclasses import fields, is_dataclass
from enum import Enum

from pydantic import BaseModel

from games.engine import Content, Options


def words_of(view):
    return [*view.description(), *view.holdings(), *view.pending(), view.prompt]


class FactCheck:
    """Each kind of fact is named by its path in the view, such as `nations.*.hand`."""

    def __init__(self, excused):
        """An excuse covers a path and all that is below it."""
        self._excused = tuple(f"{path}." for path in excused)
        self._met, self.told = set(), set()

    @property
    def untold(self):
        """The kinds of fact that never made a difference to the words."""
        return self._met - self.told

    def take(self, view):
        words = words_of(view)
        for path, changed in _changes(view, ()):
            kind = ".".join(path)
            if kind not in self.told and not f"{kind}.".startswith(self._excused):
                self._met.add(kind)
                if _reads_otherwise(changed, words):
                    self.told.add(kind)


def _reads_otherwise(changed, words):
    try:
        return words_of(changed()) != words
    except (LookupError, ValueError, AssertionError, StopIteration, RuntimeError):
        return True  # The words looked it up, and found no such card or place.


def _changes(thing, path):
    """Yields a path, with a function that copies the thing but for one change there."""
    if isinstance(thing, Content | Options) or thing is None:
        return
    if isinstance(thing, BaseModel) or is_dataclass(thing) or hasattr(thing, "_fields"):
        for name in _field_names(thing):
            for where, part in _changes(getattr(thing, name), (*path, name)):
                yield where, lambda name=name, part=part: _with(thing, name, part())
    elif isinstance(thing, dict):
        for key, value in thing.items():
            for where, part in _changes(value, (*path, "*")):
                yield where, lambda key=key, part=part: type(thing)({**thing, key: part()})
    elif isinstance(thing, list | tuple | set | frozenset):
        items = list(thing)
        if items and isinstance(items[0], str | int):
            yield path, lambda: type(thing)(items[1:])
        for at, item in enumerate(items):
            for where, part in () if isinstance(item, str | int) else _changes(item, (*path, "*")):
                yield where, lambda at=at, part=part: type(thing)(_spliced(items, at, part()))
    else:
        yield path, lambda: _other(thing)


def _field_names(record):
    if is_dataclass(record):
        return [field.name for field in fields(record)]
    return getattr(record, "_fields", None) or type(record).model_fields


def _with(record, name, value):
    if hasattr(record, "_replace"):
        return record._replace(**{name: value})
    changed = copy(record)
    object.__setattr__(changed, name, value)
    return changed


def _spliced(items, at, item):
    return [*items[:at], item, *items[at + 1 :]]


def _other(value):
    if isinstance(value, Enum):
        return next((each for each in type(value) if each is not value), value)
    if isinstance(value, bool):
        return not value
    return f"{value}?" if isinstance(value, str) else value ^ 1
