"""The sealed bid, which everyone is asked for at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from games.conan import events
from games.conan.model.board import Board
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.conan.rules.ask_steps import AskAll
from games.conan.rules.hero.bid_actions import Bid, favour
from games.conan.rules.hero.orders import BIDDING
from games.engine import Question, Seat


@dataclass(slots=True)
class SealedBid(AskAll):
    """Collects the bids of `board.auction`. A subclass says what the winner gets."""

    verbs = (Bid,)

    def award(self, play: ConanPlay, winner: Seat) -> None:
        raise NotImplementedError

    def question(self, state: ConanState, seat: Seat) -> Question | None:
        return BIDDING

    def unavailable(self, state: ConanState, seat: Seat) -> Iterator[str]:
        if not state.hands[seat].strategy:
            yield "You hold no strategy card, so you bid a token alone."

    def prompt(self, state: ConanState, seat: Seat) -> str:
        assert state.board.auction
        return f"Bid for {state.board.auction.prize} in secret: one token and one strategy card."

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        assert board.auction
        totals = {seat: _open_bid(play, seat) for seat in play.state.playing}
        winner, tie_break = _highest(play, totals)
        play.tell(events.BidWon(winner, board.auction.prize, tie_break))
        board.auction = None
        self.award(play, winner)


@dataclass(slots=True)
class BidForConan(SealedBid):
    awaited = "sealed bids for Conan"

    kind: Literal["bid-for-conan"] = "bid-for-conan"

    def award(self, play: ConanPlay, winner: Seat) -> None:
        state = play.state
        board = state.board
        board.conan_player = winner
        if not state.turns:
            state.order = state.order[winner:] + state.order[:winner]
        play.then(*(step for each in board.expansions for step in each.bids(board)))


def _open_bid(play: ConanPlay, seat: Seat) -> int:
    """Show a bid and pay it, as winners and losers all do. Return its total."""
    board, hand = play.state.board, play.state.hands[seat]
    realm, numbers = board.realms[seat], board.box.bidding
    offer, hand.offer = hand.offer, None
    assert offer
    if offer.card:
        supply.discard(play.state, seat, offer.card)
    if offer.token == numbers.recalls_all:
        realm.bid_tokens = numbers.tokens
    elif offer.token != numbers.never_lost:
        realm.bid_tokens = tuple(token for token in realm.bid_tokens if token != offer.token)
    total = Bid(offer.token, offer.card).total(board, seat)
    play.tell(events.BidOpened(seat, offer.token, offer.card, total))
    return total


def _highest(play: ConanPlay, totals: dict[Seat, int]) -> tuple[Seat, str | None]:
    """The winner, and what broke the tie if there was one."""
    board = play.state.board
    tests: dict[str | None, Callable[[Seat], int]] = {
        None: lambda seat: totals[seat],
        "holding Conan's Favour": lambda seat: favour(board, seat),
        "having fewer empire points": lambda seat: -board.realms[seat].points,
        "having the emissary nearest to Conan": lambda seat: -_nearest_emissary(board, seat),
    }
    tied = list(totals)
    for reason, rank_by in tests.items():
        best = max(map(rank_by, tied))
        tied = [seat for seat in tied if rank_by(seat) == best]
        if len(tied) == 1:
            return tied[0], reason
    return play.dice.choose(tied), "lot"


def _nearest_emissary(board: Board, seat: Seat) -> int:
    distances = (board.box.distance(board.conan, each) for each in board.realms[seat].emissaries)
    return min(distances, default=len(board.box.provinces))
