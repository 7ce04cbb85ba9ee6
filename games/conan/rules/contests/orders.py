"""Standing orders. Each answers whatever the hand holds, so its speed tells nothing."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from games.conan.model import roll_options
from games.conan.model.state import Plan
from games.conan.rules.contests.actions import Reroll, RollDice
from games.conan.rules.hero.bid_actions import Bid, TakeToken, Use
from games.conan.verbs import Done, Verb
from games.conan.view.model import ConanView
from games.engine import Policy, Question

Answer: TypeAlias = Callable[[ConanView, Sequence[Verb]], Verb]


def _fighting(*plans: Plan) -> Answer:
    """Give the first of these plans that the contest allows, and reroll as it would.

    An evicted army goes to the roomiest refuge, which is listed first.
    """

    def answer(view: ConanView, actions: Sequence[Verb]) -> Verb:
        if view.board.turn.evicted:
            return actions[0]
        if rerolls := [action for action in actions if isinstance(action, Reroll)]:
            promising = (
                roll_options.reroll_chance(view.board, view.seat) >= roll_options.WORTH_A_REROLL
            )
            return rerolls[0] if plans[0].spends and promising else Done()
        return next(RollDice(plan) for plan in plans if RollDice(plan) in actions)

    return answer


_PLANS = (
    Policy(
        "prudent",
        "Use my best cards and rerolls; retreat if the odds turn",
        _fighting(Plan.PRUDENT, Plan.ALL_OUT),
    ),
    Policy("all-out", "Use my best cards and rerolls, to the last unit", _fighting(Plan.ALL_OUT)),
    Policy(
        "cautious",
        "Spend nothing; retreat if the odds turn",
        _fighting(Plan.CAUTIOUS, Plan.THRIFTY),
    ),
    Policy("thrifty", "Spend nothing, to the last unit", _fighting(Plan.THRIFTY)),
)
DEFENCE = Question("defence", "When you are attacked", _PLANS)
FIGHTING_ON = Question("fighting-on", "When a siege or battle of yours goes on", _PLANS)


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
        Policy("steady", "Bid the token I never lose, and my weakest card", _bidding(_steady)),
        Policy("low", "Bid as low as I can", _bidding(_low)),
        Policy("high", "Bid as high as I can, and recall my tokens when spent", _bidding(_high)),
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
        Policy("trade-ones", "Trade a token worth 1, and keep the rest", _trade_the_least),
        Policy("keep", "Keep every token", _using(Use.KEEP)),
        Policy("gold", "Trade for gold, or else keep it", _using(Use.GOLD, Use.KEEP)),
        Policy("sorcery", "Trade for sorcery, or else keep it", _using(Use.SORCERY, Use.KEEP)),
    ),
)

QUESTIONS = (DEFENCE, FIGHTING_ON, BIDDING, TOKENS)
