"""Cards being played and fused, and what their effects do."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event, Loss, Seat, player
from games.engine.wording import tally


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: Seat
    card: str
    target: str | None = None
    kind: Literal["played"] = "played"

    def __str__(self) -> str:
        on = f" on {self.target}" if self.target else ""
        return f"{player(self.seat)} plays {self.card}{on}."


@dataclass(frozen=True, slots=True)
class Fused(Event):
    seat: Seat
    donor: str
    parts: str
    base: str
    strength: int
    shed: tuple[str, ...]
    kind: Literal["fused"] = "fused"

    def __str__(self) -> str:
        shed = f", and discards {tally(self.shed)}" if self.shed else ""
        return (
            f"{player(self.seat)} fuses the {self.parts} of {self.donor} onto {self.base}, "
            f"now of strength {self.strength}{shed}."
        )


@dataclass(frozen=True, slots=True)
class Summoned(Event):
    seat: Seat
    minion: str
    source: str
    kind: Literal["summoned"] = "summoned"

    def __str__(self) -> str:
        return f"{self.source} summons {self.minion} for {player(self.seat)}."


@dataclass(frozen=True, slots=True)
class Affected(Loss):
    minion: str
    change: str
    source: str
    hostile: bool
    kind: Literal["affected"] = "affected"

    def hurts(self, seat: Seat) -> bool:
        return self.hostile and seat == self.seat

    def __str__(self) -> str:
        return f"{self.source}: {player(self.seat)}'s {self.minion} {self.change}."


@dataclass(frozen=True, slots=True)
class Robbed(Loss):
    thief: Seat
    amounts: str
    source: str
    kind: Literal["robbed"] = "robbed"

    def __str__(self) -> str:
        return (
            f"{self.source}: {player(self.thief)} steals {self.amounts} from {player(self.seat)}."
        )


@dataclass(frozen=True, slots=True)
class Discarded(Loss):
    reveals = True

    card: str
    source: str
    kind: Literal["discarded"] = "discarded"

    def __str__(self) -> str:
        return f"{self.source}: {player(self.seat)} discards {self.card}."


@dataclass(frozen=True, slots=True)
class Recovered(Event):
    seat: Seat
    card: str
    source: str
    kind: Literal["recovered"] = "recovered"

    def __str__(self) -> str:
        return f"{self.source}: {player(self.seat)} takes {self.card} back into hand."


@dataclass(frozen=True, slots=True)
class Wrecked(Loss):
    cards: tuple[str, ...]
    source: str
    kind: Literal["wrecked"] = "wrecked"

    def __str__(self) -> str:
        return f"{self.source} destroys {player(self.seat)}'s {tally(self.cards)}."


@dataclass(frozen=True, slots=True)
class Razed(Event):
    keystone: str
    loser: Seat | None
    enhancer: str | None
    remains: str
    source: str
    kind: Literal["razed"] = "razed"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.loser

    def __str__(self) -> str:
        whose = "" if self.loser is None else f"{player(self.loser)}'s "
        along = f" and its {self.enhancer}" if self.enhancer else ""
        return f"{self.source} destroys {whose}{self.keystone}{along}, leaving {self.remains}."


@dataclass(frozen=True, slots=True)
class Forfeited(Event):
    seat: Seat
    amounts: str
    source: str
    kind: Literal["forfeited"] = "forfeited"

    def __str__(self) -> str:
        return f"{self.source}: {player(self.seat)} loses {self.amounts}."


@dataclass(frozen=True, slots=True)
class Died(Loss):
    minion: str
    attachments: tuple[str, ...]
    kind: Literal["died"] = "died"

    def __str__(self) -> str:
        along = f", and {tally(self.attachments)} with it" if self.attachments else ""
        return f"{player(self.seat)}'s {self.minion} dies{along}."


@dataclass(frozen=True, slots=True)
class CutOff(Event):
    abilities: int
    kind: Literal["cut-off"] = "cut-off"

    def __str__(self) -> str:
        return f"{self.abilities} abilities have gone off in one chain, so the rest do nothing."


EVENTS = (
    *(Played, Fused, Summoned, Affected, Robbed, Discarded),
    *(Recovered, Wrecked, Razed, Forfeited, Died, CutOff),
)
