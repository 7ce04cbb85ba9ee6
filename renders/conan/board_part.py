"""The board for a phone: the provinces of a decision, and under them any that lie further off."""

from collections.abc import Sequence

from PIL.Image import Image

from games.conan.model.board import Board
from games.conan.view import ConanView
from games.engine.wording import count
from renders.conan.appearance import IVORY, MUTED, PANEL, livery_of
from renders.conan.map import occupants, page, province_details, windows
from renders.conan.panels import header, scores
from renders.conan.pieces import figures, tokens
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style

_MOST_ROWS = 6
_ROW = 70
_MARGIN, _GUTTER, _RADIUS = 10, 3, 10
_NAME = Style(Face.DISPLAY, 32, IVORY)
_NAME_WIDTH, _TRACK_WIDTH = 290, 210
_STEP = 40
_FIGURE_MARGIN = 6
_NOTE = Style(Face.BOLD, 28, MUTED)
_MORE_HEIGHT = 44


def elsewhere(board: Board, provinces: Sequence[str]) -> list[str]:
    """Those that the map has no room for."""
    window = windows.part(board, provinces)
    return [name for name in provinces if not windows.shows(window, board, name)]


def draw(view: ConanView, provinces: Sequence[str]) -> Image:
    board = view.board
    others = elsewhere(board, provinces)
    listed, unlisted = others[:_MOST_ROWS], others[_MOST_ROWS:]
    rows_height = len(listed) * _ROW + _MORE_HEIGHT * bool(unlisted)
    below = page.EDGE + _MARGIN + rows_height + scores.HEIGHT
    window = windows.part(board, provinces)
    canvas, top, foot = page.with_pieces(board, window, header.FOLDED_HEIGHT, below)
    header.draw_folded(canvas, top, board)
    standings, rest = foot.inset(_MARGIN / 2).cut_bottom(scores.HEIGHT)
    for name in listed:
        row, rest = rest.cut_top(_ROW)
        _draw_row(canvas, row.inset(_GUTTER), board, name)
    if unlisted:
        more = f"and {count(len(unlisted), 'more province')}, on the whole board"
        canvas.write(more, rest.centre, _NOTE)
    scores.draw(canvas, standings, view)
    return canvas.image


def _draw_row(canvas: Canvas, row: Box, board: Board, name: str) -> None:
    canvas.fill(shapes.rounded(row, _RADIUS), PANEL)
    sign, rest = row.inset(_MARGIN, 0).cut_left(_NAME_WIDTH)
    track, pieces = rest.cut_left(_TRACK_WIDTH)
    if (holder := board.holder(name)) is not None:
        livery = livery_of(board, holder)
        province_details.ribbon(canvas, name, sign.centre, _NAME, livery, sign.width)
    else:
        canvas.squeeze(name, sign.centre, _NAME, sign.width)
    province, steps = board[name], track.inset(_MARGIN, (track.height - _STEP) / 2)
    if not board.in_play(name):
        canvas.write("Out of play", steps.mid_left, _NOTE, Align.LEFT)
    elif not province.is_home:
        signs = [tokens.Rating(province.rating), *map(tokens.Step, province.track)]
        figures.line_up(canvas, signs, steps, Align.LEFT)
    room = pieces.inset(0, _FIGURE_MARGIN)
    figures.line_up(canvas, occupants.everything(board, name), room, Align.RIGHT)
