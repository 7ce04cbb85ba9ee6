"""The cloth under the pieces: a mat for each player, and the dark band of the Keystones."""

from renders.adversaries import ornament
from renders.adversaries.layout import Layout
from renders.adversaries.look import LIVERIES
from renders.kit import shapes, stencils
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box
from renders.kit.palette import BRASS, NIGHT, Colour
from renders.kit.sprites import Sprite, kept

_CORNER = 18
_RIM = 2
_RIM_COLOUR = BRASS.mixed(NIGHT, 0.4)
_BAND = Colour.of("#15141D")
_SIGIL = Box.around(ORIGIN, 1080)
_SIGIL_LINE = 2
_SIGIL_LIGHT = 0.12
_SIGIL_SETBACK = 128
"""From a mat's inner edge to the middle of its circle, so that a duel's two mats share one."""


def draw(canvas: Canvas, layout: Layout) -> None:
    band = layout.band
    for seat, mat in layout.mats.items():
        livery, is_north = LIVERIES[seat], mat.top < band.top
        hub = mat.at(0.5, is_north).moved(down=_SIGIL_SETBACK if is_north else -_SIGIL_SETBACK)
        cloth = Canvas(mat.inset(_CORNER, _RIM), livery.ground)
        cloth.press(_sigil(), livery.ground.mixed(livery.accent, _SIGIL_LIGHT), hub)
        top = mat.top - _CORNER * (mat.top == band.bottom)
        bottom = mat.bottom + _CORNER * (mat.bottom == band.top)
        slab(canvas, Box.between(mat.left, top, mat.right, bottom), livery.ground, _RIM_COLOUR)
        canvas.stamp(cloth.sprite)
    canvas.block(band, _RIM_COLOUR)
    canvas.block(band.inset(_RIM), _BAND)


def slab(canvas: Canvas, box: Box, colour: Colour, rim: Colour) -> None:
    """A rounded box. Only its corners take a stencil, so that a new size costs nothing."""
    for inset, paint in ((0, rim), (_RIM, colour)):
        layer, radius = box.inset(inset), _CORNER - inset
        for hub in shapes.rectangle(layer.inset(radius)):
            canvas.fill(shapes.circle(Box.around(hub, 2 * radius)), paint)
        canvas.block(layer.inset(radius, 0), paint)
        canvas.block(layer.inset(0, radius), paint)


@kept
def _sigil() -> Sprite:
    return stencils.cut(ornament.sigil(_SIGIL), zoom=1, width=_SIGIL_LINE)
