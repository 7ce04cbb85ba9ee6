"""Signs that appear on cards, on tiles and in the legend."""

from math import ceil

from games.conquest.cards import Keyword
from renders.conquest.appearance import KEYWORD_ICONS, Symbol
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.palette import ATTACK, INK, NIGHT, TEXT, Colour, Pen

_STROKE = 0.13
_SIGHT_RING = 0.64
_SIGHT_DOT = 0.22
_CHEVRONS = (((0.16, 0.46), (0.5, 0.12), (0.84, 0.46)), ((0.16, 0.86), (0.5, 0.52), (0.84, 0.86)))
_DISC_ICON = 0.66
_DISC_RIM = Pen(NIGHT, 2)

_BRICK = Box(0, 0, 46, 22)
_MORTAR = Colour.of("#3C3F47")
_MORTAR_WIDTH = 1.25
_CONCRETE = tuple(map(Colour.of, ("#82868F", "#747882", "#8D919A", "#6B6F79", "#7B7F88")))


def sight(canvas: Canvas, box: Box, colour: Colour) -> None:
    """Range."""
    pen, ring = Pen(colour, box.width * _STROKE), box.scaled(_SIGHT_RING)
    canvas.outline(shapes.circle(ring), pen)
    canvas.trace(list(zip(shapes.diamond(ring), shapes.diamond(box), strict=True)), pen)
    canvas.fill(shapes.circle(box.scaled(_SIGHT_DOT)), colour)


def chevrons(canvas: Canvas, box: Box, colour: Colour) -> None:
    """Movement."""
    lines = [[box.at(*point) for point in chevron] for chevron in _CHEVRONS]
    canvas.trace(lines, Pen(colour, ceil(box.width * _STROKE)))


def counter_strike(canvas: Canvas, box: Box) -> None:
    _disc(canvas, box, Symbol.COUNTER_STRIKE, NIGHT, ATTACK)


def keyword(canvas: Canvas, box: Box, word: Keyword) -> None:
    _disc(canvas, box, KEYWORD_ICONS[word], NIGHT, TEXT)


def loss(canvas: Canvas, box: Box) -> None:
    _disc(canvas, box, Symbol.SKULL, ATTACK, INK)


def _disc(canvas: Canvas, box: Box, icon: str, colour: Colour, ink: Colour) -> None:
    canvas.fill(shapes.circle(box), colour, _DISC_RIM)
    canvas.icon(icon, box.scaled(_DISC_ICON), ink)


def brickwork(canvas: Canvas, wall: Box) -> None:
    """The back of a card, which is what a fort is made of. It spills sideways."""
    canvas.block(wall, _MORTAR)
    for course in range(ceil(wall.height / _BRICK.height)):
        start = _BRICK.moved(wall.left - course % 2 * _BRICK.width / 2, wall.top)
        for index in range(ceil(wall.width / _BRICK.width) + 1):
            brick = start.moved(index * _BRICK.width, course * _BRICK.height)
            shade = _CONCRETE[(course * course + 2 * index) % len(_CONCRETE)]
            canvas.block(brick.inset(_MORTAR_WIDTH), shade)
