"""The strip above the map: the age, Conan's ride, the adventure track and the fate dice."""

from collections.abc import Sequence

from games.conan import Conan
from games.conan.components import Fate, Token
from games.conan.model.board import Board
from games.conan.view import ConanView
from games.engine import Result
from games.engine.wording import count, series
from renders.conan.appearance import GOLD, IVORY, MUTED, RULE, livery_of
from renders.conan.pieces import dice, medals, tokens
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Pen
from renders.kit.sprites import Sprite, kept

HEIGHT = 160
FOLDED_HEIGHT = 305

_MARGIN = 22
_COLUMNS = (330, 420, 400)
"""The widths of the age, the ride and the track. The fate dice take the rest."""
_FOLD, _FOLDED_COLUMN = 145, 340
_DIVIDER = Pen(RULE, 2)
_CAPTION_LINE, _MAIN_LINE, _FOOT_LINE = 0.08, 0.48, 0.9
_AGE_LINE = 0.27
_CAPTION = Style(Face.BOLD, 22, MUTED)
_AGE = Style(Face.DISPLAY, 62, GOLD)
_OF_AGES = Style(Face.BOLD, 26, MUTED)
_DETAIL = Style(Face.BOLD, 28, IVORY)
_PLACE = Style(Face.DISPLAY, 44, IVORY)
_NOTE = Style(Face.BOLD, 24, MUTED)
_VICTORY = Style(Face.DISPLAY, 62, GOLD)
_MEDAL = 88
_GAP = 16
_TRAY = 84
_PIECE = 0.86
_SLOT = 0.7
_BLEED = 10
_NUMERALS = ("I", "II", "III")


def draw(canvas: Canvas, strip: Box, view: ConanView, names: Sequence[str]) -> None:
    age, rest = strip.cut_left(_COLUMNS[0])
    _draw_age(canvas, age.inset(_MARGIN), view.board)
    if view.result:
        _draw_victory(canvas, _divided(canvas, rest), view.board, view.result, names)
        return
    ride, rest = rest.cut_left(_COLUMNS[1])
    track, fate = rest.cut_left(_COLUMNS[2])
    _draw_ride(canvas, _divided(canvas, ride), view.board)
    _draw_track(canvas, _divided(canvas, track), view.board)
    _draw_fate(canvas, _divided(canvas, fate), view.board)


def draw_folded(canvas: Canvas, strip: Box, board: Board) -> None:
    """On two lines, for a narrow picture of a game that is still going."""
    upper, lower = strip.cut_top(_FOLD)
    age, ride = upper.cut_left(_FOLDED_COLUMN)
    track, fate = lower.cut_left(_FOLDED_COLUMN)
    _draw_age(canvas, age.inset(_MARGIN), board)
    _draw_ride(canvas, _divided(canvas, ride), board)
    _draw_track(canvas, track.inset(_MARGIN), board)
    _draw_fate(canvas, _divided(canvas, fate), board)


def victory(result: Result, names: Sequence[str]) -> tuple[str, str]:
    """Who has won, and the verb that goes with them."""
    winners = [names[seat] for seat in result.winners]
    return series(winners) or "Nobody", " win" if winners[1:] else " wins"


def _divided(canvas: Canvas, column: Box) -> Box:
    """Rule a column off from the one before it, and return the room inside."""
    line = column.inset(0, _MARGIN)
    canvas.trace([[line.corner, line.at(0, 1)]], _DIVIDER)
    return column.inset(_MARGIN)


def _draw_age(canvas: Canvas, box: Box, board: Board) -> None:
    age = canvas.write(f"Age {_NUMERALS[board.age - 1]}", box.at(0, _AGE_LINE), _AGE, Align.LEFT)
    of_ages = age.mid_right.moved(_GAP, _GAP / 2)
    canvas.write(f"of {board.ages}", of_ages, _OF_AGES, Align.LEFT)
    adventure = f"Adventure {board.adventure_of_age} of {board.box.ages.adventures}"
    canvas.write(adventure, box.at(0, _FOOT_LINE), _DETAIL, Align.LEFT, box.width)


