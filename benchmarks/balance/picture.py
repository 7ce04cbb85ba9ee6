"""The report's win rates as a picture: a dot for each, on the line of its confidence interval."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from benchmarks.balance.findings import Findings, Rate
from benchmarks.balance.page import PLACES
from benchmarks.balance.trials import Purpose
from renders import Picture
from renders.kit import masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BLOCKED, BRASS, MUTED, NIGHT, PANEL, RAISED, READY, RULE, Pen

_TURN_ORDER_SLACK = 0.05
_STARTER_BANDS = {"conquest": (0.40, 0.60), "adversaries": (0.42, 0.58)}
_DEGENERATE_BAND = (0.0, 0.65)
_SEARCHED_BAND = (0.0, 0.75)

_WIDTH, _MARGIN, _CORNER = 1200, 24, 16
_HEAD, _ROW, _FOOT = 60, 40, 16
_LABELS, _FIGURES, _DOT = 320, 130, 18
_HEADING, _LABEL, _FIGURE = Style(Face.BOLD, 28, BRASS), Style(Face.BOLD, 26), Style(Face.HEAVY, 26)
_SCALE = Style(Face.BOLD, 20, MUTED)
_TICKS = (0, 0.25, 0.5, 0.75, 1)
_GRID, _INTERVAL = Pen(RULE, 1), 4


@dataclass(frozen=True, slots=True)
class Chart:
    heading: str
    rates: Mapping[str, Rate]
    aim: tuple[float, float]

    @property
    def height(self) -> int:
        return _HEAD + len(self.rates) * _ROW + _FOOT


def draw(findings: Findings) -> Picture:
    charts = list(_charts(findings))
    height = masthead.HEIGHT + sum(chart.height + _MARGIN for chart in charts)
    canvas = Canvas(Box(0, 0, _WIDTH, height), NIGHT)
    heading = Masthead(canvas)
    heading.note("The band is the aim")
    heading.title(findings.game.title)
    free = canvas.box.cut_top(masthead.HEIGHT)[1].inset(_MARGIN, 0)
    for chart in charts:
        panel, free = free.cut_top(chart.height)
        _draw_chart(canvas, panel, chart)
        free = free.cut_top(_MARGIN)[1]
    return Picture(canvas.image, f"Win rates in {findings.game.title}")


def _charts(findings: Findings) -> Iterator[Chart]:
    for players in findings.game.players:
        rates = dict(zip(PLACES, findings.turn_order(players), strict=False))
        aim = (1 / players - _TURN_ORDER_SLACK, 1 / players + _TURN_ORDER_SLACK)
        yield Chart(f"Turn order, {players} players", rates, aim)
    starters = {name: findings.starter(name) for name in findings.starters}
    yield Chart("Starters", starters, _STARTER_BANDS[findings.game.name])
    yield Chart("Degenerate decks", findings.challengers(Purpose.DEGENERATE), _DEGENERATE_BAND)
    if searched := findings.challengers(Purpose.SEARCHED):
        yield Chart("Strongest decks found", searched, _SEARCHED_BAND)


def _draw_chart(canvas: Canvas, panel: Box, chart: Chart) -> None:
    canvas.fill(shapes.rounded(panel, _CORNER), PANEL)
    head, rows = panel.inset(_MARGIN, 0).cut_bottom(_FOOT)[1].cut_top(_HEAD)
    canvas.write(chart.heading, head.mid_left, _HEADING, Align.LEFT, _LABELS - _MARGIN)
    plot = Box.between(rows.left + _LABELS, rows.top, rows.right - _FIGURES, rows.bottom)
    low, high = chart.aim
    canvas.block(Box.enclosing([plot.at(low, 0), plot.at(high, 1)]), RAISED)
    for tick in _TICKS:
        canvas.trace([[plot.at(tick, 0), plot.at(tick, 1)]], _GRID)
        canvas.write(f"{tick:.0%}", Point(plot.at(tick, 0).x, head.centre.y), _SCALE)
    for label, rate in chart.rates.items():
        row, rows = rows.cut_top(_ROW)
        line = plot._replace(top=row.centre.y, height=0)
        colour = READY if low <= rate.share <= high else BLOCKED
        canvas.write(label, row.mid_left, _LABEL, Align.LEFT, _LABELS - _MARGIN)
        canvas.trace([[line.at(end, 0) for end in rate.interval]], Pen(colour, _INTERVAL))
        canvas.fill(shapes.circle(Box.around(line.at(rate.share, 0), _DOT)), colour)
        canvas.write(f"{rate.share:.1%}", row.mid_right, _FIGURE.coloured(colour), Align.RIGHT)
