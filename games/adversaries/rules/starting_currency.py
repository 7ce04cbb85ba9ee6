"""The house rule that gives everyone something to spend in their first turn."""

from collections import Counter
from itertools import cycle, islice

from games.adversaries.cards import Currency
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.resolution import money
from games.engine import Seat


def pay_head_start(play: AdversariesPlay, seat: Seat) -> None:
    """At setting up."""
    state = play.state
    amount = state.cards.edition.head_starts[len(state.order)][state.order.index(seat)]
    if amount and state.options.starting_currency:
        money.gain(play, seat, {Currency.COLOURLESS: amount}, "a later start")


def pay_opening_purse(play: AdversariesPlay, seat: Seat) -> None:
    """As a turn starts, so that it cannot be stolen first. Two Evils share it between them."""
    state = play.state
    if amount := _opening_purse(state):
        leader = state.cards[state.board.camps[seat].adversary]
        currencies = cycle(aspect.currency for aspect in leader.aspects)
        money.gain(play, seat, Counter(islice(currencies, amount)), "an opening purse")


def still_due(state: AdversariesState, seat: Seat) -> int:
    """To a player whose first turn is yet to come."""
    amount, order = _opening_purse(state), state.order
    return amount if amount and order.index(seat) > order.index(state.turn.seat) else 0


def _opening_purse(state: AdversariesState) -> int:
    paid_now = state.round == 1 and state.options.starting_currency
    return state.cards.edition.opening_purse if paid_now else 0
