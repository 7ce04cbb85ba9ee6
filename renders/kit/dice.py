"""Six-sided dice, laid out as large as their tray allows."""

from collections.abc import Sequence
from math import ceil

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box
from renders.kit.livery import Livery
from renders.kit.palette import NIGHT, Colour, Pen
from renders.kit.sprites import Sprite, kept

_LARGEST_PITCH = 78
_DIE_SHARE = 0.88
_RADIUS = 0.18
_PIP = 0.19
_PIP_SPREAD = 0.26
_THICKNESS = 0.06
_RIM = 1.5
_EDGE_SHADE = 0.35

_CENTRE = ((0, 0),)
_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: (*_DIAGONAL, *_CENTRE),
    4: _CORNERS,
    5: (*_CORNERS, *_CENTRE),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def places(count: int, tray: Box) -> list[Box]:
    """A square for each die, in centred rows."""

    def pitch_in(rows: int) -> int:
        return int(min(tray.width / ceil(count / rows), tray.height / rows, _LARGEST_PITCH))

    rows = max(range(1, count + 1), key=pitch_in)
    pitch, across = pitch_in(rows), ceil(count / rows)
    lengths = [min(across, count - first) for first in range(0, count, across)]
    return [
        square
        for row, length in enumerate(lengths)
        for square in Box.around(tray.centre, pitch * length, pitch)
        .moved(down=pitch * (row - (len(lengths) - 1) / 2))
        .columns(length)
    ]


def draw_roll(canvas: Canvas, roll: Sequence[int], tray: Box, livery: Livery) -> None:
    """Show a roll, highest die first."""
    for face, place in zip(sorted(roll, reverse=True), places(len(roll), tray), strict=True):
        canvas.stamp(_die(face, round(place.width * _DIE_SHARE), livery), place.centre)


@kept
def _die(face: int, side: int, livery: Livery) -> Sprite:
    top = Box.around(ORIGIN, side)
    canvas = Canvas(top.inset(-side * _THICKNESS - _RIM))
    edge = shapes.rounded(top.moved(down=side * _THICKNESS), side * _RADIUS)
    canvas.fill(edge, livery.glow.mixed(NIGHT, _EDGE_SHADE))
    canvas.fill(shapes.rounded(top, side * _RADIUS), livery.glow, Pen(livery.accent, _RIM))
    draw_pips(canvas, face, top, livery.ink)
    return canvas.sprite


def draw_pips(canvas: Canvas, face: int, die: Box, colour: Colour) -> None:
    spread = die.width * _PIP_SPREAD
    for across, down in _PIPS[face]:
        pip = die.centre.moved(across * spread, down * spread)
        canvas.fill(shapes.circle(Box.around(pip, die.width * _PIP)), colour)
