"""The map: provinces as the rules know them, and the shapes that pictures give them."""

from collections.abc import Mapping
from typing import Self, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conan.components.enums import Region, Terrain
from games.engine import Term

Point: TypeAlias = tuple[int, int]


class Province(Term):
    name: str
    region: Region
    rating: NonNegativeInt = 0
    track: tuple[Terrain, ...] = ()
    savage: bool = False
    sea: str | None = None
    adjacent: tuple[str, ...] = Field(min_length=1)

    @property
    def is_home(self) -> bool:
        return not self.track

    @model_validator(mode="after")
    def _check_rating(self) -> Self:
        if bool(self.rating) != bool(self.track):
            raise ValueError("a province has both a rating and a track, and a home has neither")
        return self

    @model_validator(mode="after")
    def _check_borders(self) -> Self:
        if len(set(self.adjacent)) < len(self.adjacent):
            raise ValueError("a border is listed twice")
        return self


class Shape(Term):
    anchor: Point
    polygon: tuple[Point, ...] = Field(min_length=3)


class Outline(Shape):
    label_width: PositiveInt


class Sea(Shape):
    label: str


class Sheet(Term):
    """The size of the drawn map."""

    size: Point


def distances_from(start: str, provinces: Mapping[str, Province]) -> dict[str, int]:
    """The fewest borders to each province that can be reached."""
    distances = {start: 0}
    frontier = [start]
    for here in frontier:
        for there in provinces[here].adjacent:
            if there not in distances:
                distances[there] = distances[here] + 1
                frontier.append(there)
    return distances
