"""A panel for each kingdom, with all that everyone knows of it."""

from collections.abc import Sequence

from games.conan.board import Board
from games.conan.components import Category
from games.conan.view import ConanView
from games.engine import Seat
from renders.conan import figures, tokens
from renders.conan.look import (
    GOLD,
    INK,
    IVORY,
    MUTED,
    NEUTRAL,
    NIGHT,
    PANEL,
    RULE,
    STONE,
    VIOLET,
    Symbol,
    livery_of,
    shipped_or,
)
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Pen

_GUTTER = 6
_PADDING = 12
_RADIUS = 14
_RIM, _LIT_RIM = Pen(RULE, 2), Pen(IVORY, 4)
_BANNER = 92
_ROW = 47
_ROWS = 4
_DUEL = 2
"""So few panels are wide enough to set their rows side by side."""
_FOOT = 4
_GAP = 8

_HOME_LINE, _RULER_LINE = 0.24, 0.8
_HOME = Style(Face.DISPLAY, 33)
_RULER = Style(Face.BOLD, 24)
_STATUS = Style(Face.HEAVY, 16, INK)
_POINTS_WIDTH = 80
_POINTS_LINE, _POINTS_CAPTION_LINE = 0.38, 0.82
_POINTS = Style(Face.HEAVY, 44, IVORY)
_POINTS_CAPTION = Style(Face.BOLD, 15, GOLD)

_ICON = 36
_SMALL_ICON = 30
_WIDEST_CELL = 132
_AMOUNT = Style(Face.HEAVY, 32, IVORY)
_CAPTION = Style(Face.BOLD, 17, MUTED)
_HONOUR = Style(Face.BOLD, 20, IVORY)


def height_for(view: ConanView) -> int:
    return _BANNER + _ROWS // _abreast(view) * _ROW + 2 * (_GUTTER + _FOOT)


def _abreast(view: ConanView) -> int:
    return _DUEL if len(view.order) == _DUEL else 1


def draw(canvas: Canvas, row: Box, view: ConanView, names: Sequence[str]) -> None:
    """In the order of play."""
    for seat, cell in zip(view.order, row.columns(len(view.order)), strict=True):
        _draw_realm(canvas, cell.inset(_GUTTER), view, seat, names[seat])


