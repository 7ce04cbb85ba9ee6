"""Where a designer's card is tested, and what counts as playing it."""

import re
from collections import Counter
from collections.abc import Mapping

from games.adversaries.cards import (
    Adversary,
    AnyCard,
    CardSet,
    Currency,
    Deck,
    Keystone,
    Playable,
    Resource,
)
from games.adversaries.events.cards import Fused, Played
from games.adversaries.events.combat import Captured
from games.adversaries.events.turns import Arrived, Bought
from games.engine import Event, Seat
from games.engine.decks import Copies
from games.engine.decks.card_testing import CardTesting

_RESOURCES_OF_A_SECOND_CURRENCY = 2
_PLACE = re.compile(r"( as the new)? [MK]\d+$")
"""What the log puts after the name of a card on the board."""


class AdversariesTesting(CardTesting[CardSet, AnyCard]):
    games = 2400

    def hosts(self, cards: CardSet, card: AnyCard) -> Mapping[str, Copies]:
        """Those of its own Evil or Virtue or, if there are none, any that can pay for it."""
        able = {name: _able_to_pay(cards, deck, card) for name, deck in cards.starters.items()}
        decks = {name: deck.copies for name, deck in able.items() if deck}
        leaders = {name: cards[cards.starters[name].adversary] for name in decks}
        own = [name for name, leader in leaders.items() if {*leader.aspects} & {*card.aspects}]
        return {name: decks[name] for name in own or decks}

    def pile(self, card: AnyCard) -> str:
        return "deck" if isinstance(card, Playable) else card.type

    def played(self, event: Event) -> tuple[Seat, str] | None:
        match event:
            case Played():
                return event.seat, _PLACE.sub("", event.card)
            case Bought():
                return event.seat, event.card
            case Arrived():
                return event.seat, event.adversary
            case Captured():
                return event.seat, _PLACE.sub("", event.keystone)
        return None

    def used_for_parts(self, event: Event) -> tuple[Seat, str] | None:
        if isinstance(event, Fused) and not _PLACE.search(event.donor):
            return event.seat, event.donor
        return None

    def is_drawn(self, card: AnyCard) -> bool:
        return isinstance(card, Playable)

    def is_shared(self, card: AnyCard) -> bool:
        return isinstance(card, Keystone)


def _able_to_pay(cards: CardSet, deck: Deck, card: AnyCard) -> Deck | None:
    """For a card of two currencies, a starter of one takes on a leader of both, and Resources."""
    asked = set(card.cost.symbols) if isinstance(card, Playable | Resource) else set()
    made = {each for name in deck.resources for each in cards.get(name, Resource).currencies}
    if asked <= made:
        return deck
    if len(asked - made) > 1 or not asked & made:
        return None
    (lacking,) = asked - made
    every = [cards[name] for name in sorted(cards.cards)]
    leaders = [each for each in every if isinstance(each, Adversary) and asked <= _currencies(each)]
    sources = [each for each in every if isinstance(each, Resource) and lacking in each.currencies]
    if not (leaders and sources):
        return None
    resources = Counter(deck.resources)
    for _ in range(_RESOURCES_OF_A_SECOND_CURRENCY):
        resources -= Counter([resources.most_common(1)[0][0]])
    cheapest = min(sources, key=lambda source: source.cost.total)
    resources[cheapest.name] += _RESOURCES_OF_A_SECOND_CURRENCY
    return deck.model_copy(update={"adversary": leaders[0].name, "resources": dict(resources)})


def _currencies(leader: Adversary) -> set[Currency]:
    return {aspect.currency for aspect in leader.aspects}
