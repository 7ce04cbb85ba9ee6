"""A whole set: the map, the decks and the numbers, checked against each other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Self

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from games.conan.components import expansion_data, numbers
from games.conan.components.cards import (
    Adventure,
    Artifact,
    KingdomCard,
    Objective,
    Printed,
    Strategy,
    Token,
)
from games.conan.components.enums import Region
from games.conan.components.map import Outline, Province, Sea, Sheet, distances_from
from games.engine import Content, Term
from games.engine.wording import squash

PLAYERS = range(2, 5)
MOST_AGES = 3


class Kingdom(Term):
    home: str
    blurb: str
    icon: str
    from_players: PositiveInt
    units: NonNegativeInt
    emissaries: NonNegativeInt
    gold: NonNegativeInt
    sorcery: NonNegativeInt
    deck: dict[str, PositiveInt]
    """How many copies of each kingdom card."""


class Box(Content):
    package = "games.conan"

    provinces: dict[str, Province]
    sheet: Sheet
    outlines: dict[str, Outline]
    seas: dict[str, Sea]

    kingdoms: dict[str, Kingdom]
    cards: dict[str, KingdomCard]
    strategy: dict[str, Strategy] = Field(min_length=1)
    adventures: dict[str, Adventure]
    tokens: dict[str, Token] = Field(min_length=1)
    objectives: dict[str, Objective]
    artifacts: dict[str, Artifact]

    limits: numbers.Limits
    opening: numbers.Opening
    fate: numbers.FateDice
    actions: numbers.Actions
    contests: numbers.Contests
    bidding: numbers.Bidding
    ages: numbers.Ages
    prices: numbers.Prices
    scoring: numbers.Scoring

    action_contests: expansion_data.ActionContestSet
    ravenloft: expansion_data.RavenloftSet
    cyclades: expansion_data.CycladesSet
    creatures: expansion_data.CreatureSet

    def catalogue(self) -> Mapping[str, Printed]:
        return self._catalogue

    def picks(self) -> Mapping[str, str]:
        def blurb(kingdom: Kingdom) -> str:
            needs = kingdom.from_players
            return kingdom.blurb + (f" Needs {needs} players." if needs > PLAYERS[0] else "")

        return {pick: blurb(self.kingdoms[pick]) for pick in self.kingdoms_for(PLAYERS[-1])}

    def kingdoms_for(self, players: int) -> list[str]:
        """The kingdoms in a game of this size."""
        ranked = sorted(self.kingdoms, key=lambda pick: self.kingdoms[pick].from_players)
        return [pick for pick in ranked if self.kingdoms[pick].from_players <= players]

    def regions_for(self, players: int) -> tuple[Region, ...]:
        """The regions in play in a game of this size."""
        homes = [self.provinces[self.kingdoms[pick].home] for pick in self.kingdoms_for(players)]
        return tuple(region for region in Region if any(home.region is region for home in homes))

    def adventures_for(self, players: int) -> list[str]:
        regions = self.regions_for(players)
        return [
            name
            for name, adventure in self.adventures.items()
            if self.provinces[adventure.destination].region in regions
        ]

    def distance(self, start: str, end: str) -> int:
        """The fewest borders between two provinces, over the whole map."""
        return self._distances[start][end]

    def prizes_beside(self, name: str, regions: tuple[Region, ...]) -> tuple[str, ...]:
        """A province's neighbours that are in these regions, and are nobody's home."""
        if (name, regions) not in self._prizes:
            beside = map(self.provinces.__getitem__, self.provinces[name].adjacent)
            found = (each.name for each in beside if each.region in regions and not each.is_home)
            self._prizes[name, regions] = tuple(found)
        return self._prizes[name, regions]

    @cached_property
    def _prizes(self) -> dict[tuple[str, tuple[Region, ...]], tuple[str, ...]]:
        return {}

    @cached_property
    def homes(self) -> frozenset[str]:
        return frozenset(name for name, province in self.provinces.items() if province.is_home)

    @cached_property
    def _distances(self) -> dict[str, dict[str, int]]:
        return {name: distances_from(name, self.provinces) for name in self.provinces}

    @cached_property
    def _catalogue(self) -> dict[str, Printed]:
        return {name: card for deck in self._decks for name, card in deck.items()}

    @property
    def _decks(self) -> tuple[Mapping[str, Printed], ...]:
        return self.cards, self.strategy, self.adventures, self.objectives, self.artifacts

    @field_validator(
        *("provinces", "cards", "strategy", "adventures", "tokens", "objectives", "artifacts"),
        mode="before",
    )
    @classmethod
    def _name_each_entry(cls, entries: Any) -> Any:
        if not isinstance(entries, dict):
            return entries
        return {
            name: {**entry, "name": name} if isinstance(entry, dict) else entry
            for name, entry in entries.items()
        }

    @model_validator(mode="after")
    def _check_as_a_whole(self) -> Self:
        checks = self._map_faults, self._expansion_faults, self._deck_faults, self._size_faults
        for check in checks:
            if faults := list(check()):
                raise ValueError("; ".join(faults))
        return self

    def _map_faults(self) -> Iterator[str]:
        for name in _alike(list(self.provinces)):
            yield f"more than one province is called {name}"
        for name, province in self.provinces.items():
            if name not in self.outlines:
                yield f"provinces.{name} has no outline"
            if province.sea and province.sea not in self.seas:
                yield f"provinces.{name}: there is no sea called {province.sea}"
            for other in province.adjacent:
                if other == name or other not in self.provinces:
                    yield f"provinces.{name}: there is no other province called {other}"
                elif name not in self.provinces[other].adjacent:
                    yield f"provinces.{name} borders {other}, which does not border it"
        if self.opening.conan not in self.provinces:
            yield f"opening.conan: there is no province called {self.opening.conan}"

    def _expansion_faults(self) -> Iterator[str]:
        ravenloft = self.ravenloft
        for name in sorted(set(ravenloft.places) - self.provinces.keys()):
            yield f"ravenloft: there is no province called {name}"
        for rule in ("handicap", "handicap_for_three"):
            for pick in sorted(getattr(ravenloft.house_rules, rule).keys() - self.kingdoms.keys()):
                yield f"ravenloft.house_rules.{rule}: there is no kingdom called {pick}"
        if ravenloft.horde.province in self.homes:
            yield f"ravenloft.horde: no army can besiege {ravenloft.horde.province}, a home"
        for name, creature in self.creatures.items():
            if creature.province not in self.provinces:
                yield f"creatures.{name}: there is no province called {creature.province}"
        for name in _alike(["Conan", *ravenloft.heroes, *ravenloft.villains, *self.creatures]):
            yield f"more than one character is called {name}"

    def _deck_faults(self) -> Iterator[str]:
        homes = set(self.homes)
        for pick, kingdom in self.kingdoms.items():
            if kingdom.home not in homes:
                yield f"kingdoms.{pick}: {kingdom.home} is not a home of its own"
            homes.discard(kingdom.home)
            if kingdom.units > self.limits.units or kingdom.emissaries > self.limits.emissaries:
                yield f"kingdoms.{pick} starts with more pieces than the limits allow"
            for name in kingdom.deck.keys() - self.cards.keys():
                yield f"kingdoms.{pick}: there is no kingdom card called {name}"
        for name in homes:
            yield f"provinces.{name} has no track, and is no kingdom's home"
        for name, adventure in self.adventures.items():
            if adventure.destination not in self.provinces:
                yield f"adventures.{name}: there is no province called {adventure.destination}"
        for name in _alike([name for deck in self._decks for name in deck]):
            yield f"more than one card is called {name}"

    def _size_faults(self) -> Iterator[str]:
        for name in self.provinces.keys() - self._distances[self.opening.conan].keys():
            yield f"provinces.{name} cannot be reached from {self.opening.conan}"
        needed = MOST_AGES * self.ages.adventures
        for players in PLAYERS:
            if len(self.kingdoms_for(players)) != players:
                yield f"kingdoms: from_players must give a game of {players} as many kingdoms"
            elif len(self.adventures_for(players)) < needed:
                yield f"adventures: a game of {players} needs {needed} that end in its regions"


def _alike(names: list[str]) -> list[str]:
    """Those that could not be told apart when typed."""
    spellings = Counter(map(squash, names))
    return sorted({name for name in names if spellings[squash(name)] > 1})
