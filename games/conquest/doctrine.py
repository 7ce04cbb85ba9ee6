"""What a nation's theme and its cards in play add up to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from games.conquest.cards import CardSet, Category, Stat, Stats, Theme
from games.conquest.cards.abilities import (
    Ability,
    Garrison,
    Improve,
    Influence,
    Intrigue,
    Revenue,
    Salvage,
    Security,
    Support,
)
from games.conquest.field import CENTER, PLACES, Square
from games.conquest.state import ConquestState, Figure
from games.engine import Seat

FORT_RESISTANCE = 10
CENTER_RESISTANCE = 3

_BARE_FORT = Stats(resistance=FORT_RESISTANCE)


class Doctrine:
    """Follows from public facts alone, so nations in the same position share one."""

    def __init__(self, cards: CardSet, colour: str | None, in_play: tuple[str, ...]) -> None:
        self._cards = cards
        self._colour = colour
        self._theme = cards.themes[colour] if colour else Theme()
        self._abilities = [each for name in in_play for each in self._working(name)]
        self._stats: dict[tuple[str, bool, bool], Stats] = {}

        self.population_worth = self._theme.population_worth
        self.revenue = self._total(Revenue)
        self.influence = self._total(Influence)
        self.intrigue = self._total(Intrigue)
        self.security = self._total(Security)
        self.center_resistance = CENTER_RESISTANCE + self._total(Garrison)
        self.salvages = any(isinstance(each, Salvage) for each in self._abilities)

    def stats(self, name: str, *, abroad: bool = False, fielded: bool = False) -> Stats:
        """A unit's numbers: printed value, then theme, then card effects, then the floor of 1."""
        key = (name, abroad, fielded)
        if key not in self._stats:
            self._stats[key] = self._work_out(name, abroad, fielded)
        return self._stats[key]

    def tax_from(self, name: str) -> int:
        """What one card in the Population Center yields."""
        extra = sum(each.amount for each in self._working(name) if isinstance(each, Revenue))
        return self.population_worth + extra

    def votes_from(self, name: str) -> int:
        """The votes that one card's own text adds."""
        return sum(each.amount for each in self._working(name) if isinstance(each, Influence))

    def _work_out(self, name: str, abroad: bool, fielded: bool) -> Stats:
        unit = self._cards.unit(name)
        assert unit is not None
        own = self._working(name)
        from_others = list(self._abilities)
        if fielded:
            for ability in own:
                from_others.remove(ability)

        colour = getattr(self._cards[name], "colour", None)
        changes: list[Improve | Support] = [each for each in own if isinstance(each, Improve)]
        changes += [
            each
            for each in (*self._theme.effects, *from_others)
            if isinstance(each, Support)
            and each.category in (None, unit.category)
            and each.colour in (None, colour)
        ]
        ground = "abroad" if abroad else "home"
        numbers = {stat.value: getattr(unit, stat) for stat in Stat if getattr(unit, stat)}
        numbers[Stat.COST] *= self._theme.cost_factor
        for change in changes:
            if change.stat in numbers and change.where in (None, ground):
                numbers[change.stat] += change.amount
        numbers = {stat: max(value, 1) for stat, value in numbers.items()}
        if unit.category is Category.FORTIFICATION:
            numbers[Stat.RESISTANCE.value] = FORT_RESISTANCE
        return replace(unit.printed, **numbers)

    def _working(self, name: str) -> list[Ability]:
        abilities = self._cards[name].abilities
        return [each for each in abilities if each.themed in (None, self._colour)]

    def _total(self, kind: type[Revenue | Influence | Intrigue | Security | Garrison]) -> int:
        return sum(each.amount for each in self._abilities if isinstance(each, kind))


_shared_doctrine = lru_cache(maxsize=1024)(Doctrine)


def doctrine_from(cards: CardSet, theme: str | None, in_play: Iterable[str | None]) -> Doctrine:
    """Add up the cards that lie face up. A bare fort is given as None."""
    by_name = cards.cards
    with_abilities = sorted(name for name in in_play if name and by_name[name].abilities)
    return _shared_doctrine(cards, theme, tuple(with_abilities))


def doctrine_of(state: ConquestState, seat: Seat) -> Doctrine:
    nation = state.nations[seat]
    faces = [piece.face for piece in state.pieces.values() if piece.owner == seat]
    return doctrine_from(state.cards, nation.theme, (*nation.center, *nation.cabinet, *faces))


def figure_at(state: ConquestState, square: Square, doctrine: Doctrine | None = None) -> Figure:
    """The piece on a square. Pass its owner's doctrine if that is already to hand."""
    piece = state.pieces[square]
    face = piece.face
    if face is None:
        return Figure(square, piece.owner, piece.name, None, Category.FORTIFICATION, _BARE_FORT)
    unit = state.cards.unit(face)
    assert unit is not None
    doctrine = doctrine or doctrine_of(state, piece.owner)
    stats = doctrine.stats(face, abroad=PLACES[square].nation != piece.owner, fielded=True)
    moves_left = max(stats.move - piece.moved, 0)
    return Figure(square, piece.owner, face, face, unit.category, stats, moves_left)


def figures_of(state: ConquestState, seat: Seat) -> list[Figure]:
    """A nation's pieces, in the order of their squares."""
    doctrine = doctrine_of(state, seat)
    return [figure_at(state, square, doctrine) for square in sorted(state.pieces_of(seat))]


def center_of(seat: Seat, resistance: int) -> Figure:
    """A Population Center as a target."""
    return Figure(CENTER, seat, "Center", None, None, Stats(resistance=resistance))
