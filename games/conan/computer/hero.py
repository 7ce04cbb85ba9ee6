"""Where the computer takes Conan, and what it does with his tokens."""

from games.conan.computer import crowning, province_values, values
from games.conan.computer.context import Context, Scorers
from games.conan.rules.hero.bid_actions import TakeToken, Use
from games.conan.rules.hero.movement import Manner, Ride

_A_STEP = 0.15
"""Each province nearer to the destination, where the bonus token is."""
_ARRIVAL = 0.3
_AT_THE_FRONT = 0.4
_TOLL_PAID = 0.8
"""The share of a raider's toll that its victim pays, in points or in a unit."""
_CONQUERED_IN_TIME = 0.5
_IN_THE_WAY = 0.1
"""A raider in a neutral province hinders whoever is next to it."""


def _raid(context: Context, name: str) -> float:
    board, seat = context.board, context.seat
    toll = context.box.ages.raider_points * _TOLL_PAID
    victim = board.holder(name)
    if victim is None:
        victim, toll = board.campaigner(name), toll * _CONQUERED_IN_TIME
    if victim is not None:
        return -toll if victim == seat else toll * province_values.rivalry(context, victim)
    neighbours = {board.holder(each) for each in board[name].adjacent} - {None}
    return _IN_THE_WAY if neighbours and seat not in neighbours else -_IN_THE_WAY


def _ride(context: Context, ride: Ride) -> float:
    board, name = context.board, ride.province
    left = context.box.distance(name, board.destination)
    total = crowning.homeward(context, name) - left * _A_STEP + (0 if left else _ARRIVAL)
    if board.turn.die is None and board.quest.track and ride.earns_token(board):
        total += values.gained(context, board.quest.track[0])
    if board.campaigner(name) == context.seat:
        total += _AT_THE_FRONT
    if ride.manner is Manner.RAIDING:
        total += _raid(context, name)
    return total


def _take_token(context: Context, take: TakeToken) -> float:
    token = context.view.token
    if take.use is Use.KEEP:
        return values.kept(context, token)
    if take.use is Use.GOLD:
        return values.gold(context, token.gold)
    return values.sorcery(context, token.sorcery)


SCORERS: Scorers = {Ride: _ride, TakeToken: _take_token}
