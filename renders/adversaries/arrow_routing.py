"""Finds each attack's arrow a path between the rows of pieces, which are called shelves here.

An arrow passes a shelf through a gap between its pieces, and moves sideways only in the lane
between two shelves. Each sideways run gets a track, and a lane is as deep as its tracks need.
Arrows with the same target merge. Lane `n` lies under shelf `n`.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from games.adversaries.model.board import Place
from renders.kit.geometry import Box, Point

CLEARANCE = 20
"""The width that an arrow needs to itself."""
LANDING = 72
"""The depth that an arrow's head and its label take from a lane."""

_BARE_LANE = 32
_TRACK = 22
_LEEWAY = 36
"""How far from the middle of its piece an arrow may start, to save a bend."""
_LABEL_REACH = 100

# Each is the length of detour, in pixels, that is worth taking for it.
_SHARING = 900
_MERGING = 120
_BEND = 30


@dataclass(slots=True)
class Shelf:
    """A row of pieces, each measured from the shelf's top."""

    height: float
    pieces: dict[Place, Box] = field(default_factory=dict)
    bar: Place | None = None
    """A bar fills its shelf. It may be struck anywhere, and other arrows pass beneath it."""


class _Hop(NamedTuple):
    """An arrow's way across one lane."""

    lane: int
    entry: float
    exit: float


@dataclass(slots=True, eq=False)
class _Run:
    """Where the arrows to one target meet the two sides of one lane."""

    above: list[float] = field(default_factory=list)
    below: list[float] = field(default_factory=list)
    track: int = 0

    @property
    def span(self) -> tuple[float, float]:
        return min(*self.above, *self.below), max(*self.above, *self.below)

    def overlaps(self, other: "_Run") -> bool:
        (left, right), (other_left, other_right) = self.span, other.span
        return left < other_right + CLEARANCE and other_left < right + CLEARANCE

    def hangs_over(self, other: "_Run") -> bool:
        """Whether it must take a higher track, lest the two run down one line."""
        return any(abs(mine - theirs) < CLEARANCE for mine in self.above for theirs in other.below)


