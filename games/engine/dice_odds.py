"""Exact odds of dice, by counting the ways that they can fall."""

from collections import Counter
from functools import cache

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
