"""The vocabulary that CONQUEST's cards, themes and starter decks are written in."""

from games.conquest.cards.card_set import CardSet, Deck, Theme
from games.conquest.cards.kinds import Advisor, AnyCard, BlackOp, Military, Population
from games.conquest.cards.stacks import Stack
from games.conquest.cards.units import Category, Keyword, Stat, Stats, Unit

__all__ = [
    "Advisor",
    "AnyCard",
    "BlackOp",
    "CardSet",
    "Category",
    "Deck",
    "Keyword",
    "Military",
    "Population",
    "Stack",
    "Stat",
    "Stats",
    "Theme",
    "Unit",
]
