"""The words that a deck list may hold: its game's cards, and the names for groups of them."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process

from games.engine.wording import closest, squash

_A_SLIP_OF_THE_FINGER = 80
_OF_ANY_GAME = (
    "all and card count deck decklist grand list main name other stack subtotal sum total"
)


class Glossary:
    def __init__(self, cards: Iterable[str], groups: Iterable[str]) -> None:
        self._cards = {squash(name): name for name in cards}
        self._group_words = _stems(" ".join([_OF_ANY_GAME, *groups]))

    def card(self, typed: str) -> str | None:
        return self._cards.get(squash(typed))

    def suggestion(self, typed: str) -> str | None:
        return closest(typed, self._cards.values())

    def is_misspelt_card(self, typed: str) -> bool:
        near = process.extractOne(
            squash(typed), list(self._cards), scorer=fuzz.ratio, score_cutoff=_A_SLIP_OF_THE_FINGER
        )
        return near is not None

    def is_group(self, typed: str) -> bool:
        """Whether this names some of a deck's cards together, as "Military stack" does."""
        stems = _stems(typed)
        return bool(stems) and stems <= self._group_words and not self.card(typed)


def _stems(text: str) -> set[str]:
    return {re.sub(r"(ies|y|e?s|e)$", "", word) for word in re.findall(r"[^\W\d]+", text.lower())}
