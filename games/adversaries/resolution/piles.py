"""Cards moving between deck, hand, play and the discard pile."""

from collections.abc import Iterable
from functools import lru_cache

from games.adversaries.events.turns import Drew
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.engine import Seat
from games.engine.events import Received

_drew, _received = lru_cache(maxsize=64)(Drew), lru_cache(maxsize=512)(Received)


def draw(play: AdversariesPlay, seat: Seat, amount: int) -> None:
    """An empty deck gives nothing, and is never reshuffled."""
    piles = play.state.piles[seat]
    if drawn := tuple(piles.deck[: -amount - 1 : -1]):
        del piles.deck[-amount:]
        piles.hand += drawn
        play.tell(_drew(seat, len(drawn)))
        play.tell(_received(seat, drawn))


def discard(state: AdversariesState, seat: Seat, names: Iterable[str]) -> None:
    """Tokens vanish instead."""
    for name in names:
        if name not in state.cards.tokens:
            state.board.camps[seat].discard += (name,)
