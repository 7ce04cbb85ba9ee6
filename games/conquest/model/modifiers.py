"""What a nation's theme and its cards in play add up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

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
from games.conquest.cards.units import HIGHEST_VALUE
from games.conquest.model.state import ConquestState
from games.engine import Seat

FORT_RESISTANCE = 10
CENTER_RESISTANCE = 3
MILITARY_PLAYS = 2
POPULATION_PLAYS = 1

_NO_THEME = Theme()

AbilityT = TypeVar("AbilityT", bound=does.BaseAbility)


class Hindrance(NamedTuple):
    stat: Stat
    amount: int
    category: Category | None


Hindrances: TypeAlias = tuple[Hindrance, ...]


class _InPlay:
    """Some cards that lie face up in a nation with a theme."""

    def __init__(self, cards: CardSet, colour: str | None, in_play: tuple[str, ...]) -> None:
        self._cards = cards
        self._colour = colour
        self._theme = cards.themes[colour] if colour else _NO_THEME
        self._in_play = in_play

    def working(self, name: str) -> Sequence[Ability]:
        """A card's abilities, but for those that need another theme."""
        return _working(self._cards, self._colour, name)

    def is_unit(self, name: str) -> bool:
        return self._cards.unit(name) is not None

    def unit(self, name: str) -> Unit:
        """The printed values of a card that can stand on the field."""
        unit = self._cards.unit(name)
        assert unit is not None
        return unit

    def _once_each(self, kind: type[AbilityT], names: Iterable[str]) -> list[AbilityT]:
        """The abilities of one kind on these cards, to which a second copy adds nothing."""
        abilities = (each for name in dict.fromkeys(names) for each in self.working(name))
        return [each for each in abilities if type(each) is kind]


@lru_cache(maxsize=2048)
def _working(cards: CardSet, colour: str | None, name: str) -> Sequence[Ability]:
    return tuple(each for each in cards[name].abilities if each.themed in (None, colour))


class UnitModifiers(_InPlay):
    """The part that changes units. Few cards do, so many positions share one."""

    def __init__(self, cards: CardSet, colour: str | None, in_play: tuple[str, ...]) -> None:
        super().__init__(cards, colour, in_play)
        self._stats: dict[tuple[str, Hindrances | None, bool], Stats] = {}
        hindering = self._once_each(does.Hinder, in_play)
        self.hindrances = tuple(Hindrance(it.stat, it.amount, it.category) for it in hindering)

    def stats(self, name: str, abroad: Hindrances | None = None, fielded: bool = False) -> Stats:
        """A unit's numbers: printed value, then theme, then card effects, then the floor of 1.

        A unit `abroad` has the hindrances of the nation that it stands in.
        """
        key = (name, abroad, fielded)
        if (stats := self._stats.get(key)) is None:
            stats = self._stats[key] = self._work_out(*key)
        return stats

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
        for stat, value in numbers.items():
            numbers[stat] = max(value if stat == Stat.COST else min(value, HIGHEST_VALUE), 1)
        if unit.category is Category.FORTIFICATION:
            numbers[Stat.RESISTANCE.value] = FORT_RESISTANCE
        gains: list[does.Gain | does.Grant] = [*self._once_each(does.Gain, [name])]
        gains += [it for it in self._once_each(does.Grant, others) if it.category == unit.category]
        gained = (each.keyword for each in gains if each.where in (None, ground))
        keywords = tuple(dict.fromkeys([*unit.keywords, *gained]))
        return replace(unit.printed, keywords=keywords, **numbers)


_shared_unit_modifiers = lru_cache(maxsize=512)(UnitModifiers)


