"""A whole set: its cards and its starter decks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Self, TypeVar

from pydantic import PositiveInt, model_validator

from games.adversaries.cards.effects import Summon
from games.adversaries.cards.kinds import Adversary, AnyCard, Keystone, Playable, Resource
from games.adversaries.cards.minions import MinionCard
from games.engine import NAMED_BY_KEY, Card, Content, Term
from games.engine.wording import squash

DECK_SIZE = 30
RESOURCES = 6
KEYSTONES = 4
MOST_COPIES = 3

CardT = TypeVar("CardT", bound=Card)


class Deck(Term):
    """All that one player brings. Each table gives the number of copies of each card."""

    blurb: str = ""
    adversary: str
    resources: dict[str, PositiveInt]
    keystones: dict[str, PositiveInt]
    cards: dict[str, PositiveInt]


def pile(copies: Mapping[str, int]) -> list[str]:
    """Every copy, unshuffled."""
    return sorted(Counter(copies).elements())


class CardSet(Content):
    package = "games.adversaries"

    cards: Annotated[dict[str, AnyCard], NAMED_BY_KEY]
    starters: dict[str, Deck]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        problems = list(self._card_problems())
        for name, deck in self.starters.items():
            problems += [f"starter {name}: {problem}" for problem in self.problems_with(deck)]
        if problems:
            raise ValueError("; ".join(problems))
        return self

    def _card_problems(self) -> Iterator[str]:
        typed: dict[str, str] = {}
        for name, card in self.cards.items():
            if typed.setdefault(squash(name), name) != name:
                yield f"{name} is typed the same as {typed[squash(name)]}"
            for effect in card.every_effect():
                if isinstance(effect, Summon) and not self.is_token(effect.token):
                    yield f"{name} summons {effect.token}, which is not a token"

    def __getitem__(self, name: str) -> AnyCard:
        return self.cards[name]

    def get(self, name: str, kind: type[CardT]) -> CardT:
        """A card whose type the rules already know."""
        card = self.cards[name]
        assert isinstance(card, kind)
        return card

    def minion(self, name: str) -> MinionCard:
        return self.get(name, MinionCard)

    def playable(self, name: str) -> Playable:
        card = self.cards[name]
        assert isinstance(card, Playable)
        return card

    def is_minion(self, name: str) -> bool:
        return self.cards[name].type == "minion"

    def is_token(self, name: str) -> bool:
        card = self.cards.get(name)
        return isinstance(card, MinionCard) and card.token

    def catalogue(self) -> Mapping[str, Card]:
        return self.cards

    def picks(self) -> Mapping[str, str]:
        return {name: deck.blurb for name, deck in self.starters.items()}

    def problems_with(self, deck: Deck) -> list[str]:
        """Everything that makes a deck illegal."""
        names = [deck.adversary, *deck.resources, *deck.keystones, *deck.cards]
        if unknown := [name for name in names if name not in self.cards]:
            return [f"there is no card called {name}" for name in unknown]
        return [*self._misfits(deck), *_miscounts(deck)]

    def _misfits(self, deck: Deck) -> Iterator[str]:
        leader = self.cards[deck.adversary]
        if not isinstance(leader, Adversary):
            yield f"{leader.name} is not an Adversary or a Hero"
        for name in deck.resources:
            if not isinstance(self.cards[name], Resource):
                yield f"{name} is not a Resource"
            elif set(self.cards[name].aspects).isdisjoint(leader.aspects):
                yield f"{name} shares no Evil or Virtue with {leader.name}"
        for name in deck.keystones:
            if not isinstance(self.cards[name], Keystone):
                yield f"{name} is not a Keystone"
        for name in deck.cards:
            if not isinstance(self.cards[name], Playable) or self.is_token(name):
                yield f"{name} cannot be shuffled into a deck"


def _miscounts(deck: Deck) -> Iterator[str]:
    for noun, copies, needed in (
        ("cards", deck.cards, DECK_SIZE),
        ("Resources", deck.resources, RESOURCES),
        ("Keystones", deck.keystones, KEYSTONES),
    ):
        if (size := sum(copies.values())) != needed:
            yield f"it needs {needed} {noun} and has {size}"
    for name, many in deck.cards.items():
        if many > MOST_COPIES:
            yield f"it has {many} of {name}, and the most is {MOST_COPIES}"
