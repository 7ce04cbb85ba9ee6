"""Each player's rolls against what fair dice would give. It serves every game."""

from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, mean, pvariance

from games.engine.wording import count, percent
from renders.artist import Names, roster
from renders.kit import dice, masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BLOCKED, BRASS, INK, MUTED, NIGHT, PANEL, READY, SILVER, TEXT, Pen
from renders.picture import Picture

FACES = range(1, 7)
_FAIR_MEAN = mean(FACES)

_WIDTH = 1200
_PANEL = Box(24, 0, 1152, 340)
_PITCH = 356
_CORNER = 20
_NAME_AT, _NAME_ROOM, _NAME = Point(52, 54), 400, Style(Face.DISPLAY, 50)
_MEAN_AT, _MEAN = Point(52, 152), Style(Face.HEAVY, 104)
_COUNT_AT, _RANK_AT, _NOTE = Point(52, 240), Point(52, 290), Style(Face.BOLD, 34, MUTED)
_BARS = Box(490, 66, 660, 184)
_BAR_GAP = 12
_TALLY_RISE, _TALLY = 28, Style(Face.HEAVY, 38)
_DIE_DROP, _DIE = 44, 60
_EXPECTED = Pen(BRASS, 4)


def verdict(faces: Counter[int]) -> str:
    """Such as "24 dice averaging 3.71: luckier than 72% of fair runs"."""
    if not faces:
        return "no dice yet"
    rolled = count(faces.total(), "die", "dice")
    return f"{rolled} averaging {_mean(faces):.2f}: {_rank(faces)} of fair runs"


def draw(faces: Sequence[Counter[int]], names: Names = None) -> Picture:
    """There is a count of each face for each seat."""
    seats = list(zip(roster(names, len(faces)), faces, strict=True))
    canvas = Canvas(Box(0, 0, _WIDTH, masthead.HEIGHT + len(seats) * _PITCH), NIGHT)
    heading = Masthead(canvas)
    heading.note("The line is a fair share")
    heading.title("Luck of the dice")
    for index, (name, rolled) in enumerate(seats):
        panel = Canvas(_PANEL, NIGHT)
        _draw_seat(panel, name, rolled)
        canvas.stamp(panel.sprite, Point(0, masthead.HEIGHT + index * _PITCH))
    alt = " ".join(
        f"{name}: {verdict(rolled)}. Ones to sixes: {', '.join(str(rolled[f]) for f in FACES)}."
        for name, rolled in seats
    )
    return Picture(canvas.image, alt)


def _mean(faces: Counter[int]) -> float:
    return mean(faces.elements())


def _rank(faces: Counter[int]) -> str:
    """By the normal curve, which a sum of even a few dice follows closely."""
    fair = NormalDist(_FAIR_MEAN, (pvariance(FACES) / faces.total()) ** 0.5)
    return f"luckier than {percent(fair.cdf(_mean(faces)))}"


def _draw_seat(canvas: Canvas, name: str, faces: Counter[int]) -> None:
    canvas.fill(shapes.rounded(_PANEL, _CORNER), PANEL)
    canvas.write(name, _NAME_AT, _NAME, Align.LEFT, _NAME_ROOM)
    if not faces:
        canvas.write("No dice yet", _MEAN_AT, _NOTE, Align.LEFT)
        return
    colour = READY if _mean(faces) >= _FAIR_MEAN else BLOCKED
    canvas.write(f"{_mean(faces):.2f}", _MEAN_AT, _MEAN.coloured(colour), Align.LEFT)
    rolled = f"mean of {count(faces.total(), 'die', 'dice')}"
    canvas.write(rolled, _COUNT_AT, _NOTE, Align.LEFT, _NAME_ROOM)
    canvas.write(_rank(faces), _RANK_AT, _NOTE.coloured(TEXT), Align.LEFT, _NAME_ROOM)
    _draw_bars(canvas, faces)


def _draw_bars(canvas: Canvas, faces: Counter[int]) -> None:
    scale = _BARS.height / max(faces.values())
    fair = _BARS.cut_bottom(faces.total() / len(FACES) * scale)[0]
    for face, column in zip(FACES, _BARS.columns(len(FACES)), strict=True):
        bar = column.inset(_BAR_GAP, 0).cut_bottom(faces[face] * scale)[0]
        canvas.block(bar, SILVER)
        top = Point(bar.centre.x, min(bar.top, fair.top))
        canvas.write(str(faces[face]), top.moved(down=-_TALLY_RISE), _TALLY)
        die = Box.around(column.at(0.5, 1).moved(down=_DIE_DROP), _DIE)
        canvas.fill(shapes.rounded(die, _BAR_GAP), TEXT)
        dice.draw_pips(canvas, face, die, INK)
    canvas.trace([[fair.corner, fair.at(1, 0)]], _EXPECTED)
