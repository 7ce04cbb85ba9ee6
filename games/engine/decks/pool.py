"""A set of cards from which decks are built."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from pydantic import BaseModel, model_validator

from games.engine.content import NAMED_BY_KEY, Card, Content, Term
from games.engine.decks.errors import BadDeck, Copies
from games.engine.decks.glossary import Glossary
from games.engine.decks.lists import DeckList, without_its_line
from games.engine.dice import Dice
from games.engine.options import BadSetup
from games.engine.wording import squash


class Starter(Term, ABC):
    """A deck in the shape that its game's rules want, which is also how a set ships one."""

    blurb: str = ""

    @property
    @abstractmethod
    def copies(self) -> Copies:
        """Everything in it, as one list."""


CardT = TypeVar("CardT", bound=Card)
KindT = TypeVar("KindT", bound=Card)
DeckT = TypeVar("DeckT", bound=Starter)


class Pool(Content, Generic[CardT, DeckT]):
    """A seat's pick is a starter's name, or a deck list of several lines."""

    sections: ClassVar[Sequence[str]]
    """The headings under which a deck is shown, in order."""

    cards: Annotated[dict[str, CardT], NAMED_BY_KEY]
    starters: dict[str, DeckT]

    @abstractmethod
    def deck_of(self, copies: Copies) -> DeckT:
        """Sort a list of known cards into a deck."""

    @abstractmethod
    def problems_with(self, deck: DeckT) -> list[str]:
        """Everything that makes a deck illegal, each as a clause about "it"."""

    @abstractmethod
    def section(self, name: str) -> str:
        """Which of `sections` a card is listed under."""

    @abstractmethod
    def price(self, name: str) -> int | None:
        """A card's place on the cost curve. None if it is not bought from the hand."""

    @abstractmethod
    def character(self, copies: Copies) -> Sequence[str]:
        """A list's theme in a few words, and then any sentences on what follows from it."""

    def can_pay_for(self, copies: Copies) -> bool:
        """Whether a legal list can pay for all its cards. A search for decks keeps to those."""
        return True

    @abstractmethod
    def _card_problems(self) -> Iterator[str]:
        """Whatever one card says of another that cannot be so."""

    def wording(self, term: BaseModel) -> str:
        """One ability or effect by itself, as a card words it, for a designer's guide."""
        return str(term)

    def card_problems(self) -> list[str]:
        return [*self._clashing_names(), *self._card_problems()]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        problems = self.card_problems()
        for name, deck in self.starters.items():
            problems += [f"starter {name}: {problem}" for problem in self.problems_with(deck)]
        if problems:
            raise ValueError("; ".join(problems))
        return self

    def __getitem__(self, name: str) -> CardT:
        return self.cards[name]

    def get(self, name: str, kind: type[KindT]) -> KindT:
        """A card whose type the rules already know."""
        card = self.cards[name]
        assert isinstance(card, kind)
        return card

    def tokens_of(self, name: str) -> Sequence[str]:
        """The cards that this one makes, which no deck holds."""
        return ()

    def with_tokens(self, names: Iterable[str]) -> list[str]:
        """These cards, then the tokens that they make, and any that those make."""
        found = list(names)
        for name in found:
            found += [token for token in self.tokens_of(name) if token not in found]
        return found

    def catalogue(self) -> Mapping[str, Card]:
        return self.cards

    def picks(self) -> Mapping[str, str]:
        return {name: deck.blurb for name, deck in self.starters.items()}

    def read_pick(self, noun: str, typed: str) -> str:
        if "\n" not in typed.strip():
            return super().read_pick(noun, typed)
        return self.write(self.read_legal(typed).copies)

    def deal(self, picks: Sequence[str | None], dice: Dice) -> list[DeckT]:
        """Each seat's deck. The dice choose a starter for a seat without a pick."""
        chosen = [pick or dice.choose(sorted(self.starters)) for pick in picks]
        return [self.starters.get(pick) or self.deck_of(self.read(pick).copies) for pick in chosen]

    def problems_in(self, copies: Copies) -> list[str]:
        """Everything that keeps a list from being a legal deck."""
        return self._unknown(copies) or self.problems_with(self.deck_of(copies))

    def read(self, text: str) -> DeckList:
        """Understand every line of a list, which need not be a legal deck yet."""
        return DeckList.read(text, self._glossary)

    def read_choice(self, items: Iterable[str]) -> Counter[str]:
        """Cards that are typed singly, such as "3 Tank". Their problems have no lines."""
        try:
            return Counter(self.read("\n".join(items)).copies)
        except BadDeck as bad:
            raise BadDeck([without_its_line(problem) for problem in bad.problems]) from None

    def read_legal(self, text: str) -> DeckList:
        """Read a list, or raise `BadDeck` with every problem of its lines and of the deck."""
        try:
            listed = self.read(text)
        except BadDeck as bad:
            understood = self.complaints(bad.understood) if bad.understood else []
            raise BadDeck([*bad.problems, *understood], notes=bad.notes) from None
        if complaints := self.complaints(listed.copies):
            raise BadDeck(complaints, notes=listed.notes)
        return listed

    def complaints(self, copies: Copies) -> list[str]:
        """A list's problems as sentences."""
        return [f"{problem[0].upper()}{problem[1:]}." for problem in self.problems_in(copies)]

    def by_section(self, copies: Copies) -> dict[str, dict[str, int]]:
        """The known cards of a list under their headings, cheapest first."""
        sections: dict[str, dict[str, int]] = {heading: {} for heading in self.sections}
        known = (name for name in copies if name in self.cards)
        for name in sorted(known, key=lambda name: (self.price(name) or 0, name)):
            sections[self.section(name)][name] = copies[name]
        return {heading: cards for heading, cards in sections.items() if cards}

    def write(self, copies: Copies) -> str:
        """Lines of "3 Tank". Equal decks give equal text."""
        names = [name for cards in self.by_section(copies).values() for name in cards]
        names += sorted(copies.keys() - self.cards.keys())
        return "\n".join(f"{copies[name]} {name}" for name in names)

    @cached_property
    def _glossary(self) -> Glossary:
        kinds = (card.type_line for card in self.cards.values())
        return Glossary(self.cards, [*self.sections, *kinds])

    def _unknown(self, copies: Copies) -> list[str]:
        return [f"there is no card called {name}" for name in copies if name not in self.cards]

    def _clashing_names(self) -> Iterator[str]:
        typed: dict[str, str] = {}
        for name in self.cards:
            if typed.setdefault(squash(name), name) != name:
                yield f"{name} is typed the same as {typed[squash(name)]}"


AnyPool: TypeAlias = Pool[Any, Any]


def pool_of(content: Content) -> AnyPool:
    """A game's set, if decks are built from it."""
    if not isinstance(content, Pool):
        raise BadSetup("That game has no decks to build.")
    return content