def _draw_ride(canvas: Canvas, box: Box, board: Board) -> None:
    medals.CONAN.compact.put(canvas, box.mid_left, _MEDAL)
    _medal, words = box.cut_left(_MEDAL + _GAP)
    way = board.box.distance(board.conan, board.destination)
    lines = (
        ("CONAN RIDES TO" if way else "CONAN HAS REACHED", _CAPTION_LINE, _CAPTION),
        (board.destination, _MAIN_LINE, _PLACE),
        (f"{count(way, 'province')} away" if way else board.quest.card, _FOOT_LINE, _NOTE),
    )
    for text, line, style in lines:
        width = min(style.width_of(text), words.width)
        canvas.squeeze(text, words.at(0, line).moved(width / 2), style, width)


def _draw_track(canvas: Canvas, box: Box, board: Board) -> None:
    """Tokens are taken from the left, and leave their empty slots behind."""
    left = board.quest.track
    taken = max(board.box.adventures[board.quest.card].tokens - len(left), 0)
    slots = _tray(canvas, box, "ADVENTURE TRACK", len(left), taken + len(left))
    for slot in slots[:taken]:
        canvas.outline(shapes.circle(slot.scaled(_SLOT)), _DIVIDER)
    for name, slot in zip(left, slots[taken:], strict=True):
        canvas.stamp(_token(board.box.tokens[name], slot.width), slot.corner)


def _draw_fate(canvas: Canvas, box: Box, board: Board) -> None:
    faces = [*board.fate, *board.fate_spent]
    slots = _tray(canvas, box, "FATE DICE", len(board.fate), max(len(faces), board.box.fate.dice))
    for index, (face, slot) in enumerate(zip(faces, slots, strict=False)):
        canvas.stamp(_die(face, slot.width, lit=index < len(board.fate)), slot.corner)


@kept
def _token(token: Token, side: float) -> Sprite:
    box = Box(0, 0, side, side)
    canvas = Canvas(box.inset(-_BLEED))
    tokens.adventure(canvas, box, token)
    return canvas.sprite


@kept
def _die(face: Fate, side: float, *, lit: bool) -> Sprite:
    box = Box(0, 0, side, side)
    canvas = Canvas(box.inset(-_BLEED))
    dice.draw(canvas, box, face, lit=lit)
    return canvas.sprite


def _tray(canvas: Canvas, box: Box, caption: str, left: int, slots: int) -> list[Box]:
    canvas.write(caption, box.at(0, _CAPTION_LINE), _CAPTION, Align.LEFT)
    canvas.write(f"{left} left", box.at(1, _CAPTION_LINE), _CAPTION, Align.RIGHT)
    tray, _caption = box.cut_bottom(_TRAY)
    pitch = min(tray.width // slots, _TRAY)
    row = Align.LEFT.place(tray.mid_left, pitch * slots, pitch)
    return [Box.around(cell.centre, round(pitch * _PIECE)) for cell in row.columns(slots)]


def _draw_victory(
    canvas: Canvas, box: Box, board: Board, result: Result, names: Sequence[str]
) -> None:
    for seat in result.winners:
        livery_of(board, seat).crest(canvas, Align.LEFT.place(box.mid_left, _MEDAL, _MEDAL))
        _crest, box = box.cut_left(_MEDAL + _GAP)
    who, verb = victory(result, names)
    room = box.width - _VICTORY.width_of(verb)
    written = canvas.write(who, box.at(0, _AGE_LINE), _VICTORY, Align.LEFT, room)
    canvas.write(verb, written.mid_right, _VICTORY.sized(written.height), Align.LEFT)
    canvas.write(Conan.endings[result.reason], box.at(0, _FOOT_LINE), _DETAIL, Align.LEFT)
