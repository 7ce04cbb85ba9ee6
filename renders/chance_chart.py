"""Each player's chance of winning, turn by turn, as bands that fill the height between them."""

from collections.abc import Sequence
from itertools import accumulate, cycle, groupby, islice
from math import ceil

from PIL.Image import Image

from games.engine.review.curve import Curve, Swing
from games.engine.state import with_names
from games.engine.wording import count, percent, series
from renders.kit import masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BRASS, INK, MUTED, NIGHT, SILVER, Colour, Pen
from renders.picture import Picture

_BANDS = tuple(map(Colour.of, ("#E9DFC6", "#3F6FA8", "#D98A6C", "#2F5D50")))
"""For a game that gives none. Light and dark by turns, so that neighbours differ for any eyes."""
_WIDTH = 1000
_KEY = Box(40, masthead.HEIGHT, 920, 58)
_KEY_COLUMNS, _SWATCH, _SWATCH_GAP, _NAME = 2, 40, 16, Style(Face.BOLD, 40)
_PLOT = Box(128, 84, 836, 420)
"""Below the key."""
_FOOT, _LABEL, _LABEL_GAP, _ROUNDS_DROP = 84, Style(Face.BOLD, 32, MUTED), 14, 42
_MOST_ROUND_LABELS = 10
_EDGE, _HALF_WAY = Pen(NIGHT, 4), Pen(INK, 2)
_MARK, _MARK_RIM, _STRIP_OPACITY = Pen(BRASS, 9), Pen(NIGHT, 17), 0.35
_BADGE, _BADGE_RISE, _NUMBER = 56, 40, Style(Face.HEAVY, 40, INK)


def draw(curve: Curve, names: Sequence[str], colours: Sequence[Colour] = ()) -> Picture:
    """The curve has at least one turn."""
    colours = list(islice(cycle(colours or _BANDS), len(names)))
    return Picture(_paint(curve, names, colours), _alt_text(curve, names))


def _paint(curve: Curve, names: Sequence[str], colours: Sequence[Colour]) -> Image:
    key_rows = ceil(len(names) / _KEY_COLUMNS)
    plot = _PLOT.moved(down=_KEY.top + key_rows * _KEY.height)
    canvas = Canvas(Box(0, 0, _WIDTH, plot.bottom + _FOOT), NIGHT)
    heading = Masthead(canvas)
    heading.note("By the computer’s estimate")
    heading.title("Chance of winning")
    _draw_key(canvas, names, colours)
    _draw_bands(canvas, plot, curve, colours)
    _draw_axes(canvas, plot, curve)
    _mark_turning_points(canvas, plot, curve)
    return canvas.image


def _alt_text(curve: Curve, names: Sequence[str]) -> str:
    opening = zip(names, curve.swings[0].before, strict=True)
    points = (f"Turn {each.turn}: {with_names(str(each), names)}" for each in curve.turning_points)
    return " ".join(
        [
            f"Each player's chance of winning over {count(len(curve.swings), 'turn')}.",
            f"At first, {series(f'{name} {percent(chance)}' for name, chance in opening)}.",
            *points,
        ]
    )


def _draw_key(canvas: Canvas, names: Sequence[str], colours: Sequence[Colour]) -> None:
    for seat, name in enumerate(names):
        row, column = divmod(seat, _KEY_COLUMNS)
        cell = _KEY.moved(down=row * _KEY.height).columns(_KEY_COLUMNS)[column]
        swatch = Align.LEFT.place(cell.mid_left, _SWATCH, _SWATCH)
        canvas.fill(shapes.rounded(swatch, _SWATCH / 5), colours[seat])
        room = cell.width - _SWATCH - 2 * _SWATCH_GAP
        canvas.write(name, swatch.mid_right.moved(_SWATCH_GAP), _NAME, Align.LEFT, room)


def _edges(plot: Box, curve: Curve) -> list[list[Point]]:
    """The top of each seat's band, with the first seat's lowest."""
    moments = [curve.swings[0].before, *(each.after for each in curve.swings)]
    heights = zip(*map(accumulate, moments), strict=True)
    return [
        [plot.at(index / len(curve.swings), 1 - height) for index, height in enumerate(edge)]
        for edge in heights
    ]


def _draw_bands(canvas: Canvas, plot: Box, curve: Curve, colours: Sequence[Colour]) -> None:
    edges = _edges(plot, curve)
    for seat, edge in reversed(list(enumerate(edges))):
        canvas.fill([*edge, plot.at(1, 1), plot.at(0, 1)], colours[seat])
    canvas.trace(shapes.dashes([plot.mid_left, plot.mid_right]), _HALF_WAY)
    canvas.trace(edges[:-1], _EDGE)


def _draw_axes(canvas: Canvas, plot: Box, curve: Curve) -> None:
    for chance in (0, 0.5, 1):
        at = plot.at(0, 1 - chance).moved(-_LABEL_GAP)
        canvas.write(percent(chance), at, _LABEL, Align.RIGHT)
    below = plot.at(0, 1).moved(down=_ROUNDS_DROP)
    canvas.write("Round", below.moved(-_LABEL_GAP), _LABEL.coloured(SILVER), Align.RIGHT)
    rounds = [list(turns) for _, turns in groupby(curve.swings, key=lambda each: each.round)]
    for turns in rounds[:: ceil(len(rounds) / _MOST_ROUND_LABELS)]:
        middle = (_middle_of(plot, curve, turns[0]) + _middle_of(plot, curve, turns[-1])) / 2
        canvas.write(str(turns[0].round), Point(middle, below.y), _LABEL)


def _middle_of(plot: Box, curve: Curve, swing: Swing) -> float:
    return plot.at((curve.swings.index(swing) + 0.5) / len(curve.swings), 0).x


def _mark_turning_points(canvas: Canvas, plot: Box, curve: Curve) -> None:
    """From the right, so that badges that would overlap can give way to the left."""
    edges, limit = _edges(plot, curve), plot.right
    for number, swing in reversed(list(enumerate(curve.turning_points, start=1))):
        index, middle = curve.swings.index(swing), _middle_of(plot, curve, swing)
        strip = Box.between(edges[0][index].x, plot.top, edges[0][index + 1].x, plot.bottom)
        canvas.veil(shapes.rectangle(strip), BRASS, _STRIP_OPACITY)
        around_gainer = edges[:-1][max(swing.gainer - 1, 0) : swing.gainer + 1]
        for pen in (_MARK_RIM, _MARK):
            canvas.trace([edge[index : index + 2] for edge in around_gainer], pen)
        badge = Box.around(Point(min(middle, limit), plot.top - _BADGE_RISE), _BADGE)
        canvas.trace([[badge.centre, Point(middle, plot.top)]], Pen(BRASS, _EDGE.width))
        canvas.fill(shapes.circle(badge), BRASS)
        canvas.write(str(number), badge.centre, _NUMBER)
        limit = badge.centre.x - _BADGE - _EDGE.width
