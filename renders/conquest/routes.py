"""Finds a way for each arrow that crosses no tile.

Arrows run along a lattice of lanes: the gutters between squares, the front lines, the rails, and
the middles of the squares that are empty.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from games.conquest.field import PLACES, Square
from renders.conquest.layout import COLUMN_GAP, MARGIN, MAT_EDGE, Layout, faces_down
from renders.kit.geometry import Box, Point

_BEND = 90
"""Each cost is the length of detour that would be worth taking to avoid the thing."""
_CROSSING = 60
_SHARED_LANE = 3
"""For each pixel shared with an earlier arrow."""
_CRAMPED_END = 600
_ROOM_FOR_A_HEAD = 135
"""From the middle of a tile. A lane above or below it that is nearer leaves no room to turn."""


class _Step(NamedTuple):
    estimate: float
    cost: float
    path: tuple[Point, ...]


class Router:
    """Remembers the ways it has given out, and keeps later ones clear of them where it can."""

    def __init__(self, layout: Layout, taken: Collection[Square]) -> None:
        self._layout = layout
        self._blocked = {layout.squares[square].centre for square in taken}
        self._lanes: defaultdict[Point, list[Point]] = defaultdict(list)
        self._used_lanes: Counter[frozenset[Point]] = Counter()
        self._used_points: set[Point] = set()
        for front in layout.fronts:
            self._lay_field(front)
        self._lay_rails()

    def between(self, start: Square, end: Square) -> list[Point]:
        """From the middle of one square to the middle of another."""
        return self._search(self._layout.squares[start].centre, self._layout.squares[end].centre)

    def to_center(self, start: Square) -> list[Point]:
        """From a square in a Second Rank, by the gutter beside it, to that nation's bar."""
        place, nation = self._layout.squares[start], PLACES[start].nation
        bar, gutter = self._layout.bars[nation], place.mid_left.moved(-COLUMN_GAP / 2)
        way = [place.centre, gutter, Point(gutter.x, bar.bottom if faces_down(nation) else bar.top)]
        self.reserve(way)
        return way

    def reserve(self, way: Iterable[Point]) -> None:
        for lane in pairwise(way):
            self._used_lanes[frozenset(lane)] += 1
            self._used_points.update(lane)

    def _lay_field(self, front: Box) -> None:
        mats = [mat for mat in self._layout.mats.values() if _touches(mat, front)]
        places = [
            place
            for place in self._layout.squares.values()
            if any(mat.top < place.top < mat.bottom for mat in mats)
        ]
        xs = {place.centre.x for place in places}
        xs |= {each for x in xs for each in _gutters(x, places[0].width)}
        ys = {front.centre.y, *(place.centre.y for place in places)}
        for mat in mats:
            back = mat.top + MAT_EDGE / 2 if mat.top < front.top else mat.bottom - MAT_EDGE / 2
            ys |= {mat.centre.y, back}
        for x in xs:
            self._join(Point(x, y) for y in sorted(ys))
        for y in ys:
            self._join(Point(x, y) for x in sorted(xs))
        self._join([front.mid_left.moved(-MARGIN / 2), Point(min(xs), front.centre.y)])
        self._join([front.mid_right.moved(MARGIN / 2), Point(max(xs), front.centre.y)])

    def _lay_rails(self) -> None:
        self._join(front.mid_left.moved(-MARGIN / 2) for front in self._layout.fronts)
        self._join(front.mid_right.moved(MARGIN / 2) for front in self._layout.fronts)

    def _join(self, points: Iterable[Point]) -> None:
        for one, other in pairwise(points):
            self._lanes[one].append(other)
            self._lanes[other].append(one)

    def _search(self, start: Point, goal: Point) -> list[Point]:
        """A*. Gutters are never blocked, so there is always a way."""
        queue, seen = [_Step(0, 0, (start,))], set()
        while (step := heappop(queue)).path[-1] != goal:
            if (arrival := step.path[-2:]) not in seen:
                seen.add(arrival)
                for onward in self._onward(step, goal):
                    heappush(queue, onward)
        self.reserve(step.path)
        return list(step.path)

    def _onward(self, step: _Step, goal: Point) -> Iterator[_Step]:
        for point in self._lanes[step.path[-1]]:
            if point not in step.path and (point == goal or point not in self._blocked):
                cost = step.cost + self._cost(step.path, point, goal)
                yield _Step(cost + _blocks(point, goal), cost, (*step.path, point))

    def _cost(self, path: tuple[Point, ...], point: Point, goal: Point) -> float:
        here = path[-1]
        length = _blocks(here, point)
        cost = length * (1 + _SHARED_LANE * self._used_lanes[frozenset((here, point))])
        cost += _CROSSING * (point in self._used_points)
        if len(path) == 1:
            return cost
        upright = here.x == point.x
        bends = upright != (path[-2].x == here.x)
        cramped = upright and length < _ROOM_FOR_A_HEAD and (bends or path[-2] in self._blocked)
        return cost + _BEND * bends + _CRAMPED_END * (cramped and point == goal)


def _touches(mat: Box, front: Box) -> bool:
    return mat.bottom == front.top or mat.top == front.bottom


def _gutters(x: float, width: float) -> tuple[float, float]:
    reach = (width + COLUMN_GAP) / 2
    return x - reach, x + reach


def _blocks(one: Point, other: Point) -> float:
    """The distance along lanes that only run across and down."""
    return abs(one.x - other.x) + abs(one.y - other.y)
