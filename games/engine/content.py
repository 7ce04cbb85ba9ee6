"""A game's cards and maps: TOML files, validated once and named by their hash."""

import hashlib
import json
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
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
from games.engine.upgrades import FIRST_VERSION, Upgrade, latest_version, upgrade

SCHEMA_VERSION = "schema_version"
"""The key under which a set says which shape it is written in. Without it, that is the first."""
RELEASED_SETS = "released_sets"
"""The folder of a game's package in which each set that it has shipped is `<digest>.json`."""
LONGEST_FLAVOUR = 100


class BrokenContent(ValueError):
    """Card data cannot be used. The message names the entry."""


class Term(BaseModel):
    """Any piece of a data file. A misspelt key is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Card(Term, ABC):
    """What any game's card can say about itself. Its text is made from its data."""

    name: str
    flavour: str = Field(default="", max_length=LONGEST_FLAVOUR)
    """A line that belongs to the game's world, and to no rule."""

    @property
    @abstractmethod
    def type_line(self) -> str:
        """What kind of card it is, in a few words."""

    @property
    def full_type_line(self) -> str:
        """With whatever its picture says only by a colour."""
        return self.type_line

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
    schema_upgrades: ClassVar[Sequence[Upgrade]] = ()
    """The first takes a set from version 1 to 2, and so on. A released one never changes."""

    source: str = Field(repr=False)
    """The set as canonical JSON, before any upgrade. This is what storage and exports keep."""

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
    def find(cls, digest: str) -> Self | None:
        """The set with this digest, if this release or an earlier one shipped it."""
        if (shipped := cls.shipped()).digest == digest:
            return shipped
        if digest in released_digests(cls.package):
            return cls.parse(_released_source(cls.package, digest))
        return None

    @classmethod
    def parse(cls, source: str) -> Self:
        return cast(Self, _parse(cls, source))

    def __hash__(self) -> int:
        return hash(self.source)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and other.source == self.source


def read_folder(folder: Traversable) -> str:
    """Merge a folder of TOML files, each a few tables of named entries, into canonical JSON."""
    merged: dict[str, Any] = {}
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        if not file.name.endswith(".toml"):
            continue
        try:
            tables = tomllib.loads(file.read_text("utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise BrokenContent(f"{file.name}: {error}") from None
        if SCHEMA_VERSION in tables:
            version = tables.pop(SCHEMA_VERSION)
            if merged.setdefault(SCHEMA_VERSION, version) != version:
                raise BrokenContent(f"{file.name}: another file has a different {SCHEMA_VERSION}")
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


@cache
def released_digests(package: str) -> frozenset[str]:
    folder = files(package) / RELEASED_SETS
    names = (file.name for file in folder.iterdir()) if folder.is_dir() else ()
    return frozenset(name.removesuffix(".json") for name in names if name.endswith(".json"))


@cache
def _released_source(package: str, digest: str) -> str:
    return (files(package) / RELEASED_SETS / f"{digest}.json").read_text("utf-8")


@lru_cache(maxsize=32)
def _parse(kind: type[Content], source: str) -> Content:
    try:
        tables = {**json.loads(source)}
        _upgrade_set(tables, kind.schema_upgrades)
        return kind.model_validate({**tables, "source": source})
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'the set'}: {each['msg']}"
            for each in error.errors()
        )
        raise BrokenContent("; ".join(problems)) from None
    except (json.JSONDecodeError, TypeError):
        raise BrokenContent("the set: it must be a JSON object") from None


def _upgrade_set(tables: dict[str, Any], steps: Sequence[Upgrade]) -> None:
    version = tables.pop(SCHEMA_VERSION, FIRST_VERSION)
    if type(version) is not int or version < FIRST_VERSION:
        raise BrokenContent(f"{SCHEMA_VERSION}: it must be a whole number, {FIRST_VERSION} or more")
    if version > latest_version(steps):
        raise BrokenContent(f"{SCHEMA_VERSION}: version {version} is from a later release")
    try:
        upgrade(tables, version, steps)
    except ValueError as error:
        raise BrokenContent(f"the set: {error}") from error


class _ByDigest:
    """Marks a `Content` field that is saved as its hash and found again on loading."""

    def __get_pydantic_core_schema__(
        self, kind: type[Content], _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        def find(value: object, info: core_schema.ValidationInfo) -> Content:
            if isinstance(value, kind):
                return value
            content = kind.parse(info.context) if info.context else kind.find(str(value))
            if content is None or content.digest != value:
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
