"""What a unit is worth against the others of its set, and the best that some tax can deploy."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from games.conquest.cards import CardSet, Category, Keyword, Stats
from games.conquest.computer import values
from games.conquest.field import COLUMNS, RANKS
from games.conquest.model.modifiers import UnitModifiers, modifiers_from
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.state import Figure
from games.engine import Seat

EVEN_MATCH = 11.0
"""The worth of a unit that kills as often as it is killed."""
FOCUSED_FIRE = 0.12
"""Added to the chance of being killed, since even the toughest unit falls to enough shots."""
PER_RANK = 0.15
PER_STEP = 0.05
COUNTER_STRIKE = 0.15
KEYWORD_SHARE = 0.7
TURRET_SHARE = 0.5

_MIDDLE = len(COLUMNS) // 2
_MOST_OPPONENTS = 60


class Worth(NamedTuple):
    total: float
    deadliness: float
    """Its mean chance of killing one of the set's units."""
    toughness: float
    """And of outliving a shot from one."""


@lru_cache(maxsize=2048)
def worth(cards: CardSet, category: Category | None, stats: Stats) -> Worth:
    """By Lanchester's square law, which weighs a unit by the root of its kills over its losses."""
    if not stats.firepower or not (opponents := _opponents(cards)):
        return Worth(values.of_unit(stats), 0, 0)
    unit = Figure("", 0, "", "", category, stats)
    kills = fmean([chance_to_kill(unit, each) for each in opponents])
    falls = fmean([chance_to_kill(each, unit) for each in opponents])
    extras = PER_RANK * min(stats.range - 1, 2) + PER_STEP * min(stats.move - 1, 3)
    extras += COUNTER_STRIKE * stats.counter_strike
    total = EVEN_MATCH * sqrt(kills / (falls + FOCUSED_FIRE)) * (1 + extras)
    total += KEYWORD_SHARE * sum(values.KEYWORDS.get(each, 0) for each in stats.keywords)
    total *= values.ONE_SHOT if Keyword.ONE_SHOT in stats.keywords else 1
    return Worth(total if stats.move else TURRET_SHARE * total, kills, 1 - falls)


@lru_cache(maxsize=32)
def _opponents(cards: CardSet) -> list[Figure]:
    """The set's mobile units, each under its own theme."""
    names = sorted(deployable(cards))
    figures = []
    for name in names[:: len(names) // _MOST_OPPONENTS + 1]:
        modifiers = modifiers_from(cards, getattr(cards[name], "colour", None), ())
        figures.append(Figure("", 0, "", "", modifiers.unit(name).category, modifiers.stats(name)))
    return figures


@lru_cache(maxsize=32)
def deployable(cards: CardSet) -> frozenset[str]:
    """The mobile units that are played from the hand."""
    return cards.mobile.difference(cards.people)


class Recruit(NamedTuple):
    figure: Figure
    """As it enters the field."""
    value: float
    cost: int
    plays: int


@lru_cache(maxsize=2048)
def recruit(cards: CardSet, modifiers: UnitModifiers, seat: Seat, name: str) -> Recruit:
    unit, stats = modifiers.unit(name), modifiers.stats(name)
    figure = Figure(RANKS[seat, unit.rank][_MIDDLE], seat, name, name, unit.category, stats)
    value = worth(cards, unit.category, stats).total
    return Recruit(figure, value, stats.cost, Keyword.SWARM not in stats.keywords)


def best_recruits(
    cards: CardSet, modifiers: UnitModifiers, seat: Seat, hand: Iterable[str], tax: int, plays: int
) -> tuple[Recruit, ...]:
    names = tuple(sorted(filter(deployable(cards).__contains__, hand)))
    return _best_recruits(cards, modifiers, seat, names, tax, max(plays, 0))


@lru_cache(maxsize=512)
def _best_recruits(
    cards: CardSet,
    modifiers: UnitModifiers,
    seat: Seat,
    hand: tuple[str, ...],
    tax: int,
    plays: int,
) -> tuple[Recruit, ...]:
    best: dict[tuple[int, int], tuple[float, tuple[Recruit, ...]]] = {(0, 0): (0, ())}
    for name in hand:
        each = recruit(cards, modifiers, seat, name)
        for (spent, made), (value, bought) in list(best.items()):
            taking = (spent + each.cost, made + each.plays)
            affordable = taking[0] <= tax and taking[1] <= plays
            if affordable and value + each.value > best.get(taking, (0,))[0]:
                best[taking] = value + each.value, (*bought, each)
    return max(best.values(), key=lambda it: it[0])[1][: len(COLUMNS)]
