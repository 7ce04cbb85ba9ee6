"""A game's cards and maps: TOML files, validated once and named by their hash."""

import hashlib
import json
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Self, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
)
from pydantic_core import core_schema

from games.engine.options import one_of


class BrokenContent(ValueError):
    """Card data cannot be used. The message names the entry."""


class Term(BaseModel):
    """Any piece of a data file. A misspelt key is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Card(Term, ABC):
    """What any game's card can say about itself. Its text is made from its data."""

    name: str

    @property
    @abstractmethod
    def type_line(self) -> str:
        """What kind of card it is, in a few words."""

    @property
    @abstractmethod
    def figures(self) -> str:
        """Its printed numbers, in one line."""

    @property
    @abstractmethod
    def text(self) -> tuple[str, ...]:
        """Its rules, a sentence each."""


def _name_each(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    return {
        name: {**entry, "name": name} if isinstance(entry, dict) else entry
        for name, entry in entries.items()
    }


NAMED_BY_KEY = BeforeValidator(_name_each)
"""Marks a table of cards in which each takes its key as its name."""


class Content(BaseModel):
    """One complete set. A match keeps the set it began with, whatever is shipped later."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    package: ClassVar[str]
    """The game's package. Its `data` folder, if it has one, holds the shipped set."""

    source: str = Field(repr=False)
    """The set as canonical JSON, which is what storage and exports keep."""

    def catalogue(self) -> Mapping[str, Card]:
        """Every card, by name."""
        return {}

    def picks(self) -> Mapping[str, str]:
        """What a seat may pick before the game, each with a line about it."""
        return {}

    def read_pick(self, noun: str, typed: str) -> str:
        """A pick as it is properly written, or `BadSetup`."""
        return one_of(noun, typed, self.picks())

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()

    @classmethod
    def shipped(cls) -> Self:
        return cls.parse(_shipped_source(cls.package))

    @classmethod
    def parse(cls, source: str) -> Self:
        return cast(Self, _parse(cls, source))

    def __hash__(self) -> int:
        return hash(self.source)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and other.source == self.source


def read_folder(folder: Traversable) -> str:
    """Merge a folder of TOML files, each a few tables of named entries, into canonical JSON."""
    merged: dict[str, dict[str, Any]] = {}
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        if not file.name.endswith(".toml"):
            continue
        try:
            tables = tomllib.loads(file.read_text("utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            raise BrokenContent(f"{file.name}: {error}") from None
        for table, entries in tables.items():
            if not isinstance(entries, dict):
                raise BrokenContent(f"{file.name}: {table} must be a table of named entries")
            if twice := merged.setdefault(table, {}).keys() & entries.keys():
                raise BrokenContent(f"{file.name}: {table}.{min(twice)} is already defined")
            merged[table].update(entries)
    return canonical(merged)


def canonical(tables: Mapping[str, Any]) -> str:
    """The one way to write a set as JSON, so that equal sets have equal hashes."""
    return json.dumps(tables, sort_keys=True, separators=(",", ":"))


@cache
def _shipped_source(package: str) -> str:
    folder = files(package) / "data"
    return read_folder(folder) if folder.is_dir() else canonical({})


@lru_cache(maxsize=32)
def _parse(kind: type[Content], source: str) -> Content:
    try:
        return kind.model_validate({**json.loads(source), "source": source})
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'the set'}: {each['msg']}"
            for each in error.errors()
        )
        raise BrokenContent("; ".join(problems)) from None
    except (json.JSONDecodeError, TypeError):
        raise BrokenContent("the set: it must be a JSON object") from None


class _ByDigest:
    """Marks a `Content` field that is saved as its hash and found again on loading."""

    def __get_pydantic_core_schema__(
        self, kind: type[Content], _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def find(value: object, info: core_schema.ValidationInfo) -> Content:
            if isinstance(value, kind):
                return value
            content = kind.parse(info.context) if info.context else kind.shipped()
            if content.digest != value:
                raise ValueError(f"the game began with another set of cards ({value})")
            return content

        return core_schema.with_info_after_validator_function(
            find,
            core_schema.any_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda content: content.digest
            ),
        )


BY_DIGEST = _ByDigest()
