"""What a card's schema says of a field, where its type does not tell a spreadsheet enough."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

ICONS = "icons"


@dataclass(frozen=True, slots=True)
class NameIn:
    """Marks text that names an entry of one of the set's tables, or an icon."""

    table: str


@dataclass(frozen=True, slots=True)
class Notation:
    """Marks a value that a cell spells as `str` does."""

    read: Callable[[str], object]
    """From a cell to what a data file would hold. It raises `ValueError` if it cannot."""
    hint: str


@dataclass(frozen=True, slots=True)
class Ceiling:
    """Marks a number that a rule holds down, so that a designer's card does not promise more."""

    le: int


Icon = Annotated[str, NameIn(ICONS)]

NO_COLUMN = object()
"""Marks an inherited field that one type of card must leave empty."""
