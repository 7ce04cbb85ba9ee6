"""Climbing from one legal deck to a better one, without leaving its colour or faction."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from random import Random

from games.engine.decks import AnyPool, Copies

MOST_COPIES_MOVED = 4
ANOTHER_COPY = 0.3
"""The share of edits that favour a card which the deck has already."""


class Edit(Enum):
    CUT = auto()
    ADD = auto()
    EXCHANGE = auto()


_FREQUENCIES = {Edit.CUT: 2, Edit.ADD: 1, Edit.EXCHANGE: 4}


class Editor:
    """Knows no game's rules: it proposes any change, and the pool says which are allowed."""

    def __init__(self, cards: AnyPool, start: Copies) -> None:
        self._cards = cards
        self._character = cards.character(start)[0]
        self._candidates = [name for name in cards.cards if self._fits(name, start)]

    def climb(
        self, deck: Copies, worth: Callable[[Copies], float], rng: Random, edits: int, tries: int
    ) -> Copies:
        """Make so many edits, each the best allowed one of so many tries, if that is a gain."""
        for _ in range(edits):
            choices = [deck, *(self._edited(deck, rng) for _ in range(tries))]
            deck = next(filter(self.allows, sorted(choices, key=worth, reverse=True)))
        return deck

    def allows(self, deck: Copies) -> bool:
        cards = self._cards
        if cards.problems_in(deck) or not cards.can_pay_for(deck):
            return False
        return cards.character(deck)[0] == self._character

    def _fits(self, name: str, deck: Copies) -> bool:
        """Whether the card is in the deck, or could take the place of one that is."""
        swaps = (Counter(deck) - Counter([old]) + Counter([name]) for old in deck)
        return name in deck or any(map(self.allows, swaps))

    def _edited(self, deck: Copies, rng: Random) -> Copies:
        (kind,) = rng.choices(list(_FREQUENCIES), list(_FREQUENCIES.values()))
        held = sorted(deck)
        old = rng.choice(held)
        new = rng.choice(held if rng.random() < ANOTHER_COPY else self._candidates)
        moved = rng.randint(1, min(deck[old], MOST_COPIES_MOVED))
        edited = dict(deck)
        if kind is not Edit.ADD:
            edited[old] -= moved
        if kind is not Edit.CUT:
            edited[new] = edited.get(new, 0) + moved
        return {name: copies for name, copies in edited.items() if copies}
