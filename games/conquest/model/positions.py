"""The keywords that depend on who stands where. Rules, forecasts and the computer all ask here."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from games.conquest.cards import Category, Keyword, Stats
from games.conquest.cards.units import MINE_DICE
from games.conquest.field import BESIDE, PLACES, Square, behind
from games.conquest.model.odds import in_reach
from games.conquest.model.state import Figure
from games.engine import Seat

Figures: TypeAlias = Mapping[Square, Figure]


def beside(figures: Figures, square: str) -> list[Figure]:
    return [figures[each] for each in BESIDE.get(square, ()) if each in figures]


def guard_of(figures: Figures, unit: Figure) -> Figure | None:
    """The ally that keeps a piece from being targeted. Nobody guards a guard."""
    if Keyword.GUARD not in unit.stats.keywords:
        for each in beside(figures, unit.square):
            if each.owner == unit.owner and Keyword.GUARD in each.stats.keywords:
                return each
    return None


def exposed(figures: Figures, seat: Seat) -> dict[Square, bool]:
    """Where the enemies stand that a nation may target, and whether each has camouflage."""
    enemies, guarded, guard, camouflage = {}, False, Keyword.GUARD, Keyword.CAMOUFLAGE
    for square, each in figures.items():
        if each.owner != seat:
            enemies[square] = camouflage in each.stats.keywords
            guarded = guarded or guard in each.stats.keywords
    if guarded:
        return {at: hidden for at, hidden in enemies.items() if not guard_of(figures, figures[at])}
    return enemies


def blasted(figures: Figures, attacker: Figure, target: Figure) -> list[Figure]:
    """The enemies beside a target that an attack on it rolls against too."""
    if Keyword.BLAST not in attacker.stats.keywords or attacker.stats.firepower == 1:
        return []
    near = beside(figures, target.square)
    return [each for each in near if each.owner != attacker.owner and in_reach(attacker, each)]


@lru_cache(maxsize=256)
def blast_of(attacker: Figure) -> Figure:
    """An attacker as it rolls against those beside its target."""
    return replace(attacker, stats=replace(attacker.stats, firepower=attacker.stats.firepower - 1))


def pushed_to(figures: Figures, target: Figure) -> Square | None:
    """Where a push would send a unit, if it can move and has room."""
    square = behind(target.square, target.owner) if target.stats.move else None
    return None if square in figures else square


def mines_under(figures: Figures, unit: Figure, square: Square) -> Figure | None:
    """The mines that would attack a unit if it ended its turn on a square, with their dice."""
    place = PLACES[square]
    if place.nation == unit.owner or unit.category not in (Category.INFANTRY, Category.VEHICLE):
        return None
    for each in figures.values():
        if Keyword.MINES in each.stats.keywords:
            there = PLACES[each.square]
            if each.owner == there.nation == place.nation and abs(there.column - place.column) <= 1:
                dice = Stats(firepower=MINE_DICE, resistance=each.stats.resistance)
                return replace(each, stats=replace(dice, keywords=each.stats.keywords))
    return None
