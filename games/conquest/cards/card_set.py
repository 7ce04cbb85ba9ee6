"""A whole set: its cards, the themes that their borders stand for, and its starter decks."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, PositiveInt

from games.conquest.cards.abilities import BaseAbility, OnItself, OnUnits, Support
from games.conquest.cards.kinds import Advisor, AnyCard, BlackOp, Military, Population
from games.conquest.cards.stacks import Stack
from games.conquest.cards.units import Unit
from games.conquest.field import CENTER, MOST_NATIONS, PLACES
from games.engine import Term
from games.engine.decks import MOST_CARDS, Copies, Pool, Starter
from games.engine.state import seat_tag
from games.engine.wording import series, squash

FEWEST_IN_A_STACK = 10
MOST_COPIES = 4

_TAKEN_NAMES = frozenset(
    map(squash, [*PLACES, CENTER, *Stack, *map(seat_tag, range(MOST_NATIONS))])
)
"""What else the target of a power can be."""
_SECTIONS = {
    "population": "Population",
    "advisor": "Cabinet Advisors",
    "military": "Military units",
    "black-op": "Black Ops",
}


class Theme(Term):
    """What a deck gains and loses when all its borders are of one colour."""

    cost_factor: PositiveInt = 1
    population_worth: PositiveInt = 1
    effects: tuple[Support, ...] = ()

    @property
    def text(self) -> tuple[str, ...]:
        lines = [each.effect for each in self.effects]
        if self.cost_factor > 1:
            lines.append(f"Your units cost {self.cost_factor} times as much.")
        if self.population_worth > 1:
            lines.append(f"Each Population card counts as {self.population_worth}.")
        return tuple(lines)


class Rules(Term):
    edition: Literal[1, 2] = 1
    """A set names the edition that it is played under, so a match keeps its rules too."""


class Deck(Starter):
    cards: dict[str, PositiveInt]
    """How many copies of each card."""

    @property
    def copies(self) -> Copies:
        return self.cards


class CardSet(Pool[AnyCard, Deck]):
    package = "games.conquest"
    sections = tuple(_SECTIONS.values())

    themes: dict[str, Theme]
    rules: Rules = Rules()

    def _card_problems(self) -> Iterator[str]:
        for name, card in self.cards.items():
            if squash(name) in _TAKEN_NAMES:
                yield f"{name} cannot be a card's name, since it names a square, a player or a pile"
            colours = [getattr(each, "colour", None) for each in (card, *card.abilities)]
            colours += [ability.themed for ability in card.abilities]
            for colour in filter(None, colours):
                if colour not in self.themes:
                    yield f"{name} names the colour {colour}, which has no theme"

    def wording(self, term: BaseModel) -> str:
        if isinstance(term, BaseAbility):
            return f"{term.themed.title()} theme: {term.effect}" if term.themed else term.effect
        text = getattr(term, "text", "")
        return str(text("their")) if callable(text) else f"Needs {text}."

    def unit(self, name: str) -> Unit | None:
        """What a card is on the field, if it can stand there."""
        return self._units.get(name)

    @cached_property
    def _units(self) -> dict[str, Unit]:
        cards = (each for each in self.cards.values() if isinstance(each, Military | Population))
        return {card.name: card.unit for card in cards if card.unit}

    @cached_property
    def mobile(self) -> frozenset[str]:
        """The cards that can be part of an army."""
        return frozenset(name for name, unit in self._units.items() if unit.move)

    @cached_property
    def influential(self) -> frozenset[str]:
        """The cards whose abilities reach beyond themselves."""
        return frozenset(
            name
            for name, card in self.cards.items()
            if not all(isinstance(ability, OnItself) for ability in card.abilities)
        )

    @cached_property
    def unit_changers(self) -> frozenset[str]:
        """The cards whose abilities change other units."""
        return frozenset(
            name
            for name, card in self.cards.items()
            if any(isinstance(ability, OnUnits) for ability in card.abilities)
        )

    @cached_property
    def people(self) -> dict[str, Population]:
        return {name: card for name, card in self.cards.items() if isinstance(card, Population)}

    @cached_property
    def taxes(self) -> dict[str, int]:
        return {name: card.tax for name, card in self.people.items()}

    @cached_property
    def votes(self) -> dict[str, int]:
        return {name: card.votes for name, card in self.people.items()}

    def deck_of(self, copies: Copies) -> Deck:
        return Deck(cards=dict(copies))

    def section(self, name: str) -> str:
        return _SECTIONS[self.cards[name].type]

    def price(self, name: str) -> int | None:
        card = self.cards[name]
        if isinstance(card, Military):
            return card.unit.cost
        return card.cost if isinstance(card, BlackOp) else None

    def character(self, copies: Copies) -> Sequence[str]:
        deck = self.deck_of(copies)
        if theme := self.theme_of(deck):
            return (f"{theme.title()} theme", *self.text_of_theme(theme))
        mixed = series(sorted(self._borders(deck)))
        return ("No theme", f"Its borders are {mixed}." if mixed else "It has no borders yet.")

    def text_of_theme(self, colour: str) -> tuple[str, ...]:
        """What a theme does by itself, or else who must be elected for it to do anything."""
        advisors = (card for card in self.cards.values() if isinstance(card, Advisor))
        carriers = [each.name for each in advisors if each.colour == colour and each.carries_theme]
        printed = (f"Its effects are printed on {series(carriers)}.",) if carriers else ()
        return self.themes[colour].text or printed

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
        colours = self._borders(deck)
        return colours.pop() if len(colours) == 1 else None

    def _borders(self, deck: Deck) -> set[str]:
        cards = (self.cards[name] for name in deck.cards)
        return {card.colour for card in cards if isinstance(card, Military | Advisor)}

    def most_copies(self, name: str) -> int:
        card = self.cards[name]
        if isinstance(card, Population):
            return card.limit or MOST_CARDS
        return 1 if isinstance(card, Advisor) else MOST_COPIES

    def problems_with(self, deck: Deck) -> list[str]:
        if unknown := self._unknown(deck.copies):
            return unknown
        if (size := sum(deck.cards.values())) > MOST_CARDS:
            return [f"it has {size} cards, and the most is {MOST_CARDS}"]
        problems = []
        for name, copies in deck.cards.items():
            if copies > (most := self.most_copies(name)):
                problems.append(f"it has {copies} of {name}, and the most is {most}")
        for stack in Stack:
            if (size := len(self.stack_of(deck, stack))) < FEWEST_IN_A_STACK:
                problems.append(
                    f"its {stack.title()} stack has {size} cards and needs {FEWEST_IN_A_STACK}"
                )
        return problems
