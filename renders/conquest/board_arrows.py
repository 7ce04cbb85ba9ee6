"""The arrows on the board: last turn's moves and attacks, and attacks that are only declared."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from games.conquest.field import CENTER, PLACES, Square
from games.conquest.model.state import Cause
from games.conquest.view import ConquestView
from renders.conquest.arrow_routing import Router
from renders.conquest.combat_results import numbered
from renders.conquest.layout import Layout
from renders.conquest.tile import TILE
from renders.kit import arrows, badges
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, Path, Point
from renders.kit.palette import ATTACK, TEXT

_MARKER = 36
_SIDE_BITE = 34
"""How far an arrow may reach into a tile. Only the sides have nothing to read."""
_TAIL_BITE = 20
_END_BITE = 4


@dataclass(frozen=True, slots=True)
class Attack:
    number: int
    start: Square
    target: str
    answered: bool = False
    """Whether it drew a counter-strike."""
    pending: bool = False


def attacks_in(view: ConquestView) -> Iterator[Attack]:
    answered = {number for number, clash in numbered(view.marks) if clash.counter_strike}
    for number, clash in numbered(view.marks):
        # A blast needs no arrow but that of its attack.
        if not clash.counter_strike and clash.cause is not Cause.BLAST:
            yield Attack(number, clash.attacker.square, clash.defender.square, number in answered)
    for number, shot in enumerate(view.declared, start=1):
        yield Attack(number, shot.unit, shot.target, pending=True)


class BoardArrows:
    """Moves pass under the tiles, as units pass through their own side. The rest goes on top."""

    def __init__(self, view: ConquestView, layout: Layout, taken: Collection[Square]) -> None:
        self._layout = layout
        self._tiles = {layout.squares[square].centre for square in taken}
        self._router = Router(layout, taken)
        on_show = {*layout.squares, CENTER}
        self.moves = [self._walk(path) for path in view.marks.paths if on_show.issuperset(path)]
        attacks = [each for each in attacks_in(view) if on_show >= {each.start, each.target}]
        # Short arrows have the fewest ways to go, so they choose first.
        self.attacks = {attack: self._aim(attack) for attack in sorted(attacks, key=self._span)}

    def run_along(self, front: Box) -> bool:
        """Whether any arrow uses a front line as its lane."""
        legs = (leg for way in (*self.moves, *self.attacks.values()) for leg in pairwise(way))
        return any(start.y == end.y == front.centre.y for start, end in legs)

    def draw_under_tiles(self, canvas: Canvas) -> None:
        for way in self.moves:
            arrows.dotted_shaft(canvas, way, TEXT)

    def draw_over_tiles(self, canvas: Canvas) -> None:
        for way in self.moves:
            arrows.head(canvas, way, TEXT)
        for attack, way in self.attacks.items():
            if attack.pending:
                arrows.dotted_shaft(canvas, way, ATTACK)
            else:
                arrows.shaft(canvas, way, ATTACK, both_ways=attack.answered)
        for attack, way in self.attacks.items():
            arrows.head(canvas, way, ATTACK)
            if attack.answered:
                arrows.head(canvas, way[::-1], ATTACK)
        self._draw_markers(canvas)

    def _draw_markers(self, canvas: Canvas) -> None:
        """Each goes at the first junction of its arrow that no other has taken."""
        placed: list[Point] = []
        for attack, way in self.attacks.items():
            spot = min(way[1:-1], key=lambda junction: junction in placed)
            while spot in placed:
                spot = spot.moved(down=_MARKER)
            placed.append(spot)
            badges.marker(canvas, Box.around(spot, _MARKER), attack.number)

    def _walk(self, path: Sequence[Square]) -> Path:
        way = [self._layout.squares[path[0]].centre]
        for here, there in pairwise(path):
            if abs(PLACES[here].row - PLACES[there].row) > 1:
                way += self._router.by_rail(here, there)[1:]
            else:
                way.append(self._layout.squares[there].centre)
        return self._stop_at_tile(way, _END_BITE, _END_BITE)

    def _span(self, attack: Attack) -> float:
        squares = self._layout.squares
        start = squares[attack.start]
        return dist(start.centre, squares.get(attack.target, start).centre)

    def _aim(self, attack: Attack) -> Path:
        if attack.target == CENTER:
            way = self._router.to_center(attack.start)
        else:
            way = self._router.between(attack.start, attack.target)
            way = self._stop_at_tile(way, _SIDE_BITE, _END_BITE)
        bites = (_SIDE_BITE, _END_BITE) if attack.answered else (_TAIL_BITE, 0)
        return self._stop_at_tile(way[::-1], *bites)[::-1]

    def _stop_at_tile(self, way: list[Point], side_bite: float, end_bite: float) -> list[Point]:
        *rest, end = way
        if end not in self._tiles:
            return way
        sideways = rest[-1].y == end.y
        short = TILE.width / 2 - side_bite if sideways else TILE.height / 2 - end_bite
        return [*rest, end.towards(rest[-1], short)]
