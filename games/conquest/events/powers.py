"""Using a card's power."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event, Loss, Seat, player
from games.engine.events import Private
from games.engine.wording import tally


@dataclass(frozen=True, slots=True)
class Used(Event):
    seat: Seat
    card: str
    deed: str
    kind: Literal["used"] = "used"

    def __str__(self) -> str:
        return f"{player(self.seat)} uses {self.card} to {self.deed}."


@dataclass(frozen=True, slots=True)
class Scouted(Private):
    reveals = True

    rival: Seat
    hand: tuple[str, ...]
    plots: tuple[str, ...]
    kind: Literal["scouted"] = "scouted"

    def __str__(self) -> str:
        plots = f", and has {tally(self.plots)} face down" if self.plots else ""
        return f"You see that {player(self.rival)} holds {tally(self.hand) or 'nothing'}{plots}."


@dataclass(frozen=True, slots=True)
class Defected(Loss):
    unit: str
    kind: Literal["defected"] = "defected"

    def __str__(self) -> str:
        return f"{player(self.seat)}'s {self.unit} changes sides."
