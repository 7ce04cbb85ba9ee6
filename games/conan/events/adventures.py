"""Conan's travels, his tokens and the bids for him."""

from dataclasses import dataclass
from typing import Literal

from games.conan.components.effects import riches
from games.engine import Event
from games.engine.events import Personal, Private
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class AdventureBegan(Event):
    heading = True
    reveals = True

    age: int
    number: int
    card: str
    kind: Literal["adventure-began"] = "adventure-began"

    def __str__(self) -> str:
        return f"Age {self.age}, adventure {self.number}: {self.card}"


@dataclass(frozen=True, slots=True)
class TrackLaid(Event):
    reveals = True

    destination: str
    tokens: tuple[str, ...]
    kind: Literal["track-laid"] = "track-laid"

    def __str__(self) -> str:
        found = series(self.tokens) or "nothing"
        return f"Conan is bound for {self.destination}. On the way he will find {found}."


@dataclass(frozen=True, slots=True)
class Rode(Event):
    origin: str
    destination: str
    kind: Literal["rode"] = "rode"

    def __str__(self) -> str:
        if self.origin == self.destination:
            return f"Conan stays in {self.origin}."
        return f"Conan rides from {self.origin} to {self.destination}."


@dataclass(frozen=True, slots=True)
class TokenLost(Event):
    token: str
    kind: Literal["token-lost"] = "token-lost"

    def __str__(self) -> str:
        return f"{self.token} goes back to the bag."


@dataclass(frozen=True, slots=True)
class BonusDrawn(Personal):
    reveals = True

    kind: Literal["bonus-drawn"] = "bonus-drawn"

    def __str__(self) -> str:
        return f"Conan has reached his destination, so {self.who} draws a bonus token."


@dataclass(frozen=True, slots=True)
class BonusSeen(Private):
    reveals = True

    token: str
    kind: Literal["bonus-seen"] = "bonus-seen"

    def __str__(self) -> str:
        return f"Your bonus token is {self.token}."


@dataclass(frozen=True, slots=True)
class TokenTaken(Personal):
    token: str | None
    """None for a bonus token, which is kept face down."""
    gold: int = 0
    sorcery: int = 0
    kind: Literal["token-taken"] = "token-taken"

    def __str__(self) -> str:
        token, price = self.token or "the bonus token", riches(self.gold, self.sorcery)
        return f"{self.who} trades {token} for {price}." if price else f"{self.who} keeps {token}."


@dataclass(frozen=True, slots=True)
class BonusTraded(Personal):
    """The price tells everyone something of what the token was."""

    reveals = True

    gold: int
    sorcery: int
    kind: Literal["bonus-traded"] = "bonus-traded"

    def __str__(self) -> str:
        return f"{self.who} trades the bonus token for {riches(self.gold, self.sorcery)}."


@dataclass(frozen=True, slots=True)
class BidOpened(Personal):
    reveals = True

    token: int
    card: str | None
    total: int
    kind: Literal["bid-opened"] = "bid-opened"

    def __str__(self) -> str:
        card = f" and {self.card}" if self.card else ""
        return f"{self.who} bids {self.total}, with the {self.token} token{card}."


@dataclass(frozen=True, slots=True)
class BidWon(Personal):
    prize: str
    tie_break: str | None
    kind: Literal["bid-won"] = "bid-won"

    def __str__(self) -> str:
        tie = f", taking the tie by {self.tie_break}" if self.tie_break else ""
        return f"{self.who} wins the bid for {self.prize}{tie}."
