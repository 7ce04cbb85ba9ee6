"""The round's earlier contests, in brief: each one's scores, and the dice of the latest rolls."""

from collections.abc import Iterator, Sequence

from games.conan.model.board import Board
from games.conan.model.dice import Roll, RolledContest, Throw
from renders.conan.appearance import GOLD, IVORY, MUTED, PANEL, RULE, livery_of
from renders.conan.combat_summary import capitalised
from renders.conan.pieces import dice
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Pen

MOST_WITH_DICE = 4
"""A taller picture would be shrunk until none of it could be read."""
_LABEL_ROW, _HEAD_ROW, _DICE_ROW = 44, 46, 70
_PADDING, _GUTTER, _RADIUS = 16, 5, 18
_DIE_PITCH, _DIE_SHARE = 68, 0.85
_SCORE_WIDTH = 120
_RIM = Pen(RULE, 3)
_NOTE = Style(Face.BOLD, 34, MUTED)
_NAME = Style(Face.BOLD, 34, IVORY)
_SCORE = Style(Face.HEAVY, 44, MUTED)


def height(contests: Sequence[RolledContest]) -> float:
    panels = sum(_height_of(contest, rolls) for contest, rolls in _with_dice(contests))
    return _LABEL_ROW + panels if contests else 0


def draw(canvas: Canvas, room: Box, board: Board, contests: Sequence[RolledContest]) -> None:
    """The latest contest first, and within it each roll in its order."""
    if not contests:
        return
    label, room = room.cut_top(_LABEL_ROW)
    canvas.write("Before that", label.inset(_PADDING, 0).mid_left, _NOTE, Align.LEFT)
    for contest, rolls in _with_dice(contests):
        panel, room = room.cut_top(_height_of(contest, rolls))
        panel = panel.inset(0, _GUTTER)
        canvas.fill(shapes.rounded(panel, _RADIUS), PANEL, _RIM)
        head, rows = panel.inset(_PADDING, _PADDING / 2).cut_top(_HEAD_ROW)
        _draw_head(canvas, head, board, contest.last)
        if scores := _scores_without_dice(contest, rolls):
            row, rows = rows.cut_top(_HEAD_ROW)
            canvas.write(", ".join(scores), row.centre, _NOTE, room=row.width)
        for roll in rolls:
            row, rows = rows.cut_top(_DICE_ROW)
            _draw_roll(canvas, row, roll)


def _with_dice(contests: Sequence[RolledContest]) -> Iterator[tuple[RolledContest, Sequence[Roll]]]:
    left = MOST_WITH_DICE
    for contest in reversed(contests):
        rolls = contest.rolls[-left:] if left else ()
        left -= len(rolls)
        yield contest, rolls


def _scores_without_dice(contest: RolledContest, with_dice: Sequence[Roll]) -> list[str]:
    return contest.scores[: len(contest.rolls) - len(with_dice)]


def _height_of(contest: RolledContest, with_dice: Sequence[Roll]) -> float:
    lines = 2 if _scores_without_dice(contest, with_dice) else 1
    return lines * _HEAD_ROW + len(with_dice) * _DICE_ROW + _PADDING + 2 * _GUTTER


def _draw_head(canvas: Canvas, head: Box, board: Board, roll: Roll) -> None:
    """The attacker, the contest and the defender."""

    def write(side: Throw, align: Align) -> float:
        style = _NAME if side.seat is None else _NAME.coloured(livery_of(board, side.seat).accent)
        at = head.mid_left if align is Align.LEFT else head.mid_right
        return canvas.write(capitalised(side.name), at, style, align, head.width / 4).width

    names = write(roll.attack, Align.LEFT), write(roll.defence, Align.RIGHT)
    canvas.write(roll.title, head.centre, _NOTE, room=head.width - 2 * (max(names) + _PADDING))


def _draw_roll(canvas: Canvas, row: Box, roll: Roll) -> None:
    """Each side's best dice are nearest to its score."""
    canvas.write("–", row.centre, _SCORE)
    tray = (row.width - _SCORE_WIDTH) / 2
    for side, outwards in ((roll.attack, -1), (roll.defence, 1)):
        style = _SCORE.coloured(GOLD) if side is roll.winner else _SCORE
        canvas.write(str(side.successes), row.centre.moved(outwards * _SCORE_WIDTH / 4), style)
        pitch = min(_DIE_PITCH, tray // len(side.faces))
        for index, face in enumerate(side.best_first):
            centre = row.centre.moved(outwards * (_SCORE_WIDTH / 2 + (index + 0.5) * pitch))
            place = Box.around(centre, round(pitch * _DIE_SHARE))
            dice.draw(canvas, place, face, lit=bool(side.pool.successes(face)))
