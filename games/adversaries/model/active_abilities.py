"""Which abilities are at work on the board, and for whom."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias, assert_never

from games.adversaries.cards import Ability, Adversary, CardSet, Condition, Purchase, Trait
from games.adversaries.cards.abilities import RICH_FROM, Discount, Has
from games.adversaries.model.board import Board, Minion, Site
from games.engine import Seat

_CARD, _HOLDER, _SEAT = attrgetter("card"), attrgetter("holder"), attrgetter("seat")
_NONE = (), ()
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


Bearing: TypeAlias = tuple[Ability, Seat, str, Minion | None]
"""An ability at work, whom it serves, and its bearer: a minion, or else a name for the log."""


def abilities_of(cards: CardSet, minion: Minion) -> tuple[Ability, ...]:
    """Its own, and those granted by its parts and Devices."""
    return minion.kit(cards).abilities


def has_trait(cards: CardSet, board: Board, minion: Minion, trait: Trait) -> bool:
    if trait not in (board.known_topics or board.topics(cards))[minion.seat]:
        return False
    kit = minion.kit(cards)
    for each in kit.conditional:
        if (
            type(each) is Has
            and each.trait is trait
            and holds(each.given, board, minion.seat, minion)
        ):
            return True
    return trait in kit.traits


def active_on_minion(
    cards: CardSet, board: Board, minion: Minion, topic: str
) -> list[ActiveAbility]:
    if not (abilities := minion.kit(cards).by_topic.get(topic)):
        return []
    return [
        ActiveAbility(ability, Source(minion.seat, str(minion), minion))
        for ability in abilities
        if holds(ability.given, board, minion.seat, minion)
    ]


@lru_cache(maxsize=4096)
def printed_on(
    cards: CardSet, keystone: str, enhancer: str | None, adversary: str
) -> Mapping[str, Sequence[tuple[str, Ability]]]:
    """By topic, the abilities of a held Keystone, its Enhancer and its Lair, each with a name."""
    lair = cards.get(adversary, Adversary).lair
    by_topic: dict[str, list[tuple[str, Ability]]] = {}
    for bearer in (cards[keystone], *([cards[enhancer]] if enhancer else []), lair):
        for ability in bearer.abilities:
            by_topic.setdefault(ability.topic, []).append((bearer.name, ability))
    return by_topic


def on_site(cards: CardSet, board: Board, site: Site, topic: str) -> list[Bearing]:
    found: list[Bearing] = []
    if (seat := site.holder) is not None:
        printed = printed_on(cards, site.card, site.enhancer, board.camps[seat].adversary)
        for name, ability in printed.get(topic, ()):
            if not ability.given or holds(ability.given, board, seat):
                found.append((ability, seat, f"{name} {site.place}", None))
    return found


def active_on_site(cards: CardSet, board: Board, site: Site, topic: str) -> list[ActiveAbility]:
    found = on_site(cards, board, site, topic)
    return _with_sources(found) if found else []


def active_for_seat(cards: CardSet, board: Board, seat: Seat, topic: str) -> list[ActiveAbility]:
    """Every ability on one topic that serves a player and whose condition is met."""
    if topic not in (board.known_topics or board.topics(cards))[seat]:
        return []
    found = at_work(cards, board, seat, topic)
    return _with_sources(found) if found else []


def at_work(cards: CardSet, board: Board, seat: Seat, topic: str) -> list[Bearing]:
    """The same, more cheaply. Cards that print no such ability are passed over."""
    found: list[Bearing] = []
    camp, bearers = board.camps[seat], cards.bearers.get(topic, ())
    own, in_lair = cards.leaders[camp.adversary].by_topic.get(topic, _NONE)
    for ability in own:
        if not ability.given or holds(ability.given, board, seat):
            found.append((ability, seat, camp.adversary, None))
    if camp.devices or topic in cards.resource_topics:
        for name in filter(bearers.__contains__, (*map(_CARD, camp.resources), *camp.devices)):
            for ability in cards.cards[name].abilities:
                if ability.topic == topic and holds(ability.given, board, seat):
                    found.append((ability, seat, name, None))
    for site in board.sites.values():
        if site.holder == seat and (in_lair or site.card in bearers or site.enhancer in bearers):
            found += on_site(cards, board, site, topic)
    for minion in board.minions.values():
        if minion.seat == seat and (minion.grafts or minion.devices or minion.card in bearers):
            for ability in minion.kit(cards).by_topic.get(topic, ()):
                if not ability.given or holds(ability.given, board, seat, minion):
                    found.append((ability, seat, "", minion))
    return found


def auras_on(cards: CardSet, board: Board) -> list[Bearing]:
    auras: list[Bearing] = []
    for seat, topics in enumerate(board.known_topics or board.topics(cards)):
        if "aura" in topics:
            auras += at_work(cards, board, seat, "aura")
    return auras


def _with_sources(found: Sequence[Bearing]) -> list[ActiveAbility]:
    return [
        ActiveAbility(ability, Source(seat, name or str(minion), minion))
        for ability, seat, name, minion in found
    ]


def discounts_of(cards: CardSet, board: Board, seat: Seat) -> dict[Purchase, int]:
    discounts = _NO_DISCOUNTS.copy()
    if "discount" in (board.known_topics or board.topics(cards))[seat]:
        for discount, _seat, _name, _minion in at_work(cards, board, seat, "discount"):
            assert type(discount) is Discount
            discounts[discount.on] += discount.amount
    return discounts


def holds(given: Condition | None, board: Board, seat: Seat, it: Minion | None = None) -> bool:
    """Whether an ability's condition, if it has one, is met."""
    if given is None:
        return True
    match given:
        case Condition.RICH:
            return sum(board.camps[seat].purse.values()) >= RICH_FROM
        case Condition.BEHIND:
            return _trails(seat, [*map(_HOLDER, board.sites.values())], board)
        case Condition.OUTNUMBERED:
            return _trails(seat, [*map(_SEAT, board.minions.values())], board)
        case Condition.FUSED:
            return it is not None and bool(it.grafts)
    assert_never(given)


def _trails(seat: Seat, owners: Sequence[Seat | None], board: Board) -> bool:
    return max(map(owners.count, range(len(board.camps)))) > owners.count(seat)
