"""Campaigns, sieges, battles and intrigues."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from games.conan.components import Marker
from games.conan.model.dice import ContestKind, Roll, Throw
from games.engine import Event, Seat, player
from games.engine.events import Loss, Personal
from games.engine.wording import count, percent


def _ranks(*throws: Throw) -> list[tuple[Seat, Sequence[int]]]:
    return [
        (throw.seat, [face.rank for face in throw.faces])
        for throw in throws
        if throw.seat is not None
    ]


@dataclass(frozen=True, slots=True)
class Attacked(Personal):
    strife: ContestKind
    province: str
    defender: Seat | None
    units: int
    kind: Literal["attacked"] = "attacked"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.defender

    def __str__(self) -> str:
        whose = "" if self.defender is None else f"{player(self.defender)}'s "
        army = count(self.units, "unit")
        does = {
            ContestKind.CAMPAIGN: f"campaigns in {self.province} with {army}",
            ContestKind.SIEGE: f"besieges {whose}{self.province} with {army}",
            ContestKind.BATTLE: f"falls on {whose}army in {self.province} with {army}",
            ContestKind.INTRIGUE: f"intrigues in {whose}{self.province}",
        }
        return f"{self.who} {does[self.strife]}."


@dataclass(frozen=True, slots=True)
class ForcedMarch(Personal):
    cost: int
    kind: Literal["forced-march"] = "forced-march"

    def __str__(self) -> str:
        return f"{self.who} forces a march{', which costs a unit' if self.cost else ''}."


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    reveals = True

    roll: Roll
    chance: float
    """The attacker's, with both sides' cards counted."""
    kind: Literal["rolled"] = "rolled"

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        return _ranks(self.roll.attack, self.roll.defence)

    def __str__(self) -> str:
        attack, defence = self.roll.attack, self.roll.defence
        tie = ""
        if attack.successes == defence.successes:
            tie = f" The tie goes to {self.roll.winner.roller}."
        return (
            f"{attack.roller} ({percent(self.chance)}) scores {attack.successes} with "
            f"{count(attack.pool.dice, 'die', 'dice')}, and {defence.roller} "
            f"scores {defence.successes} with {defence.pool.dice}.{tie}"
        )


@dataclass(frozen=True, slots=True)
class Rerolled(Personal):
    """The seat is the one that paid, which may have made the other side roll."""

    reveals = True

    payment: str
    throw: Throw
    roll: Roll
    kind: Literal["rerolled"] = "rerolled"

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        return _ranks(self.throw)

    def __str__(self) -> str:
        whose = "" if self.throw.seat == self.seat else f" {self.throw.roller}'s dice"
        return (
            f"{self.who} uses {self.payment} to reroll{whose}: "
            f"now {self.roll.score} to {self.roll.winner.roller}."
        )


@dataclass(frozen=True, slots=True)
class RaiderSpent(Event):
    province: str
    kind: Literal["raider-spent"] = "raider-spent"

    def __str__(self) -> str:
        return f"A raider has fought for {self.province}, and leaves the map."


@dataclass(frozen=True, slots=True)
class LostUnits(Loss):
    province: str
    number: int
    left: int
    kind: Literal["lost-units"] = "lost-units"

    def __str__(self) -> str:
        lost = count(self.number, "unit")
        return f"{self.who} loses {lost} in {self.province}, leaving {self.left or 'none'}."


@dataclass(frozen=True, slots=True)
class LostMarker(Loss):
    province: str
    marker: Marker
    kind: Literal["lost-marker"] = "lost-marker"

    def __str__(self) -> str:
        if self.marker is Marker.CITY:
            return f"{self.who}'s city in {self.province} is reduced to a fort."
        return f"{self.who} loses the {self.marker} in {self.province}, which is now neutral."


@dataclass(frozen=True, slots=True)
class Advanced(Personal):
    province: str
    steps: int
    track: int
    kind: Literal["advanced"] = "advanced"

    def __str__(self) -> str:
        return f"{self.who} has won {self.steps} of the {self.track} steps in {self.province}."


@dataclass(frozen=True, slots=True)
class Subjugated(Personal):
    province: str
    points: int
    kind: Literal["subjugated"] = "subjugated"

    def __str__(self) -> str:
        points = count(self.points, "empire point")
        return f"{self.who} subjugates {self.province} for {points}. A unit becomes its fort."


@dataclass(frozen=True, slots=True)
class Intrigued(Personal):
    province: str
    outcome: Literal["alliance", "breach", "failure"]
    gold: int = 0
    kind: Literal["intrigued"] = "intrigued"

    def __str__(self) -> str:
        if self.outcome == "failure":
            return f"{self.who}'s emissary fails in {self.province}, and returns to the reserve."
        does = "allies with" if self.outcome == "alliance" else "breaks the alliance of"
        return f"{self.who} {does} {self.province} and gains {self.gold} gold."


@dataclass(frozen=True, slots=True)
class Retreated(Loss):
    reveals = True

    province: str
    refuge: str
    units: int
    kind: Literal["retreated"] = "retreated"

    def __str__(self) -> str:
        if not self.units:
            return f"{self.who} abandons {self.province}."
        army = count(self.units, "unit")
        return f"{self.who} retreats from {self.province} to {self.refuge} with {army}."


@dataclass(frozen=True, slots=True)
class Prevailed(Personal):
    strife: ContestKind
    province: str
    crom: int
    kind: Literal["prevailed"] = "prevailed"

    def __str__(self) -> str:
        prize = f", and {count(self.crom, 'Crom token')}" if self.crom else ""
        return f"{self.who} wins the {self.strife} of {self.province}{prize}."
