"""How the computer bids: the chance of winning times the prize, less what the bid uses up."""

from collections import Counter
from math import prod

from games.conan.computer import crowning, values
from games.conan.computer.context import Context, Scorers, memoised
from games.conan.rules.hero.bid_actions import Bid, favour
from games.engine import Seat

_BONUS_TOKEN = 0.3
_SWORD_ARM = 0.4
"""Conan's help in contests, and his raiders."""
_LEAST_KEENNESS = 0.2
_MOST_KEENNESS = 1.4
_TOKEN_POINT = 0.25
"""What each point by which a bid token beats the one that is never lost is worth to keep."""
_RECALLED = 0.45
"""Tokens that are recalled now could also have been recalled later."""
_CARD_POINT = 0.03
_CARD_FACE = 0.12
_BIDS_TO_SPEND = 3
"""With fewer bids than this to come, there is less reason to keep tokens back."""


@memoised
def _prize(context: Context) -> float:
    """Conan's player gains more of the track than any other, and alone can crown him."""
    track = context.board.quest.track
    own_share = 1 / context.tokens_a_round
    edge = own_share - (1 - own_share) / len(context.rivals)
    tokens = sum(values.gained(context, name) for name in track) * edge
    denied = tokens / len(context.rivals)
    keenness = _LEAST_KEENNESS + (_MOST_KEENNESS - _LEAST_KEENNESS) * context.mood
    return (tokens + denied + _BONUS_TOKEN + _SWORD_ARM) * keenness + crowning.at_stake_in_bid(
        context
    )


@memoised
def _likely_bids(context: Context, rival: Seat) -> Counter[int]:
    """In how many ways a rival can make each total, from tokens that everyone can see."""
    board = context.board
    cards = Counter(card.bid for card in context.box.strategy.values())
    extra, totals = favour(board, rival), Counter[int]()
    for token in board.realms[rival].bid_tokens:
        for bid, copies in cards.items():
            totals[token + bid + extra] += copies
    return totals


@memoised
def _chance(context: Context, total: int) -> float:
    def beats(rival: Seat) -> float:
        bids = _likely_bids(context, rival)
        lower = sum(ways for bid, ways in bids.items() if bid < total)
        return (lower + bids[total] / 2) / bids.total()

    return prod(map(beats, context.rivals))


def _token_cost(context: Context, token: int) -> float:
    """The token that recalls the others has a cost below nothing."""
    numbers = context.box.bidding
    point = _TOKEN_POINT * min(1, context.adventures_to_come / _BIDS_TO_SPEND)
    if token == numbers.recalls_all:
        spent = set(numbers.tokens) - set(context.own.bid_tokens)
        return -point * sum(max(0, each - numbers.never_lost) for each in spent) * _RECALLED
    return point * max(0, token - numbers.never_lost)


def _bid(context: Context, bid: Bid) -> float:
    cost = _token_cost(context, bid.token)
    if bid.card:
        card = context.box.strategy[bid.card]
        cost += (card.bid * _CARD_POINT + len(card.faces) * _CARD_FACE) * context.future
    return _chance(context, bid.total(context.board, context.seat)) * _prize(context) - cost


SCORERS: Scorers = {Bid: _bid}
