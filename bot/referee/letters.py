"""What the outbox can hold. A letter names stored facts, and is drawn only when delivered."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from games.engine import Seat


@dataclass(frozen=True, slots=True)
class LobbyChanged:
    kind: Literal["lobby-changed"] = "lobby-changed"


@dataclass(frozen=True, slots=True)
class HandOff:
    """The game has passed to other people, or has ended."""

    since: int
    until: int
    """It covers the log from `since` up to, but not including, this entry."""
    called: dict[Seat, int]
    """Whom to ping, each with their decision number. One who has moved on since is not pinged."""
    kind: Literal["hand-off"] = "hand-off"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that happened to the match, and not in the game."""

    text: str
    offer: Seat | None = None
    """A seat that a reader may take."""
    kind: Literal["notice"] = "notice"


Letter: TypeAlias = LobbyChanged | HandOff | Notice

LETTER: TypeAdapter[Letter] = TypeAdapter(Annotated[Letter, Field(discriminator="kind")])
