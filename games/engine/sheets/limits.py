"""How much a set from a stranger may hold. docs/workshop.md states each of these."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from games.engine.content import LONGEST_FLAVOUR, canonical

MEGABYTE = 1024 * 1024
LARGEST_FILE = 8 * MEGABYTE
LARGEST_UNPACKED = 32 * MEGABYTE
MOST_SHEETS = 40
MOST_ROWS = 10_000
MOST_COLUMNS = 100
MOST_CELLS = 100_000
LONGEST_CELL = 1000

LARGEST_SET = MEGABYTE
MOST_VALUES = 200_000
"""Counted as an export counts its own, in which a set must leave room for the match."""
MOST_CARDS = 3000
MOST_ENTRIES = 20
"""Of any other table, such as the starters, which must fit in one select."""
LARGEST_NUMBER = 50
LONGEST_LIST = 6
LONGEST_NAME = 24
"""Two must fit in a custom id, with the rest of an action."""
LONGEST_LABEL = 32
"""Any other few words on a card, such as an office."""
LONGEST_TEXT = LONGEST_FLAVOUR
LONGEST_RULES = 600
"""All of a card's sentences, which must be legible on it."""
_DEEPEST = 12
DIGITS = re.compile(r"\s*[+-]?_*[0-9][0-9_]*(\.[0-9_]*)?\s*")
_PROSE = {"flavour", "blurb"}

TOO_LARGE_A_NUMBER = f"No number may be above {LARGEST_NUMBER} or below -{LARGEST_NUMBER}."

Path: TypeAlias = tuple[str, ...]
"""The keys that lead to a value."""


class Excess(NamedTuple):
    path: Path
    message: str


def most_entries(table: str) -> int:
    return MOST_CARDS if table == "cards" else MOST_ENTRIES


def excesses(value: object, path: Path = ()) -> Iterator[Excess]:
    """Whatever is too large in parsed data. Ask before the schema, which may count a cost out."""
    match value:
        case dict() | list() if len(path) > _DEEPEST:
            yield Excess(path, "It is nested too deeply.")
        case dict():
            for key, inner in value.items():
                if len(key) > LONGEST_TEXT:
                    yield from excesses(key, path)
                else:
                    yield from excesses(inner, (*path, key))
        case list() if len(value) > LONGEST_LIST:
            yield Excess(path, f"It lists {len(value):,} things, and the most is {LONGEST_LIST}.")
        case list():
            for number, inner in enumerate(value):
                yield from excesses(inner, (*path, str(number)))
        case str() if len(value) > LONGEST_TEXT:
            yield Excess(path, f"It has {len(value):,} characters, and the most is {LONGEST_TEXT}.")
        case str() if DIGITS.fullmatch(value) and not _PROSE.intersection(path[-1:]):
            # A schema takes digits in quotes for the number that they spell.
            yield from excesses(float(value.replace("_", "")), path)
        case int() | float() if not abs(value) <= LARGEST_NUMBER:
            yield Excess(path, TOO_LARGE_A_NUMBER)


def excesses_of_set(tables: Mapping[str, object]) -> Iterator[Excess]:
    """The same for a whole set as it is stored."""
    stored = canonical(tables)
    if len(stored) > LARGEST_SET or sum(map(stored.count, "[{,:")) > MOST_VALUES:
        most = f"{LARGEST_SET // MEGABYTE} MB and {MOST_VALUES:,} keys and values"
        yield Excess((), f"A set may come to {most} at most, as it is stored.")
    for table, entries in tables.items():
        if isinstance(entries, dict) and len(entries) > (limit := most_entries(table)):
            yield Excess((), f"The set has {len(entries):,} {table}, and the most is {limit:,}.")
    yield from excesses(tables)
