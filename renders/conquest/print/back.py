"""The back of every card: concrete brickwork, since a card laid face down is a fort."""

from collections.abc import Iterator
from math import ceil
from random import Random

from games.conquest.model.modifiers import FORT_RESISTANCE
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, INK, NIGHT, TEXT, Colour, Pen
from renders.print.card_frame import CORNER, INSIDE, WHITE, Stock

_COURSES, _ACROSS = 15, 5
_JOINT, _BEVEL, _BEVEL_DEPTH = 1.5, 2, 0.2
_MORTAR, _OUTLINE = Colour.of("#34373F"), Colour.of("#B4B8C0")
_DARKEST, _LIGHTEST = Colour.of("#6B6F79"), Colour.of("#989CA4")
_PLAQUE = Box.around(INSIDE.at(0.5, 0.4), 290, 84)
_PLAQUE_CUT, _PLAQUE_RULE = 14, 7
_TITLE = Style(Face.DISPLAY, 39)
_SHIELD = Box.around(INSIDE.at(0.5, 0.66), 96)


def draw(canvas: Canvas, stock: Stock) -> None:
    with canvas.inside(shapes.rounded(INSIDE, CORNER)) as wall:
        _draw_wall(wall, stock)
    trim = INK if stock.saves_ink else BRASS
    canvas.fill(shapes.chamfered(_PLAQUE, _PLAQUE_CUT), stock.band, Pen(NIGHT, 2))
    canvas.outline(shapes.chamfered(_PLAQUE.inset(_PLAQUE_RULE), _PLAQUE_CUT - 4), Pen(trim, 1.5))
    canvas.write("CONQUEST", _PLAQUE.centre, _TITLE.coloured(trim))
    if stock.saves_ink:
        canvas.fill(shapes.shield(_SHIELD), WHITE, Pen(INK, 2))
        badges.numeral(canvas, str(FORT_RESISTANCE), _SHIELD.scaled(0.85), INK)
    else:
        badges.shield(canvas, _SHIELD, str(FORT_RESISTANCE))


def _draw_wall(canvas: Canvas, stock: Stock) -> None:
    canvas.block(INSIDE, _OUTLINE if stock.saves_ink else _MORTAR)
    rng = Random(0)
    for brick in _bricks():
        if stock.saves_ink:
            canvas.block(brick.inset(_JOINT / 2), WHITE)
            continue
        face, shade = brick.inset(_JOINT), _DARKEST.mixed(_LIGHTEST, rng.random())
        canvas.block(face, shade)
        canvas.block(face.cut_top(_BEVEL)[0], shade.mixed(TEXT, _BEVEL_DEPTH))
        canvas.block(face.cut_bottom(_BEVEL)[0], shade.mixed(NIGHT, _BEVEL_DEPTH))
    if stock.saves_ink:
        canvas.outline(shapes.rounded(INSIDE, CORNER), Pen(_OUTLINE, 2 * _JOINT))


def _bricks() -> Iterator[Box]:
    first = Box(INSIDE.left, INSIDE.top, INSIDE.width / _ACROSS, INSIDE.height / _COURSES)
    for course in range(_COURSES):
        offset = course % 2 / 2
        for index in range(ceil(_ACROSS + offset)):
            yield first.moved((index - offset) * first.width, course * first.height)
