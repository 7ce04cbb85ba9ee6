"""Buildings and followers, in their kingdom's home and on its panel."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.conan.expansions.cyclades import Building, Cyclades, Estate, Follower
from games.engine import Seat
from games.engine.wording import count
from renders.conan.appearance import GOLD, INK, IVORY, MUTED, NEUTRAL, NIGHT, STONE, livery_of
from renders.conan.expansions.overlay import Named, Overlay
from renders.conan.pieces import figures
from renders.conan.pieces.figures import Amount, Figure
from renders.conan.pieces.medals import Medal
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, Path
from renders.kit.livery import Livery
from renders.kit.palette import Colour, Pen

_BUILDINGS = {
    Building.ACADEMY: "open-book",
    Building.TEMPLE: "greek-temple",
    Building.FORUM: "scales",
    Building.PALACE: "indian-palace",
    Building.METROPOLIS: "byzantin-temple",
}
_FOLLOWERS = {Follower.PHILOSOPHER: "philosopher-bust", Follower.PRIEST: "sun-priest"}
_LESSER = tuple(building for building in Building if building is not Building.METROPOLIS)
_METROPOLIS = Medal(_BUILDINGS[Building.METROPOLIS], GOLD, INK, Colour.of("#6B4A12"), "METROPOLIS")

# Measures are shares of a figure's height.
_TILE, _CORNER, _ICON, _VACANT_LINE = 0.94, 0.14, 0.72, 0.035
_INK_DEPTH = 0.42
_VACANT = STONE.mixed(MUTED, 0.2)
"""Reads faintly on both the land and a panel."""


@dataclass(frozen=True)
class BuildingTile(Figure):
    """Marble with its owner's colour for ink, which is the reverse of a stronghold."""

    building: Building
    livery: Livery

    def draw(self, canvas: Canvas, box: Box) -> None:
        figures.cut_out(canvas, _tile(box), box, IVORY)
        canvas.icon(_BUILDINGS[self.building], box.scaled(_ICON), _ink(self.livery))


@dataclass(frozen=True)
class VacantTile(Figure):
    """Where a building is yet to be built."""

    building: Building

    is_vacant = True

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.trace(
            shapes.dashes(shapes.closed(_tile(box))), Pen(_VACANT, box.height * _VACANT_LINE)
        )
        canvas.icon(_BUILDINGS[self.building], box.scaled(_ICON**2), _VACANT)


@dataclass(frozen=True)
class Followers(Figure):
    follower: Follower
    livery: Livery
    number: int = 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        figures.cut_out(canvas, shapes.circle(box.scaled(_TILE)), box, IVORY)
        canvas.icon(_FOLLOWERS[self.follower], box.scaled(_ICON), _ink(self.livery))
        figures.draw_count(canvas, box, self.number)


class CycladesOverlay(Overlay[Cyclades]):
    icons = (*_BUILDINGS.values(), *_FOLLOWERS.values())

    def upper_row(self, province: str) -> Iterator[Figure]:
        for estate, _livery in self._estates_in(province):
            if Building.METROPOLIS in estate.buildings:
                yield _METROPOLIS

    def building_row(self, province: str) -> Iterator[Figure]:
        for estate, livery in self._estates_in(province):
            yield from (_site(estate, building, livery) for building in _LESSER)
            for follower in Follower:
                if number := estate.number(follower):
                    yield Followers(follower, livery, number)

    def notes(self, province: str) -> Iterator[Named]:
        numbers = self.board.box.cyclades
        uses = {
            Building.ACADEMY: "Recruits Philosophers",
            Building.TEMPLE: "Recruits Priests",
            Building.FORUM: f"{numbers.forum_gold} gold at each age change",
            Building.PALACE: "Allows a Metropolis",
            Building.METROPOLIS: f"{count(numbers.metropolis_points, 'empire point')} at the end",
            Follower.PHILOSOPHER: f"Each takes {numbers.discount} gold off a building",
            Follower.PRIEST: "Each can pay for a reroll",
        }
        for estate, livery in self._estates_in(province):
            for building in estate.buildings:
                yield Named(_site(estate, building, livery), building.label, uses[building])
            for follower in Follower:
                if number := estate.number(follower):
                    yield Named(Followers(follower, livery), follower.times(number), uses[follower])

    def legend(self) -> Iterator[Named]:
        yield from (Named(BuildingTile(building, NEUTRAL), building.label) for building in _LESSER)
        yield Named(_METROPOLIS, Building.METROPOLIS.label)
        yield from (Named(Followers(follower, NEUTRAL), follower) for follower in Follower)

    def panel_row(self, seat: Seat) -> Iterator[Figure]:
        estate, livery = self.record.estate(seat), livery_of(self.board, seat)
        yield from (Amount(Followers(each, livery), estate.number(each)) for each in Follower)
        yield from (_site(estate, building, livery) for building in Building)

    def _estates_in(self, province: str) -> Iterator[tuple[Estate, Livery]]:
        for seat in self.board.seats:
            if self.board.realms[seat].home == province:
                yield self.record.estate(seat), livery_of(self.board, seat)


def _site(estate: Estate, building: Building, livery: Livery) -> Figure:
    if building not in estate.buildings:
        return VacantTile(building)
    return (
        _METROPOLIS.compact if building is Building.METROPOLIS else BuildingTile(building, livery)
    )


def _ink(livery: Livery) -> Colour:
    return livery.fill.mixed(NIGHT, _INK_DEPTH)


def _tile(box: Box) -> Path:
    return shapes.rounded(box.scaled(_TILE), box.height * _CORNER)
