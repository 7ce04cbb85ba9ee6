"""All that lies face up on the table. Cards are held by name, and nothing here is secret.

A place is what a player can point at: a minion (M3), a Keystone (K1) or a player (P2).
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import count
from typing import TypeAlias

from games.adversaries.cards import Currency, Purse, Slot
from games.engine import Seat, player

Place: TypeAlias = str


def seat_at(place: Place) -> Seat | None:
    """The player that a place stands for, unless it is a minion or a Keystone."""
    return int(place[1:]) - 1 if place.startswith("P") else None


@dataclass(frozen=True, slots=True)
class Graft:
    """A card tucked under a minion, and which of its parts still show."""

    card: str
    slots: tuple[Slot, ...]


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

    def __str__(self) -> str:
        return f"{self.card} {self.place}"

    def copy(self) -> "Minion":
        cards = self.card, self.grafts, self.devices
        damage, growth, boost = self.damage, self.growth, self.boost
        return Minion(
            self.place, self.seat, *cards, self.expended, damage, growth, boost, self.replaced
        )

    @property
    def attachments(self) -> tuple[str, ...]:
        return (*(graft.card for graft in self.grafts), *self.devices)

    def includes_any(self, cards: Container[str]) -> bool:
        """Whether it is one of these cards, or has one fused or attached."""
        for graft in self.grafts:
            if graft.card in cards:
                return True
        for device in self.devices:
            if device in cards:
                return True
        return self.card in cards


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
        return Camp(self.adversary, self.preference, self.purse.copy(), *cards)


@dataclass(slots=True)
class Board:
    camps: list[Camp]
    sites: dict[Place, Site]
    minions: dict[Place, Minion] = field(default_factory=dict)
    """In the order that they entered play."""
    highest_number: int = 0
    """That any minion has had."""

    def copy(self) -> "Board":
        """Every view takes one, and `dataclasses.replace` is five times as slow."""
        return Board(
            [camp.copy() for camp in self.camps],
            {place: site.copy() for place, site in self.sites.items()},
            {place: minion.copy() for place, minion in self.minions.items()},
            self.highest_number,
        )

    def minions_of(self, seat: Seat) -> list[Minion]:
        return [minion for minion in self.minions.values() if minion.seat == seat]

    def sites_of(self, seat: Seat) -> list[Site]:
        return [site for site in self.sites.values() if site.holder == seat]

    def has(self, minion: Minion) -> bool:
        """Whether this very minion is still in play. Another may have taken its number."""
        return self.minions.get(minion.place) is minion

    def enlist(self, seat: Seat, card: str) -> Minion:
        """Put a minion into play, under the lowest number that is free."""
        number = next(each for each in count(1) if f"M{each}" not in self.minions)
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
        seat = seat_at(place)
        return str(self.minions.get(place) or self.sites[place]) if seat is None else player(seat)

    def side(self, place: Place) -> Seat | None:
        """Whose a place is."""
        if place in self.minions:
            return self.minions[place].seat
        return self.sites[place].holder if place in self.sites else seat_at(place)
