"""A guess at the cards in an opponent's private list, for `Game.redraw`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random

from games.engine.decks.pool import AnyPool

_ODDS_OF_A_STRANGER = 0.02
"""What a starter's likelihood is multiplied by for each card seen that it does not have."""


class Guess:
    """One of the starters, the likelier the better it explains the cards seen, less those cards.

    It depends on nothing but its arguments, and not on the order of `seen`.
    """

    def __init__(
        self, pool: AnyPool, seen: Iterable[str], rng: Random, among: Iterable[str] = ()
    ) -> None:
        """`among` names the only starters that public facts allow, if they rule any out."""
        self._pool, self._rng = pool, rng
        starters, shown = _starters(pool), Counter(seen)
        names = sorted(among) or list(starters)
        self._list: Counter[str] = Counter()
        if names:
            strangers = [_strangers(shown, starters[name]) for name in names]
            fewest = min(strangers)
            odds = [_ODDS_OF_A_STRANGER ** (each - fewest) for each in strangers]
            self._list = starters[rng.choices(names, odds)[0]]
        self._unseen = [
            name for name, copies in self._list.items() for _ in range(copies - shown.get(name, 0))
        ]
        rng.shuffle(self._unseen)

    def take(self, number: int, fits: Callable[[str], bool] = lambda _name: True) -> list[str]:
        """Deal cards for one hidden place, in random order.

        When the guessed list runs out, its cards are repeated. If it has none that fits, any card
        of the set that fits is used.
        """
        taken: list[str] = []
        left: list[str] = []
        for name in self._unseen:
            (taken if len(taken) < number and fits(name) else left).append(name)
        self._unseen = left
        if missing := number - len(taken):
            spare = [*filter(fits, self._list)] or sorted(filter(fits, self._pool.cards))
            taken += self._rng.choices(spare, k=missing)
            self._rng.shuffle(taken)
        return taken


def _strangers(shown: Counter[str], starter: Counter[str]) -> int:
    return sum([max(copies - starter.get(name, 0), 0) for name, copies in shown.items()])


@lru_cache(maxsize=32)
def _starters(pool: AnyPool) -> dict[str, Counter[str]]:
    return {name: Counter(deck.copies) for name, deck in sorted(pool.starters.items())}
