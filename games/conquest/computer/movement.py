"""Moving: before firing only to get a better shot, and afterwards to stand on better ground."""

from functools import partial
from math import inf

from games.conquest.computer.context import Context
from games.conquest.computer.squares import SquareValues, square_values
from games.conquest.field import PLACES
from games.conquest.rules.movement import Move

WORTH_A_MOVE = 0.6
"""A smaller gain is not worth a line in everybody's log."""
SIDESTEP = 0.02
"""Against each column crossed, so that of two equal squares the nearer is taken."""


def take_aim(context: Context) -> Move | None:
    """Close in on a target, unless the new square is worse by more than the shot is better."""
    if context.view.fired:
        return None
    figures, squares = context.view.figures, square_values(context)

    def gain(move: Move) -> float:
        if PLACES[move.to].row == PLACES[move.unit].row:
            return -inf
        unit = figures[move.unit]
        better_shot = squares.shot(unit, move.to) - squares.shot(unit, move.unit)
        return better_shot + better_ground(context, squares, move) if better_shot > 0 else -inf

    return context.best(context.offered(Move), gain, above=WORTH_A_MOVE)


def take_ground(context: Context) -> Move | None:
    """Spend leftover movement on advancing, spreading out or getting out of range."""
    gain = partial(better_ground, context, square_values(context))
    return context.best(context.offered(Move), gain, above=WORTH_A_MOVE)


def better_ground(context: Context, squares: SquareValues, move: Move) -> float:
    unit = context.view.figures[move.unit]
    detour = SIDESTEP * abs(PLACES[move.to].column - PLACES[move.unit].column)
    return squares.standing(unit, move.to) - squares.standing(unit, move.unit) - detour
