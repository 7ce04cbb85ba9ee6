"""A player's bar: a heading in their livery, over a panel for what they hold."""

from collections.abc import Mapping

from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import ORIGIN, Box, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import BRASS, DAMAGE, MUTED, NIGHT, PANEL, RULE, Colour, Pen
from renders.kit.sprites import Sprite, kept

_CORNER = 18
_RIM = 2
_ACTIVE_RIM = Pen(BRASS, 4)
_VACANCY_CORNER = 10

_PILE_GAP = 22
_PILE_LABEL = Style(Face.BOLD, 18)
_PILE_LABEL_GAP = 7
_PILE_SIZE = Style(Face.HEAVY, 40)


@kept
def plate(
    livery: Livery, bar: Box, heading: Box, *, is_active: bool, is_out: bool, alarm: float = 0
) -> Sprite:
    """The bar with nothing on it. An alarm is a red strip of that height along its foot."""
    canvas, rim = Canvas(bar, NIGHT), _ACTIVE_RIM if is_active else Pen(livery.accent, _RIM)
    edge = livery.cut(bar.inset(rim.width / 2), _CORNER)
    with canvas.inside(edge) as face:
        if is_out:
            face.block(bar, PANEL)
        else:
            livery.cover(face, heading)
        face.block(bar.cut_top(heading.height)[1], PANEL)
        face.block(bar.cut_bottom(alarm)[0], DAMAGE)
    canvas.outline(edge, Pen(RULE, _RIM) if is_out else rim)
    return canvas.sprite


def ink_on(livery: Livery, is_out: bool) -> Colour:
    """What reads on a plate's heading."""
    return MUTED if is_out else livery.ink


def count_piles(canvas: Canvas, piles: Mapping[str, int | str], end: Point, ink: Colour) -> float:
    """Write each label and size, working leftwards from an end. Returns how far left that came."""
    for label, size in reversed(list(piles.items())):
        number = canvas.write(str(size), end, _PILE_SIZE.coloured(ink), Align.RIGHT)
        words, end = label.split(), number.mid_left.moved(-_PILE_LABEL_GAP)
        for line, word in enumerate(words):
            at = end.moved(down=_PILE_LABEL.size * (line - (len(words) - 1) / 2))
            canvas.write(word, at, _PILE_LABEL.coloured(ink), Align.RIGHT)
        end = end.moved(-max(map(_PILE_LABEL.width_of, words)) - _PILE_GAP)
    return end.x


@kept
def vacancy(width: float, height: float) -> Sprite:
    """The dashed outline of a place that is yet to be filled, to be put down at its centre."""
    place = Box.around(ORIGIN, width, height)
    canvas = Canvas(place.inset(-_RIM))
    edge = shapes.closed(shapes.rounded(place, _VACANCY_CORNER))
    canvas.trace(shapes.dashes(edge), Pen(RULE, _RIM))
    return canvas.sprite