class ArrowRoutes:
    """Routes the attacks, and then stacks the shelves as far apart as the routes need."""

    def __init__(self, shelves: Sequence[Shelf], attacks: Mapping[Place, Place], area: Box) -> None:
        self._shelves, self._attacks, self._area = shelves, attacks, area
        self._shelf_of = {
            place: index
            for index, shelf in enumerate(shelves)
            for place in ([shelf.bar] if shelf.bar else shelf.pieces)
        }
        self._goals: dict[Place, float] = {}
        self._passes: defaultdict[int, dict[float, Place]] = defaultdict(dict)
        self._runs: defaultdict[int, dict[Place, _Run]] = defaultdict(dict)
        self._landings_above: set[int] = set()
        self._landings_below: set[int] = set()
        self._hops = {attacker: self._route(attacker) for attacker in attacks}
        self.tops = [area.top]
        for lane, shelf in enumerate(shelves[:-1]):
            self.tops.append(self.tops[-1] + shelf.height + self._lay_tracks(lane))

    def box_of(self, place: Place) -> Box:
        index = self._shelf_of[place]
        shelf = self._shelves[index]
        whole = Box(self._area.left, 0, self._area.width, shelf.height)
        return shelf.pieces.get(place, whole).moved(down=self.tops[index])

    def path_of(self, attacker: Place) -> list[Point]:
        """From the edge of an attacker to the edge of its target."""
        target, hops = self._attacks[attacker], self._hops[attacker]
        source, goal = self.box_of(attacker), self.box_of(target)
        start, end = (
            (source.bottom, goal.top) if self._descends(attacker) else (source.top, goal.bottom)
        )
        path = [Point(hops[0].entry, start)]
        for hop in hops:
            if hop.entry != hop.exit:
                level = self._level(hop.lane, self._runs[hop.lane][target].track)
                path += [Point(hop.entry, level), Point(hop.exit, level)]
        return [*path, Point(hops[-1].exit, end)]

    def landing_of(self, attacker: Place) -> Box:
        """The stretch of lane that is kept clear before an attacker's target."""
        lane, _entry, x = self._hops[attacker][-1]
        below, above = self.tops[lane + 1], self.tops[lane] + self._shelves[lane].height
        return Box(x, below - LANDING if self._descends(attacker) else above, 0, LANDING)

    def _descends(self, attacker: Place) -> bool:
        return self._shelf_of[attacker] < self._shelf_of[self._attacks[attacker]]

    def _route(self, attacker: Place) -> list[_Hop]:
        target, descends = self._attacks[attacker], self._descends(attacker)
        first, last = self._shelf_of[attacker], self._shelf_of[target]
        step = 1 if descends else -1
        stops = [self._shelves[first].pieces[attacker].centre.x]
        for index in range(first + step, last, step):
            stops.append(self._pass(index, target, stops[-1]))
        stops.append(self._goals.setdefault(target, self._goal(target, stops[-1])))
        if abs(stops[1] - stops[0]) <= _LEEWAY:
            stops[0] = stops[1]

        lanes = map(min, pairwise(range(first, last + step, step)))
        hops = [_Hop(lane, *ends) for lane, ends in zip(lanes, pairwise(stops), strict=True)]
        for hop in hops:
            run = self._runs[hop.lane].setdefault(target, _Run())
            run.above.append(hop.entry if descends else hop.exit)
            run.below.append(hop.exit if descends else hop.entry)
        (self._landings_below if descends else self._landings_above).add(hops[-1].lane)
        return hops

    def _goal(self, target: Place, here: float) -> float:
        """The middle of a piece. A bar is struck wherever the first arrow comes to it."""
        if piece := self._shelves[self._shelf_of[target]].pieces.get(target):
            return piece.centre.x
        face = self._area.inset(_LABEL_REACH, 0)
        return self._goals.get(target, min(max(here, face.left), face.right))

    def _pass(self, index: int, target: Place, here: float) -> float:
        """Where to cross a shelf. Two targets share a gap only when no other is in reach."""
        taken, goal = self._passes[index], self._goal(target, here)

        def cost(x: float) -> float:
            shared = any(abs(x - at) < CLEARANCE for at, each in taken.items() if each != target)
            length = abs(x - here) + abs(goal - x) + _BEND * ((x != here) + (x != goal))
            return length + _SHARING * shared - _MERGING * (taken.get(x) == target)

        best = min([*self._openings(self._shelves[index], here, goal), *taken], key=cost)
        taken.setdefault(best, target)
        return best

    def _openings(self, shelf: Shelf, *wishes: float) -> Iterator[float]:
        sides = (x for piece in sorted(shelf.pieces.values()) for x in (piece.left, piece.right))
        edges = [self._area.left, *sides, self._area.right]
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            yield from (x for x in wishes if left + CLEARANCE <= x <= right - CLEARANCE)
            abreast = int((right - left) // CLEARANCE)
            yield from (round(left + (right - left) * (n + 0.5) / abreast) for n in range(abreast))

    def _lay_tracks(self, lane: int) -> float:
        """Give a track to each run that moves sideways, and return the depth of the lane."""
        waiting = [run for run in self._runs[lane].values() if len({*run.span}) > 1]
        laid: list[_Run] = []

        def blockers(run: _Run) -> int:
            return sum(other.hangs_over(run) for other in waiting if other is not run)

        while waiting:
            run = min(waiting, key=blockers)
            waiting.remove(run)
            run.track = max((each.track + 1 for each in laid if each.overlaps(run)), default=0)
            laid.append(run)
        tracks = max((run.track + 1 for run in laid), default=0)
        landings = (lane in self._landings_above) + (lane in self._landings_below)
        return _BARE_LANE + tracks * _TRACK + landings * LANDING

    def _level(self, lane: int, track: int) -> float:
        top = self.tops[lane] + self._shelves[lane].height
        top += LANDING * (lane in self._landings_above)
        return top + (_BARE_LANE + _TRACK) / 2 + track * _TRACK
