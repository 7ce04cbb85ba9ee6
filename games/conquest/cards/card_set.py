"""A whole set: its cards, the themes that their borders stand for, and its starter decks."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self, TypeVar

from pydantic import PositiveInt, model_validator

from games.conquest.cards.abilities import Support
from games.conquest.cards.kinds import Advisor, AnyCard, Military, Population, Stack
from games.conquest.cards.units import Unit
from games.engine import NAMED_BY_KEY, Card, Content, Term
from games.engine.wording import squash

FEWEST_IN_A_STACK = 10
MOST_COPIES = 4
MOST_CARDS = 500

CardT = TypeVar("CardT", bound=Card)


class Theme(Term):
    """What a deck gains and loses when all its borders are of one colour."""

    cost_factor: PositiveInt = 1
    population_worth: PositiveInt = 1
    effects: tuple[Support, ...] = ()

    @property
    def text(self) -> tuple[str, ...]:
        lines = [effect.text for effect in self.effects]
        if self.cost_factor > 1:
            lines.append(f"Your units cost {self.cost_factor} times as much.")
        if self.population_worth > 1:
            lines.append(f"Each Population card counts as {self.population_worth}.")
        return tuple(lines)


class Deck(Term):
    blurb: str = ""
    cards: dict[str, PositiveInt]
    """How many copies of each card."""


class CardSet(Content):
    package = "games.conquest"

    cards: Annotated[dict[str, AnyCard], NAMED_BY_KEY]
    themes: dict[str, Theme]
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
            colours = [getattr(each, "colour", None) for each in (card, *card.abilities)]
            colours += [ability.themed for ability in card.abilities]
            for colour in filter(None, colours):
                if colour not in self.themes:
                    yield f"{name} names the colour {colour}, which has no theme"

    def __getitem__(self, name: str) -> AnyCard:
        return self.cards[name]

    def get(self, name: str, kind: type[CardT]) -> CardT:
        """A card whose type the rules already know."""
        card = self.cards[name]
        assert isinstance(card, kind)
        return card

    def unit(self, name: str) -> Unit | None:
        """What a card is on the field, if it can stand there."""
        card = self.cards[name]
        return card.unit if isinstance(card, Military | Population) else None

    def catalogue(self) -> Mapping[str, Card]:
        return self.cards

    def picks(self) -> Mapping[str, str]:
        return {name: deck.blurb for name, deck in self.starters.items()}

    def stack_of(self, deck: Deck, stack: Stack) -> list[str]:
        """The cards of a deck that belong in one of its two stacks, unshuffled."""
        return [
            name
            for name, copies in sorted(deck.cards.items())
            if self.cards[name].stack is stack
            for _ in range(copies)
        ]

    def theme_of(self, deck: Deck) -> str | None:
        """The colour that all of a deck's Military and Cabinet borders share, if they do."""
        cards = (self.cards[name] for name in deck.cards)
        colours = {card.colour for card in cards if isinstance(card, Military | Advisor)}
        return colours.pop() if len(colours) == 1 else None

    def problems_with(self, deck: Deck) -> list[str]:
        """Everything that makes a deck illegal."""
        if unknown := [name for name in deck.cards if name not in self.cards]:
            return [f"there is no card called {name}" for name in unknown]
        if (size := sum(deck.cards.values())) > MOST_CARDS:
            return [f"it has {size} cards, and the most is {MOST_CARDS}"]
        problems = []
        for name, copies in deck.cards.items():
            card = self.cards[name]
            most = 1 if isinstance(card, Advisor) else MOST_COPIES
            if copies > most and not isinstance(card, Population):
                problems.append(f"it has {copies} of {name}, and the most is {most}")
        for stack in Stack:
            if (size := len(self.stack_of(deck, stack))) < FEWEST_IN_A_STACK:
                problems.append(
                    f"its {stack.title()} stack has {size} cards and needs {FEWEST_IN_A_STACK}"
                )
        return problems
