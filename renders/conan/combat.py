"""A contest: its province in close-up, both sides' dice, the outcome, and the rolls before it."""

from collections.abc import Sequence

from PIL.Image import Image

from games.conan.components import Face as DieFace
from games.conan.model.board import Board
from games.conan.model.dice import Throw
from renders.conan import close_up, combat_recap
from renders.conan.appearance import GOLD, IVORY, MUTED, PANEL, RULE, livery_of
from renders.conan.combat_summary import CombatSummary, capitalised
from renders.conan.expansions import overlays
from renders.conan.map import province_details
from renders.conan.pieces import dice, figures, tokens
from renders.conan.pieces.figures import part
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Pen

_MARGIN = 16
_PANEL = 242
"""Its height without the reasons for its dice."""
_ROLES = ("attacks", "defends")
_GUTTER = 7
_RADIUS = 18
_RIM, _WINNING_RIM = Pen(RULE, 3), Pen(GOLD, 4)
_HEAD = 54
_REASONS_ROW = 40
_KINGDOM = Style(Face.DISPLAY, 42)
_WIDEST_RIBBON = 440
_RULER = Style(Face.BOLD, 34, IVORY)
_REASONS = Style(Face.BOLD, 34, MUTED)
_SCORE = Style(Face.HEAVY, 116)
_SCORE_WIDTH = 140
_DIE_PITCH = 130
_DIE_SHARE = 0.85
_WORTH = Box(0.76, -0.1, 0.36, 0.36)
_VERDICT_ROW = 104
VERDICT = Style(Face.HEAVY, 46, IVORY)
ROOM = close_up.WINDOW.inset(_MARGIN).width
"""For the verdict."""


def draw(board: Board, summary: CombatSummary, names: Sequence[str]) -> Image:
    room = close_up.WINDOW.inset(2 * _MARGIN).width
    reasons = [_wrapped(reasons_for(side), room) for side in summary.sides]
    heights = [_PANEL + len(lines) * _REASONS_ROW for lines in reasons]
    below = sum(heights) + _VERDICT_ROW + combat_recap.height(summary.earlier) + _MARGIN
    canvas, foot = close_up.scene(board, summary.province, summary.title, below)
    rest = foot.inset(_MARGIN, _GUTTER)
    for side, role, lines, height in zip(summary.sides, _ROLES, reasons, heights, strict=True):
        panel, rest = rest.cut_top(height)
        panel, leads = panel.inset(0, _GUTTER), side is summary.leader
        canvas.fill(shapes.rounded(panel, _RADIUS), PANEL, _WINNING_RIM if leads else _RIM)
        head, body = panel.inset(_MARGIN).cut_top(_HEAD)
        for text in reversed(lines):
            row, body = body.cut_bottom(_REASONS_ROW)
            canvas.write(text, row.mid_left, _REASONS, Align.LEFT, row.width)
        _draw_head(canvas, head, board, side, role, names)
        _draw_dice(canvas, body, side, leads)
    verdict, rest = rest.cut_top(_VERDICT_ROW)
    canvas.write(summary.verdict, verdict.centre, VERDICT, room=ROOM)
    combat_recap.draw(canvas, rest, board, summary.earlier)
    return canvas.image


def reasons_for(side: Throw) -> list[str]:
    """Where its dice come from and what they score, leaving out whatever only repeats its name."""
    reasons = [side.pool.basis, *map(str, side.pool.edges)]
    if side.pool.successes(DieFace.CONAN) > 1:
        reasons.append(f"{DieFace.CONAN.label} counts twice")
    return [reason for reason in reasons if not side.name.endswith(reason)]


def _wrapped(reasons: list[str], room: float) -> list[str]:
    lines = reasons[:1]
    for reason in reasons[1:]:
        longer = f"{lines[-1]} · {reason}"
        if _REASONS.width_of(longer) <= room:
            lines[-1] = longer
        else:
            lines.append(reason)
    return lines


def _draw_head(
    canvas: Canvas, head: Box, board: Board, side: Throw, role: str, names: Sequence[str]
) -> None:
    _name, rest = head.cut_left(_draw_name(canvas, head, board, side).right - head.left)
    verb = canvas.write(f" {role}", rest.mid_right, _REASONS, Align.RIGHT)
    if side.seat is not None:
        room = verb.left - rest.left - _MARGIN
        canvas.write(names[side.seat], verb.mid_left, _RULER, Align.RIGHT, room)


def _draw_name(canvas: Canvas, head: Box, board: Board, side: Throw) -> Box:
    """After its portraits if it has any, or else on a ribbon. Returns where the name went."""
    name, livery = capitalised(side.name), livery_of(board, side.seat)
    portraits = [each.compact for overlay in overlays(board) for each in overlay.portraits(side)]
    if portraits:
        gallery, words = head.cut_left(figures.breadth_of(portraits) * head.height + _MARGIN)
        figures.line_up(canvas, portraits, gallery, Align.LEFT)
        style = _KINGDOM.coloured(IVORY if side.seat is None else livery.accent)
        return canvas.write(name, words.mid_left, style, Align.LEFT, _WIDEST_RIBBON)
    ribbon, _rest = head.cut_left(province_details.ribbon_size(name, _KINGDOM, _WIDEST_RIBBON)[0])
    province_details.ribbon(canvas, name, ribbon.centre, _KINGDOM, livery, ribbon.width)
    return ribbon


def _draw_dice(canvas: Canvas, tray: Box, side: Throw, leads: bool) -> None:
    """Each that counts has what it is worth."""
    pool, (room, score) = side.pool, tray.cut_left(tray.width - _SCORE_WIDTH)
    pitch = min(room.width // pool.dice, _DIE_PITCH)
    row = room.cut_left(pitch * pool.dice)[0]
    places = [Box.around(cell.centre, round(pitch * _DIE_SHARE)) for cell in row.columns(pool.dice)]
    if not side.faces:
        for place in places:
            dice.draw_unrolled(canvas, place)
        return
    for face, place in zip(side.best_first, places, strict=True):
        worth = pool.successes(face)
        dice.draw(canvas, place, face, lit=bool(worth))
        if worth:
            tokens.count(canvas, part(place, _WORTH), worth, GOLD)
    canvas.write(str(side.successes), score.centre, _SCORE.coloured(GOLD if leads else MUTED))
