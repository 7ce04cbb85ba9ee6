"""Moving: before firing only to get a better shot, and afterwards to stand on better ground."""

from functools import lru_cache, partial
from math import inf

from games.conquest.computer.context import Context
from games.conquest.computer.squares import Terrain
from games.conquest.field import PLACES
from games.conquest.rules.movement import Move

WORTH_A_MOVE = 0.6
"""A smaller gain is not worth a line in everybody's log."""
SIDESTEP = 0.02
"""Against each column crossed, so that of two equal squares the nearer is taken."""

_terrain = lru_cache(maxsize=1)(Terrain)
"""Both habits read the field of one decision."""


def take_aim(situation: Context) -> Move | None:
    """Close in on a target, unless the new square is worse by more than the shot is better."""
    moves, view = situation.offered(Move), situation.view
    if not moves or view.fired:
        return None
    terrain = _terrain(situation)

    def gain(move: Move) -> float:
        unit = view.figures[move.unit]
        better_shot = terrain.shot(unit, move.to) - terrain.shot(unit, move.unit)
        return better_shot + _better_ground(situation, terrain, move) if better_shot > 0 else -inf

    return situation.best(moves, gain, above=WORTH_A_MOVE)


def take_ground(situation: Context) -> Move | None:
    """Spend leftover movement on advancing, spreading out or getting out of range."""
    moves = situation.offered(Move)
    if not moves:
        return None
    gain = partial(_better_ground, situation, _terrain(situation))
    return situation.best(moves, gain, above=WORTH_A_MOVE)


def _better_ground(situation: Context, terrain: Terrain, move: Move) -> float:
    unit = situation.view.figures[move.unit]
    detour = SIDESTEP * abs(PLACES[move.to].column - PLACES[move.unit].column)
    return terrain.standing(unit, move.to) - terrain.standing(unit, move.unit) - detour
