"""Pairing one round of a Swiss, as a matching of the least cost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

_BITS_PER_AIM = 24
"""More than any one aim can cost over a whole round, so none is ever traded for a lesser."""


@dataclass(frozen=True, slots=True)
class Player:
    number: int
    points: float = 0
    opponents: Sequence[int] = ()
    byes: int = 0
    seats: Sequence[int] = ()
    """1 for each match in the first seat, and -1 for each in the second."""


class _Cost(NamedTuple):
    """The aims, the weightiest first."""

    repeats: int = 0
    places_below_the_bye: int = 0
    gap_in_points: int = 0
    want_the_same_seat: int = 0
    distance_from_the_fold: int = 0

    def __int__(self) -> int:
        return sum(cost << _BITS_PER_AIM * aim for aim, cost in enumerate(reversed(self)))


def pair(ranked: Sequence[Player]) -> list[tuple[int, int | None]]:
    """From the players as they stand, the best first, give each match in the order of its seats.

    A bye comes last, with None for an opponent.
    """
    import rustworkx  # It brings numpy, which a host with no Swiss has no use for.

    size = len(ranked)
    level = Counter(each.points for each in ranked)
    costs = {
        (high, low): int(_cost(ranked[high], ranked[low], low - high, level[ranked[high].points]))
        for high, low in combinations(range(size), 2)
    }
    if size % 2:
        for place, player in enumerate(ranked):
            costs[place, size] = int(_Cost(player.byes, size - 1 - place))

    ceiling = max(costs.values(), default=0) + 1
    graph = rustworkx.PyGraph[None, int]()
    graph.extend_from_weighted_edge_list([(*ends, ceiling - cost) for ends, cost in costs.items()])
    matched = sorted(map(sorted, rustworkx.max_weight_matching(graph, True, weight_fn=int)))

    matches = [(ranked[high], ranked[low]) for high, low in matched if low < size]
    byes = [(ranked[high].number, None) for high, low in matched if low == size]
    return [*(_seated(*each, board) for board, each in enumerate(matches)), *byes]


def _cost(high: Player, low: Player, places_apart: int, on_equal_points: int) -> _Cost:
    """Among equals, the upper half meets the lower half in order."""
    return _Cost(
        repeats=high.opponents.count(low.number),
        gap_in_points=round(2 * (high.points - low.points)) ** 2,
        want_the_same_seat=max(sum(high.seats) * sum(low.seats), 0),
        distance_from_the_fold=(places_apart - on_equal_points // 2) ** 2,
    )


def _seated(high: Player, low: Player, board: int) -> tuple[int, int]:
    """The first seat is for whoever has had it less, or else less lately."""
    alternately = (high, low) if board % 2 == 0 else (low, high)
    first, second = sorted(alternately, key=lambda each: (sum(each.seats), sum(each.seats[-1:])))
    return first.number, second.number
