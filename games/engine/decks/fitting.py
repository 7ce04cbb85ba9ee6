"""Putting cards into starters that lack them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from games.engine.decks.card_testing import AnyCardTesting
from games.engine.decks.errors import Copies
from games.engine.decks.pool import AnyPool

NEW_IN_A_DECK = 8
_COPIES_AMONG_OTHERS = 3
_ANOTHER_SECTION, _PRICE_NOISE = 4, 3
"""In steps of cost: how unlike a card of another section is, and how far chance may move one."""


@dataclass(slots=True)
class FittedDeck:
    starter: str
    before: Copies
    """The starter's list, with any change that its new cards need to be played."""
    is_suited: bool
    """Cards that suit no starter are kept apart, since they may spoil a deck's theme."""
    copies: Counter[str]
    added: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Fitter:
    cards: AnyPool
    testing: AnyCardTesting

    def order_of_leaving(
        self, name: str, deck: Copies, rng: Random, relative: str | None = None
    ) -> list[str]:
        """Each copy that a card could replace: its own, its relative's, and then the most alike."""
        cards, pile = self.cards, self.testing.pile

        def unlikeness(other: str) -> tuple[bool, bool, float]:
            gap = abs((cards.price(other) or 0) - (cards.price(name) or 0))
            gap += _ANOTHER_SECTION * (cards.section(other) != cards.section(name))
            return other != name, other != relative, gap + rng.uniform(0, _PRICE_NOISE)

        same_pile = [other for other in sorted(deck) if pile(cards[other]) == pile(cards[name])]
        return [other for other in sorted(same_pile, key=unlikeness) for _ in range(deck[other])]

    def legal_swaps(
        self, name: str, deck: Copies, order: Sequence[str], most: int
    ) -> Iterator[Counter[str]]:
        """The cards that may leave for as many copies of this one, from most to fewest."""
        for copies in range(min(most, len(order)), 0, -1):
            leaving = Counter(order[:copies])
            if not self.cards.problems_in(Counter(deck) - leaving + Counter({name: copies})):
                yield leaving

    def decks_holding(self, names: Sequence[str], most: int) -> list[FittedDeck]:
        """At most so many legal decks, with as many of these cards as fit into them."""
        decks: list[FittedDeck] = []
        for name in names[: most * NEW_IN_A_DECK]:
            fresh = list(self._starters_for(name))
            begun = [deck for deck in decks if any(_is_begun_from(deck, each) for each in fresh)]
            roomy = [deck for deck in begun if len(deck.added) < NEW_IN_A_DECK]
            if not self._add(name, roomy) and len(decks) < most:
                fresh.sort(key=lambda each: any(_is_begun_from(deck, each) for deck in decks))
                decks += filter(None, [self._add(name, fresh)])
        return decks

    def _starters_for(self, name: str) -> Iterator[FittedDeck]:
        suited = self.testing.hosts(self.cards, self.cards[name])
        hosts = suited or {starter: deck.copies for starter, deck in self.cards.starters.items()}
        for starter in sorted(hosts, key=lambda each: name not in hosts[each]):
            yield FittedDeck(starter, hosts[starter], bool(suited), Counter(hosts[starter]))

    def _add(self, name: str, decks: Iterable[FittedDeck]) -> FittedDeck | None:
        """To the first deck that can take it."""
        for deck in decks:
            if name not in deck.copies:
                order = self.order_of_leaving(name, deck.copies, Random(name))
                spare = [other for other in order if other not in deck.added]
                swaps = self.legal_swaps(name, deck.copies, spare, _COPIES_AMONG_OTHERS)
                if not (leaving := next(swaps, None)):
                    continue
                deck.copies = deck.copies - leaving + Counter({name: leaving.total()})
            deck.added.append(name)
            return deck
        return None


def _is_begun_from(deck: FittedDeck, fresh: FittedDeck) -> bool:
    return deck.before == fresh.before and deck.is_suited == fresh.is_suited
