"""Whatever stands in a province. Each kind has its own outline, and each kingdom its emblem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import pi
from typing import ClassVar

from games.conan.components import Marker
from renders.conan.appearance import FIRE, GOLD, INK, IVORY, MARKERS, MUTED, NIGHT, Symbol
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Colour, Pen
from renders.kit.sprites import Sprite, kept

# Measures are shares of a figure's height.
_KEYLINE, _TRIM = 0.11, 0.05
_SHADOW_DROP, _SHADOW_OPACITY = 0.07, 0.35
_GAP = 0.14
_CORNER = 0.14
_ICON = 0.7
_COUNT = Box(0.47, -0.08, 0.58, 0.58)
_COUNT_NUMERAL = 1.4
_ARMY_EMBLEM = Box(0.35, 0.06, 0.3, 0.24)
_ARMY_SIZE = Box(0, 0.09, 1, 0.98)
_PAWN_HEAD = Box(0.3, 0, 0.4, 0.4)
_PAWN_NECK = 0.7
"""How far round from straight down the head meets the shoulders, in radians."""
_PAWN_SIDE = ((0.76, 0.44), (0.82, 0.56), (0.9, 1))
_PAWN_EMBLEM = Box(0.26, 0.47, 0.48, 0.46)
_FLAME = 0.52
_AMOUNT_BREADTH, _AMOUNT_GAP, _AMOUNT_TEXT = 2.7, 0.22, 0.89
_BLEED = 0.2
"""How far a figure's shadow and count may reach beyond its box."""
_SQUEEZE = 0.9
"""How much a row may shrink before its figures give up their names."""


class Figure(ABC):
    """Subclasses are frozen, so that a drawing of them can be kept."""

    is_vacant: ClassVar[bool] = False
    """Whether it only marks where something could stand."""

    @property
    def breadth(self) -> float:
        """Its width, for a height of one."""
        return 1

    @property
    def compact(self) -> "Figure":
        """Its form where room is short."""
        return self

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...

    def put(self, canvas: Canvas, left: Point, height: int) -> Box:
        """Put down a kept drawing of it, level with a point. Returns where it went."""
        place = Align.LEFT.place(left, self.breadth * height, height)
        canvas.stamp(_drawing(self, height, canvas.zoom), place.corner)
        return place


@kept
def _drawing(figure: Figure, height: int, zoom: int) -> Sprite:
    box = Box(0, 0, figure.breadth * height, height)
    canvas = Canvas(box.inset(-height * _BLEED), zoom=zoom)
    figure.draw(canvas, box)
    return canvas.sprite


@dataclass(frozen=True)
class Army(Figure):
    livery: Livery
    units: int

    def draw(self, canvas: Canvas, box: Box) -> None:
        cut_out(canvas, shapes.shield(box.inset(box.height * _TRIM, 0)), box, self.livery.fill)
        canvas.icon(self.livery.emblem, part(box, _ARMY_EMBLEM), self.livery.ink)
        badges.numeral(canvas, str(self.units), part(box, _ARMY_SIZE), self.livery.ink)


@dataclass(frozen=True)
class Emissaries(Figure):
    livery: Livery
    number: int = 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        head = part(box, _PAWN_HEAD)
        pawn = [
            *shapes.arc(head.centre, head.width / 2, pi / 2 + _PAWN_NECK, 2 * (pi - _PAWN_NECK)),
            *(box.at(across, down) for across, down in _PAWN_SIDE),
            *(box.at(1 - across, down) for across, down in reversed(_PAWN_SIDE)),
        ]
        cut_out(canvas, pawn, box, self.livery.fill)
        canvas.icon(self.livery.emblem, part(box, _PAWN_EMBLEM), self.livery.ink)
        draw_count(canvas, box, self.number)


@dataclass(frozen=True)
class Stronghold(Figure):
    livery: Livery
    marker: Marker

    def draw(self, canvas: Canvas, box: Box) -> None:
        tile = box.scaled(1 - _TRIM)
        trim = GOLD if self.marker is Marker.CITY else IVORY
        cut_out(canvas, shapes.rounded(tile, box.height * _CORNER), box, self.livery.fill, trim)
        canvas.icon(MARKERS[self.marker], box.scaled(_ICON), self.livery.ink)


@dataclass(frozen=True)
class Raiders(Figure):
    number: int = 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        cut_out(canvas, shapes.diamond(box), box, FIRE)
        canvas.icon(Symbol.RAIDERS, box.scaled(_FLAME), IVORY)
        draw_count(canvas, box, self.number)


@dataclass(frozen=True)
class Glyph(Figure):
    """A bare icon, for a panel."""

    icon: str
    colour: Colour

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.icon(self.icon, box, self.colour)


@dataclass(frozen=True)
class Amount(Figure):
    """A figure and a number, for a panel."""

    figure: Figure
    number: int

    @property
    def breadth(self) -> float:
        return _AMOUNT_BREADTH

    def draw(self, canvas: Canvas, box: Box) -> None:
        self.figure.draw(canvas, box.cut_left(box.height)[0])
        _figure, rest = box.cut_left(box.height * (1 + _AMOUNT_GAP))
        style = Style(Face.HEAVY, round(box.height * _AMOUNT_TEXT), IVORY if self.number else MUTED)
        canvas.write(str(self.number), rest.mid_left, style, Align.LEFT, rest.width)


def line_up(
    canvas: Canvas, figures: Sequence[Figure], room: Box, align: Align = Align.CENTRE
) -> None:
    """Stand figures in a row as high as its room.

    If they would not fit they take their compact forms, the last first, and then they shrink.
    """
    if not figures:
        return
    row = list(figures)
    for index in reversed(range(len(row))):
        if breadth_of(row) * room.height * _SQUEEZE > room.width:
            row[index] = row[index].compact
    height = int(min(room.height, room.width / breadth_of(row)))
    left = align.place(room.at(align.value, 0.5), breadth_of(row) * height, height).mid_left
    for figure in row:
        left = figure.put(canvas, left, height).mid_right.moved(_GAP * height)


def breadth_of(row: Sequence[Figure]) -> float:
    return sum(figure.breadth + _GAP for figure in row) - _GAP


def part(box: Box, shares: Box) -> Box:
    """The part of a box that another marks out in shares of it."""
    corner = box.at(shares.left, shares.top)
    return Box(*corner, box.width * shares.width, box.height * shares.height)


def cut_out(canvas: Canvas, shape: Path, box: Box, fill: Colour, trim: Colour = IVORY) -> None:
    """A piece of card with a pale edge, a dark keyline and a shadow, to be seen on any ground."""
    shadow = [corner.moved(down=box.height * (_SHADOW_DROP + _TRIM)) for corner in shape]
    canvas.veil(shadow, NIGHT, _SHADOW_OPACITY)
    canvas.outline(shape, Pen(INK, box.height * _KEYLINE))
    canvas.fill(shape, fill, Pen(trim, box.height * _TRIM))


def draw_count(canvas: Canvas, box: Box, number: int) -> None:
    if number > 1:
        badge = part(box, _COUNT)
        canvas.fill(shapes.circle(badge), NIGHT, Pen(IVORY, box.height * _TRIM / 2))
        badges.numeral(canvas, str(number), badge.scaled(_COUNT_NUMERAL), IVORY)
