"""The order of play, income, cards passing through the hand, and the end."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event, Loss, Seat, player
from games.engine.events import Received, RoundLimitReached, TurnBegan
from games.engine.wording import count, series


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    seat: Seat
    adversary: str
    kind: Literal["arrived"] = "arrived"

    def __str__(self) -> str:
        return f"{player(self.seat)} is {self.adversary}."


@dataclass(frozen=True, slots=True)
class OrderDrawn(Event):
    order: tuple[Seat, ...]
    kind: Literal["order-drawn"] = "order-drawn"

    def __str__(self) -> str:
        return f"The order of play is {series(map(player, self.order), 'then')}."


@dataclass(frozen=True, slots=True)
class Redealt(Event):
    seat: Seat
    kind: Literal["redealt"] = "redealt"

    def seen_by(self, viewer: Seat | None) -> bool:
        """Were it public, its absence would tell everyone that a hand holds a minion."""
        return viewer == self.seat

    def __str__(self) -> str:
        return "You are dealt no minion, so you get a new hand."


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: Seat
    cards: int
    kind: Literal["drew"] = "drew"

    def __str__(self) -> str:
        return f"{player(self.seat)} draws {count(self.cards, 'card')}."


@dataclass(frozen=True, slots=True)
class Gained(Event):
    seat: Seat
    amounts: str
    source: str
    kind: Literal["gained"] = "gained"

    def __str__(self) -> str:
        return f"{player(self.seat)} gains {self.amounts} from {self.source}."


@dataclass(frozen=True, slots=True)
class Bought(Event):
    seat: Seat
    card: str
    kind: Literal["bought"] = "bought"

    def __str__(self) -> str:
        return f"{player(self.seat)} buys {self.card}."


@dataclass(frozen=True, slots=True)
class Preferred(Event):
    seat: Seat
    currency: str
    kind: Literal["preferred"] = "preferred"

    def __str__(self) -> str:
        return f"{player(self.seat)}'s Resources will produce {self.currency} where they can."


@dataclass(frozen=True, slots=True)
class GoalFell(Event):
    goal: int
    kind: Literal["goal-fell"] = "goal-fell"

    def __str__(self) -> str:
        return f"It now takes {self.goal} Keystones to win."


@dataclass(frozen=True, slots=True)
class Conceded(Loss):
    kind: Literal["conceded"] = "conceded"

    def __str__(self) -> str:
        return f"{player(self.seat)} concedes."


@dataclass(frozen=True, slots=True)
class Prevailed(Event):
    seat: Seat
    keystones: int
    heroic: bool
    kind: Literal["prevailed"] = "prevailed"

    def __str__(self) -> str:
        fate = "saves" if self.heroic else "conquers"
        return f"{player(self.seat)} holds {self.keystones} Keystones and {fate} the world."


@dataclass(frozen=True, slots=True)
class Scored(Event):
    seat: Seat
    keystones: int
    strength: int
    kind: Literal["scored"] = "scored"

    def __str__(self) -> str:
        held = count(self.keystones, "Keystone")
        return f"{player(self.seat)} ends with {held} and minions of strength {self.strength}."


EVENTS = (
    *(Arrived, OrderDrawn, Redealt, TurnBegan, Drew, Received),
    *(Gained, Bought, Preferred, GoalFell, Conceded, Prevailed),
    *(RoundLimitReached, Scored),
)
