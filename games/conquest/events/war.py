"""Movement, attacks and Black Ops."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from games.conquest.field import CENTER, Square
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.state import Clash, Figure
from games.engine import Event, Loss, Seat, player
from games.engine.wording import percent, tally


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: str
    start: Square
    end: Square
    invades: Seat | None = None
    kind: Literal["moved"] = "moved"

    def __str__(self) -> str:
        invasion = "" if self.invades is None else f", invading {player(self.invades)}"
        return f"{self.unit} {self.start} → {self.end}{invasion}."


@dataclass(frozen=True, slots=True)
class Clashed(Event):
    clash: Clash
    kind: Literal["clashed"] = "clashed"

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        clash = self.clash
        return [(clash.attacker.owner, clash.attack), (clash.defender.owner, clash.defence)]

    def hurts(self, seat: Seat) -> bool:
        defender = self.clash.defender
        return self.clash.kills and defender.owner == seat and defender.square != CENTER

    def __str__(self) -> str:
        clash = self.clash
        odds = percent(chance_to_kill(clash.attacker, clash.defender))
        if clash.defender.square == CENTER:
            target, hit = f"{player(clash.defender.owner)}'s Center", "a hit"
        else:
            target, hit = str(clash.defender), "captured" if clash.captures else "destroyed"
        return (
            f"{clash.attacker} {clash.deed} {target} ({odds}): "
            f"{sum(clash.attack)} to {sum(clash.defence)}, {hit if clash.kills else 'no effect'}."
        )


@dataclass(frozen=True, slots=True)
class Wasted(Event):
    attacker: Figure
    kind: Literal["wasted"] = "wasted"

    def __str__(self) -> str:
        return f"{self.attacker} wastes its shot: the target is already gone."


@dataclass(frozen=True, slots=True)
class Pushed(Loss):
    unit: str
    start: Square
    end: Square
    kind: Literal["pushed"] = "pushed"

    def __str__(self) -> str:
        return f"{self.unit} {self.start} is pushed back to {self.end}."


@dataclass(frozen=True, slots=True)
class Pinned(Loss):
    unit: str
    square: Square
    kind: Literal["pinned"] = "pinned"

    def __str__(self) -> str:
        return f"{self.unit} {self.square} is pinned, and cannot move in its next turn."


@dataclass(frozen=True, slots=True)
class PopulationKilled(Loss):
    cards: tuple[str, ...]
    left: int
    kind: Literal["population-killed"] = "population-killed"

    def __str__(self) -> str:
        return f"{player(self.seat)} loses {tally(self.cards)}: Population is now {self.left}."


@dataclass(frozen=True, slots=True)
class Launched(Event):
    seat: Seat
    card: str
    victim: Seat
    needed: int
    roll: int
    kind: Literal["launched"] = "launched"

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        return [(self.seat, [self.roll])]

    def __str__(self) -> str:
        outcome = "it succeeds" if self.roll >= self.needed else "it fails"
        return (
            f"{player(self.seat)} launches {self.card} at {player(self.victim)}, "
            f"needs {self.needed} and rolls {self.roll}: {outcome}."
        )


@dataclass(frozen=True, slots=True)
class Sabotaged(Loss):
    unit: str
    square: Square
    kind: Literal["sabotaged"] = "sabotaged"

    def __str__(self) -> str:
        return f"{player(self.seat)} loses {self.unit} {self.square}."


@dataclass(frozen=True, slots=True)
class TaxCut(Loss):
    amount: int
    kind: Literal["tax-cut"] = "tax-cut"

    def __str__(self) -> str:
        return f"{player(self.seat)}'s next tax is cut by {self.amount}."


@dataclass(frozen=True, slots=True)
class Assassinated(Loss):
    kind: Literal["assassinated"] = "assassinated"

    def __str__(self) -> str:
        return (
            f"{player(self.seat)}'s leader is assassinated. "
            "An Advisor must take office at the end of their next Prep."
        )


@dataclass(frozen=True, slots=True)
class Regrouped(Event):
    seat: Seat
    unit: str
    kind: Literal["regrouped"] = "regrouped"

    def __str__(self) -> str:
        return f"{player(self.seat)} keeps {self.unit} in reserve, under its stack."


@dataclass(frozen=True, slots=True)
class Scrapped(Loss):
    """Hidden cards go to Recovery, where everyone can see them."""

    reveals = True

    cards: tuple[str, ...]
    pile: str
    kind: Literal["scrapped"] = "scrapped"

    def __str__(self) -> str:
        return f"{player(self.seat)} loses {tally(self.cards)} from their {self.pile}."
