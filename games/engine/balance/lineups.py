"""Two decks that differ in one card, in a small set of their own.

A shuffle deals by a card's place among the names in order, and some ties go by name. So every card
is given a code for a name, and the card on trial stands just where the cards that it replaces do.
The same key then deals both decks alike, and a copy of a card plays the very same game.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from games.engine.content import BrokenContent, canonical
from games.engine.decks import AnyPool, Copies
from games.engine.decks.card_testing import AnyCardTesting
from games.engine.decks.fitting import Fitter

MOST_COPIES = 4


@dataclass(frozen=True, slots=True)
class Lineup:
    cards: str
    """The source of the set that it is played with."""
    decks: tuple[str, str]
    """The pick that is on trial, and the one that it is compared with."""
    watched: tuple[Mapping[str, int], Mapping[str, int]]
    """In each of those decks, the cards whose use is counted, with their copies."""
    is_shared: bool = False
    """Whether both seats bring the one deck in the first game, and the other in the second."""


@dataclass(frozen=True)
class LineupBuilder:
    cards: AnyPool
    shipped: AnyPool
    testing: AnyCardTesting

    def of_starters(self, starter: str, opponent: str) -> Lineup:
        watched = self.cards.starters[starter].copies
        return Lineup(self.cards.source, (starter, opponent), (watched, {}))

    def of_card(self, name: str, relative: str | None, host: Copies, rng: Random) -> Lineup | None:
        """With as many copies as are legal, if any are. `relative` is a card of the shipped set."""
        fitter = Fitter(self.cards, self.testing)
        order = fitter.order_of_leaving(name, host, rng, relative)
        for leaving in fitter.legal_swaps(name, host, order, max(MOST_COPIES, host.get(name, 0))):
            with suppress(BrokenContent):
                return self._build(name, relative, host, leaving)
        return None

    def _build(
        self, name: str, relative: str | None, host: Copies, leaving: Counter[str]
    ) -> Lineup:
        staying = Counter(host) - leaving
        in_order = [*sorted(host.keys() - leaving.keys()), *reversed(list(leaving))]
        codes = {card: _code(number) for number, card in enumerate(in_order)}
        entries = {code: self._own["cards"][card] for card, code in codes.items()}
        held = [name, *host]
        tokens = (token for token in self.cards.with_tokens(held) if token not in held)
        entries |= {token: self._own["cards"][token] for token in tokens}

        on_trial = {_code(len(codes)): leaving.total()}
        entries |= dict.fromkeys(on_trial, self._own["cards"][name])
        if relative:
            rival = {_code(len(codes) + 1): leaving.total()}
            entries |= self._shipped_entries(relative, first_code=len(codes) + 1)
        else:
            rival = {codes[card]: copies for card, copies in leaving.items()}
        source = canonical({**self._own, "cards": entries, "starters": {}})
        pool = type(self.cards).parse(source)
        common = Counter({codes[card]: copies for card, copies in staying.items()})
        first, second = (common + Counter(cards) for cards in (on_trial, rival))
        if problems := pool.problems_in(second):
            raise BrokenContent(problems[0])
        decks = (pool.write(first), pool.write(second))
        return Lineup(source, decks, (on_trial, rival), self.testing.is_shared(self.cards[name]))

    def _shipped_entries(self, name: str, first_code: int) -> dict[str, Any]:
        """A shipped card with its shipped tokens, which the designer may have changed too."""
        made: Sequence[str] = self.shipped.with_tokens([name])
        entries = self._shipped["cards"]
        if all(self.cards.cards.get(token) == self.shipped[token] for token in made[1:]):
            return {_code(first_code): entries[name]} | {
                token: entries[token] for token in made[1:]
            }
        codes = {card: _code(number) for number, card in enumerate(made, start=first_code)}
        return {code: _renamed(entries[card], codes) for card, code in codes.items()}

    @cached_property
    def _own(self) -> dict[str, Any]:
        return dict(json.loads(self.cards.source))

    @cached_property
    def _shipped(self) -> dict[str, Any]:
        return dict(json.loads(self.shipped.source))


def _code(number: int) -> str:
    return f"Card {chr(ord('A') + number // 26)}{chr(ord('a') + number % 26)}x"


def _renamed(value: Any, codes: Mapping[str, str]) -> Any:
    match value:
        case dict():
            return {key: _renamed(inner, codes) for key, inner in value.items()}
        case list():
            return [_renamed(inner, codes) for inner in value]
    return codes.get(value, value)
