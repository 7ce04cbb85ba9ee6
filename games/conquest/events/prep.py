"""Cards coming into play, and Advisors leaving it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.conquest.field import Square
from games.engine import Event, Loss, Seat, player
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class Settled(Event):
    seat: Seat
    card: str
    population: int
    kind: Literal["settled"] = "settled"

    def __str__(self) -> str:
        return f"{player(self.seat)} plays {self.card}: Population is now {self.population}."


@dataclass(frozen=True, slots=True)
class Elected(Event):
    seat: Seat
    advisor: str
    kind: Literal["elected"] = "elected"

    def __str__(self) -> str:
        return f"{player(self.seat)} elects {self.advisor}."


class Departure(StrEnum):
    VOTES = "votes"
    DISMISSED = "dismissed"
    OUSTED = "ousted"


@dataclass(frozen=True, slots=True)
class Unseated(Loss):
    advisor: str
    cause: Departure
    kind: Literal["unseated"] = "unseated"

    def __str__(self) -> str:
        fate = "loses the vote" if self.cause is Departure.VOTES else f"is {self.cause}"
        return f"{player(self.seat)}'s Advisor {self.advisor} {fate} and returns to the stack."


@dataclass(frozen=True, slots=True)
class Deployed(Event):
    seat: Seat
    card: str
    square: Square
    replaced: tuple[str, ...] = ()
    kind: Literal["deployed"] = "deployed"

    def __str__(self) -> str:
        entry = _entry(self.card, self.square, self.replaced)
        return f"{player(self.seat)} deploys {entry}."


@dataclass(frozen=True, slots=True)
class Mustered(Event):
    seat: Seat
    card: str
    square: Square
    replaced: tuple[str, ...]
    population: int
    kind: Literal["mustered"] = "mustered"

    def __str__(self) -> str:
        entry = _entry(self.card, self.square, self.replaced)
        return f"{player(self.seat)} musters {entry}: Population is now {self.population}."


def _entry(card: str, square: Square, replaced: tuple[str, ...]) -> str:
    old = f", sending {series(replaced)} to Recovery" if replaced else ""
    return f"{card} at {square}{old}"


@dataclass(frozen=True, slots=True)
class Fortified(Event):
    seat: Seat
    square: Square
    unit: str | None = None
    kind: Literal["fortified"] = "fortified"

    def __str__(self) -> str:
        does = f"turns {self.unit} into" if self.unit else "builds"
        return f"{player(self.seat)} {does} a fort at {self.square}."


@dataclass(frozen=True, slots=True)
class Plotted(Event):
    seat: Seat
    kind: Literal["plotted"] = "plotted"

    def __str__(self) -> str:
        return f"{player(self.seat)} lays a Black Op face down."
