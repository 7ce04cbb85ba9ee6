"""Standing orders for bids and tokens.

Each answers whatever the hand holds, so its speed tells nothing.
"""

from collections.abc import Callable, Sequence

from games.conan.rules.hero.bid_actions import Bid, TakeToken, Use
from games.conan.verbs import Answer, Verb
from games.conan.view import ConanView
from games.engine import Policy, Question


def _bidding(rank: Callable[[ConanView, Bid], tuple[int, ...]]) -> Answer:
    """Make the bid that ranks lowest."""

    def answer(view: ConanView, actions: Sequence[Verb]) -> Verb:
        bids = (action for action in actions if isinstance(action, Bid))
        return min(bids, key=lambda bid: rank(view, bid))

    return answer


def _steady(view: ConanView, bid: Bid) -> tuple[int, ...]:
    return bid.token != view.board.box.bidding.never_lost, bid.total(view.board, view.seat)


def _low(view: ConanView, bid: Bid) -> tuple[int, ...]:
    return (bid.total(view.board, view.seat),)


def _high(view: ConanView, bid: Bid) -> tuple[int, ...]:
    numbers = view.board.box.bidding
    spent_out = max(view.own.bid_tokens) <= numbers.never_lost
    return _low(view, bid) if spent_out else (-bid.total(view.board, view.seat),)


BIDDING = Question(
    "bidding",
    "When there is a bid",
    (
        Policy(
            "steady",
            "Bid the token I never lose, and my weakest card",
            _bidding(_steady),
            "Costs only that card, and wins when the others bid low.",
        ),
        Policy(
            "low",
            "Bid as low as I can",
            _bidding(_low),
            "Bids your lowest token and weakest card, and so seldom wins.",
        ),
        Policy(
            "high",
            "Bid as high as I can, and recall my tokens when spent",
            _bidding(_high),
            "Spends your highest token and strongest card, whether or not it wins.",
        ),
    ),
)


def _using(*uses: Use) -> Answer:
    """Put a token to the first of these uses that it has."""

    def answer(_view: ConanView, actions: Sequence[Verb]) -> Verb:
        return next(TakeToken(use) for use in uses if TakeToken(use) in actions)

    return answer


def _trade_the_least(view: ConanView, actions: Sequence[Verb]) -> Verb:
    uses = (Use.KEEP,) if view.token.value > 1 else (Use.SORCERY, Use.GOLD)
    return _using(*uses)(view, actions)


TOKENS = Question(
    "tokens",
    "When you gain an adventure token",
    (
        Policy(
            "trade-ones",
            "Trade a token worth 1, and keep the rest",
            _trade_the_least,
            "Takes sorcery for it if it offers any, and otherwise gold.",
        ),
        Policy(
            "keep",
            "Keep every token",
            _using(Use.KEEP),
            "Plays for the points that a lead in tokens scores at the end.",
        ),
        Policy(
            "gold",
            "Trade for gold, or else keep it",
            _using(Use.GOLD, Use.KEEP),
            "Gives up every token that offers gold, however much it is worth.",
        ),
        Policy(
            "sorcery",
            "Trade for sorcery, or else keep it",
            _using(Use.SORCERY, Use.KEEP),
            "Gives up every token that offers sorcery, which pays for rerolls.",
        ),
    ),
)
