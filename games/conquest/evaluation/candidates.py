"""The few actions that are worth a search, out of the dozens on offer."""

from collections.abc import Sequence
from math import inf
from random import Random

from games.conquest import computer
from games.conquest.computer.context import Context
from games.conquest.computer.movement import better_ground
from games.conquest.computer.squares import square_values
from games.conquest.field import PLACES, Square
from games.conquest.model.state import Phase
from games.conquest.rules.combat import Attack
from games.conquest.rules.movement import Move
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView

WORTH_A_SIDESTEP = 0.3


def candidates(view: ConquestView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
    context = Context(view, actions, rng)
    usual = computer.first_worthwhile(context)
    if usual.phase is Phase.PREP or Move not in context.offers:
        return [usual]
    moves, staying = context.offered(Move), usual
    if isinstance(usual, Move):
        del context.offers[Move]
        staying = computer.first_worthwhile(context)
    found = [usual, staying, *_moves(context, moves, aiming=isinstance(staying, Attack))]
    return list(dict.fromkeys(found))


def _moves(context: Context, moves: list[Move], *, aiming: bool) -> list[Move]:
    """Range ignores columns, so each unit tries only its best square in each rank."""
    squares, figures = square_values(context), context.view.figures
    best: dict[tuple[Square, int], tuple[float, Move]] = {}
    for move in moves:
        unit, row = figures[move.unit], PLACES[move.to].row
        if aiming and squares.shot(unit, move.to) <= squares.shot(unit, move.unit):
            continue
        gain = better_ground(context, squares, move)
        bar = WORTH_A_SIDESTEP if row == PLACES[move.unit].row else -inf
        if gain > best.get((move.unit, row), (bar,))[0]:
            best[move.unit, row] = gain, move
    return [move for _gain, move in best.values()]
