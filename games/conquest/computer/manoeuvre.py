"""Moving: before firing only to get a better shot, and afterwards to stand on better ground."""

from math import inf

from games.conquest.computer.situation import Situation
from games.conquest.computer.terrain import Terrain
from games.conquest.movement import Move

WORTH_A_MOVE = 0.6
"""A smaller gain is not worth a line in everybody's log."""


def take_aim(situation: Situation) -> Move | None:
    """Close in on a target, unless the new square is worse by more than the shot is better."""
    moves, view = situation.offered(Move), situation.view
    if not moves or view.fired:
        return None
    terrain = Terrain(situation)

    def gain(move: Move) -> float:
        unit = view.figures[move.unit]
        better_shot = terrain.shot(unit, move.to) - terrain.shot(unit, move.unit)
        if better_shot <= 0:
            return -inf
        return better_shot + terrain.standing(unit, move.to) - terrain.standing(unit, move.unit)

    return situation.best(moves, gain, above=WORTH_A_MOVE)


def take_ground(situation: Situation) -> Move | None:
    """Spend leftover movement on advancing, spreading out or getting out of range."""
    moves = situation.offered(Move)
    if not moves:
        return None
    terrain = Terrain(situation)

    def gain(move: Move) -> float:
        unit = situation.view.figures[move.unit]
        return terrain.standing(unit, move.to) - terrain.standing(unit, move.unit)

    return situation.best(moves, gain, above=WORTH_A_MOVE)
