"""What things are worth, on one scale: a rifleman is about 4, a tank about 12, the game 100."""

from functools import cache

from games.conquest.cards import Advisor, Stats
from games.conquest.cards import abilities as does
from games.conquest.view import NationView

VICTORY = 100.0

PER_FIREPOWER = 2.0
PER_RESISTANCE = 1.0
PER_RANGE = 1.0
PER_MOVE = 0.5
COUNTER_STRIKE = 1.5
HARMLESS = 4.5
"""The points for numbers so low that any unit has them."""
LEAST_UNIT = 2.0
UNARMED_PIECE = 4.0
"""A structure or a bare fort."""

CITIZEN = 2.0
WHOLE_CENTER = 50.0
"""Shared among a Center's cards, so that each matters more as they run out."""
TAX_POINT = 0.8

SEAT_IN_CABINET = 3.0
"""Any Advisor can succeed a leader."""
ABILITIES: dict[type[does.Ability], float] = {
    does.Support: 4.0,
    does.Revenue: 2.0,
    does.Intrigue: 3.0,
    does.Salvage: 2.5,
    does.Garrison: 2.5,
    does.Security: 1.5,
    does.Influence: 0.5,
}


@cache
def of_unit(stats: Stats) -> float:
    if not stats.firepower:
        return UNARMED_PIECE
    points = (
        PER_FIREPOWER * stats.firepower
        + PER_RESISTANCE * stats.resistance
        + PER_RANGE * stats.range
        + PER_MOVE * stats.move
        + COUNTER_STRIKE * stats.counter_strike
    )
    return max(points - HARMLESS, LEAST_UNIT)


def of_citizens(nation: NationView, count: int = 1) -> float:
    """What a nation loses with so many of its Population cards."""
    sizes = range(len(nation.center), 0, -1)
    return sum(CITIZEN + WHOLE_CENTER / size for size in sizes[:count])


def of_advisor(advisor: Advisor) -> float:
    return SEAT_IN_CABINET + sum(ABILITIES.get(type(each), 0) for each in advisor.abilities)
