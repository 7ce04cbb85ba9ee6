"""What each player has built and recruited. All of it lies face up."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from games.conan.components.expansion_data import CycladesSet
from games.conan.model.expansion_hooks import Expansion
from games.engine import Seat
from games.engine.wording import count


class Building(StrEnum):
    ACADEMY = "academy"
    TEMPLE = "great-temple"
    FORUM = "grand-forum"
    PALACE = "royal-palace"
    METROPOLIS = "metropolis"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def one(self) -> str:
        """Such as "an Academy"."""
        return f"{'an' if self is Building.ACADEMY else 'a'} {self.label}"


class Follower(StrEnum):
    PHILOSOPHER = "Philosopher"
    PRIEST = "Priest"

    @property
    def building(self) -> Building:
        """Where one is recruited."""
        return Building.ACADEMY if self is Follower.PHILOSOPHER else Building.TEMPLE

    def times(self, number: int) -> str:
        return count(number, self)


@dataclass(frozen=True, slots=True)
class Estate:
    """One player's buildings, which stand in their home, and followers."""

    buildings: tuple[Building, ...] = ()
    philosophers: int = 0
    priests: int = 0

    def number(self, follower: Follower) -> int:
        return self.philosophers if follower is Follower.PHILOSOPHER else self.priests

    def with_building(self, building: Building) -> Self:
        return replace(self, buildings=(*self.buildings, building))

    def with_more(self, follower: Follower, number: int) -> Self:
        if follower is Follower.PHILOSOPHER:
            return replace(self, philosophers=self.philosophers + number)
        return replace(self, priests=self.priests + number)

    def price(self, building: Building, numbers: CycladesSet) -> int:
        price = numbers.metropolis if building is Building.METROPOLIS else numbers.building
        return max(price.gold - self.philosophers * numbers.discount, price.least)

    def facts(self) -> Iterator[str]:
        yield from (building.label for building in self.buildings)
        yield from (each.times(number) for each in Follower if (number := self.number(each)))


_BARE = Estate()


@dataclass(slots=True)
class CycladesRecord(Expansion):
    estates: dict[Seat, Estate] = field(default_factory=dict)
    """Of those who have built anything."""

    def estate(self, seat: Seat) -> Estate:
        return self.estates.get(seat, _BARE)
