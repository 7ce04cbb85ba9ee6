"""Where everything on the board goes.

Nations face each other in pairs across a front line, each with its bar at its back. A second pair
stands above the first with the columns aligned, so no tile ever shrinks. A part of the board
leaves some mats out, and lines up under those nations' bars the pieces that it must still show.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from games.conquest.cards import Keyword
from games.conquest.field import COLUMNS, PLACES, Square, territory
from games.conquest.view import ConquestView
from games.engine import Seat
from renders.conquest.tile import TILE
from renders.kit import masthead
from renders.kit.geometry import Box

WIDTH = 1200
MARGIN = 24
COLUMN_GAP = 18
RANK_GAP = 26
MAT_EDGE = 20
MAT = Box(0, 0, WIDTH - 2 * MARGIN, 2 * (MAT_EDGE + TILE.height) + RANK_GAP)
FRONT = Box(0, 0, MAT.width, 46)
KEYWORDS_ABREAST = 2

_BAR_GAP = 10
_PAIR_GAP = 14
_LEGEND_HEIGHT = 52
_GLOSSARY_HEIGHT = 38
_LEFT_OUT_HEIGHT = 40
_COLUMN_PITCH = TILE.width + COLUMN_GAP
_MAT_SIDE = (MAT.width - len(COLUMNS) * _COLUMN_PITCH + COLUMN_GAP) / 2
_FIRST_GUTTER = MARGIN + _MAT_SIDE - COLUMN_GAP / 2

GUTTERS = tuple(_FIRST_GUTTER + index * _COLUMN_PITCH for index in range(len(COLUMNS) + 1))
RAILS = (MARGIN / 2, WIDTH - MARGIN / 2)
"""Down each margin, from one front line to the other."""


def faces_down(seat: Seat) -> bool:
    return seat % 2 == 1


def place_on_mat(square: Square) -> Box:
    place = PLACES[square]
    is_lower_row = place.row % 2
    left = _MAT_SIDE + place.column * _COLUMN_PITCH
    return TILE.moved(left, MAT_EDGE + is_lower_row * (TILE.height + RANK_GAP))


@dataclass(slots=True)
class Layout:
    bars: dict[Seat, Box] = field(default_factory=dict)
    mats: dict[Seat, Box] = field(default_factory=dict)
    fronts: list[Box] = field(default_factory=list)
    squares: dict[Square, Box] = field(default_factory=dict)
    outliers: dict[Square, Box] = field(default_factory=dict)
    """Pieces that are shown without their mat."""
    left_out: dict[Seat, Box] = field(default_factory=dict)
    """A line in place of each mat that is not shown."""
    glossary: list[tuple[Box, tuple[Keyword, ...]]] = field(default_factory=list)
    """Lines that explain the keywords on the field."""
    height: float = masthead.HEIGHT

    @classmethod
    def of(cls, view: ConquestView, bar_heights: Mapping[Seat, float]) -> Self:
        """A defeated nation's mat is gone, except from the final position."""
        layout = cls()
        landed = {each.seat for each in view.nations if view.result or not each.defeated}
        layout._add_pairs(bar_heights, landed)
        words = sorted({word for each in view.figures.values() for word in each.stats.keywords})
        for first in range(0, len(words), KEYWORDS_ABREAST):
            line = tuple(words[first : first + KEYWORDS_ABREAST])
            layout.glossary.append((layout._next(_GLOSSARY_HEIGHT), line))
        layout.height += _LEGEND_HEIGHT
        return layout

    @classmethod
    def of_part(
        cls,
        view: ConquestView,
        bar_heights: Mapping[Seat, float],
        landed: set[Seat],
        outliers: Sequence[Square],
    ) -> Self:
        layout = cls()
        for seat in sorted(bar_heights.keys() - landed, reverse=True):
            layout.bars[seat] = layout._next(bar_heights[seat], gap=_BAR_GAP)
            layout._add_outliers([each for each in outliers if PLACES[each].nation == seat])
            if not view.nations[seat].defeated:
                layout.left_out[seat] = layout._next(_LEFT_OUT_HEIGHT, gap=_BAR_GAP)
        layout._add_pairs({seat: bar_heights[seat] for seat in landed}, landed)
        return layout

    @property
    def page(self) -> Box:
        return Box(0, 0, WIDTH, self.height)

    @property
    def legend(self) -> Box:
        return self.page.cut_bottom(_LEGEND_HEIGHT + _PAIR_GAP)[0].inset(MARGIN, 0)

    def _add_outliers(self, squares: Sequence[Square]) -> None:
        for first in range(0, len(squares), len(COLUMNS)):
            row = self._next(TILE.height, gap=_BAR_GAP)
            for index, square in enumerate(squares[first : first + len(COLUMNS)]):
                left = row.left + _MAT_SIDE + index * _COLUMN_PITCH
                self.outliers[square] = TILE.moved(left, row.top)

    def _add_pairs(self, bar_heights: Mapping[Seat, float], landed: set[Seat]) -> None:
        for lower in sorted({seat - faces_down(seat) for seat in bar_heights}, reverse=True):
            self._add_pair(lower, bar_heights, landed)

    def _add_pair(self, lower: Seat, bar_heights: Mapping[Seat, float], landed: set[Seat]) -> None:
        upper = lower + 1
        if upper in bar_heights:
            self.bars[upper] = self._next(bar_heights[upper], gap=_BAR_GAP)
        if upper in landed:
            self._add_mat(upper)
        if landed & {upper, lower}:
            self.fronts.append(self._next(FRONT.height))
        if lower in landed:
            self._add_mat(lower)
        self.height += _BAR_GAP
        if lower in bar_heights:
            self.bars[lower] = self._next(bar_heights[lower], gap=_PAIR_GAP)

    def _add_mat(self, seat: Seat) -> None:
        mat = self.mats[seat] = self._next(MAT.height)
        self.squares |= {each: place_on_mat(each).moved(*mat.corner) for each in territory(seat)}

    def _next(self, height: float, gap: float = 0) -> Box:
        band = Box(MARGIN, self.height, MAT.width, height)
        self.height = band.bottom + gap
        return band
