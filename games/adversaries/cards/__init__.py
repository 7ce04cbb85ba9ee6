"""The vocabulary that the cards and starter decks of Conquest: Adversaries are written in."""

from games.adversaries.cards.abilities import Ability, Condition, Purchase, Stance, Trait, Trigger
from games.adversaries.cards.card_set import CardSet, Deck
from games.adversaries.cards.currency import Aspect, Cost, Currency, Purse, amounts
from games.adversaries.cards.kinds import (
    Adversary,
    AnyCard,
    Device,
    Enhancer,
    EventCard,
    Keystone,
    Playable,
    Resource,
)
from games.adversaries.cards.minions import MinionCard, Part, Slot

__all__ = [
    "Ability",
    "Adversary",
    "AnyCard",
    "Aspect",
    "CardSet",
    "Condition",
    "Cost",
    "Currency",
    "Deck",
    "Device",
    "Enhancer",
    "EventCard",
    "Keystone",
    "MinionCard",
    "Part",
    "Playable",
    "Purchase",
    "Purse",
    "Resource",
    "Slot",
    "Stance",
    "Trait",
    "Trigger",
    "amounts",
]
