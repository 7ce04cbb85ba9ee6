"""Which abilities are at work on the board, and for whom."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from games.adversaries.board import Board, Minion, Site
from games.adversaries.cards import Ability, Adversary, CardSet, Condition, Purchase
from games.adversaries.cards.abilities import RICH_FROM, Discount
from games.engine import Seat


@dataclass(frozen=True, slots=True)
class Source:
    """Where an effect comes from."""

    seat: Seat
    name: str
    minion: Minion | None = None
    """The minion that its text calls "it"."""


class Power(NamedTuple):
    ability: Ability
    source: Source


def abilities_of(cards: CardSet, minion: Minion) -> list[Ability]:
    """Its own, and those granted by its parts and Devices."""
    abilities = list(cards[minion.card].abilities)
    for graft in minion.grafts:
        parts = cards.minion(graft.card).parts
        abilities += [ability for slot in graft.slots for ability in parts[slot].abilities]
    return abilities + [ability for name in minion.devices for ability in cards[name].abilities]


def minion_powers(cards: CardSet, board: Board, minion: Minion) -> list[Power]:
    return [
        Power(ability, Source(minion.seat, str(minion), minion))
        for ability in abilities_of(cards, minion)
        if _holds(ability.given, board, minion.seat, minion)
    ]


def site_powers(cards: CardSet, board: Board, site: Site) -> list[Power]:
    """Those of a held Keystone, the Lair on it and its Enhancer."""
    if site.holder is None:
        return []
    lair = cards.get(board.camps[site.holder].adversary, Adversary).lair
    printed = [cards[name] for name in (site.card, site.enhancer) if name]
    named = [(each.name, each.abilities) for each in printed] + [(lair.name, lair.abilities)]
    return [
        Power(ability, Source(site.holder, f"{name} {site.place}"))
        for name, abilities in named
        for ability in abilities
        if _holds(ability.given, board, site.holder)
    ]


def powers_of(cards: CardSet, board: Board, seat: Seat) -> Iterator[Power]:
    """Every ability that serves a player and whose condition is met."""
    camp = board.camps[seat]
    for name in (camp.adversary, *(holding.card for holding in camp.resources), *camp.devices):
        for ability in cards[name].abilities:
            if _holds(ability.given, board, seat):
                yield Power(ability, Source(seat, name))
    for site in board.sites_of(seat):
        yield from site_powers(cards, board, site)
    for minion in board.minions_of(seat):
        yield from minion_powers(cards, board, minion)


def discounts_of(cards: CardSet, board: Board, seat: Seat) -> dict[Purchase, int]:
    discounts = dict.fromkeys(Purchase, 0)
    for ability, _source in powers_of(cards, board, seat):
        if isinstance(ability, Discount):
            discounts[ability.on] += ability.amount
    return discounts


def _holds(given: Condition | None, board: Board, seat: Seat, it: Minion | None = None) -> bool:
    seats = range(len(board.camps))
    match given:
        case None:
            return True
        case Condition.RICH:
            return board.camps[seat].purse.total() >= RICH_FROM
        case Condition.BEHIND:
            return any(len(board.sites_of(each)) > len(board.sites_of(seat)) for each in seats)
        case Condition.OUTNUMBERED:
            return any(len(board.minions_of(each)) > len(board.minions_of(seat)) for each in seats)
        case Condition.FUSED:
            return it is not None and bool(it.grafts)
    assert_never(given)
