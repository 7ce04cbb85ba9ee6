"""Which abilities are at work on the board, and for whom."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, assert_never

from games.adversaries.cards import Ability, Adversary, CardSet, Condition, Purchase, Trait
from games.adversaries.cards.abilities import RICH_FROM, Discount, Has
from games.adversaries.model.board import Board, Minion, Site
from games.engine import Seat

_CARD = attrgetter("card")
_NO_DISCOUNTS = dict.fromkeys(Purchase, 0)


class Source(NamedTuple):
    """Where an effect comes from."""

    seat: Seat
    name: str
    minion: Minion | None = None
    """The minion that its text calls "it"."""
    site: Site | None = None
    """The Keystone that an Event was played on."""


class ActiveAbility(NamedTuple):
    ability: Ability
    source: Source


def abilities_of(cards: CardSet, minion: Minion) -> tuple[Ability, ...]:
    """Its own, and those granted by its parts and Devices."""
    abilities = cards.cards[minion.card].abilities
    for graft in minion.grafts:
        parts = cards.minion(graft.card).parts
        for slot in graft.slots:
            abilities += parts[slot].lasting
    for name in minion.devices:
        abilities += cards[name].abilities
    return abilities


def has_trait(cards: CardSet, board: Board, minion: Minion, trait: Trait) -> bool:
    return any(
        type(each) is Has and each.trait is trait and holds(each.given, board, minion.seat, minion)
        for each in abilities_of(cards, minion)
    )


def active_on_minion(
    cards: CardSet, board: Board, minion: Minion, topic: str
) -> list[ActiveAbility]:
    return [
        ActiveAbility(ability, Source(minion.seat, str(minion), minion))
        for ability in abilities_of(cards, minion)
        if ability.topic == topic and holds(ability.given, board, minion.seat, minion)
    ]


def printed_on(cards: CardSet, board: Board, site: Site) -> Iterator[tuple[str, Sequence[Ability]]]:
    """The names and abilities of a held Keystone, its Enhancer and the Lair on it."""
    assert site.holder is not None
    for name in filter(None, (site.card, site.enhancer)):
        yield name, cards[name].abilities
    lair = cards.get(board.camps[site.holder].adversary, Adversary).lair
    yield lair.name, lair.abilities


def active_on_site(cards: CardSet, board: Board, site: Site, topic: str) -> list[ActiveAbility]:
    if site.holder is None:
        return []
    return [
        ActiveAbility(ability, Source(site.holder, f"{name} {site.place}"))
        for name, abilities in printed_on(cards, board, site)
        for ability in abilities
        if ability.topic == topic and holds(ability.given, board, site.holder)
    ]


def active_for_seat(cards: CardSet, board: Board, seat: Seat, topic: str) -> list[ActiveAbility]:
    """Every ability on one topic that serves a player and whose condition is met.

    Each view and list of actions asks this, so cards that print no such ability are passed over.
    """
    camp, bearers = board.camps[seat], cards.bearers.get(topic, ())
    active_abilities = []
    for name in (camp.adversary, *map(_CARD, camp.resources), *camp.devices):
        if name in bearers:
            active_abilities += [
                ActiveAbility(ability, Source(seat, name))
                for ability in cards[name].abilities
                if ability.topic == topic and holds(ability.given, board, seat)
            ]
    in_lair = camp.adversary in bearers
    for site in board.sites.values():
        if site.holder == seat and (in_lair or site.card in bearers or site.enhancer in bearers):
            active_abilities += active_on_site(cards, board, site, topic)
    for minion in board.minions.values():
        if minion.seat == seat and minion.includes_any(bearers):
            active_abilities += active_on_minion(cards, board, minion, topic)
    return active_abilities


def discounts_of(cards: CardSet, board: Board, seat: Seat) -> dict[Purchase, int]:
    discounts = _NO_DISCOUNTS.copy()
    for discount, _source in active_for_seat(cards, board, seat, "discount"):
        assert type(discount) is Discount
        discounts[discount.on] += discount.amount
    return discounts


def holds(given: Condition | None, board: Board, seat: Seat, it: Minion | None = None) -> bool:
    """Whether an ability's condition, if it has one, is met."""
    if given is None:
        return True
    match given:
        case Condition.RICH:
            return board.camps[seat].purse.total() >= RICH_FROM
        case Condition.BEHIND:
            return _trails(seat, [site.holder for site in board.sites.values()])
        case Condition.OUTNUMBERED:
            return _trails(seat, [minion.seat for minion in board.minions.values()])
        case Condition.FUSED:
            return it is not None and bool(it.grafts)
    assert_never(given)


def _trails(seat: Seat, owners: Sequence[Seat | None]) -> bool:
    own = owners.count(seat)
    return any(owners.count(each) > own for each in set(owners) if each is not None)
