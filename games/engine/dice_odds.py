"""Exact odds of dice, by counting the ways that they can fall."""

from collections import Counter
from functools import cache
from math import comb

SIX_SIDED = (1, 2, 3, 4, 5, 6)


@cache
def ways_by_total(dice: int, faces: tuple[int, ...] = SIX_SIDED) -> Counter[int]:
    """In how many ways so many dice make each total, given what each face of a die scores.

    The result is cached and so shared: do not change it.
    """
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for score in faces:
                ways[total + score] += count
    return ways


def chance_to_exceed(ours: Counter[int], theirs: Counter[int], *, wins_ties: bool = False) -> float:
    """The chance that one roll totals more than another. Each is given by `ways_by_total`."""
    wins = sum(
        our_ways * their_ways
        for our_total, our_ways in ours.items()
        for their_total, their_ways in theirs.items()
        if our_total + wins_ties > their_total
    )
    return wins / (ours.total() * theirs.total())


def chance_to_outroll(ours: int, theirs: int) -> float:
    """`chance_to_exceed` for two handfuls of ordinary dice, in a moment however large they are.

    Turn our dice over, so that each shows 7 less what it rolled. We win if all the dice together
    then total less than 7 for each of ours, and inclusion-exclusion counts the ways.
    """
    dice, sides = ours + theirs, len(SIX_SIDED)
    highest = (sides + 1) * ours - 1
    overflowing = range((highest - dice) // sides + 1)
    ways: int = sum(
        (-1) ** many * comb(dice, many) * comb(highest - sides * many, dice) for many in overflowing
    )
    outcomes: int = sides**dice
    return ways / outcomes
