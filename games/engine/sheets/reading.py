"""A designer's file as a set of cards."""

import json
import tomllib
from dataclasses import dataclass

from games.engine.content import BrokenContent, canonical
from games.engine.decks import AnyPool
from games.engine.sheets.changes import Changes, compare
from games.engine.sheets.problems import refusal


@dataclass(frozen=True, slots=True)
class Reading:
    source: str
    whole: bool
    """Whether the file had starters. If not, its cards were laid over the shipped set."""
    changes: Changes
    """From the shipped set."""
    notes: tuple[str, ...]
    """Whatever was passed over or put right, a sentence each."""


def read_set(shipped: AnyPool, data: bytes, file_name: str) -> Reading:
    try:
        given = tomllib.loads(data.decode("utf-8-sig"))
        tables, whole = json.loads(shipped.source), bool(given.get("starters"))
        for table, entries in given.items():
            tables[table] = entries if whole else {**tables.get(table, {}), **entries}
        cards = shipped.parse(canonical(tables))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, BrokenContent, TypeError) as error:
        raise refusal(f"{file_name} is not a set of cards in TOML: {error}") from None
    return Reading(cards.source, whole, compare(shipped, cards), ())
