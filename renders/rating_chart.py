"""How one person's rating has gone, with a panel for each game."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil, floor
from typing import NamedTuple

from games.engine.wording import count
from renders.kit import masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BRASS, MUTED, NIGHT, PANEL, RULE, Pen
from renders.picture import Picture

_WIDTH, _PITCH, _CORNER = 1000, 440, 20
_PANEL = Box(20, 0, 960, 424)
_TITLE_AT, _TITLE_ROOM, _TITLE = Point(48, 52), 700, Style(Face.BOLD, 42)
_LATEST_AT, _LATEST = Point(952, 52), Style(Face.HEAVY, 56, BRASS)
_PLOT = Box(160, 124, 770, 220)
_LABEL, _LABEL_GAP, _DATES_DROP = Style(Face.BOLD, 32, MUTED), 22, 46
_LINE, _GRID = Pen(BRASS, 6), Pen(RULE, 2)
_DOT, _MOST_DOTS = 18, 30
_GRID_STEP = 100


class Curve(NamedTuple):
    title: str
    points: tuple[int, ...]
    """Before the first rated match, and after each."""
    first_at: float
    last_at: float


def draw(name: str, curves: Sequence[Curve]) -> Picture:
    canvas = Canvas(Box(0, 0, _WIDTH, masthead.HEIGHT + len(curves) * _PITCH), NIGHT)
    heading = Masthead(canvas)
    heading.note("Rating, match by match")
    heading.title(name)
    for index, curve in enumerate(curves):
        panel = Canvas(_PANEL, NIGHT)
        _draw_curve(panel, curve)
        canvas.stamp(panel.sprite, Point(0, masthead.HEIGHT + index * _PITCH))
    alt = (
        f"{each.title}: from {each.points[0]} to {each.points[-1]} in "
        f"{count(len(each.points) - 1, 'match', 'matches')}, at best {max(each.points)}."
        for each in curves
    )
    return Picture(canvas.image, " ".join([f"The rating of {name}.", *alt]))


def _draw_curve(canvas: Canvas, curve: Curve) -> None:
    canvas.fill(shapes.rounded(_PANEL, _CORNER), PANEL)
    canvas.write(curve.title, _TITLE_AT, _TITLE, Align.LEFT, _TITLE_ROOM)
    canvas.write(str(curve.points[-1]), _LATEST_AT, _LATEST, Align.RIGHT)

    low = floor(min(curve.points) / _GRID_STEP) * _GRID_STEP
    high = max(ceil(max(curve.points) / _GRID_STEP) * _GRID_STEP, low + _GRID_STEP)

    def at(across: float, points: float) -> Point:
        return _PLOT.at(across, (high - points) / (high - low))

    for level in (low, (low + high) // 2, high):
        canvas.trace([[at(0, level), at(1, level)]], _GRID)
        canvas.write(str(level), at(0, level).moved(-_LABEL_GAP), _LABEL, Align.RIGHT)
    line = [at(index / (len(curve.points) - 1), each) for index, each in enumerate(curve.points)]
    canvas.trace([line], _LINE)
    dots = line if len(line) <= _MOST_DOTS else line[-1:]
    canvas.fill_all([shapes.circle(Box.around(each, _DOT)) for each in dots], BRASS)
    for time, side in ((curve.first_at, Align.LEFT), (curve.last_at, Align.RIGHT)):
        day = datetime.fromtimestamp(time, UTC)
        below = _PLOT.at(side.value, 1).moved(down=_DATES_DROP)
        canvas.write(f"{day.day} {day:%b %Y}", below, _LABEL, side)
