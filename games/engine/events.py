"""What happened, as data that the log keeps and people read."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from games.engine.state import Seat, player
from games.engine.wording import tally


class Event(ABC):
    """Subclasses are frozen dataclasses, each with a permanent `kind` tag."""

    __slots__ = ()

    reveals: ClassVar[bool] = False
    """Whether it shows someone a fact they could not have known before acting."""
    heading: ClassVar[bool] = False
    """Whether it opens a new part of the log, as the start of a turn does."""

    @abstractmethod
    def __str__(self) -> str:
        """One sentence for the log."""

    def seen_by(self, viewer: Seat | None) -> bool:
        """Whether a seat, or a spectator (None), may know of it."""
        return True

    def hurts(self, seat: Seat) -> bool:
        """Whether it is a loss that this seat would want to hear of first."""
        return False

    def dice(self) -> Iterable[tuple[Seat, Sequence[int]]]:
        """Any dice that it shows, by the seat they were rolled for. 1 is worst and 6 is best."""
        return ()


@dataclass(frozen=True, slots=True)
class Personal(Event):
    """Something that one seat did, or that befell it."""

    seat: Seat

    @property
    def who(self) -> str:
        return player(self.seat)


@dataclass(frozen=True, slots=True)
class Loss(Personal):
    """Something bad that befalls one seat."""

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class Private(Personal):
    """Something that only one seat may know."""

    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat


@dataclass(frozen=True, slots=True)
class TurnBegan(Personal):
    heading = True

    round: int
    kind: Literal["turn-began"] = "turn-began"

    def __str__(self) -> str:
        return f"Round {self.round}: {self.who}"


@dataclass(frozen=True, slots=True)
class Received(Private):
    """The cards behind a draw."""

    reveals = True

    cards: tuple[str, ...]
    kind: Literal["received"] = "received"

    def __str__(self) -> str:
        return f"You get {tally(self.cards)}."


@dataclass(frozen=True, slots=True)
class RoundLimitReached(Event):
    """Goes before the scores, to say how they are compared."""

    round: int
    measures: tuple[str, ...]
    kind: Literal["round-limit-reached"] = "round-limit-reached"

    def __str__(self) -> str:
        return f"Round {self.round} was the last. The win goes to {', then '.join(self.measures)}."
