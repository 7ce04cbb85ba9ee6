"""The whole state of a game: the board, and the secrets around it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from games.conan.model.board import Board
from games.engine import Play, State


class Plan(StrEnum):
    """How a side fights the rest of a contest without being asked again."""

    PRUDENT = "prudent"
    ALL_OUT = "all-out"
    CAUTIOUS = "cautious"
    THRIFTY = "thrifty"
    ONCE = "once"
    """No plan: the side is asked again."""

    @property
    def spends(self) -> bool:
        """Whether it plays cards and pays for rerolls."""
        return self in (Plan.PRUDENT, Plan.ALL_OUT)

    @property
    def retreats(self) -> bool:
        """Whether it leaves the fight when the odds turn."""
        return self in (Plan.PRUDENT, Plan.CAUTIOUS)


class Measure(StrEnum):
    """Something that a player can decree at an age change."""

    REPEL = "repel"
    CITY = "city"
    UNIT = "unit"
    EMISSARY = "emissary"
    KINGDOM_CARD = "kingdom-card"
    STRATEGY_CARD = "strategy-card"


@dataclass(frozen=True, slots=True)
class Edict:
    measure: Measure
    province: str
    free: bool = False
    """Whether it only says where a free unit goes, when there are too few for every place."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A sealed bid."""

    token: int
    card: str | None


@dataclass(slots=True)
class Hand:
    """What one player alone knows. Cards are in alphabetical order, which gives nothing away."""

    kingdom: tuple[str, ...] = ()
    strategy: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    """Bonus tokens that were kept."""
    bonus: str | None = None
    """A bonus token that is not yet kept or traded."""
    committed: tuple[str, ...] = ()
    """The cards chosen for the coming roll. They stay where they are until they are shown."""
    plan: Plan = Plan.ONCE
    offer: Offer | None = None
    edicts: tuple[Edict, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.kingdom + self.strategy


@dataclass(slots=True, kw_only=True)
class ConanState(State):
    """The top card of a deck is its last."""

    board: Board
    hands: list[Hand]
    kingdom_decks: list[list[str]]
    strategy_deck: list[str] = field(default_factory=list)
    adventure_deck: list[str] = field(default_factory=list)
    objective_deck: list[str] = field(default_factory=list)
    bag: list[str] = field(default_factory=list)


ConanPlay: TypeAlias = Play[ConanState]
