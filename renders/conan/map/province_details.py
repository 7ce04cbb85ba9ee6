"""A province's name and track, with a row of figures above them and another below."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from PIL.Image import Resampling

from games.conan.components import Province
from games.conan.model.board import Board
from renders.conan.appearance import BLOOD, INK, IVORY, TERRAINS, Symbol, livery_of
from renders.conan.map import occupants
from renders.conan.map.frame import Frame
from renders.conan.pieces import figures, tokens
from renders.conan.pieces.figures import Figure
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Pen
from renders.kit.sprites import Sprite, kept


@dataclass(frozen=True, slots=True)
class _Rows:
    """Where each row lies from the anchor."""

    upper_row: Box
    name: Point
    lettering: Style
    forces: Box


_PROVINCE = _Rows(
    upper_row=Box.around(Point(0, -64), 216, 50),
    name=Point(0, -19),
    lettering=Style(Face.DISPLAY, 28, INK),
    forces=Box.around(Point(0, 62), 216, 50),
)
_HOME = _Rows(
    upper_row=Box.around(Point(0, -70), 264, 52),
    name=Point(0, -16),
    lettering=Style(Face.DISPLAY, 36, INK),
    forces=Box.around(Point(0, 46), 264, 58),
)
_HOME_WITH_BUILDINGS = _Rows(
    upper_row=Box.around(Point(0, -77), 264, 50),
    name=Point(0, -24),
    lettering=_HOME.lettering,
    forces=Box.around(Point(0, 77), 264, 52),
)
"""A home that has a row of buildings under its name."""
_BUILDING_ROW = Box.around(Point(0, 25), 264, 40)
_BLEED = 12

_RIBBON_HEIGHT, _RIBBON_PADDING, _RIBBON_EMBLEM, _RIBBON_RADIUS = 1.22, 0.26, 0.9, 0.2
"""As shares of the size of its lettering."""
_KEYLINE = Pen(INK, 1.5)
_CROWN = Box.around(Point(0, -44), 44, 32)
_FLOURISH = ((30, -38), (78, -38))
"""Both are measured from the name."""
_FLOURISH_WIDTH = 2.5

_TRACK = Point(0, 17)
_STEP_PITCH = 35
_STEP = 30
_CURRENT_STEP = 36
_RATING = 35
_SKULL = 24
_LINK = Pen(INK, 3)
_ABSENT = Style(Face.HEAVY, 15, IVORY)


@dataclass(frozen=True, slots=True)
class ProvinceDetails:
    province: Province
    label_width: int
    in_play: bool
    holder: Livery | None
    campaigner: Livery | None
    steps_won: int
    upper_row: tuple[Figure, ...]
    building_row: tuple[Figure, ...]
    forces: tuple[Figure, ...]

    @classmethod
    def of(cls, board: Board, name: str) -> Self:
        holder, campaigner = board.holder(name), board.campaigner(name)
        return cls(
            province=board[name],
            label_width=board.box.outlines[name].label_width,
            in_play=board.in_play(name),
            holder=None if holder is None else livery_of(board, holder),
            campaigner=None if campaigner is None else livery_of(board, campaigner),
            steps_won=board.progress.get(name, 0),
            upper_row=tuple(occupants.upper_row(board, name)),
            building_row=tuple(occupants.building_row(board, name)),
            forces=tuple(occupants.forces(board, name)),
        )


def extent(province: Province, label_width: int) -> Box:
    """The most room that the details can take, measured from the province's anchor."""
    rows = _HOME_WITH_BUILDINGS if province.is_home else _PROVINCE
    name_width, _height = ribbon_size(province.name, rows.lettering, label_width)
    reach = max(name_width, rows.forces.width) / 2
    return Box.between(-reach, rows.upper_row.top, reach, rows.forces.bottom)


