"""The field: two ranks of six squares for each nation, with every Front touching every other.

Rows count from the bottom of the picture, and mats face each other in pairs. So the Fronts are
rows 2, 3, 6 and 7, and the Second Ranks are rows 1, 4, 5 and 8.
"""

from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from games.engine import Seat

Square: TypeAlias = str
"""A column and a row, such as "B2"."""

COLUMNS = "ABCDEF"
MOST_NATIONS = 4
CENTER = "center"
"""Stands in for a square when the target is a Population Center."""


class Rank(StrEnum):
    FRONT = "front"
    SECOND = "second"

    @property
    def label(self) -> str:
        return f"{self.title()} Rank"


class Place(NamedTuple):
    nation: Seat
    rank: Rank
    column: int
    row: int


def _row(nation: Seat, rank: Rank) -> int:
    faces_up = nation % 2 == 0
    is_upper_row = (rank is Rank.FRONT) == faces_up
    return 2 * nation + (2 if is_upper_row else 1)


PLACES: dict[Square, Place] = {
    f"{letter}{_row(nation, rank)}": Place(nation, rank, column, _row(nation, rank))
    for nation in range(MOST_NATIONS)
    for rank in Rank
    for column, letter in enumerate(COLUMNS)
}

GROUND: dict[Square, Seat] = {square: place.nation for square, place in PLACES.items()}
"""Whose territory each square is."""

RANKS: dict[tuple[Seat, Rank], tuple[Square, ...]] = {
    (nation, rank): tuple(f"{letter}{_row(nation, rank)}" for letter in COLUMNS)
    for nation in range(MOST_NATIONS)
    for rank in Rank
}


def territory(nation: Seat) -> tuple[Square, ...]:
    return RANKS[nation, Rank.FRONT] + RANKS[nation, Rank.SECOND]


def _touch(one: Place, other: Place) -> bool:
    if one.nation != other.nation:
        return one.column == other.column and one.rank is other.rank is Rank.FRONT
    return abs(one.column - other.column) + abs(one.row - other.row) == 1


NEIGHBOURS: dict[Square, tuple[Square, ...]] = {
    square: tuple(other for other in PLACES if _touch(place, PLACES[other]))
    for square, place in PLACES.items()
}


BESIDE: dict[Square, tuple[Square, ...]] = {
    square: tuple(other for other in NEIGHBOURS[square] if PLACES[other].row == place.row)
    for square, place in PLACES.items()
}
"""The squares to the left and the right."""


def behind(square: Square, nation: Seat) -> Square | None:
    """The next square in the column on the way to a nation's own Second Rank."""
    place = PLACES[square]
    if place.nation == nation:
        return RANKS[nation, Rank.SECOND][place.column] if place.rank is Rank.FRONT else None
    return RANKS[nation if place.rank is Rank.FRONT else place.nation, Rank.FRONT][place.column]


@cache
def distance(one: Square, other: Square) -> int:
    """The range between two squares, which counts ranks and ignores columns."""
    here, there = PLACES[one], PLACES[other]
    if here.nation == there.nation:
        return 1
    return 1 + (here.rank is Rank.SECOND) + (there.rank is Rank.SECOND)


@cache
def within(square: Square, ranks: int) -> frozenset[Square]:
    """Every square in range of one."""
    return frozenset(other for other in PLACES if distance(square, other) <= ranks)
