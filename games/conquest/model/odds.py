"""Exact chances, from public facts."""

from collections.abc import Iterable
from functools import cache

from games.conquest.cards import Keyword
from games.conquest.cards.units import HIGHEST_VALUE
from games.conquest.field import distance
from games.conquest.model.state import Figure
from games.engine.dice_odds import SIX_SIDED, chance_to_outroll


@cache
def chance_to_beat(firepower: int, resistance: int) -> float:
    """The chance that one handful of dice totals more than another."""
    return chance_to_outroll(firepower, resistance)


def chance_to_roll(least: int) -> float:
    """The chance that one die shows at least this number."""
    return sum(face >= least for face in SIX_SIDED) / len(SIX_SIDED)


def chances_by_count(chances: Iterable[float]) -> list[float]:
    """Of independent events, the chance that none happens, that one does, and so on."""
    by_count = [1.0]
    for chance in chances:
        pairs = zip([*by_count, 0.0], [0.0, *by_count], strict=True)
        by_count = [same * (1 - chance) + one_fewer * chance for same, one_fewer in pairs]
    return by_count


def attack_dice(attacker: Figure, defender: Figure) -> int:
    dice = attacker.stats.firepower + attacker.stats.strength_against(defender.category)
    return min(dice, HIGHEST_VALUE)


def defence_dice(attacker: Figure, defender: Figure) -> int:
    dice = defender.stats.resistance + defender.stats.cover_from(attacker.category)
    return min(dice, HIGHEST_VALUE)


def reach(attacker: Figure, defender: Figure) -> int:
    """From how many ranks away one unit can hit another."""
    if defender.stats.keywords and Keyword.CAMOUFLAGE in defender.stats.keywords:
        return min(attacker.stats.range, 1)
    return attacker.stats.range


def in_reach(attacker: Figure, defender: Figure) -> bool:
    return distance(attacker.square, defender.square) <= reach(attacker, defender)


def chance_to_kill(attacker: Figure, defender: Figure) -> float:
    weapon, armour = attacker.stats, defender.stats
    if weapon.strengths or weapon.raid or armour.cover:
        return chance_to_beat(attack_dice(attacker, defender), defence_dice(attacker, defender))
    return chance_to_beat(weapon.firepower, armour.resistance)


def strikes_back(attacker: Figure, defender: Figure) -> bool:
    """Whether the defender has counter-strike and the attacker is within its range."""
    if not defender.stats.counter_strike or Keyword.AMBUSH in defender.stats.keywords:
        return False
    return in_reach(defender, attacker)


def ambushes(attacker: Figure, defender: Figure) -> bool:
    """Whether the defender fires first. It then makes no counter-strike."""
    return Keyword.AMBUSH in defender.stats.keywords and in_reach(defender, attacker)


def chance_to_succeed(attacker: Figure, defender: Figure) -> float:
    """The chance that a declared attack kills, for which it must outlive any ambush."""
    chance = chance_to_kill(attacker, defender)
    if ambushes(attacker, defender):
        chance *= 1 - chance_to_kill(defender, attacker)
    return chance
