"""A table of people in order: a leaderboard, or a league's standings."""

from dataclasses import dataclass
from typing import NamedTuple

from renders.kit import masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BRASS, INK, MUTED, NIGHT, PANEL, RAISED, SILVER, TEXT, Colour
from renders.picture import Picture

_WIDTH, _MARGIN = 1000, 20
_HEADINGS_HEIGHT, _HEADING = 52, Style(Face.BOLD, 30, MUTED)
_PITCH, _ROW_HEIGHT, _CORNER = 80, 72, 14
_BADGE, _PLACE_WIDTH, _PLACE = 56, 92, Style(Face.HEAVY, 36, MUTED)
_NAME, _LEAD_FIGURE, _FIGURE = (
    Style(Face.BOLD, 42),
    Style(Face.HEAVY, 44, BRASS),
    Style(Face.BOLD, 36, SILVER),
)
_COLUMN_GAP = 34
_MEDALS = {1: BRASS, 2: SILVER, 3: Colour.of("#C98B5A")}


class Row(NamedTuple):
    place: int
    name: str
    figures: tuple[str, ...]
    faded: bool = False


@dataclass(frozen=True, slots=True)
class Ranking:
    title: str
    note: str
    headings: tuple[str, ...]
    """Of the figures. The first is the one that the order goes by."""
    rows: tuple[Row, ...]
    medals: bool = True
    """Not while everyone is still level."""


def draw(ranking: Ranking) -> Picture:
    top = masthead.HEIGHT + _HEADINGS_HEIGHT
    canvas = Canvas(Box(0, 0, _WIDTH, top + len(ranking.rows) * _PITCH + _MARGIN), NIGHT)
    heading = Masthead(canvas)
    heading.note(ranking.note)
    heading.title(ranking.title)

    columns = _columns(ranking)
    for text, column in zip(ranking.headings, columns, strict=True):
        canvas.write(text, Point(column.centre.x, top - _HEADINGS_HEIGHT / 2), _HEADING)
    for index, row in enumerate(ranking.rows):
        strip = Box(_MARGIN, top + index * _PITCH, _WIDTH - 2 * _MARGIN, _ROW_HEIGHT)
        medal = _MEDALS.get(row.place) if ranking.medals and not row.faded else None
        _draw_row(canvas, strip, row, columns, medal)
    return Picture(canvas.image, _alt(ranking))


def _columns(ranking: Ranking) -> list[Box]:
    """Each is as wide as what is in it, and they end at the right margin."""
    columns, right = list[Box](), float(_WIDTH - _MARGIN)
    for index, heading in reversed(list(enumerate(ranking.headings))):
        widths = (_style(index).width_of(row.figures[index]) for row in ranking.rows)
        width = max([_HEADING.width_of(heading), *widths]) + _COLUMN_GAP
        right -= width
        columns.insert(0, Box(right, 0, width, 0))
    return columns


def _draw_row(
    canvas: Canvas, strip: Box, row: Row, columns: list[Box], medal: Colour | None
) -> None:
    canvas.fill(shapes.rounded(strip, _CORNER), RAISED if medal else PANEL)
    place, rest = strip.cut_left(_PLACE_WIDTH)
    if medal:
        canvas.fill(shapes.circle(Box.around(place.centre, _BADGE)), medal)
    canvas.write(str(row.place), place.centre, _PLACE.coloured(INK if medal else MUTED))
    name = _NAME.coloured(MUTED if row.faded else TEXT)
    canvas.write(row.name, rest.mid_left, name, Align.LEFT, columns[0].left - rest.left)
    for index, (figure, column) in enumerate(zip(row.figures, columns, strict=True)):
        style = _style(index).coloured(MUTED) if row.faded else _style(index)
        canvas.write(figure, Point(column.centre.x, strip.centre.y), style)


def _style(column: int) -> Style:
    return _FIGURE if column else _LEAD_FIGURE


def _alt(ranking: Ranking) -> str:
    rows = (f"{row.place}. {row.name}, {row.figures[0]}" for row in ranking.rows)
    return f"{ranking.title}, {ranking.note}. {'; '.join(rows)}."
