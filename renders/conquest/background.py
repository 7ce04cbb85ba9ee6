"""What lies under the tiles: the mats, the front lines, and the rail that joins two fronts."""

from collections.abc import Sequence

from games.conquest.field import territory
from games.engine import Seat
from renders.conquest import tile
from renders.conquest.appearance import LIVERIES
from renders.conquest.layout import FRONT, MARGIN, MAT, RAILS, Layout, faces_down, place_on_mat
from renders.kit import shapes, textures
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point, paces
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, NIGHT, Pen
from renders.kit.sprites import Sprite, kept

_CORNER = 24
_RIM = Pen(BRASS.mixed(NIGHT, 0.4), 2)
_CONTOUR_OPACITY = 0.22
_SQUARE_OPACITY = 0.3
_SQUARE_RIM_LIGHT = 0.24
_SQUARE_RIM_WIDTH = 2

_FRONT_EDGE = 3
_FRONT_WORDS = Style(Face.DISPLAY, 25, BRASS)
_FRONT_WORDS_MARGIN = 22
_STUD = 10
_STUD_STRIDE = 32
_STUD_COLOUR = BRASS.mixed(NIGHT, 0.3)
_RAIL_WIDTH = 6


def draw(canvas: Canvas, layout: Layout, front_words: Sequence[str]) -> None:
    for seat, mat in layout.mats.items():
        canvas.stamp(_mat(seat), mat.corner)
    for front, words in zip(layout.fronts, front_words, strict=True):
        canvas.stamp(_front(words), front.corner)
    if len(layout.fronts) > 1:
        _draw_rails(canvas, *layout.fronts)


@kept
def _mat(seat: Seat) -> Sprite:
    canvas, livery = Canvas(MAT, NIGHT), LIVERIES[seat]
    # The two corners at the front line are pushed off the canvas, which leaves them square.
    overhang = _CORNER if faces_down(seat) else -_CORNER
    edge = shapes.rounded(MAT.inset(1, 1 - _CORNER).moved(down=overhang), _CORNER)
    with canvas.inside(edge) as land:
        land.block(MAT, livery.ground)
        land.press(textures.contours(MAT, seed=seat), livery.accent, opacity=_CONTOUR_OPACITY)
    canvas.outline(edge, _RIM)
    square_rim = Pen(livery.ground.mixed(livery.accent, _SQUARE_RIM_LIGHT), _SQUARE_RIM_WIDTH)
    for square in territory(seat):
        place = place_on_mat(square)
        shape = [point.moved(*place.corner) for point in tile.outline(livery, inset=1)]
        canvas.veil(shape, NIGHT, _SQUARE_OPACITY)
        canvas.outline(shape, square_rim)
        tile.name_empty_square(canvas, place, square, livery)
    return canvas.sprite


@kept
def _front(words: str) -> Sprite:
    canvas = Canvas(FRONT, BRASS)
    canvas.block(FRONT.inset(0, _FRONT_EDGE), NIGHT)
    clear = canvas.write(words, FRONT.centre, _FRONT_WORDS).inset(-_FRONT_WORDS_MARGIN)
    for side in ([clear.mid_left, FRONT.mid_left], [clear.mid_right, FRONT.mid_right]):
        for stud in paces(side, _STUD_STRIDE):
            canvas.fill(shapes.diamond(Box.around(stud, _STUD)), _STUD_COLOUR)
    return canvas.sprite


def _draw_rails(canvas: Canvas, upper: Box, lower: Box) -> None:
    """Every Front touches every other, however far apart the picture has to put them."""
    for x in RAILS:
        ends = [Point(x, front.centre.y) for front in (upper, lower)]
        canvas.block(Box.enclosing(ends).inset(-_RAIL_WIDTH / 2), BRASS)
        for end in ends:
            canvas.fill(shapes.diamond(Box.around(end, MARGIN)), BRASS)
