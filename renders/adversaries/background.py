"""What lies under the pieces: a mat for each player, and the dark band of the Keystones."""

from renders.adversaries import decorations
from renders.adversaries.appearance import LIVERIES
from renders.adversaries.decorations import CORNER, RIM
from renders.adversaries.layout import Layout
from renders.kit import stencils
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box, Point
from renders.kit.palette import BRASS, NIGHT, Colour
from renders.kit.sprites import Sprite, kept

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
        top = mat.top - CORNER * (mat.top == band.bottom)
        bottom = mat.bottom + CORNER * (mat.bottom == band.top)
        whole = Box.between(mat.left, top, mat.right, bottom)
        decorations.slab(canvas, whole, livery.ground, _RIM_COLOUR)
        lines = livery.ground.mixed(livery.accent, _SIGIL_LIGHT)
        canvas.press_on(_sigil_within(mat.inset(RIM), hub), lines, livery.ground)
    canvas.block(band, _RIM_COLOUR)
    canvas.block(band.inset(RIM), _BAND)


def _sigil_within(window: Box, hub: Point) -> Sprite:
    """As much of the circle as lies between the top and the bottom of a window."""
    sigil = _sigil()
    left, top = round(hub.x) + sigil.left, round(hub.y) + sigil.top
    first, last = (
        max(round(window.top) - top, 0),
        min(round(window.bottom) - top, sigil.image.height),
    )
    return Sprite(sigil.image.crop((0, first, sigil.image.width, last)), left, top + first)


@kept
def _sigil() -> Sprite:
    return stencils.cut(decorations.sigil(_SIGIL), zoom=1, width=_SIGIL_LINE)
