"""How the computer bids for Conan, where it takes him, and when it crowns him."""

from games.conan.components import Category
from games.conan.computer.worth import GOLD, NEVER, SORCERY, Judges
from games.conan.crowning import Crown
from games.conan.offers import Bid, TakeToken, Use
from games.conan.riding import Manner, Ride
from games.conan.view import ConanView

_LIKELY_WINNING_BID = 8
_SAFE_LEAD = 1
"""For each face-down token that a rival holds."""


def _lead(view: ConanView, category: Category) -> int:
    """How far the viewer is ahead of the best rival in a category, allowing for hidden tokens."""
    rivals = (seat for seat in view.board.seats if seat != view.seat)
    best = max(view.total(seat, category) + view.backs[seat].tokens * _SAFE_LEAD for seat in rivals)
    return view.total(view.seat, category) - best


def _bid(view: ConanView, bid: Bid) -> float:
    """Bid to win while there are high tokens to do it with, and otherwise win them back."""
    board, total = view.board, bid.total(view.board, view.seat)
    if max(view.own.bid_tokens) <= board.box.bidding.never_lost:
        return -total
    prize = sum(board.box.tokens[name].value for name in board.quest.track)
    return -abs(total - max(_LIKELY_WINNING_BID - 2, min(prize, _LIKELY_WINNING_BID + 2))) / 50


def _ride(view: ConanView, ride: Ride) -> float:
    board = view.board
    goal = board.destination
    if board.age == board.ages and any(_lead(view, each) > 0 for each in Category):
        home = view.own.home
        if board.box.distance(board.conan, home) <= len(board.quest.track) <= 2:
            goal = home
    worth = -float(board.box.distance(ride.province, goal))
    if board.campaigner(ride.province) == view.seat:
        worth += 0.5
    if ride.manner is Manner.RAIDING:
        holder = board.holder(ride.province)
        worth += 0.8 if holder not in (None, view.seat) else -0.2
    return worth


def _take_token(view: ConanView, take: TakeToken) -> float:
    token = view.token
    if take.use is Use.KEEP:
        in_the_race = _lead(view, token.category) + token.value > -4
        return token.value * (0.4 if in_the_race else 0.1)
    return token.gold * GOLD if take.use is Use.GOLD else token.sorcery * SORCERY


def _crown(view: ConanView, crown: Crown) -> float:
    lead, realms = _lead(view, crown.category), view.board.realms
    scoring = view.board.box.scoring
    rivals = max(realms[seat].points for seat in view.board.seats if seat != view.seat)
    would_win = view.own.points + scoring.crowning + scoring.tokens.sole > rivals
    return lead if lead > 0 and would_win else NEVER


JUDGES: Judges = {Bid: _bid, Ride: _ride, TakeToken: _take_token, Crown: _crown}
