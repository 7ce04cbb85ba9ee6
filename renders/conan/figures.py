"""Whatever stands in a province. Each kind has its own outline, and each kingdom its emblem."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import pi

from games.conan.board import Board
from games.conan.components import Marker
from renders.conan.look import BLOOD, FIRE, GOLD, INK, IVORY, MARKERS, NIGHT, Symbol, livery_of
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Colour, Pen

# Measures are shares of a figure's height.
_KEYLINE, _TRIM = 0.11, 0.05
_SHADOW_DROP, _SHADOW_OPACITY = 0.07, 0.35
_GAP = 0.1
_CORNER = 0.14
_ICON = 0.7
_COUNT = Box(0.6, -0.1, 0.5, 0.5)
_ARMY_EMBLEM = Box(0.32, 0.1, 0.36, 0.3)
_ARMY_SIZE = Box(0.05, 0.26, 0.9, 0.76)
_PAWN_HEAD = Box(0.3, 0, 0.4, 0.4)
_PAWN_NECK = 0.7
"""How far round from straight down the head meets the shoulders, in radians."""
_PAWN_SIDE = ((0.76, 0.44), (0.82, 0.56), (0.9, 1))
_PAWN_EMBLEM = Box(0.26, 0.47, 0.48, 0.46)
_FLAME = 0.52
_MEDAL_FIELD = 0.8
_SASH_HEIGHT, _SASH_TEXT, _SASH_LENGTH = 0.62, 0.38, 2.7


class Figure(ABC):
    """Subclasses are frozen, so that a drawing of them can be kept."""

    @property
    def breadth(self) -> float:
        """Its width, for a height of one."""
        return 1

    @abstractmethod
    def draw(self, canvas: Canvas, box: Box) -> None: ...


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
        _draw_count(canvas, box, self.number)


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
        _draw_count(canvas, box, self.number)


@dataclass(frozen=True)
class Medal(Figure):
    """A round figure, which may wear its name on a sash."""

    icon: str
    field: Colour
    ink: Colour
    sash: str = ""

    @property
    def breadth(self) -> float:
        return _SASH_LENGTH if self.sash else 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        disc, beside = box.cut_left(box.height)
        if self.sash:
            sash = Box.around(box.centre, box.width, box.height * _SASH_HEIGHT)
            sash = sash.cut_left(disc.width / 2)[1]
            cut_out(canvas, shapes.rounded(sash, box.height * _CORNER), box, BLOOD, GOLD)
            style = Style(Face.DISPLAY, round(box.height * _SASH_TEXT), IVORY)
            canvas.squeeze(self.sash, beside.centre, style, beside.width * (1 - _GAP))
        cut_out(canvas, shapes.circle(disc), box, BLOOD, BLOOD)
        canvas.fill(shapes.circle(disc.scaled(_MEDAL_FIELD)), self.field)
        canvas.icon(self.icon, disc.scaled(_ICON * _MEDAL_FIELD), self.ink)


def conan(*, named: bool = False) -> Medal:
    return Medal(Symbol.CONAN, GOLD, INK, "CONAN" if named else "")


def goal(*, named: bool = False) -> Medal:
    return Medal(Symbol.GOAL, IVORY, BLOOD, "GOAL" if named else "")


def wanderers(board: Board, province: str, *, named: bool = True) -> Iterator[Figure]:
    """The figures in a province that belong to no kingdom."""
    if board.conan == province:
        yield conan(named=named)
    if board.destination == province:
        yield goal(named=named and board.conan != province)
    if raiders := board.raiders.get(province):
        yield Raiders(raiders)


def forces(board: Board, province: str) -> Iterator[Figure]:
    """The kingdoms' figures in a province: its marker, then armies, then emissaries."""
    if holding := board.holdings.get(province):
        yield Stronghold(livery_of(board, holding.seat), holding.marker)
    for seat, realm in enumerate(board.realms):
        if units := realm.armies.get(province):
            yield Army(livery_of(board, seat), units)
    if garrison := board.garrison(province):
        yield Army(livery_of(board, None), garrison.units)
    for seat, realm in enumerate(board.realms):
        if number := realm.emissaries.get(province):
            yield Emissaries(livery_of(board, seat), number)


def line_up(
    canvas: Canvas, figures: Sequence[Figure], room: Box, align: Align = Align.CENTRE
) -> None:
    """Stand figures in a row as high as its room, or smaller if they would not fit."""
    if not figures:
        return
    breadth = sum(figure.breadth + _GAP for figure in figures) - _GAP
    height = min(room.height, room.width // breadth)
    left = align.place(room.at(align.value, 0.5), breadth * height, height).mid_left
    for figure in figures:
        corner = Point(round(left.x), round(left.y - height / 2))
        figure.draw(canvas, Box(*corner, figure.breadth * height, height))
        left = left.moved((figure.breadth + _GAP) * height)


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


def _draw_count(canvas: Canvas, box: Box, number: int) -> None:
    if number > 1:
        badge = part(box, _COUNT)
        canvas.fill(shapes.circle(badge), NIGHT, Pen(IVORY, box.height * _TRIM / 2))
        badges.numeral(canvas, str(number), badge.scaled(1 + _GAP), IVORY)
