"""What the log tells of building and recruiting."""

from dataclasses import dataclass
from typing import Literal

from games.conan.expansions.cyclades.state import Building, Follower
from games.engine.events import Personal
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class Built(Personal):
    building: Building
    province: str
    cost: int
    kind: Literal["built"] = "built"

    def __str__(self) -> str:
        does = "founds" if self.building is Building.METROPOLIS else "builds"
        return f"{self.who} {does} {self.building.one} in {self.province}, for {self.cost} gold."


@dataclass(frozen=True, slots=True)
class Appointed(Personal):
    followers: tuple[Follower, ...]
    kind: Literal["appointed"] = "appointed"

    def __str__(self) -> str:
        return f"{self.who} recruits {series(f'a {each}' for each in self.followers)}."


EVENTS = (Built, Appointed)
