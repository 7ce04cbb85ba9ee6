"""A whole set: its cards and its starter decks."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from pydantic import BaseModel, PositiveInt

from games.adversaries.cards.currency import Currency
from games.adversaries.cards.editions import EDITIONS, Edition, Rules
from games.adversaries.cards.effects import Raze, Summon, sentence
from games.adversaries.cards.kinds import Adversary, AnyCard, Keystone, Playable, Resource
from games.adversaries.cards.minions import MinionCard
from games.engine.decks import Copies, Pool, Starter
from games.engine.wording import series

DECK_SIZE = 30
RESOURCES = 6
KEYSTONES = 4
MOST_COPIES = 3

_PLACE = re.compile(r"[MKP]\d+", re.IGNORECASE)
_SECTIONS = {
    "adversary": "Adversary or Hero",
    "resource": "Resources",
    "keystone": "Keystones",
    "minion": "Minions",
    "device": "Devices",
    "enhancer": "Lair Enhancers",
    "event": "Events",
}


class Deck(Starter):
    """All that one player brings. Each table gives the number of copies of each card."""

    adversary: str
    resources: dict[str, PositiveInt]
    keystones: dict[str, PositiveInt]
    cards: dict[str, PositiveInt]

    @property
    def copies(self) -> Copies:
        return {self.adversary: 1, **self.resources, **self.keystones, **self.cards}


def pile(copies: Mapping[str, int]) -> list[str]:
    """Every copy, unshuffled."""
    return sorted(Counter(copies).elements())


class CardSet(Pool[AnyCard, Deck]):
    package = "games.adversaries"
    sections = tuple(_SECTIONS.values())

    rules: Rules = Rules()

    @cached_property
    def edition(self) -> Edition:
        return EDITIONS[self.rules.edition]

    def _card_problems(self) -> Iterator[str]:
        for name, card in self.cards.items():
            if _PLACE.fullmatch(name):
                yield f"{name} would be mistaken for a minion, a Keystone or a player on the board"
            for effect in card.every_effect():
                if isinstance(effect, Summon) and self.tokens.get(effect.token) != "minion":
                    yield f"{name} summons {effect.token}, which is not a token minion"
                if isinstance(effect, Raze) and self.tokens.get(effect.token) != "keystone":
                    yield f"{name} leaves {effect.token}, which is not a token Keystone"

    @cached_property
    def tokens(self) -> Mapping[str, str]:
        """The type of each."""
        cards = (each for each in self.cards.values() if isinstance(each, MinionCard | Keystone))
        return {card.name: card.type for card in cards if card.token}

    @cached_property
    def minions(self) -> Mapping[str, MinionCard]:
        return {name: card for name, card in self.cards.items() if card.type == "minion"}

    @cached_property
    def leaders(self) -> Mapping[str, Adversary]:
        return {name: card for name, card in self.cards.items() if card.type == "adversary"}

    @cached_property
    def resources(self) -> Mapping[str, Resource]:
        return {name: card for name, card in self.cards.items() if card.type == "resource"}

    @cached_property
    def shuffled_cards(self) -> frozenset[str]:
        """Those that a deck of 30 may have."""
        return frozenset(self.playables.keys() - self.tokens)

    @cached_property
    def brought_keystones(self) -> frozenset[str]:
        """Those that a player may bring."""
        keystones = {name for name, card in self.cards.items() if card.type == "keystone"}
        return frozenset(keystones - self.tokens.keys())

    @cached_property
    def resource_topics(self) -> frozenset[str]:
        return frozenset(topic for card in self.resources.values() for topic in card.topics)

    @cached_property
    def flexible_resources(self) -> Mapping[str, Resource]:
        """Those that can produce more than one currency."""
        return {name: card for name, card in self.resources.items() if card.currencies[1:]}

    @cached_property
    def playables(self) -> Mapping[str, Playable]:
        return {name: card for name, card in self.cards.items() if isinstance(card, Playable)}

    @cached_property
    def bearers(self) -> Mapping[str, set[str]]:
        """For each topic of ability, the cards that print one anywhere."""
        bearers: dict[str, set[str]] = {}
        for name, card in self.cards.items():
            for ability, _bearer in card.borne():
                bearers.setdefault(ability.topic, set()).add(name)
        return bearers

    def wording(self, term: BaseModel) -> str:
        return getattr(term, "text", "") or sentence(str(term))

    def minion(self, name: str) -> MinionCard:
        return self.minions[name]

    def playable(self, name: str) -> Playable:
        return self.playables[name]

    def is_minion(self, name: str) -> bool:
        return name in self.minions

    def is_token(self, name: str) -> bool:
        return name in self.tokens

    def tokens_of(self, name: str) -> Sequence[str]:
        effects = self.cards[name].every_effect()
        return sorted({each.token for each in effects if isinstance(each, Summon | Raze)})

    def is_evil(self, deck: Deck) -> bool:
        """Whether none of its cards belongs to a Virtue."""
        return not any(aspect.heroic for name in deck.copies for aspect in self[name].aspects)

    def deck_of(self, copies: Copies) -> Deck:
        return Deck(
            adversary=next(iter(self._of_type(copies, "adversary")), ""),
            resources=self._of_type(copies, "resource"),
            keystones=self._of_type(copies, "keystone"),
            cards=self._of_type(copies, "minion", "device", "enhancer", "event"),
        )

    def section(self, name: str) -> str:
        return _SECTIONS[self.cards[name].type]

    def price(self, name: str) -> int | None:
        card = self.cards[name]
        return card.cost.total if isinstance(card, Playable) else None

    def character(self, copies: Copies) -> Sequence[str]:
        deck = self.deck_of(copies)
        if not deck.adversary:
            return ("No Adversary or Hero yet",)
        leader = self.get(deck.adversary, Adversary)
        aspects = series(aspect.title() for aspect in leader.aspects)
        unmade = series((currency.label for currency in sorted(self._unmade(deck))), "or")
        warning = [f"Some cards cost {unmade}, which no Resource here makes."] if unmade else []
        return (aspects, f"Led by {leader.name}.", f"{leader.figures}.", *leader.text, *warning)

    def can_pay_for(self, copies: Copies) -> bool:
        return not self._unmade(self.deck_of(copies))

    def _unmade(self, deck: Deck) -> set[Currency]:
        asked = {each for name in deck.cards for each in self.playable(name).cost.symbols}
        return asked - {each for name in deck.resources for each in self.resources[name].currencies}

    def problems_in(self, copies: Copies) -> list[str]:
        if unknown := self._unknown(copies):
            return unknown
        deck, leaders = self.deck_of(copies), sum(self._of_type(copies, "adversary").values())
        if leaders == 1:
            return self.problems_with(deck)
        return [f"it needs one Adversary or Hero and has {leaders}", *_miscounts(deck)]

    def problems_with(self, deck: Deck) -> list[str]:
        return self._unknown(deck.copies) or [*self._misfits(deck), *_miscounts(deck)]

    def _of_type(self, copies: Copies, *types: str) -> dict[str, int]:
        return {name: many for name, many in copies.items() if self.cards[name].type in types}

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
            elif self.is_token(name):
                yield f"{name} is a token, which no deck can bring"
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
