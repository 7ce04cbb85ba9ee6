"""One province, large enough for a phone, over a list of its neighbours and what stands in them."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from games.conan.board import Board
from renders.conan import chart, figures, signposts, stand, washes
from renders.conan.frame import Frame
from renders.conan.look import GOLD, INK, IVORY, LANDS, MUTED, RAISED, livery_of
from renders.conan.stand import Stand
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style

WINDOW = Box(0, 0, 1000, 640)

_HEADER = 104
_MARGIN = 14
_TITLE = Style(Face.DISPLAY, 62, GOLD)
_SUMMARY_ROW = 84
_SUMMARY = Style(Face.BOLD, 36, IVORY)

_COLUMNS = 2
_CARD_PITCH = 142
_CARD_GUTTER = 7
_CARD_RADIUS = 12
_CARD_HEAD = 50
_NAME = Style(Face.DISPLAY, 36, INK)
_NOTE = Style(Face.BOLD, 30, MUTED)
_EMBLEM = 38
_RATING = 44
_FIGURE_MARGIN = 8


def scene(board: Board, province: str, title: str, below: float) -> tuple[Canvas, Box]:
    """A canvas with a title and the enlarged province, and the empty room under them."""
    frame = Frame.around(board.box, province, WINDOW)
    canvas, top, foot = chart.page(frame, board, _HEADER, below)
    washes.spotlight(canvas, frame, province)
    signposts.draw(canvas, frame, board, province)
    canvas.stamp(
        stand.enlarged(Stand.of(board, province), frame.stand_scale), frame.anchor(province)
    )
    canvas.write(title, top.centre, _TITLE, room=top.width - 2 * _MARGIN)
    return canvas, foot


def draw(board: Board, province: str, names: Sequence[str]) -> Image:
    neighbours = board[province].adjacent
    rows = ceil(len(neighbours) / _COLUMNS)
    canvas, foot = scene(board, province, province, _SUMMARY_ROW + rows * _CARD_PITCH + _MARGIN)
    summary, rest = foot.inset(_MARGIN / 2, 0).cut_top(_SUMMARY_ROW)
    _draw_summary(canvas, summary.inset(_MARGIN, 0), board, province, names)
    cells = rest.cut_top(_CARD_PITCH)[0].columns(_COLUMNS)
    for index, name in enumerate(neighbours):
        row, column = divmod(index, _COLUMNS)
        card = cells[column].moved(down=row * _CARD_PITCH).inset(_CARD_GUTTER)
        _draw_neighbour(canvas, card, board, name)
    return canvas.image


def _draw_summary(canvas: Canvas, row: Box, board: Board, name: str, names: Sequence[str]) -> None:
    province, holder = board[name], board.holder(name)
    traits = (province.region, "coastal" if province.sea else "", "savage" * province.savage)
    muted = _SUMMARY.coloured(MUTED)
    written = canvas.write(" · ".join(filter(None, traits)), row.mid_right, muted, Align.RIGHT)
    style = _SUMMARY if holder is None else _SUMMARY.coloured(livery_of(board, holder).accent)
    state, room = _state_of(board, name, names), written.left - row.left
    canvas.write(state, row.mid_left, style, Align.LEFT, room - _MARGIN)


def _state_of(board: Board, province: str, names: Sequence[str]) -> str:
    """A person's name goes last, since a long one is cut short."""
    if (holder := board.holder(province)) is not None:
        return f"{(board.marker(province) or 'home').title()} of {names[holder]}"
    if (campaigner := board.campaigner(province)) is not None:
        return f"Campaign of {names[campaigner]}"
    return "Neutral" if board.in_play(province) else "Out of play"


def _draw_neighbour(canvas: Canvas, card: Box, board: Board, name: str) -> None:
    province, holder = board[name], board.holder(name)
    head, body = card.cut_top(_CARD_HEAD)
    livery = None if holder is None else livery_of(board, holder)
    land = LANDS[province.region] if board.in_play(name) else MUTED
    fill, ink = (livery.fill, livery.ink) if livery else (land, INK)
    canvas.fill(shapes.rounded(card, _CARD_RADIUS), RAISED)
    canvas.fill(shapes.tab(head, _CARD_RADIUS), fill)
    line = head.inset(_MARGIN, 0)
    canvas.squeeze(name, line.centre, _NAME.coloured(ink), line.width - 2 * (_RATING + _MARGIN))
    if livery:
        canvas.icon(livery.emblem, Align.LEFT.place(line.mid_left, _EMBLEM, _EMBLEM), ink)
    if province.rating:
        rating = Align.RIGHT.place(line.mid_right, _RATING, _RATING)
        stand.draw_rating(canvas, rating, province.rating)

    if present := [*figures.wanderers(board, name, named=False), *figures.forces(board, name)]:
        figures.line_up(canvas, present, body.inset(_MARGIN, _FIGURE_MARGIN))
    else:
        canvas.write("Empty" if board.in_play(name) else "Out of play", body.centre, _NOTE)
