"""The order of play, and cards passing through the hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from games.engine import Event, Seat, player
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    rolls: tuple[tuple[Seat, int], ...]
    starter: Seat | None
    kind: Literal["rolled-off"] = "rolled-off"

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        return [(seat, [roll]) for seat, roll in self.rolls]

    def __str__(self) -> str:
        rolls = series(f"{player(seat)} rolls {roll}" for seat, roll in self.rolls)
        outcome = "a tie" if self.starter is None else f"{player(self.starter)} starts"
        return f"{rolls}: {outcome}."


@dataclass(frozen=True, slots=True)
class OrderChosen(Event):
    order: tuple[Seat, ...]
    kind: Literal["order-chosen"] = "order-chosen"

    def __str__(self) -> str:
        return f"The order of play is {series(map(player, self.order), 'then')}."


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: Seat
    population: int
    military: int
    kind: Literal["drew"] = "drew"

    def __str__(self) -> str:
        numbers = {"Population": self.population, "Military": self.military}
        stacks = series(
            f"{cards} from the {stack} stack" for stack, cards in numbers.items() if cards
        )
        return f"{player(self.seat)} draws {stacks}."


@dataclass(frozen=True, slots=True)
class Cycled(Event):
    seat: Seat
    stack: str
    kind: Literal["cycled"] = "cycled"

    def __str__(self) -> str:
        return f"{player(self.seat)} puts a card under the {self.stack.title()} stack."


@dataclass(frozen=True, slots=True)
class Recovered(Event):
    seat: Seat
    card: str
    kind: Literal["recovered"] = "recovered"

    def __str__(self) -> str:
        return f"{player(self.seat)} recovers {self.card} to the bottom of its stack."


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """Names the cards behind a public event, to their owner alone."""

    seat: Seat
    cards: tuple[str, ...]
    kind: Literal["secret"] = "secret"

    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat

    def __str__(self) -> str:
        return f"Only you know that it is {series(self.cards)}."
