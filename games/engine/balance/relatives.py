"""Finds the shipped card that a designer's card is best compared with."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.engine.content import Term
from games.engine.decks import AnyPool

_MOST_DIFFERENCES = 2
_COST = "cost"


class Relative(NamedTuple):
    name: str
    differences: int
    """How many kinds of figure differ. With none, the two have the same rules."""


class _Rules(NamedTuple):
    words: str
    """All but its numbers."""
    numbers: Mapping[tuple[str, ...], object]


class Relatives:
    def __init__(self, shipped: AnyPool, cosmetic: frozenset[str]) -> None:
        self._cosmetic = cosmetic
        self._rules = {name: self._rules_of(shipped, name) for name in sorted(shipped.cards)}
        self._by_words = defaultdict(list)
        for name, rules in self._rules.items():
            self._by_words[rules.words].append(name)

    def of(self, cards: AnyPool, name: str) -> Relative | None:
        """Its shipped version, or else a card that differs from it in a number or two at most."""
        rules = self._rules_of(cards, name)
        if name in self._rules:
            is_rewritten = self._rules[name].words != rules.words
            return Relative(name, len(self._differing(name, rules)) + is_rewritten)
        kinds = {other: self._differing(other, rules) for other in self._by_words[rules.words]}
        nearest = min(
            kinds, key=lambda each: (len(kinds[each]), _COST not in kinds[each]), default=""
        )
        if not nearest or len(kinds[nearest]) > _MOST_DIFFERENCES:
            return None
        return Relative(nearest, len(kinds[nearest]))

    def _differing(self, shipped: str, rules: _Rules) -> set[str]:
        theirs = self._rules[shipped].numbers
        return {path[-1] for path, number in rules.numbers.items() if theirs.get(path) != number}

    def _rules_of(self, cards: AnyPool, name: str) -> _Rules:
        """A card's tokens are a part of its rules."""
        made = cards.with_tokens([name])
        leaves = [
            each for n, card in enumerate(made) for each in self._leaves(cards[card], (str(n),))
        ]
        numbers = {path: leaf for path, leaf in leaves if type(leaf) is int or path[-1] == _COST}
        return _Rules(repr([each for each in leaves if each[0] not in numbers]), numbers)

    def _leaves(
        self, value: object, path: tuple[str, ...]
    ) -> Iterator[tuple[tuple[str, ...], object]]:
        if isinstance(value, Term):
            for field in type(value).model_fields:
                if field not in self._cosmetic:
                    yield from self._leaves(getattr(value, field), (*path, field))
        elif isinstance(value, tuple | dict) and value:
            for key, inner in (
                sorted(value.items()) if isinstance(value, dict) else enumerate(value)
            ):
                yield from self._leaves(inner, (*path, str(key)))
        else:
            yield path, value
