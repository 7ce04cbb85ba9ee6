"""Where the computer takes Conan, and what it does with his tokens."""

from games.conan.computer import crowning, province_values, values
from games.conan.computer.context import Context, Judges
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


def _raid(outlook: Context, name: str) -> float:
    board, seat = outlook.board, outlook.seat
    toll = outlook.box.ages.raider_points * _TOLL_PAID
    victim = board.holder(name)
    if victim is None:
        victim, toll = board.campaigner(name), toll * _CONQUERED_IN_TIME
    if victim is not None:
        return -toll if victim == seat else toll * province_values.spite(outlook, victim)
    neighbours = {board.holder(each) for each in board[name].adjacent} - {None}
    return _IN_THE_WAY if neighbours and seat not in neighbours else -_IN_THE_WAY


def _ride(outlook: Context, ride: Ride) -> float:
    board, name = outlook.board, ride.province
    left = outlook.box.distance(name, board.destination)
    total = crowning.homeward(outlook, name) - left * _A_STEP + (0 if left else _ARRIVAL)
    if board.turn.die is None and board.quest.track and ride.earns_token(board):
        total += values.gained(outlook, board.quest.track[0])
    if board.campaigner(name) == outlook.seat:
        total += _AT_THE_FRONT
    if ride.manner is Manner.RAIDING:
        total += _raid(outlook, name)
    return total


def _take_token(outlook: Context, take: TakeToken) -> float:
    token = outlook.view.token
    if take.use is Use.KEEP:
        return values.kept(outlook, token)
    if take.use is Use.GOLD:
        return values.gold(outlook, token.gold)
    return values.sorcery(outlook, token.sorcery)


JUDGES: Judges = {Ride: _ride, TakeToken: _take_token}
