"""What one viewer knows. Pictures, text and computer players are given nothing else."""

from abc import ABC, abstractmethod
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from games.engine.state import Result, Seat


class View(BaseModel, ABC):
    """Built up from what the viewer may know, never by deleting from the state."""

    model_config = ConfigDict(frozen=True)

    game: str
    viewer: Seat | None
    """None for a spectator."""
    round: int
    waiting: tuple[Seat, ...]
    result: Result | None
    prompt: str
    """What the viewer is deciding, or nothing if they are not waited for."""

    @abstractmethod
    def standings(self) -> list[str]:
        """The key public facts, a line for each seat, since small print is lost on a phone."""

    @abstractmethod
    def description(self) -> list[str]:
        """Every public fact in sentences: all that someone who cannot see the board needs."""

    def holdings(self) -> list[str]:
        """What the viewer alone knows, a line for each thing held."""
        return []

    def card_in_match(self, name: str) -> list[str]:
        """A card's numbers in this match, a line for each way that they differ from its print."""
        return []

    def places(self) -> dict[str, str]:
        """On a board too large to take in at once, a line about each place, by its name."""
        return {}

    def pending(self) -> list[str]:
        """What has been set in motion and is yet to happen, such as declared attacks."""
        return []


V = TypeVar("V", bound=View)
