"""Finds a way for each arrow that crosses no tile.

Arrows run along a lattice of lanes: the gutters between squares, the front lines, the rails, and
the middles of the squares that are empty.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from games.conquest.field import PLACES, Square
from renders.conquest.layout import COLUMN_GAP, GUTTERS, MAT_EDGE, RAILS, Layout, faces_down
from renders.kit.geometry import Box, Path, Point

# Each cost is the length of detour, in pixels, that is worth taking to avoid the thing.
_BEND = 90
_CROSSING = 160
_SHARED_PIXEL = 3
_CRAMPED_END = 600

_ROOMY_LANE = 135
"""From the middle of a tile. A nearer lane above or below is too tight for an arrow's end."""
_HASTE = 1.4
"""Overrating the distance left cuts the search short, at the price of a slightly longer way."""


class _Step(NamedTuple):
    estimate: float
    cost: float
    path: tuple[Point, ...]


class Router:
    """Keeps each way clear of earlier ones where it can. Ways with the same goal may merge."""

    def __init__(self, layout: Layout, taken: Collection[Square]) -> None:
        self._layout = layout
        self._blocked = {layout.squares[square].centre for square in taken}
        self._lanes: defaultdict[Point, list[Point]] = defaultdict(list)
        self._goals_through: defaultdict[Point, set[Point]] = defaultdict(set)
        self._lay_lanes()

    def between(self, start: Square, end: Square) -> list[Point]:
        """From the middle of one square to the middle of another."""
        way = self._search(self._layout.squares[start].centre, self._layout.squares[end].centre)
        return self._reserve(way)

    def to_center(self, start: Square) -> list[Point]:
        """From a square in a Second Rank, by the gutter beside it, to that nation's bar."""
        place, nation = self._layout.squares[start], PLACES[start].nation
        bar, gutter = self._layout.bars[nation], place.mid_left.moved(-COLUMN_GAP / 2)
        edge = Point(gutter.x, bar.bottom if faces_down(nation) else bar.top)
        return self._reserve([place.centre, gutter, edge])

    def by_rail(self, start: Square, end: Square) -> list[Point]:
        """One step between two Fronts that touch in the rules but not in the picture."""
        here, there = self._layout.squares[start].centre, self._layout.squares[end].centre
        rail = min(RAILS, key=lambda x: abs(x - here.x))
        near, far = sorted(
            (front.centre.y for front in self._layout.fronts), key=lambda y: abs(y - here.y)
        )
        turns = [Point(here.x, near), Point(rail, near), Point(rail, far), Point(there.x, far)]
        return [here, *turns, there]

    def _reserve(self, way: Path) -> list[Point]:
        for point in way[:-1]:
            self._goals_through[point].add(way[-1])
        return list(way)

    def _lay_lanes(self) -> None:
        middles = {place.centre.x for place in self._layout.squares.values()}
        columns = sorted({*GUTTERS, *middles})
        fields = [self._rows_about(front) for front in self._layout.fronts]
        rails = RAILS if len(fields) > 1 else ()
        every_row = sorted(y for rows in fields for y in rows)
        for y in every_row:
            self._join(Point(x, y) for x in sorted([*columns, *rails]))
        for x in rails:
            self._join(Point(x, y) for y in every_row)
        for rows in fields:
            for x in columns:
                self._join(Point(x, y) for y in rows)

    def _rows_about(self, front: Box) -> list[float]:
        """The level of each lane across a front line and the mats that touch it."""
        rows = {front.centre.y}
        for seat, mat in self._layout.mats.items():
            if front.top == mat.bottom or front.bottom == mat.top:
                back = mat.top + MAT_EDGE / 2 if faces_down(seat) else mat.bottom - MAT_EDGE / 2
                middles = (place.centre.y for place in self._layout.squares.values())
                rows |= {back, mat.centre.y, *(y for y in middles if mat.top < y < mat.bottom)}
        return sorted(rows)

    def _join(self, points: Iterable[Point]) -> None:
        for one, other in pairwise(points):
            self._lanes[one].append(other)
            self._lanes[other].append(one)

    def _search(self, start: Point, goal: Point) -> Path:
        """A*. Gutters are never blocked, so there is always a way."""
        queue, seen = [_Step(0, 0, (start,))], set()
        while (step := heappop(queue)).path[-1] != goal:
            if (arrival := step.path[-2:]) not in seen:
                seen.add(arrival)
                for onward in self._onward(step, goal):
                    heappush(queue, onward)
        return step.path

    def _onward(self, step: _Step, goal: Point) -> Iterator[_Step]:
        for point in self._lanes[step.path[-1]]:
            if point not in step.path and (point == goal or point not in self._blocked):
                cost = step.cost + self._cost(step.path, point, goal)
                yield _Step(cost + _HASTE * _distance(point, goal), cost, (*step.path, point))

    def _cost(self, path: Path, point: Point, goal: Point) -> float:
        here = path[-1]
        cost = length = _distance(here, point)
        if strangers := self._goals_through[point] - {goal}:
            alongside = strangers & {here, *self._goals_through[here]}
            cost += _CROSSING + _SHARED_PIXEL * length * bool(alongside)
        if len(path) == 1:
            return cost
        before = path[-2]
        bends = (before.x == here.x) != (here.x == point.x)
        cramped_tail = len(path) == 2 and bends and _is_tight(before, here)
        cramped_head = (
            point == goal and _is_tight(here, goal) and (bends or before in self._blocked)
        )
        return cost + _BEND * bends + _CRAMPED_END * (cramped_tail or cramped_head)


def _is_tight(one: Point, other: Point) -> bool:
    return one.x == other.x and abs(one.y - other.y) < _ROOMY_LANE


def _distance(one: Point, other: Point) -> float:
    """Along lanes that only run across and down."""
    return abs(one.x - other.x) + abs(one.y - other.y)
