"""Moving: before firing only to get a better shot, and afterwards to stand on better ground."""

from functools import lru_cache, partial
from math import inf

from games.conquest.computer.context import Context
from games.conquest.computer.squares import SquareValues
from games.conquest.field import PLACES
from games.conquest.rules.movement import Move

WORTH_A_MOVE = 0.6
"""A smaller gain is not worth a line in everybody's log."""
SIDESTEP = 0.02
"""Against each column crossed, so that of two equal squares the nearer is taken."""

_square_values = lru_cache(maxsize=1)(SquareValues)
"""Both heuristics read the field of one decision."""


def take_aim(context: Context) -> Move | None:
    """Close in on a target, unless the new square is worse by more than the shot is better."""
    moves, view = context.offered(Move), context.view
    if not moves or view.fired:
        return None
    square_values = _square_values(context)

    def gain(move: Move) -> float:
        unit = view.figures[move.unit]
        better_shot = square_values.shot(unit, move.to) - square_values.shot(unit, move.unit)
        return (
            better_shot + _better_ground(context, square_values, move) if better_shot > 0 else -inf
        )

    return context.best(moves, gain, above=WORTH_A_MOVE)


def take_ground(context: Context) -> Move | None:
    """Spend leftover movement on advancing, spreading out or getting out of range."""
    moves = context.offered(Move)
    if not moves:
        return None
    gain = partial(_better_ground, context, _square_values(context))
    return context.best(moves, gain, above=WORTH_A_MOVE)


def _better_ground(context: Context, square_values: SquareValues, move: Move) -> float:
    unit = context.view.figures[move.unit]
    detour = SIDESTEP * abs(PLACES[move.to].column - PLACES[move.unit].column)
    return square_values.standing(unit, move.to) - square_values.standing(unit, move.unit) - detour
