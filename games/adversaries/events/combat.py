"""Attacks, interceptions and their results."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event, Seat, player
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    seat: Seat
    target: str
    attackers: tuple[str, ...]
    kind: Literal["attacked"] = "attacked"

    def __str__(self) -> str:
        return f"{player(self.seat)} attacks {self.target} with {series(self.attackers)}."


@dataclass(frozen=True, slots=True)
class Intercepted(Event):
    reveals = True

    seat: Seat
    pairs: tuple[tuple[str, str], ...]
    kind: Literal["intercepted"] = "intercepted"

    def __str__(self) -> str:
        parties: dict[str, list[str]] = {}
        for minion, attacker in self.pairs:
            parties.setdefault(attacker, []).append(minion)
        met = "; ".join(f"{attacker} with {series(party)}" for attacker, party in parties.items())
        return f"{player(self.seat)} intercepts {met or 'nothing'}."


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    reveals = True

    place: str
    card: str
    guard: int
    kind: Literal["revealed"] = "revealed"

    def __str__(self) -> str:
        return f"{self.place} is turned up: {self.card}, Guard {self.guard}."


@dataclass(frozen=True, slots=True)
class Withstood(Event):
    survivors: tuple[tuple[str, int], ...]
    kind: Literal["withstood"] = "withstood"

    def __str__(self) -> str:
        wounds = series(f"{name} withstands {damage} damage" for name, damage in self.survivors)
        return f"{wounds}."


@dataclass(frozen=True, slots=True)
class Healed(Event):
    wounded: tuple[str, ...]
    kind: Literal["healed"] = "healed"

    def __str__(self) -> str:
        return f"{series(self.wounded)} {'heal' if self.wounded[1:] else 'heals'}."


@dataclass(frozen=True, slots=True)
class Captured(Event):
    seat: Seat
    keystone: str
    loser: Seat | None
    enhancer: str | None
    kind: Literal["captured"] = "captured"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.loser

    def __str__(self) -> str:
        loser = "" if self.loser is None else f" from {player(self.loser)}"
        razed = f", destroying {self.enhancer}" if self.enhancer else ""
        return f"{player(self.seat)} captures {self.keystone}{loser}{razed}."


@dataclass(frozen=True, slots=True)
class RaidFailed(Event):
    seat: Seat
    kind: Literal["raid-failed"] = "raid-failed"

    def __str__(self) -> str:
        return f"The raid on {player(self.seat)} takes nothing."


EVENTS = (Attacked, Intercepted, Revealed, Withstood, Healed, Captured, RaidFailed)
