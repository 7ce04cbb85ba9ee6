"""A test of a designer's cards: each one's effect on the chance of winning, with its interval."""

import re
from math import ceil

from games.engine.balance.report import Finding, Report, signed
from games.engine.balance.verdicts import Verdict
from games.engine.wording import count
from renders.kit import badges, masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import ATTACK, INK, MUTED, NIGHT, PANEL, READY, RULE, SILVER, Colour
from renders.kit.prose import Prose
from renders.picture import Picture

_MOST_ROWS = 20
_WIDTH, _MARGIN, _CORNER = 1200, 20, 16
_AXIS_HEIGHT, _PITCH, _ROW_HEIGHT, _FOOT = 92, 178, 168, 110
_PLOT = Box(600, 0, 540, 0)
_LEAST_REACH, _REACH_STEP = 20, 10
"""In points."""
_BAR, _DOT, _PLOT_DROP = 12, 30, 76
_LEVELS = (40, 92, 138)
_NAME, _VERDICT = Style(Face.BOLD, 42), Style(Face.HEAVY, 26, INK)
_SETTING, _FIGURES = Style(Face.BODY, 27, MUTED), Style(Face.BOLD, 29, SILVER)
_EFFECT, _AXIS = Style(Face.HEAVY, 32), Style(Face.BOLD, 28, MUTED)
_STRESS = re.compile("computer play, not a playtest")
_BLUE = Colour.of("#7CC4FF")
_COLOURS = {
    Verdict.TOO_STRONG: ATTACK,
    Verdict.TOO_WEAK: _BLUE,
    Verdict.RARELY_PLAYED: _BLUE,
    Verdict.FAIR: READY,
    Verdict.SAME_RULES: READY,
}


def draw(report: Report) -> Picture | None:
    """Only what had games of its own is drawn. The table has the rest."""
    rows = [finding for finding in report.findings if finding.effect][:_MOST_ROWS]
    if not rows:
        return None
    top = masthead.HEIGHT + _AXIS_HEIGHT
    canvas = Canvas(Box(0, 0, _WIDTH, top + len(rows) * _PITCH + _FOOT), NIGHT)
    heading = Masthead(canvas)
    heading.note(count(report.games, "duel"))
    heading.title("Balance report")

    furthest = max(max(-row.effect.low, row.effect.high) for row in rows if row.effect)
    reach = max(ceil(furthest * 100 / _REACH_STEP) * _REACH_STEP, _LEAST_REACH)
    _draw_axis(canvas, top, reach)
    for index, row in enumerate(rows):
        strip = Box(_MARGIN, top + index * _PITCH, _WIDTH - 2 * _MARGIN, _ROW_HEIGHT)
        canvas.fill(shapes.rounded(strip, _CORNER), PANEL)
        _draw_words(canvas, strip.inset(_MARGIN, 0), row)
        _draw_effect(canvas, strip, row, reach)

    words = ["This is computer play, not a playtest. Bars are 95% intervals."]
    if unseen := len(report.findings) - len(rows):
        words.append(f"The table has {unseen} more.")
    foot = canvas.box.cut_bottom(_FOOT)[0].inset(_MARGIN)
    Prose.set(words, _STRESS, _SETTING.sized(30), foot).draw(canvas, foot.centre)
    return Picture(canvas.image, " ".join(["Balance report.", *report.summary()]))


def _across(points: float, reach: int) -> float:
    return _PLOT.centre.x + points / reach * _PLOT.width / 2


def _draw_axis(canvas: Canvas, foot: float, reach: int) -> None:
    title, ticks = foot - _AXIS_HEIGHT * 0.75, foot - _AXIS_HEIGHT * 0.28
    canvas.write("Added to the chance of winning", Point(_PLOT.centre.x, title), _AXIS)
    for points in (-reach, -reach // 2, 0, reach // 2, reach):
        canvas.write(signed(points), Point(_across(points, reach), ticks), _AXIS)


def _draw_words(canvas: Canvas, box: Box, row: Finding) -> None:
    assert row.win_rate
    first, second, third = (box.corner.moved(down=level) for level in _LEVELS)
    room = _PLOT.left - box.left - _MARGIN
    canvas.write(row.label, first, _NAME, Align.LEFT, room)
    colour = _COLOURS.get(row.verdict, MUTED)
    tag = badges.tag(canvas, row.verdict.upper(), second, _VERDICT, colour, Align.LEFT)
    wins = f"{'Taker wins' if row.is_shared else 'Wins'} {row.win_rate.percent}"
    canvas.write(
        wins, tag.mid_right.moved(_MARGIN), _FIGURES, Align.LEFT, room - tag.width - _MARGIN
    )
    played = [f"Played {row.played.value:.0%}"] if row.played else []
    if row.played and row.rival_played is not None:
        played[0] += f" against {row.rival_played:.0%}"
    played += [f"for parts {row.for_parts:.0%}"] if row.for_parts else []
    facts = [*played, f"{row.rounds} rounds", count(row.games, "game"), row.setting]
    canvas.write(" · ".join(facts), third, _SETTING, Align.LEFT, box.width)


def _draw_effect(canvas: Canvas, strip: Box, row: Finding, reach: int) -> None:
    assert row.effect
    level, colour = strip.top + _PLOT_DROP, _COLOURS.get(row.verdict, MUTED)
    canvas.block(Box.around(Point(_PLOT.centre.x, level), _PLOT.width, 2), RULE)
    canvas.block(Box.around(Point(_PLOT.centre.x, level), 2, 2 * _DOT), MUTED)
    effect = row.effect
    low, value, high = (
        _across(each * 100, reach) for each in (effect.low, effect.value, effect.high)
    )
    bar = Box.between(low, level - _BAR / 2, max(high, low + _BAR), level + _BAR / 2)
    canvas.fill(shapes.pill(bar), colour.mixed(PANEL, 0.35))
    canvas.fill(shapes.circle(Box.around(Point(value, level), _DOT)), colour)
    label = Point(value, level - _DOT - _EFFECT.size / 2)
    canvas.write(signed(round(effect.value * 100)), label, _EFFECT.coloured(colour))
