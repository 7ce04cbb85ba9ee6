"""The fields of a view of Conquest: Adversaries."""

from dataclasses import dataclass
from typing import Annotated

from games.adversaries.cards import CardSet, Cost, Currency, Purchase, Slot
from games.adversaries.model.board import Board, Camp, Place
from games.adversaries.model.forecast import Battle, Killing
from games.adversaries.model.state import Aftermath, Phase
from games.adversaries.model.unit_stats import Figure, Stronghold
from games.adversaries.options import AdversariesOptions
from games.engine import BY_DIGEST, Seat, View


@dataclass(slots=True)
class PlayerView:
    """The public facts about a player that their `Camp` does not show."""

    seat: Seat
    out: bool
    hand: int
    deck: int
    reserve: int
    """How many Resources are yet to be bought."""
    keystones: int
    income: dict[Currency, int]
    """What the Adversary and Resources will make next turn."""
    discounts: dict[Purchase, int]


@dataclass(slots=True, unsafe_hash=True)
class Held:
    """A card in the viewer's hand, judged against their purse and the board as they are now."""

    name: str
    cost: Cost
    """Discounts counted."""
    obstacle: str | None
    """In a few words, why it cannot be played."""
    targets: tuple[Place, ...]
    """What it could be played on, if it needs a target."""
    fusable: tuple[Slot, ...]
    """The parts that the viewer can afford and has a minion for."""


class AdversariesFacts(View):
    """The fields of a `AdversariesView`, and what follows from them."""

    cards: Annotated[CardSet, BY_DIGEST]
    options: AdversariesOptions
    order: tuple[Seat, ...]
    active: Seat
    phase: Phase
    goal: int
    """How many Keystones win."""
    players: tuple[PlayerView, ...]
    board: Board
    figures: dict[Place, Figure]
    strongholds: dict[Place, Stronghold]
    attacks: dict[Place, Place]
    """Each attacker's target."""
    joined: bool
    """Whether the attacker has finished declaring."""
    interceptions: dict[Place, Place]
    """Each interceptor's attacker, once every answer is opened."""
    draft: dict[Place, Place]
    """The viewer's own interceptions, until then."""
    victims: tuple[Place, ...]
    further_kills: Killing
    aftermath: Aftermath | None
    hand: tuple[Held, ...]
    reserve: tuple[str, ...]
    """The Resources that the viewer has yet to buy."""

    @property
    def seat(self) -> Seat:
        """The viewer, who must not be a spectator."""
        assert self.viewer is not None
        return self.viewer

    @property
    def camp(self) -> Camp:
        return self.board.camps[self.seat]

    @property
    def battle(self) -> Battle:
        """The combat as the viewer knows it, with their own draft counted."""
        wealth = [camp.purse.total() for camp in self.board.camps]
        return Battle(
            self.figures,
            self.strongholds,
            wealth,
            self.attacks,
            self.interceptions | self.draft,
            self.victims,
            self.further_kills,
        )

    def held(self, name: str) -> Held:
        return next(card for card in self.hand if card.name == name)
