"""Cards moving between deck, hand, play and the discard pile."""

from collections.abc import Iterable

from games.adversaries.events.turns import Drew
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.engine import Seat
from games.engine.events import Received


def draw(play: AdversariesPlay, seat: Seat, amount: int) -> None:
    """An empty deck gives nothing, and is never reshuffled."""
    piles = play.state.piles[seat]
    drawn = tuple(piles.deck.pop() for _ in range(min(amount, len(piles.deck))))
    if drawn:
        piles.hand += drawn
        play.tell(Drew(seat, len(drawn)))
        play.tell(Received(seat, drawn))


def discard(state: AdversariesState, seat: Seat, names: Iterable[str]) -> None:
    """Tokens vanish instead."""
    cards = tuple(name for name in names if not state.cards.is_token(name))
    state.board.camps[seat].discard += cards
