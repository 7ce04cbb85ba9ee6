"""All that lies face up on the table. Cards are held by name, and nothing here is secret.

A place is what a player can point at: a minion (M3), a Keystone (K1) or a player (P2).
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from games.adversaries.cards import CardSet, Currency, Part, Purse, Slot
from games.adversaries.cards.abilities import topics_of
from games.adversaries.cards.base import Printed
from games.adversaries.model.kits import Graft, Kit, kit_of
from games.engine import Seat, player

Place: TypeAlias = str
_UNCHECKED = GetPydanticSchema(lambda *_: core_schema.any_schema())


def seat_at(place: Place) -> Seat | None:
    """The player that a place stands for, unless it is a minion or a Keystone."""
    return int(place[1:]) - 1 if place.startswith("P") else None


@dataclass(slots=True)
class Minion:
    place: Place
    seat: Seat
    card: str
    grafts: tuple[Graft, ...] = ()
    devices: tuple[str, ...] = ()
    expended: bool = False
    damage: int = 0
    growth: int = 0
    """Strength gained or lost for good."""
    boost: int = 0
    """Strength gained or lost until the end of the turn."""
    replaced: tuple[Slot, ...] = ()
    """Its own parts whose modifiers it has lost to fused ones."""
    latest_kit: Annotated[Kit | None, _UNCHECKED, Field(exclude=True)] = field(
        default=None, compare=False, repr=False
    )
    """Spares `kit` its work, and is never saved."""

    def __str__(self) -> str:
        return f"{self.card} {self.place}"

    def copy(self) -> "Minion":
        return Minion(
            self.place,
            self.seat,
            self.card,
            self.grafts,
            self.devices,
            self.expended,
            self.damage,
            self.growth,
            self.boost,
            self.replaced,
            self.latest_kit,
        )

    def kit(self, cards: CardSet) -> Kit:
        """What its cards add up to. That is worked out again only when they change."""
        kit = self.latest_kit
        if (
            kit is None
            or kit.grafts is not self.grafts
            or kit.devices is not self.devices
            or kit.replaced is not self.replaced
        ):
            kit = self.latest_kit = kit_of(
                cards, self.card, self.grafts, self.devices, self.replaced
            )
        return kit

    @property
    def attachments(self) -> tuple[str, ...]:
        return (*[graft.card for graft in self.grafts], *self.devices)


@dataclass(slots=True)
class Site:
    """Where a Keystone lies."""

    place: Place
    card: str | None = None
    """None while it is face down."""
    holder: Seat | None = None
    enhancer: str | None = None
    damage: int = 0

    def __str__(self) -> str:
        return f"{self.card or 'face-down'} {self.place}"

    def copy(self) -> "Site":
        return Site(self.place, self.card, self.holder, self.enhancer, self.damage)


@dataclass(frozen=True, slots=True)
class Holding:
    """A Resource in play."""

    card: str
    expended: bool = False


@dataclass(slots=True)
class Camp:
    """What a player has in front of them, minions aside."""

    adversary: str
    preference: Currency
    """What a Resource of several currencies produces."""
    purse: Purse = field(default_factory=Counter)
    resources: tuple[Holding, ...] = ()
    devices: tuple[str, ...] = ()
    """Those that stand alone."""
    discard: tuple[str, ...] = ()
    """The newest card is the last."""

    def copy(self) -> "Camp":
        cards = self.resources, self.devices, self.discard
        purse: Purse = Counter.__new__(Counter)
        dict.update(purse, self.purse)  # `Counter.copy` is ten times as slow.
        return Camp(self.adversary, self.preference, purse, *cards)


@dataclass(slots=True)
class Board:
    camps: list[Camp]
    sites: dict[Place, Site]
    minions: dict[Place, Minion] = field(default_factory=dict)
    """In the order that they entered play."""
    highest_number: int = 0
    """That any minion has had."""
    known_topics: Annotated[list[frozenset[str]] | None, Field(exclude=True)] = field(
        default=None, compare=False, repr=False
    )
    """Spares `topics` its work, and is never saved."""

    def copy(self) -> "Board":
        """Every view takes one, and `dataclasses.replace` is five times as slow."""
        return Board(
            [camp.copy() for camp in self.camps],
            {place: site.copy() for place, site in self.sites.items()},
            {place: minion.copy() for place, minion in self.minions.items()},
            self.highest_number,
            self.known_topics and self.known_topics.copy(),
        )

    __copy_of__ = copy

    def topics(self, cards: CardSet) -> list[frozenset[str]]:
        """By seat, the topics of all its cards in play, and perhaps of some that have left.

        Most searches for an ability end here, so a rule that gives a seat a card must `note` it.
        """
        if self.known_topics is None:
            names = [
                [camp.adversary, *[each.card for each in camp.resources], *camp.devices]
                for camp in self.camps
            ]
            for site in self.sites.values():
                if site.holder is not None:
                    names[site.holder] += filter(None, (site.card, site.enhancer))
            self.known_topics = [
                frozenset[str]().union(*[cards.cards[name].topics for name in own]) for own in names
            ]
            for minion in self.minions.values():
                self.known_topics[minion.seat] |= topics_of(minion.kit(cards).abilities)
        return self.known_topics

    def note(self, seat: Seat, card: Printed | Part) -> None:
        """Take note of a card or a part that has come to serve a seat."""
        if self.known_topics and card.topics:
            self.known_topics[seat] |= card.topics

    def minions_of(self, seat: Seat) -> list[Minion]:
        return [minion for minion in self.minions.values() if minion.seat == seat]

    def sites_of(self, seat: Seat) -> list[Site]:
        return [site for site in self.sites.values() if site.holder == seat]

    def has(self, minion: Minion) -> bool:
        """Whether this very minion is still in play. Another may have taken its number."""
        return self.minions.get(minion.place) is minion

    def enlist(self, seat: Seat, card: str) -> Minion:
        """Put a minion into play, under the lowest number that is free."""
        number = 1
        while f"M{number}" in self.minions:
            number += 1
        self.highest_number = max(self.highest_number, number)
        minion = Minion(f"M{number}", seat, card)
        self.minions[minion.place] = minion
        return minion

    def introduce(self, seat: Seat, card: str) -> tuple[Minion, str]:
        """Enlist a minion, and name it for the log, where its number may have meant another."""
        highest = self.highest_number
        minion = self.enlist(seat, card)
        reused = self.highest_number == highest
        return minion, f"{card} as the new {minion.place}" if reused else str(minion)

    def name(self, place: Place) -> str:
        if place[0] == "P":
            return player(int(place[1:]) - 1)
        return str(self.minions.get(place) or self.sites[place])

    def side(self, place: Place) -> Seat | None:
        """Whose a place is."""
        if place in self.minions:
            return self.minions[place].seat
        return self.sites[place].holder if place in self.sites else seat_at(place)