class Modifiers(_InPlay):
    """Follows from public facts alone, so nations in the same position share one."""

    def __init__(self, cards: CardSet, colour: str | None, in_play: tuple[str, ...]) -> None:
        super().__init__(cards, colour, in_play)
        changers = tuple(name for name in in_play if name in cards.unit_changers)
        self.units = _shared_unit_modifiers(cards, colour, changers)
        self.stats = self.units.stats
        self._costs: dict[str, int] = {}
        self.powers: dict[str, Power] = {}
        self.salvages: set[Stack] = set()
        """The stacks whose cards can be recovered."""
        totals: dict[type[does.Tally], int] = defaultdict(int)
        for name in in_play:
            for ability in self.working(name):
                if isinstance(ability, does.Tally):
                    totals[type(ability)] += ability.amount
                elif isinstance(ability, Power):
                    self.powers[name] = ability
                elif isinstance(ability, does.Salvage):
                    self.salvages.update([ability.stack] if ability.stack else Stack)

        self.population_worth = self._theme.population_worth
        self.revenue = totals[does.Revenue]
        self.influence = totals[does.Influence]
        self.intrigue = totals[does.Intrigue]
        self.security = totals[does.Security]
        self.funding = totals[does.Funding]
        self.military_plays = MILITARY_PLAYS + totals[does.Logistics]
        self.population_plays = POPULATION_PLAYS + totals[does.Immigration]
        garrisoned = CENTER_RESISTANCE + totals[does.Garrison]
        self.center_resistance = max(min(garrisoned, HIGHEST_VALUE), 1)

    def cost_of(self, name: str) -> int:
        """The tax to play a card from hand."""
        if (cost := self._costs.get(name)) is None:
            cost = self._costs[name] = self._price(name)
        return cost

    def _price(self, name: str) -> int:
        card = self._cards.cards[name]
        if card.type == "military":
            return self.stats(name).cost
        return max(card.cost - self.funding, 1) if card.type == "black-op" else 0

    def with_cards(self, names: Iterable[str]) -> "Modifiers":
        """What they would be with these in play as well."""
        return modifiers_from(self._cards, self._colour, (*self._in_play, *names))

    def swarms(self, name: str) -> bool:
        return Keyword.SWARM in self.stats(name).keywords

    def tax_of(self, center: Iterable[str]) -> int:
        """The tax of an ordinary Prep."""
        paid = sum(map(self._cards.taxes.__getitem__, center))
        return paid * self.population_worth + self.revenue

    def votes_of(self, center: Iterable[str]) -> int:
        cast = sum(map(self._cards.votes.__getitem__, center))
        return cast * self.population_worth + self.influence

    def supports(self, advisor: str, center: Iterable[str]) -> bool:
        """An Advisor's own votes never count for them, or they could outlast the Center."""
        votes = self.votes_of(center) - self.votes_from(advisor)
        return votes >= self._cards.get(advisor, Advisor).votes

    def tax_from(self, name: str) -> int:
        """What one card in the Population Center yields."""
        extra = sum(each.amount for each in self.working(name) if isinstance(each, does.Revenue))
        return self._cards.taxes[name] * self.population_worth + extra

    def votes_from(self, name: str) -> int:
        """The votes that one card's own text adds."""
        return sum(each.amount for each in self.working(name) if isinstance(each, does.Influence))


_shared_modifiers = lru_cache(maxsize=2048)(Modifiers)


def modifiers_from(cards: CardSet, theme: str | None, in_play: Iterable[str | None]) -> Modifiers:
    """Add up the cards that lie face up. A bare fort is given as None."""
    influential = cards.influential
    counted = [each for each in in_play if each in influential]
    counted.sort()
    return _shared_modifiers(cards, theme, tuple(counted))


def modifiers_of(state: ConquestState, seat: Seat) -> Modifiers:
    nation = state.nations[seat]
    in_play: list[str | None] = [*nation.center, *nation.cabinet]
    for piece in state.pieces.values():
        if piece.owner == seat:
            in_play.append(piece.turret if piece.fort else piece.card)
    return modifiers_from(state.cards, nation.theme, in_play)
