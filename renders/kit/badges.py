"""Small labelled shapes: the numbers that a card fights with, prices and tags."""

from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import ATTACK, INK, NIGHT, SHIELD, SILVER, TEXT, Colour, Pen

_KEYLINE = Pen(NIGHT, 2)
_NUMERAL_HEIGHT = 0.68
_NUMERAL_WIDTH = 0.72
_SHIELD_SIDES = 0.05
_SHIELD_FIELD = 0.85
_SHIELD_LIFT = 0.03
_TAG_HEIGHT = 1.5
_TAG_PADDING = 0.45
_TAG_RADIUS = 0.36
_MARKER_RADIUS = 9
_MARKER_RIM = 3


def numeral(canvas: Canvas, text: str, box: Box, colour: Colour) -> None:
    """Write a number as large as sits well on a badge of this size."""
    style = Style(Face.HEAVY, round(box.height * _NUMERAL_HEIGHT), colour)
    canvas.write(text, box.centre, style, room=box.width * _NUMERAL_WIDTH)


def burst(canvas: Canvas, box: Box, text: str = "") -> None:
    """How hard something hits."""
    canvas.fill(shapes.burst(box), ATTACK, _KEYLINE)
    numeral(canvas, text, box, INK)


def shield(canvas: Canvas, box: Box, text: str = "") -> None:
    """How much something withstands."""
    body = box.inset(box.width * _SHIELD_SIDES, 0)
    canvas.fill(shapes.shield(body), SILVER, _KEYLINE)
    canvas.fill(shapes.shield(body.scaled(_SHIELD_FIELD)), SHIELD)
    numeral(canvas, text, body.moved(down=-box.height * _SHIELD_LIFT), TEXT)


def marker(canvas: Canvas, box: Box, number: int) -> None:
    """The number that ties an arrow on the board to its dice."""
    canvas.fill(shapes.rounded(box, _MARKER_RADIUS), NIGHT, Pen(ATTACK, _MARKER_RIM))
    numeral(canvas, str(number), box, TEXT)


def tag(
    canvas: Canvas,
    text: str,
    at: Point,
    style: Style,
    colour: Colour,
    align: Align = Align.CENTRE,
    rim: Pen | None = None,
) -> Box:
    """A word on a rounded slip that is just large enough for it. Returns where the slip went."""
    width = round(style.width_of(text) + 2 * style.size * _TAG_PADDING)
    slip = align.place(at, width, round(style.size * _TAG_HEIGHT))
    canvas.fill(shapes.rounded(slip, style.size * _TAG_RADIUS), colour, rim)
    canvas.write(text, slip.centre, style)
    return slip
