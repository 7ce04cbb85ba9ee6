"""What a square is worth to a unit: the shot it gives, the fire it draws, the ground it holds."""

from functools import cache, lru_cache
from math import sqrt

from games.conquest.cards import BlackOp, Keyword
from games.conquest.cards.operations import Invaders
from games.conquest.cards.units import Bonus
from games.conquest.computer import targets
from games.conquest.computer.context import Context
from games.conquest.field import COLUMNS, PLACES, Place, Rank, Square, distance, within
from games.conquest.model import positions
from games.conquest.model.odds import chance_to_kill, reach
from games.conquest.model.state import Figure
from games.conquest.model.unit_stats import center_of, moved
from games.engine import Seat

NEXT_SHOT = 0.5
"""A shot next turn, against the same shot now."""
CAUTION = 0.8
"""How heavily the risk of losing a unit weighs."""
CLOSING_IN = 0.6
"""The threat of an enemy that must move before it can fire, against one that need not."""

AT_HOME = {Rank.SECOND: 0.0, Rank.FRONT: 1.0}
ABROAD = {Rank.FRONT: 2.0, Rank.SECOND: 2.5}
FOOTHOLD = 3.0
"""For being one of the invaders that a Black Op is waiting for."""

COLUMN = 1.2
"""For a column of one's own on enemy ground, while the army is too small to occupy it."""
COLUMN_BY_UNITS_SHORT = {0: 8.0, 1: 3.5}
LAST_COLUMN = 30.0
FROM_HOME = 0.3
"""The share of a column's worth that comes from lining up with it at home."""

GUARDING = 0.8
"""For each ally that a guard stands beside."""
SHELTERED = 0.6
"""The share of its risk that a unit is spared beside a guard."""
BUNCHED = 0.5
"""Against each ally alongside, while an enemy has a blast."""
_BY_COLUMN = (Keyword.BLAST, Keyword.MINES)


