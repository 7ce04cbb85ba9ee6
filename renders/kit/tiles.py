"""What the small cards on a board have in common: a shadow, a name and, in the end, a grave."""

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.palette import NIGHT, Colour, Pen
from renders.kit.sprites import Sprite, kept

BLEED = 8
"""How far a tile's shadow and keyline reach beyond it."""

_KEYLINE = Pen(NIGHT, 4)
_SHADOW_DROP = 6
_SHADOW_OPACITY = 0.45
_GRAVE_OPACITY = 0.82
_GRAVE_RIM = 3
_NAME = Style(Face.HEAVY, 26)
_TWO_LINE_SIZE = 19
_TWO_LINES = (-8, 9)


def lay(canvas: Canvas, shape: Path, colour: Colour) -> None:
    """A blank tile that stands out from any ground."""
    canvas.stamp(_blank(tuple(shape), colour, canvas.zoom))


@kept
def _blank(shape: tuple[Point, ...], colour: Colour, zoom: int) -> Sprite:
    canvas = Canvas(Box.enclosing(shape).inset(-BLEED), zoom=zoom)
    canvas.veil([point.moved(down=_SHADOW_DROP) for point in shape], NIGHT, _SHADOW_OPACITY)
    canvas.outline(shape, _KEYLINE)
    canvas.fill(shape, colour)
    return canvas.sprite


def dig(canvas: Canvas, shape: Path, colour: Colour) -> None:
    """The hollow that a tile has left."""
    canvas.veil(shape, NIGHT, _GRAVE_OPACITY)
    canvas.trace(shapes.dashes(shapes.closed(shape)), Pen(colour, _GRAVE_RIM))


def write_name(canvas: Canvas, name: str, at: Point, colour: Colour, room: float) -> None:
    """A name that would have to shrink too far goes on two lines, if it has two words."""
    style, words = _NAME.coloured(colour), name.split()
    if len(words) == 1 or style.sized(_TWO_LINE_SIZE).width_of(name) <= room:
        canvas.write(name, at, style, room=room)
        return
    splits = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    lines = min(splits, key=lambda pair: max(map(len, pair)))
    for line, down in zip(lines, _TWO_LINES, strict=True):
        canvas.write(line, at.moved(down=down), style.sized(_TWO_LINE_SIZE), room=room)