@kept
def draw(details: ProvinceDetails, zoom: int = 1, span: float = 1) -> Sprite:
    """To be put down at the province's anchor. Figures keep to this share of their rows."""

    def line_up(row: tuple[Figure, ...], room: Box) -> None:
        figures.line_up(canvas, row, Box.around(room.centre, room.width * span, room.height))

    rows, name, room = _rows_for(details), details.province.name, details.label_width
    canvas = Canvas(extent(details.province, details.label_width).inset(-_BLEED), zoom=zoom)
    line_up(details.upper_row, rows.upper_row)
    if details.holder:
        ribbon(canvas, name, rows.name, rows.lettering, details.holder, room)
    else:
        canvas.squeeze(name, rows.name, rows.lettering, room)
    if not details.in_play:
        canvas.write("OUT OF PLAY", _TRACK, _ABSENT)
    elif not details.province.is_home:
        _draw_track(canvas, details)
    elif details.holder and not details.upper_row:
        _draw_crown(canvas, rows.name, details.holder)
    line_up(details.building_row, _BUILDING_ROW)
    line_up(details.forces, rows.forces)
    return _trimmed(canvas.sprite)


def enlarged(details: ProvinceDetails, frame: Frame) -> Sprite:
    """The details may grow more than their province, but figures stay inside the border."""
    scale, zoom = frame.details_scale, ceil(frame.details_scale)
    (image, left, top), share = draw(details, zoom, frame.scale / scale), scale / zoom
    size = (round(image.width * share), round(image.height * share))
    return Sprite(image.resize(size, Resampling.LANCZOS), round(left * share), round(top * share))


def ribbon_size(text: str, style: Style, room: float) -> tuple[float, float]:
    trimmings = style.size * (_RIBBON_EMBLEM + 3 * _RIBBON_PADDING)
    return round(min(style.width_of(text) + trimmings, room)), round(style.size * _RIBBON_HEIGHT)


def ribbon(canvas: Canvas, text: str, at: Point, style: Style, livery: Livery, room: float) -> None:
    """A name in a kingdom's colour, behind its emblem."""
    box, padding = Box.around(at, *ribbon_size(text, style, room)), style.size * _RIBBON_PADDING
    canvas.fill(shapes.rounded(box, style.size * _RIBBON_RADIUS), livery.fill, _KEYLINE)
    emblem, rest = box.inset(padding, 0).cut_left(style.size * _RIBBON_EMBLEM)
    _gap, words = rest.cut_left(padding)
    canvas.icon(livery.emblem, Box.around(emblem.centre, emblem.width), livery.ink)
    canvas.squeeze(text, words.centre, style.coloured(livery.ink), words.width)


def _rows_for(details: ProvinceDetails) -> _Rows:
    if details.building_row:
        return _HOME_WITH_BUILDINGS
    return _HOME if details.province.is_home else _PROVINCE


def _draw_track(canvas: Canvas, details: ProvinceDetails) -> None:
    """The rating, then each step with a campaign's progress, then a skull if the land is savage."""
    province = details.province
    cells = 1 + len(province.track) + province.savage
    row = Box.around(_TRACK, cells * _STEP_PITCH, _STEP)
    rating, *steps = (cell.centre for cell in row.columns(cells))
    if province.savage:
        canvas.icon(Symbol.SAVAGE, Box.around(steps.pop(), _SKULL), BLOOD)
    canvas.trace([[rating, steps[-1]]], _LINK)
    tokens.Rating(province.rating).draw(canvas, Box.around(rating, _RATING))
    army = details.campaigner
    for index, (terrain, step) in enumerate(zip(province.track, steps, strict=True)):
        if army and index < details.steps_won:
            tokens.disc(canvas, Box.around(step, _STEP), Symbol.WON, army.fill, army.ink, INK)
        elif army and index == details.steps_won:
            icon, _colour = TERRAINS[terrain]
            canvas.fill(shapes.circle(Box.around(step, _CURRENT_STEP)), army.fill, _KEYLINE)
            tokens.disc(canvas, Box.around(step, _SKULL), icon, IVORY, INK, IVORY)
        else:
            tokens.terrain(canvas, Box.around(step, _STEP), terrain)


def _draw_crown(canvas: Canvas, name: Point, livery: Livery) -> None:
    canvas.icon(Symbol.HOME, _CROWN.moved(*name), livery.shade)
    lines = [[name.moved(side * x, y) for x, y in _FLOURISH] for side in (-1, 1)]
    canvas.trace(lines, Pen(livery.shade, _FLOURISH_WIDTH))


def _trimmed(sprite: Sprite) -> Sprite:
    """Most provinces' details fill little of their room, and the rest need not be kept."""
    return sprite.part(*sprite.image.getbbox() or (0, 0, 1, 1))
