"""The numbers of every minion and Keystone, with all that bears on them added up."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from games.adversaries.cards import Adversary, CardSet, Keystone, Stance, Trait
from games.adversaries.cards.abilities import ARMOUR, Aura, Has, Strength, Trap
from games.adversaries.model.active_abilities import (
    ActiveAbility,
    abilities_of,
    active_for_seat,
    holds,
    printed_on,
)
from games.adversaries.model.board import Board, Minion, Place, Site
from games.engine import Seat


@dataclass(frozen=True, slots=True)
class Figure:
    """A minion as it would fight."""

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
        return self.strength_in(*stances) + armour - self.damage + 1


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
    minions = [each for each in board.minions.values() if among is None or each.place in among]
    auras = _auras(cards, board) if minions else []
    return {each.place: _figure(cards, board, each, auras) for each in minions}


def figure_of(cards: CardSet, board: Board, minion: Minion) -> Figure:
    return _figure(cards, board, minion, _auras(cards, board))


def strongholds_on(
    cards: CardSet, board: Board, among: Container[Place] | None = None
) -> dict[Place, Stronghold]:
    sites = [each for each in board.sites.values() if among is None or each.place in among]
    return {each.place: _stronghold(cards, board, each) for each in sites}


def _auras(cards: CardSet, board: Board) -> list[ActiveAbility]:
    auras = []
    for seat in range(len(board.camps)):
        auras += active_for_seat(cards, board, seat, "aura")
    return auras


def _figure(cards: CardSet, board: Board, minion: Minion, auras: Sequence[ActiveAbility]) -> Figure:
    printed, seat = cards.minions, minion.seat
    total = printed[minion.card].strength + minion.growth + minion.boost
    for graft in minion.grafts:
        parts = printed[graft.card].parts
        for slot in graft.slots:
            total += parts[slot].strength
    for slot in minion.replaced:
        total -= printed[minion.card].parts[slot].strength

    traits: set[Trait] = set()
    changes: list[Strength | Aura] = []
    for ability in abilities_of(cards, minion):
        if type(ability) is Has and holds(ability.given, board, seat, minion):
            traits.add(ability.trait)
        elif type(ability) is Strength and holds(ability.given, board, seat, minion):
            changes.append(ability)
    for aura, source in auras:
        assert type(aura) is Aura
        reaches = source.minion is not minion and (minion.grafts or not aura.only_fused)
        if reaches and (source.seat == seat) == (aura.side == "allies"):
            changes.append(aura)
    edges: dict[Stance, int] = {}
    for change in changes:
        if change.during:
            edges[change.during] = edges.get(change.during, 0) + change.amount
        else:
            total += change.amount
    state = minion.damage, minion.expended, bool(minion.grafts)
    return Figure(minion.place, seat, minion.card, total, edges, tuple(sorted(traits)), *state)


def _stronghold(cards: CardSet, board: Board, site: Site) -> Stronghold:
    if site.holder is None:
        guard = cards.get(site.card, Keystone).guard if site.card else None
        return Stronghold(site.place, None, guard, site.damage)
    lair = cards.get(board.camps[site.holder].adversary, Adversary).lair
    strength, trap = lair.strength, 0
    for _name, abilities in printed_on(cards, board, site):
        for ability in abilities:
            if type(ability) is Strength and holds(ability.given, board, site.holder):
                strength += ability.amount
            elif type(ability) is Trap and holds(ability.given, board, site.holder):
                trap += ability.amount
    return Stronghold(site.place, site.holder, max(strength, 0), site.damage, trap)
