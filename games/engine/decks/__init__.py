"""What the card games share: a pool of cards to build from, and deck lists as people write them."""

from games.engine.decks.errors import BadDeck, Copies
from games.engine.decks.lists import MOST_BYTES, MOST_CARDS, DeckList, decode
from games.engine.decks.pool import AnyPool, Pool, Starter, pool_of

__all__ = [
    "MOST_BYTES",
    "MOST_CARDS",
    "AnyPool",
    "BadDeck",
    "Copies",
    "DeckList",
    "Pool",
    "Starter",
    "decode",
    "pool_of",
]
