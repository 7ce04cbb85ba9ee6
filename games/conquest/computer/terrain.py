"""What a square is worth to a unit: the shot it gives, the fire it draws, the ground it holds."""

from dataclasses import replace
from typing import NamedTuple

from games.conquest.cards import BlackOp
from games.conquest.cards.operations import Invaders
from games.conquest.computer import targets, worth
from games.conquest.computer.situation import Situation
from games.conquest.doctrine import center_of
from games.conquest.field import COLUMNS, PLACES, Place, Rank, Square, distance
from games.conquest.odds import chance_to_kill
from games.conquest.state import Figure

NEXT_SHOT = 0.4
"""A shot next turn, against the same shot now."""
CAUTION = 0.6
"""How heavily the risk of losing a unit weighs."""
CLOSING_IN = 0.6
"""The threat of an enemy that must move before it can fire, against one that need not."""

HOME_FRONT = 1.0
ENEMY_FRONT = 1.5
ENEMY_REAR = 1.5
FOOTHOLD = 3.0
"""For being one of the invaders that a Black Op is waiting for."""
COLUMN = {len(COLUMNS): 6.0, len(COLUMNS) - 1: 2.5}
"""For a column of one's own on enemy ground, by the size of the army that must fill all six."""
ANY_COLUMN = 0.6
LAST_COLUMN = 20.0
FROM_HOME = 0.3
"""The share of a column's worth that comes from lining up with it at home."""


class Exchange(NamedTuple):
    """What a unit can expect from the fighting in one rank."""

    shot: float
    risk: float


class Terrain:
    """The field as it stands. Range ignores columns, so each rank's fighting is weighed once."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._prizes = [(each, targets.bounty(situation, each)) for each in situation.enemies]
        self._held = {
            rival.seat: situation.columns_held(situation.seat, rival.seat)
            for rival in situation.rivals
        }
        self._column = COLUMN.get(min(len(situation.army), len(COLUMNS)), ANY_COLUMN)
        self._invaders_wanted = _invaders_wanted(situation)
        self._exchanges: dict[tuple[str, Square, int], Exchange] = {}
        self._standings: dict[tuple[str, Square, Square], float] = {}

    def shot(self, unit: Figure, square: Square) -> float:
        """What the unit's best attack from a square would gain."""
        return self._exchange(unit, square).shot

    def standing(self, unit: Figure, square: Square) -> float:
        """How good it is for the unit to end the turn on a square."""
        key = (unit.name, unit.square, square)
        if key not in self._standings:
            shot, risk = self._exchange(unit, square)
            ground = self._ground(unit, PLACES[square])
            self._standings[key] = NEXT_SHOT * shot - CAUTION * risk + ground
        return self._standings[key]

    def _exchange(self, unit: Figure, square: Square) -> Exchange:
        key = (unit.name, unit.square, PLACES[square].row)
        if key not in self._exchanges:
            there = replace(unit, square=square)
            self._exchanges[key] = Exchange(self._best_shot(there), self._risk(there))
        return self._exchanges[key]

    def _best_shot(self, unit: Figure) -> float:
        prizes = [
            (enemy, prize)
            for enemy, prize in self._prizes
            if distance(unit.square, enemy.square) <= unit.stats.range
        ]
        place = PLACES[unit.square]
        if place.nation != unit.owner and place.rank is Rank.SECOND:
            host = self._situation.view.nations[place.nation]
            center = center_of(host.seat, host.center_resistance)
            prizes.append((center, targets.bounty(self._situation, center)))
        return max([0.0, *(targets.gain(unit, enemy, prize) for enemy, prize in prizes)])

    def _risk(self, unit: Figure) -> float:
        """What it can expect to lose next turn, if enemies spread their fire over all targets."""
        situation = self._situation
        share = 1 / (max(len(situation.army), 1) ** 0.5 * len(situation.rivals))
        survival = 1.0
        for enemy in situation.enemies:
            short = distance(unit.square, enemy.square) - enemy.stats.range
            if enemy.stats.firepower and short <= enemy.stats.move:
                threat = chance_to_kill(enemy, unit) * (CLOSING_IN if short > 0 else 1)
                survival *= 1 - share * threat
        return (1 - survival) * worth.of_unit(unit.stats)

    def _ground(self, unit: Figure, place: Place) -> float:
        at_front = place.rank is Rank.FRONT
        if place.nation == unit.owner:
            taken = self._taken_by_others(unit, self._situation.quarry.seat)
            return HOME_FRONT * at_front + FROM_HOME * self._claim(place.column, taken)
        taken = self._taken_by_others(unit, place.nation)
        value = (ENEMY_FRONT if at_front else ENEMY_REAR) + self._claim(place.column, taken)
        if len(taken) < self._invaders_wanted:
            value += FOOTHOLD
        if len(taken) == len(COLUMNS) - 1 and place.column not in taken:
            value += LAST_COLUMN
        return value

    def _taken_by_others(self, unit: Figure, nation: int) -> set[int]:
        """The columns of a nation that we would hold without this unit."""
        held, here = self._held[nation], PLACES[unit.square]
        taken = set(held)
        if here.nation == nation and held[here.column] == 1:
            taken.remove(here.column)
        return taken

    def _claim(self, column: int, taken: set[int]) -> float:
        """A free column is worth most, and one beside it is a step on the way."""
        gaps = [abs(column - free) for free in range(len(COLUMNS)) if free not in taken]
        return self._column / (1 + min(gaps)) if gaps else 0


def _invaders_wanted(situation: Situation) -> int:
    """The most invaders that any of our face-down Black Ops needs."""
    view = situation.view
    criteria = (each for plot in view.plots for each in view.cards.get(plot.name, BlackOp).criteria)
    return max((each.count for each in criteria if isinstance(each, Invaders)), default=0)
