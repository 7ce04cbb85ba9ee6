"""What a player or spectator knows of a game. `sight.py` builds it."""

from dataclasses import dataclass
from typing import Annotated

from games.adversaries.cards import CardSet, Cost, Currency, Purchase, Slot, amounts
from games.adversaries.cards.minions import slots_in_words
from games.adversaries.model.board import Board, Camp, Place
from games.adversaries.model.forecast import Battle
from games.adversaries.model.state import Aftermath, Phase
from games.adversaries.model.unit_stats import Figure, Stronghold
from games.adversaries.options import AdversariesOptions
from games.adversaries.view import forecast_text, text
from games.engine import BY_DIGEST, Seat, View, player
from games.engine.wording import count, series, tally


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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


class AdversariesView(View):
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
        interceptions = self.interceptions | self.draft
        return Battle(
            self.figures, self.strongholds, wealth, self.attacks, interceptions, self.victims
        )

    def held(self, name: str) -> Held:
        return next(card for card in self.hand if card.name == name)

    def facts_of(self, place: Place) -> str:
        """One line on a minion, a Keystone or a player."""
        return text.facts_of(self, place)

    def standings(self) -> list[str]:
        return [f"{player(each.seat)}: {self._standing(each)}" for each in self.players]

    def holdings(self) -> list[str]:
        lines = [self._holding(held) for held in self.hand]
        return [*lines, f"Resources to buy: {tally(self.reserve)}."] if self.reserve else lines

    def description(self) -> list[str]:
        return list(text.describe(self))

    def pending(self) -> list[str]:
        return forecast_text.combat(self.board, self.battle) if self.attacks else []

    def _holding(self, held: Held) -> str:
        card = self.cards.playable(held.name)
        line = f"{card.name}, {card.type_line}: {card.summary}"
        notes = [
            f"It costs you {held.cost}." if held.cost != card.cost else "",
            f"({held.obstacle})" if held.obstacle else "",
            f"It can go on {series(held.targets, 'or')}." if held.targets else "",
            f"You can fuse its {slots_in_words(held.fusable)}." if held.fusable else "",
        ]
        return " ".join(filter(None, [line, *notes]))

    def _standing(self, each: PlayerView) -> str:
        if each.out:
            return "conceded"
        camp = self.board.camps[each.seat]
        army = [figure.strength for figure in self.figures.values() if figure.seat == each.seat]
        facts = [
            camp.adversary,
            f"{each.keystones} of {self.goal} Keystones",
            f"{count(len(army), 'minion')} of strength {sum(army)}" if army else "no minions",
            amounts(camp.purse) or "no currency",
        ]
        return ", ".join(facts)
