"""What a nation's theme and its cards in play add up to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias, TypeVar

from games.conquest.cards import (
    Advisor,
    CardSet,
    Category,
    Keyword,
    Stack,
    Stat,
    Stats,
    Theme,
    Unit,
)
from games.conquest.cards import abilities as does
from games.conquest.cards.powers import Ability, Power
from games.conquest.model.state import ConquestState
from games.engine import Seat

FORT_RESISTANCE = 10
CENTER_RESISTANCE = 3
MILITARY_PLAYS = 2
POPULATION_PLAYS = 1

_NO_THEME = Theme()

AbilityT = TypeVar("AbilityT", bound=does.BaseAbility)
Hindrances: TypeAlias = tuple[does.Hinder, ...]


class Modifiers:
    """Follows from public facts alone, so nations in the same position share one."""

    def __init__(self, cards: CardSet, colour: str | None, in_play: tuple[str, ...]) -> None:
        self._cards = cards
        self._people = cards.people
        self._colour = colour
        self._theme = cards.themes[colour] if colour else _NO_THEME
        self._in_play = in_play
        self._tallies: dict[type[does.Tally], int] = {}
        for ability in (each for name in in_play for each in self.working(name)):
            if isinstance(ability, does.Tally):
                self._tallies[type(ability)] = self._total(type(ability)) + ability.amount
        self._stats: dict[tuple[str, Hindrances | None, bool], Stats] = {}

        self.population_worth = self._theme.population_worth
        self.revenue = self._total(does.Revenue)
        self.influence = self._total(does.Influence)
        self.intrigue = self._total(does.Intrigue)
        self.security = self._total(does.Security)
        self.funding = self._total(does.Funding)
        self.military_plays = MILITARY_PLAYS + self._total(does.Logistics)
        self.population_plays = POPULATION_PLAYS + self._total(does.Immigration)
        self.center_resistance = max(CENTER_RESISTANCE + self._total(does.Garrison), 1)
        self.hindrances = tuple(self._once_each(does.Hinder, in_play))
        salvage = [each.stack for each in self._once_each(does.Salvage, in_play)]
        self.salvages = {stack for stack in Stack if stack in salvage or None in salvage}
        """The stacks whose cards can be recovered."""
        self.powers = {
            name: each for name in in_play for each in self.working(name) if isinstance(each, Power)
        }

    def stats(self, name: str, *, host: "Modifiers | None" = None, fielded: bool = False) -> Stats:
        """A unit's numbers: printed value, then theme, then card effects, then the floor of 1.

        A unit abroad has a `host`, the modifiers of the nation that it stands in.
        """
        key = (name, host.hindrances if host else None, fielded)
        if (stats := self._stats.get(key)) is None:
            stats = self._stats[key] = self._work_out(*key)
        return stats

    def unit(self, name: str) -> Unit:
        """The printed values of a card that can stand on the field."""
        unit = self._cards.unit(name)
        assert unit is not None
        return unit

    def cost_of(self, name: str) -> int:
        """The tax to play a card from hand."""
        card = self._cards.cards[name]
        if card.type == "military":
            return self.stats(name).cost
        return max(card.cost - self.funding, 1) if card.type == "black-op" else 0

    def swarms(self, name: str) -> bool:
        return Keyword.SWARM in self.stats(name).keywords

    def tax_of(self, center: Iterable[str]) -> int:
        """The tax of an ordinary Prep."""
        paid = sum([self._people[name].tax for name in center])
        return paid * self.population_worth + self.revenue

    def votes_of(self, center: Iterable[str]) -> int:
        cast = sum([self._people[name].votes for name in center])
        return cast * self.population_worth + self.influence

    def supports(self, advisor: str, center: Iterable[str]) -> bool:
        """An Advisor's own votes never count for them, or they could outlast the Center."""
        votes = self.votes_of(center) - self.votes_from(advisor)
        return votes >= self._cards.get(advisor, Advisor).votes

    def tax_from(self, name: str) -> int:
        """What one card in the Population Center yields."""
        extra = sum(each.amount for each in self.working(name) if isinstance(each, does.Revenue))
        return self._people[name].tax * self.population_worth + extra

    def votes_from(self, name: str) -> int:
        """The votes that one card's own text adds."""
        return sum(each.amount for each in self.working(name) if isinstance(each, does.Influence))

    def working(self, name: str) -> list[Ability]:
        """A card's abilities, but for those that need another theme."""
        abilities = self._cards[name].abilities
        return [each for each in abilities if each.themed in (None, self._colour)]

    def _work_out(self, name: str, hindrances: Hindrances | None, fielded: bool) -> Stats:
        unit = self.unit(name)
        others = list(self._in_play)
        if fielded and name in others:
            others.remove(name)

        colour = getattr(self._cards[name], "colour", None)
        changes: list[does.Improve | does.Support] = [*self._once_each(does.Improve, [name])]
        changes += [
            each
            for each in (*self._theme.effects, *self._once_each(does.Support, others))
            if each.category in (None, unit.category) and each.colour in (None, colour)
        ]
        ground = "home" if hindrances is None else "abroad"
        numbers = {stat.value: getattr(unit, stat) for stat in Stat if getattr(unit, stat)}
        numbers[Stat.COST] *= self._theme.cost_factor
        for change in changes:
            if change.stat in numbers and change.where in (None, ground):
                numbers[change.stat] += change.amount
        for hindrance in hindrances or ():
            if hindrance.stat in numbers and hindrance.category in (None, unit.category):
                numbers[hindrance.stat] -= hindrance.amount
        numbers = {stat: max(value, 1) for stat, value in numbers.items()}
        if unit.category is Category.FORTIFICATION:
            numbers[Stat.RESISTANCE.value] = FORT_RESISTANCE
        gains: list[does.Gain | does.Grant] = [*self._once_each(does.Gain, [name])]
        gains += [it for it in self._once_each(does.Grant, others) if it.category == unit.category]
        gained = (each.keyword for each in gains if each.where in (None, ground))
        keywords = tuple(dict.fromkeys([*unit.keywords, *gained]))
        return replace(unit.printed, keywords=keywords, **numbers)

    def _once_each(self, kind: type[AbilityT], names: Iterable[str]) -> list[AbilityT]:
        """The abilities of one kind on these cards, to which a second copy adds nothing."""
        abilities = (each for name in dict.fromkeys(names) for each in self.working(name))
        return [each for each in abilities if type(each) is kind]

    def _total(self, kind: type[does.Tally]) -> int:
        return self._tallies.get(kind, 0)


_shared_doctrine = lru_cache(maxsize=1024)(Modifiers)


def modifiers_from(cards: CardSet, theme: str | None, in_play: Iterable[str | None]) -> Modifiers:
    """Add up the cards that lie face up. A bare fort is given as None."""
    influential = cards.influential
    return _shared_doctrine(
        cards, theme, tuple(sorted([each for each in in_play if each in influential]))
    )


def modifiers_of(state: ConquestState, seat: Seat) -> Modifiers:
    nation = state.nations[seat]
    faces = [piece.face for piece in state.pieces.values() if piece.owner == seat]
    return modifiers_from(state.cards, nation.theme, (*nation.center, *nation.cabinet, *faces))
