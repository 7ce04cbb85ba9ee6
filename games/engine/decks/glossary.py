"""The words that a deck list may hold: its game's cards, and the names for groups of them."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from games.engine.wording import squash

_A_SLIP_OF_THE_FINGER = 80
_WORTH_SUGGESTING = 60
_OF_ANY_GAME = (
    "all and card count deck decklist grand list main mainboard maindeck name other stack "
    "subtotal sum total"
)
_WHOLE_DECK = {"deck", "decklist", "list", "main", "mainboard", "maindeck", "name", "title"}
_BOARDS = {"sideboard", "maybeboard"}
_SPARES = {
    *("sb", "side", "maybe", "considering", "wishlist"),
    *("bench", "cut", "cuts", "reserve", "reserves", "spares"),
}
_PADDING = {"board", "card", "cards", "deck", "my", "the"}


class Glossary:
    def __init__(self, cards: Iterable[str], groups: Iterable[str]) -> None:
        self._cards = {squash(name): name for name in cards}
        self._group_words = _stems(" ".join([_OF_ANY_GAME, *groups]))

    def card(self, typed: str) -> str | None:
        return self._cards.get(squash(typed))

    def suggestion(self, typed: str) -> str | None:
        return self._nearest(typed, _WORTH_SUGGESTING)

    def is_misspelt_card(self, typed: str) -> bool:
        # In a short name, two letters that have changed places cost too much likeness.
        key = squash(typed)
        swapped = (name for name in self._cards if len(name) == len(key) and set(name) == set(key))
        if any(OSA.distance(name, key) == 1 for name in swapped):
            return True
        return self._nearest(typed, _A_SLIP_OF_THE_FINGER) is not None

    def is_group(self, typed: str) -> bool:
        """Whether this names some of a deck's cards together, as "Military stack" does."""
        stems = _stems(typed)
        return bool(stems) and stems <= self._group_words and not self.card(typed)

    def is_sideboard(self, typed: str) -> bool:
        """Whether this names cards that are kept beside a deck, as "Maybeboard (4)" does."""
        words = [word for word in words_in(typed) if word not in _PADDING]
        if not words or self.card(typed) or self.is_group(typed):
            return False
        return words[0] in _BOARDS or set(words) <= _SPARES

    def _nearest(self, typed: str, likeness: int) -> str | None:
        near = process.extractOne(
            squash(typed), self._cards.keys(), scorer=fuzz.ratio, score_cutoff=likeness
        )
        return self._cards[near[0]] if near else None


def is_whole_deck(typed: str) -> bool:
    """Whether this names the deck itself, as "Main deck" and "Deck name" do."""
    words = set(words_in(typed))
    return bool(words & _WHOLE_DECK) and words <= _WHOLE_DECK | _PADDING


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _stems(text: str) -> set[str]:
    return {re.sub(r"(ies|y|e?s|e)$", "", word) for word in words_in(text)}
