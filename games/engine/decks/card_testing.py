"""What a card game declares so that a designer's cards can be tested in it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from games.engine.content import Card
from games.engine.decks.errors import Copies
from games.engine.decks.pool import AnyPool
from games.engine.events import Event
from games.engine.state import Seat

PoolT = TypeVar("PoolT", bound=AnyPool)
CardT = TypeVar("CardT", bound=Card)


class CardTesting(ABC, Generic[PoolT, CardT]):
    games: ClassVar[int]
    """How many duels a test may play, unless it is told: under two minutes' worth on two cores."""
    cosmetic: ClassVar[frozenset[str]] = frozenset({"name", "flavour", "icon"})
    """The fields of a card that no rule reads."""

    @abstractmethod
    def hosts(self, cards: PoolT, card: CardT) -> Mapping[str, Copies]:
        """The starters that a card suits, by name, with any change that it needs to be played."""

    @abstractmethod
    def pile(self, card: CardT) -> Hashable:
        """A card takes the place only of cards of its own pile."""

    @abstractmethod
    def played(self, event: Event) -> tuple[Seat, str] | None:
        """Who brought which card into play, if that is what happened."""

    def used_for_parts(self, event: Event) -> tuple[Seat, str] | None:
        """Who used which card from their hand without paying its cost, if that is what happened."""
        return None

    def is_drawn(self, card: CardT) -> bool:
        """Whether it must be `Received` before it can be played."""
        return True

    def is_shared(self, card: CardT) -> bool:
        """Whether it serves whoever takes it, whichever deck it came in."""
        return False


AnyCardTesting: TypeAlias = CardTesting[Any, Any]
