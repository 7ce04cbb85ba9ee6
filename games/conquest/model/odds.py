"""Exact chances, from public facts."""

from collections import Counter
from functools import cache

from games.conquest.cards import Keyword
from games.conquest.field import CENTER, distance
from games.conquest.model.state import Figure

_FACES = range(1, 7)


@cache
def _totals(dice: int) -> Counter[int]:
    """In how many ways these dice can make each total."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in _FACES:
                ways[total + face] += count
    return ways


@cache
def chance_to_beat(firepower: int, resistance: int) -> float:
    """The chance that one handful of dice totals more than another."""
    wins = sum(
        attack_ways * defence_ways
        for attack, attack_ways in _totals(firepower).items()
        for defence, defence_ways in _totals(resistance).items()
        if attack > defence
    )
    rolls: int = len(_FACES) ** (firepower + resistance)
    return wins / rolls


def chance_to_roll(least: int) -> float:
    """The chance that one die shows at least this number."""
    return sum(face >= least for face in _FACES) / len(_FACES)


def attack_dice(attacker: Figure, defender: Figure) -> int:
    return attacker.stats.firepower + attacker.stats.strength_against(defender.category)


def defence_dice(attacker: Figure, defender: Figure) -> int:
    return defender.stats.resistance + defender.stats.cover_from(attacker.category)


def reach(attacker: Figure, defender: Figure) -> int:
    """From how many ranks away one unit can hit another."""
    if defender.stats.keywords and Keyword.CAMOUFLAGE in defender.stats.keywords:
        return min(attacker.stats.range, 1)
    return attacker.stats.range


def chance_to_kill(attacker: Figure, defender: Figure) -> float:
    weapon, armour = attacker.stats, defender.stats
    if weapon.strengths or weapon.raid or armour.cover:
        return chance_to_beat(attack_dice(attacker, defender), defence_dice(attacker, defender))
    return chance_to_beat(weapon.firepower, armour.resistance)


def strikes_back(attacker: Figure, defender: Figure) -> bool:
    """Whether the defender has counter-strike and the attacker is within its range."""
    if defender.square == CENTER or not defender.stats.counter_strike:
        return False
    return distance(defender.square, attacker.square) <= reach(defender, attacker)
