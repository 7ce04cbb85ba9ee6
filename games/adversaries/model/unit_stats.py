"""The numbers of every minion and Keystone, with all that bears on them added up."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.adversaries.cards import CardSet, Keystone, Stance, Trait
from games.adversaries.cards.abilities import ARMOUR, Aura, Has, Strength, Trap
from games.adversaries.model.active_abilities import Bearing, auras_on, holds, printed_on
from games.adversaries.model.board import Board, Minion, Place, Site
from games.engine import Seat


@dataclass(slots=True)
class Figure:
    """A minion as it would fight. It is never changed, but freezing it would slow every rule."""

    place: Place
    seat: Seat
    card: str
    total: int
    """Its strength before the floor of 0."""
    edges: dict[Stance, int]
    """What each stance adds."""
    traits: tuple[Trait, ...]
    damage: int
    expended: bool
    fused: bool = False

    def __str__(self) -> str:
        return f"{self.card} {self.place}"

    @property
    def strength(self) -> int:
        return self.total if self.total > 0 else 0

    def strength_in(self, *stances: Stance) -> int:
        total = self.total
        for stance in stances:
            total += self.edges.get(stance, 0)
        return total if total > 0 else 0

    def to_kill(self, *stances: Stance) -> int:
        """How much more damage kills it. Damage must exceed strength."""
        armour = ARMOUR if self.traits and Trait.ARMOURED in self.traits else 0
        strength = self.strength_in(*stances) if self.edges else max(self.total, 0)
        return strength + armour - self.damage + 1


@dataclass(frozen=True, slots=True)
class Stronghold:
    """A Keystone as it would stand an attack."""

    place: Place
    holder: Seat | None
    strength: int | None
    """Its Guard, or once it is held its Lair's strength and any additions. None if face down."""
    damage: int
    trap: int = 0

    @property
    def to_take(self) -> int | None:
        """How much more damage captures it."""
        return None if self.strength is None else self.strength - self.damage + 1


def figures_on(
    cards: CardSet, board: Board, among: Container[Place] | None = None
) -> dict[Place, Figure]:
    figures: dict[Place, Figure] = {}
    auras = None
    for place, minion in board.minions.items():
        if among is None or place in among:
            if auras is None:
                auras = auras_on(cards, board)
            figures[place] = _figure(cards, board, minion, auras)
    return figures


def figure_of(cards: CardSet, board: Board, minion: Minion) -> Figure:
    return _figure(cards, board, minion, auras_on(cards, board))


def strongholds_on(
    cards: CardSet, board: Board, among: Container[Place] | None = None
) -> dict[Place, Stronghold]:
    strongholds = {}
    for place, site in board.sites.items():
        if among is None or place in among:
            strongholds[place] = _stronghold(cards, board, site)
    return strongholds


def _figure(cards: CardSet, board: Board, minion: Minion, auras: Sequence[Bearing]) -> Figure:
    kit, seat, fused = minion.kit(cards), minion.seat, bool(minion.grafts)
    total, edges, traits = kit.strength + minion.growth + minion.boost, kit.edges, kit.traits

    changes: list[Strength | Aura] = []
    for ability in kit.conditional:
        if holds(ability.given, board, seat, minion):
            if type(ability) is Has:
                traits = tuple(sorted({*traits, ability.trait}))
            elif type(ability) is Strength:
                changes.append(ability)
    for aura, serves, _name, bearer in auras:
        assert type(aura) is Aura
        reaches = (serves == seat) == (aura.side == "allies") and bearer is not minion
        if reaches and (fused or not aura.only_fused):
            changes.append(aura)

    for change in changes:
        if during := change.during:
            edges = {**edges, during: edges.get(during, 0) + change.amount}
        else:
            total += change.amount
    place, card = minion.place, minion.card
    return Figure(place, seat, card, total, edges, traits, minion.damage, minion.expended, fused)


def _stronghold(cards: CardSet, board: Board, site: Site) -> Stronghold:
    if (seat := site.holder) is None:
        guard = cards.get(site.card, Keystone).guard if site.card else None
        return _shared_stronghold(site.place, None, guard, site.damage)
    adversary = board.camps[seat].adversary
    printed = printed_on(cards, site.card, site.enhancer, adversary)
    strength, trap = cards.leaders[adversary].lair.strength, 0
    for _name, ability in printed.get("strength", ()):
        if type(ability) is Strength and holds(ability.given, board, seat):
            strength += ability.amount
    for _name, ability in printed.get("trap", ()):
        if type(ability) is Trap and holds(ability.given, board, seat):
            trap += ability.amount
    return _shared_stronghold(site.place, seat, max(strength, 0), site.damage, trap)


_shared_stronghold = lru_cache(maxsize=4096)(Stronghold)
