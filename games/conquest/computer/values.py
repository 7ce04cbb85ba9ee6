"""What things are worth, on one scale: a rifleman is about 4, a tank about 12, the game 100."""

from functools import cache

from games.conquest.cards import Keyword, Stats
from games.conquest.view.model import NationView

VICTORY = 100.0

PER_FIREPOWER = 2.0
PER_RESISTANCE = 1.0
PER_RANGE = 1.0
PER_MOVE = 0.5
COUNTER_STRIKE = 1.5
PER_COVER = 0.4
PER_RAID = 0.4
KEYWORDS = {
    Keyword.AMBUSH: 2.5,
    Keyword.BLAST: 2.5,
    Keyword.CAMOUFLAGE: 1.5,
    Keyword.CAPTURE: 1.0,
    Keyword.GUARD: 1.5,
    Keyword.INFILTRATE: 0.5,
    Keyword.MINES: 2.0,
    Keyword.PIN: 0.5,
    Keyword.PUSH: 0.5,
    Keyword.TRANSPORT: 0.5,
}
"""Those that count on the field. Airdrop and swarm count as a unit is bought."""
ONE_SHOT = 0.4
"""The share of a unit's worth that is left if it can attack only once."""
HARMLESS = 4.5
"""The points for numbers so low that any unit has them."""
LEAST_UNIT = 2.0
UNARMED_PIECE = 4.0
"""A structure or a bare fort."""

CITIZEN = 2.0
WHOLE_CENTER = 50.0
"""Shared among a Center's cards, so that each matters more as they run out."""
TAX_POINT = 0.8


@cache
def of_unit(stats: Stats) -> float:
    keywords = sum(KEYWORDS.get(keyword, 0) for keyword in stats.keywords)
    if not stats.firepower:
        return UNARMED_PIECE + keywords
    points = (
        PER_FIREPOWER * stats.firepower
        + PER_RESISTANCE * stats.resistance
        + PER_RANGE * stats.range
        + PER_MOVE * stats.move
        + COUNTER_STRIKE * stats.counter_strike
        + PER_COVER * sum(dice for _foe, dice in stats.cover)
        + PER_RAID * stats.raid
        + keywords
    )
    share = ONE_SHOT if Keyword.ONE_SHOT in stats.keywords else 1
    return max(share * (points - HARMLESS), LEAST_UNIT)


def of_citizens(nation: NationView, count: int = 1) -> float:
    """What a nation loses with so many of its Population cards."""
    sizes = range(len(nation.center), 0, -1)
    return sum(CITIZEN + WHOLE_CENTER / size for size in sizes[:count])