def _draw_realm(canvas: Canvas, box: Box, view: ConanView, seat: Seat, ruler: str) -> None:
    shape, status = shapes.rounded(box, _RADIUS), _status(view, seat)
    banner, body = box.cut_top(_BANNER)
    canvas.fill(shape, PANEL)
    _draw_banner(canvas, banner, view.board, seat, ruler, status)
    is_lit = status and not view.board.realms[seat].fallen
    canvas.outline(shape, _LIT_RIM if is_lit else _RIM)
    first, across = body.inset(0, _FOOT).cut_top(_ROW)[0], _abreast(view)
    means, finds, bids, honours = (
        column.inset(_PADDING, 0).moved(down=_ROW * row)
        for column in first.columns(across)
        for row in range(_ROWS // across)
    )
    _draw_means(canvas, means, view, seat)
    _draw_finds(canvas, finds, view, seat)
    _draw_bids_and_table(canvas, bids, view.board, seat)
    _draw_honours(canvas, honours, view.board, seat)


def _status(view: ConanView, seat: Seat) -> str:
    if view.board.realms[seat].fallen:
        return "OUT"
    if view.result:
        return "WINNER" if seat in view.result.winners else ""
    return "TO PLAY" if seat in view.waiting else ""


def _draw_banner(
    canvas: Canvas, box: Box, board: Board, seat: Seat, ruler: str, status: str
) -> None:
    realm, own = board.realms[seat], livery_of(board, seat)
    livery = NEUTRAL if realm.fallen else own
    canvas.fill(shapes.tab(box, _RADIUS), livery.fill)
    inside = box.inset(_PADDING)
    canvas.icon(own.emblem, inside.cut_left(inside.height)[0], livery.ink)

    points = Align.RIGHT.place(inside.mid_right, _POINTS_WIDTH, inside.height + _GAP)
    canvas.fill(shapes.rounded(points, _GAP), NIGHT, Pen(GOLD, _RIM.width))
    canvas.write(str(realm.points), points.at(0.5, _POINTS_LINE), _POINTS, room=points.width)
    canvas.write("EMPIRE", points.at(0.5, _POINTS_CAPTION_LINE), _POINTS_CAPTION)

    left, right = inside.left + inside.height + _PADDING, points.left - _GAP
    words = Box.between(left, inside.top, right, inside.bottom)
    home, line = _HOME.coloured(livery.ink), words.at(0, _RULER_LINE)
    canvas.write(realm.home, words.at(0, _HOME_LINE), home, Align.LEFT, words.width)
    if status:
        end = words.at(1, _RULER_LINE)
        right = badges.tag(canvas, status, end, _STATUS, IVORY, Align.RIGHT).left - _GAP
    canvas.write(ruler, line, _RULER.coloured(livery.ink), Align.LEFT, right - left)


def _cells(row: Box, number: int) -> list[Box]:
    return row.cut_left(min(row.width, number * _WIDEST_CELL))[0].columns(number)


def _draw_amount(canvas: Canvas, cell: Box, amount: int) -> Box:
    """Write a number, and return the place before it for what it counts."""
    _icon, rest = cell.cut_left(_ICON + _GAP)
    style = _AMOUNT if amount else _AMOUNT.coloured(MUTED)
    canvas.write(str(amount), rest.mid_left, style, Align.LEFT, rest.width)
    return Align.LEFT.place(cell.mid_left, _ICON, _ICON)


def _draw_means(canvas: Canvas, row: Box, view: ConanView, seat: Seat) -> None:
    realm = view.board.realms[seat]
    means = (
        (Symbol.COINS, GOLD, realm.gold),
        (Symbol.SORCERY, VIOLET, realm.sorcery),
        (Symbol.CROM, IVORY, realm.crom),
        (Symbol.CARDS, IVORY, view.backs[seat].cards),
    )
    for (icon, colour, amount), cell in zip(means, _cells(row, len(means)), strict=True):
        canvas.icon(icon, _draw_amount(canvas, cell, amount), colour)


def _draw_finds(canvas: Canvas, row: Box, view: ConanView, seat: Seat) -> None:
    """The adventure tokens that a kingdom was seen to take, and how many it has face down."""
    *shown, hidden = _cells(row, len(Category) + 1)
    for category, cell in zip(Category, shown, strict=True):
        total = view.board.total(view.board.realms[seat].tokens, category)
        tokens.category(canvas, _draw_amount(canvas, cell, total), category)
    tokens.face_down(canvas, _draw_amount(canvas, hidden, view.backs[seat].tokens))


def _draw_bids_and_table(canvas: Canvas, row: Box, board: Board, seat: Seat) -> None:
    realm, bidding = board.realms[seat], board.box.bidding
    at = canvas.write("BIDS", row.mid_left, _CAPTION, Align.LEFT).mid_right.moved(_GAP)
    for value in bidding.tokens:
        colour = IVORY if value in realm.bid_tokens else RULE
        tokens.count(canvas, Align.LEFT.place(at, _SMALL_ICON, _SMALL_ICON), value, colour)
        at = at.moved(_SMALL_ICON + _RIM.width)
    table = [(name, GOLD) for name in realm.ready] + [(name, STONE) for name in realm.exhausted]
    pitch = min(_ICON, (row.right - at.x - _GAP) // max(len(table), 1))
    for index, (name, colour) in enumerate(reversed(table)):
        card = Align.RIGHT.place(row.mid_right.moved(-pitch * index), pitch, pitch)
        canvas.icon(shipped_or(board.box.cards[name].icon), card.inset(_RIM.width), colour)


def _draw_honours(canvas: Canvas, row: Box, board: Board, seat: Seat) -> None:
    """Conan and artifacts, each named if there is room for all the names."""
    honours = [(each.name, shipped_or(each.icon)) for each in board.artifacts_of(seat)]
    if board.conan_player == seat:
        honours.insert(0, ("Conan", Symbol.CONAN))
    pitch = _SMALL_ICON + 2 * _GAP
    named = sum(pitch + _HONOUR.width_of(name) for name, _icon in honours) <= row.width + _GAP
    at = row.mid_left
    for name, icon in honours:
        place = Align.LEFT.place(at, _SMALL_ICON, _SMALL_ICON)
        if icon is Symbol.CONAN:
            figures.conan().draw(canvas, place)
        else:
            canvas.icon(icon, place, GOLD)
        if named:
            place = canvas.write(name, place.mid_right.moved(_GAP), _HONOUR, Align.LEFT)
        at = place.mid_right.moved(_GAP)
