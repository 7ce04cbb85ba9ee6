"""A nation's escape or defeat, and the final count."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.conquest.field import Square
from games.engine import Event, Loss, Seat, player
from games.engine.wording import count


@dataclass(frozen=True, slots=True)
class TookOffice(Event):
    seat: Seat
    advisor: str
    kind: Literal["took-office"] = "took-office"

    def __str__(self) -> str:
        return f"{self.advisor} leaves the Cabinet to lead {player(self.seat)}'s nation."


@dataclass(frozen=True, slots=True)
class Unarmed(Loss):
    routed: bool = False
    kind: Literal["unarmed"] = "unarmed"

    def __str__(self) -> str:
        if self.routed:
            return f"{player(self.seat)} is outnumbered, and loses if their next turn starts so."
        return f"{player(self.seat)} has no army, and loses if their next turn starts without one."


class Defeat(StrEnum):
    """The ways to lose. The last defeat of a game is its `Result.reason`."""

    OCCUPATION = "occupation"
    POPULATION = "population"
    ARMY = "army"
    ASSASSINATION = "assassination"
    CONCESSION = "concession"


_DEFEATS = {
    Defeat.OCCUPATION: "is defeated: their territory is occupied",
    Defeat.POPULATION: "is defeated: their Population is gone",
    Defeat.ARMY: "is defeated: they can no longer sustain an army",
    Defeat.ASSASSINATION: "is defeated: nobody can replace their leader",
    Defeat.CONCESSION: "concedes",
}


@dataclass(frozen=True, slots=True)
class Defeated(Loss):
    cause: Defeat
    kind: Literal["defeated"] = "defeated"

    def __str__(self) -> str:
        return f"{player(self.seat)} {_DEFEATS[self.cause]}."


@dataclass(frozen=True, slots=True)
class Withdrew(Event):
    """A unit leaves the mat of a defeated nation, or is repelled."""

    seat: Seat
    unit: str
    square: Square | None
    kind: Literal["withdrew"] = "withdrew"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat and self.square is None

    def __str__(self) -> str:
        fate = f"returns to {self.square}" if self.square else "goes to Recovery for lack of room"
        return f"{player(self.seat)}'s {self.unit} {fate}."


@dataclass(frozen=True, slots=True)
class Scored(Event):
    """One nation's standing when the round limit is reached."""

    seat: Seat
    invaders: int
    population: int
    units: int
    kind: Literal["scored"] = "scored"

    def __str__(self) -> str:
        return (
            f"{player(self.seat)} ends with {count(self.invaders, 'unit')} on foreign ground, "
            f"{self.population} Population and {count(self.units, 'unit')} in all."
        )
