"""What a match's players have agreed to besides its rules, and how it can end outside them."""

from enum import StrEnum

from pydantic import BaseModel


class Lateness(StrEnum):
    """What follows a missed deadline."""

    ASK = "ask"
    CLAIM = "claim"
    FORFEIT = "forfeit"


class Terms(BaseModel):
    late: Lateness = Lateness.ASK
    rated: bool = False
    starters_only: bool = False
    auto_start: int | None = None
    """How many seats must be full for the match to start by itself."""
    arranged: bool = False
    """Whether the bot opened it, for a challenge or a league. Its seats are then fixed."""
    league_id: int | None = None
    away_days: int | None = None
    """A league's cap, for each player in the match."""
    computer: str = "normal"
    """The level of a computer that is added, takes over a seat or covers a turn."""
    rematch_of: int | None = None


class DrawOffer(BaseModel):
    turn: int
    agreed: list[int]
    """The seats. None are left once it has been declined or has lapsed."""


class VerdictKind(StrEnum):
    DRAW = "draw"
    CLAIM = "claim"
    FORFEIT = "forfeit"
    WITHDRAWAL = "withdrawal"
    AWARD = "award"


class Verdict(BaseModel):
    """An ending that the game's rules did not reach."""

    kind: VerdictKind
    winners: list[int] = []
    absent: list[int] = []
    """The seats that lost by being late, or by leaving."""
