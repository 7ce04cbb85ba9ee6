"""One province, large enough for a phone, over a list of its neighbours and what stands in them."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from games.conan.model.board import Board
from renders.conan.appearance import GOLD, INK, IVORY, LANDS, MUTED, RAISED, livery_of
from renders.conan.expansions import overlays
from renders.conan.expansions.overlay import Named
from renders.conan.map import neighbour_labels, occupants, page, province_colours, province_details
from renders.conan.map.frame import Frame
from renders.conan.map.province_details import ProvinceDetails
from renders.conan.pieces import figures, tokens
from renders.conan.pieces.figures import Figure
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

_LINE, _LINE_FIGURE, _LINE_INDENT = 68, 54, 92
_LINE_NAME = Style(Face.DISPLAY, 34, GOLD)
_LINE_DETAIL = Style(Face.BOLD, 32, IVORY)

_COLUMNS = 2
_RANK = 8
"""The most figures in one row of a neighbour's card."""
_RANK_HEIGHT = 78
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
    canvas, top, foot = page.draw(frame, board, _HEADER, below)
    province_colours.spotlight(canvas, frame, province)
    neighbour_labels.draw(canvas, frame, board, province)
    details = province_details.enlarged(ProvinceDetails.of(board, province), frame)
    canvas.stamp(details, frame.anchor(province))
    canvas.write(title, top.centre, _TITLE, room=top.width - 2 * _MARGIN)
    return canvas, foot


def draw(board: Board, province: str, names: Sequence[str]) -> Image:
    notes = [note for overlay in overlays(board) for note in overlay.notes(province)]
    neighbours = {name: _ranks_in(board, name) for name in board[province].adjacent}
    rows = [list(neighbours)[at : at + _COLUMNS] for at in range(0, len(neighbours), _COLUMNS)]
    heights = [_card_height(max(len(neighbours[name]) for name in row)) for row in rows]
    told = len(notes) * _LINE + _MARGIN if notes else 0
    canvas, foot = scene(board, province, province, _SUMMARY_ROW + told + sum(heights) + _MARGIN)
    summary, rest = foot.inset(_MARGIN / 2, 0).cut_top(_SUMMARY_ROW)
    _draw_summary(canvas, summary.inset(_MARGIN, 0), board, province, names)
    lines, rest = rest.cut_top(told)
    for note in notes:
        line, lines = lines.cut_top(_LINE)
        _draw_note(canvas, line.inset(_MARGIN, 0), note)
    for row, height in zip(rows, heights, strict=True):
        strip, rest = rest.cut_top(height)
        for name, cell in zip(row, strip.columns(_COLUMNS), strict=False):
            _draw_neighbour(canvas, cell.inset(_CARD_GUTTER), board, name, neighbours[name])
    return canvas.image


def _ranks_in(board: Board, province: str) -> list[list[Figure]]:
    """All that stands in a province, in as few even rows as hold it."""
    if not (present := occupants.everything(board, province)):
        return []
    length = ceil(len(present) / ceil(len(present) / _RANK))
    return [present[start : start + length] for start in range(0, len(present), length)]


def _card_height(ranks: int) -> int:
    return _CARD_HEAD + max(ranks, 1) * _RANK_HEIGHT + 2 * _CARD_GUTTER


def _draw_note(canvas: Canvas, line: Box, note: Named) -> None:
    sign, words = line.cut_left(_LINE_INDENT)
    place = Box.around(sign.centre, sign.width - _MARGIN, _LINE_FIGURE).moved(-_MARGIN / 2)
    figures.line_up(canvas, [note.figure.compact], place)
    name = canvas.write(note.name, words.mid_left, _LINE_NAME, Align.LEFT)
    _name, rest = words.cut_left(name.width + _MARGIN)
    canvas.write(note.detail, rest.mid_left, _LINE_DETAIL, Align.LEFT, rest.width)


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


def _draw_neighbour(
    canvas: Canvas, card: Box, board: Board, name: str, ranks: list[list[Figure]]
) -> None:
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
        tokens.Rating(province.rating).draw(canvas, rating)

    if not ranks:
        canvas.write("Empty" if board.in_play(name) else "Out of play", body.centre, _NOTE)
    body = Box.around(body.centre, body.width, len(ranks) * _RANK_HEIGHT)
    for rank in ranks:
        row, body = body.cut_top(_RANK_HEIGHT)
        figures.line_up(canvas, rank, row.inset(_MARGIN, _FIGURE_MARGIN))