class SquareValues:
    """The field as it stands. Range ignores columns, so a card is weighed once in each rank."""

    def __init__(self, context: Context) -> None:
        self._context = context
        figures = context.view.figures
        self._enemy_keywords = {word for each in context.enemies for word in each.stats.keywords}
        self._columns_matter = not self._enemy_keywords.isdisjoint(_BY_COLUMN) or any(
            Keyword.GUARD in each.stats.keywords for each in context.friends
        )
        exposed = context.enemies
        if Keyword.GUARD in self._enemy_keywords:
            exposed = [each for each in exposed if not positions.guard_of(figures, each)]
        self._prizes = [(each, targets.bounty(context, each)) for each in exposed]
        self._held = {
            rival.seat: context.columns_held(context.seat, rival.seat) for rival in context.rivals
        }
        self._invaders_wanted = _invaders_wanted(context)
        self._guns = [each for each in context.enemies if each.stats.firepower]
        self._shots: dict[tuple[str, Bonus | None, int], float] = {}
        self._risks: dict[tuple[str, Bonus | None, int], float] = {}
        self._standings: dict[tuple[str, Square, Square], float] = {}

    def shot(self, unit: Figure, square: Square) -> float:
        """What the unit's best attack from a square would gain."""
        key = (unit.name, unit.bonus, PLACES[square].row)
        if (shot := self._shots.get(key)) is None:
            there = moved(unit, square, self._context.modifiers_by_seat)
            shot = self._shots[key] = self._best_shot(there)
        return shot

    def risk(self, unit: Figure, square: Square) -> float:
        """What the unit can expect to lose to the enemy's fire on a square."""
        key = (unit.name, unit.bonus, PLACES[square].row)
        if (risk := self._risks.get(key)) is None:
            there = moved(unit, square, self._context.modifiers_by_seat)
            risk = self._risks[key] = self._risk(there)
        return risk

    def standing(self, unit: Figure, square: Square) -> float:
        """How good it is for the unit to end the turn on a square."""
        if (key := (unit.name, unit.square, square)) not in self._standings:
            shot, risk = self.shot(unit, square), self.risk(unit, square)
            worth = NEXT_SHOT * shot - CAUTION * risk + self._ground(unit, PLACES[square])
            if self._columns_matter:
                worth += self._neighbours(unit, square, risk)
            self._standings[key] = worth
        return self._standings[key]

    def _neighbours(self, unit: Figure, square: Square, risk: float) -> float:
        """What guards, blasts and mines make of one square of a rank."""
        context, figures = self._context, self._context.view.figures
        near = positions.beside(figures, square)
        allies = [it for it in near if it.owner == unit.owner and it.square != unit.square]
        guards = sum(Keyword.GUARD in each.stats.keywords for each in allies)
        worth = -BUNCHED * len(allies) if Keyword.BLAST in self._enemy_keywords else 0
        if Keyword.GUARD in unit.stats.keywords:
            worth += GUARDING * (len(allies) - guards)
        elif guards:
            worth += SHELTERED * CAUTION * risk
        if Keyword.MINES in self._enemy_keywords and (
            mines := positions.mines_under(figures, unit, square)
        ):
            worth -= chance_to_kill(mines, unit) * targets.stake(context, unit)
        return worth

    def _best_shot(self, unit: Figure) -> float:
        if not unit.stats.firepower:
            return 0
        near = within(unit.square, unit.stats.range)
        prizes = [
            (enemy, prize)
            for enemy, prize in self._prizes
            if enemy.square in near and distance(unit.square, enemy.square) <= reach(unit, enemy)
        ]
        place = PLACES[unit.square]
        raids = self._context.house.center_attacks
        if raids and place.nation != unit.owner and place.rank is Rank.SECOND:
            host = self._context.view.nations[place.nation]
            center = center_of(host.seat, host.center_resistance)
            prizes.append((center, targets.bounty(self._context, center)))
        return max(
            [0.0, *[targets.gain(self._context, unit, enemy, prize) for enemy, prize in prizes]]
        )

    def _risk(self, unit: Figure) -> float:
        """Each enemy fires once, so there is some safety in numbers and in other rivals."""
        context = self._context
        singled_out = 1 / (sqrt(len(context.army) or 1) * len(context.rivals))
        survival = 1.0
        for enemy in self._guns:
            ranks_short = distance(unit.square, enemy.square) - reach(enemy, unit)
            if ranks_short <= enemy.stats.move:
                threat = chance_to_kill(enemy, unit) * (CLOSING_IN if ranks_short > 0 else 1)
                survival *= 1 - singled_out * threat
        return (1 - survival) * targets.stake(context, unit)

    def _ground(self, unit: Figure, place: Place) -> float:
        if place.nation == unit.owner:
            taken = self._taken_by_others(unit, self._context.quarry.seat)
            return AT_HOME[place.rank] + FROM_HOME * self._claim(place.column, taken)
        taken = self._taken_by_others(unit, place.nation)
        foothold = FOOTHOLD if len(taken) < self._invaders_wanted else 0
        return ABROAD[place.rank] + self._claim(place.column, taken) + foothold

    def _taken_by_others(self, unit: Figure, nation: Seat) -> frozenset[int]:
        """The columns of a nation that we would hold without this unit."""
        held, here = self._held[nation], PLACES[unit.square]
        taken = frozenset(held)
        alone = here.nation == nation and held.get(here.column) == 1
        return taken - {here.column} if alone else taken

    def _claim(self, column: int, taken: frozenset[int]) -> float:
        context = self._context
        return 0 if context.house.occupy_every_square else _claim(column, taken, len(context.army))


square_values = lru_cache(maxsize=1)(SquareValues)
"""Several heuristics read the field of one decision."""


@cache
def _claim(column: int, taken: frozenset[int], army: int) -> float:
    """A free column is worth most, and one beside it is a step on the way."""
    gaps = [abs(column - free) for free in range(len(COLUMNS)) if free not in taken]
    if not gaps:
        return 0
    units_short = max(len(COLUMNS) - army, 0)
    value = LAST_COLUMN if len(gaps) == 1 else COLUMN_BY_UNITS_SHORT.get(units_short, COLUMN)
    return value / (1 + min(gaps))


def _invaders_wanted(context: Context) -> int:
    """The most invaders that any of our face-down Black Ops needs."""
    view = context.view
    criteria = (each for plot in view.plots for each in view.cards.get(plot.name, BlackOp).criteria)
    return max((each.count for each in criteria if isinstance(each, Invaders)), default=0)
