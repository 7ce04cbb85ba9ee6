"""A panel for each kingdom, with all that everyone knows of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from games.conan.components import Category
from games.conan.model.board import Board
from games.conan.model.records import Realm
from games.conan.view import ConanView
from games.engine import Seat
from renders.conan.appearance import (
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
from renders.conan.expansions import overlays
from renders.conan.expansions.overlay import Named
from renders.conan.map import occupants
from renders.conan.pieces import figures, tokens
from renders.conan.pieces.figures import Amount, Figure, Glyph
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Pen
from renders.kit.sprites import Sprite, kept

_GUTTER = 6
_PADDING = 12
_RADIUS = 14
_RIM, _LIT_RIM = Pen(RULE, 2), Pen(IVORY, 4)
_BANNER = 92
_ROW = 47
_ROWS = 4
"""Besides any that expansions add."""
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
_ASSET_ICON = 34
_CAPTION = Style(Face.BOLD, 17, MUTED)
_ASSET = Style(Face.BOLD, 20, IVORY)


def height_for(view: ConanView) -> int:
    return _BANNER + _depth(view) * _ROW + 2 * (_GUTTER + _FOOT)


def _depth(view: ConanView) -> int:
    """How many rows lie one under another."""
    return ceil((_ROWS + len(_expansion_rows(view.board, view.order[0]))) / _abreast(view))


def _expansion_rows(board: Board, seat: Seat) -> list[list[Figure]]:
    return [row for overlay in overlays(board) if (row := list(overlay.panel_row(seat)))]


def _abreast(view: ConanView) -> int:
    return _DUEL if len(view.order) == _DUEL else 1


def draw(canvas: Canvas, row: Box, view: ConanView, names: Sequence[str]) -> None:
    """In the order of play."""
    for seat, cell in zip(view.order, row.columns(len(view.order)), strict=True):
        _draw_realm(canvas, cell.inset(_GUTTER), view, seat, names[seat])


def _draw_realm(canvas: Canvas, box: Box, view: ConanView, seat: Seat, ruler: str) -> None:
    realm, status = view.board.realms[seat], _status(view, seat)
    banner, body = box.cut_top(_BANNER)
    own = livery_of(view.board, seat)
    livery = replace(NEUTRAL, emblem=own.emblem) if realm.fallen else own
    rim = _LIT_RIM if status and not realm.fallen else _RIM
    canvas.stamp(_blank(livery, rim, round(box.width), round(box.height)), box.corner)
    _fill_in_banner(canvas, banner, realm, livery, ruler, status)
    first, depth = body.inset(0, _FOOT).cut_top(_ROW)[0], _depth(view)
    rows = (
        column.inset(_PADDING, 0).moved(down=_ROW * row)
        for column in first.columns(_abreast(view))
        for row in range(depth)
    )
    base_rows = (_resources(view, seat), _adventure_tokens(view, seat))
    for signs in (*base_rows, *_expansion_rows(view.board, seat)):
        _line_up(canvas, next(rows), signs)
    _draw_bids_and_table(canvas, next(rows), view.board, seat)
    _draw_assets(canvas, next(rows), list(_assets(view.board, seat)))


def _status(view: ConanView, seat: Seat) -> str:
    if view.board.realms[seat].fallen:
        return "OUT"
    if view.result:
        return "WINNER" if seat in view.result.winners else ""
    return "TO PLAY" if seat in view.waiting else ""


@kept
def _blank(livery: Livery, rim: Pen, width: int, height: int) -> Sprite:
    """A panel with nothing written on it."""
    box = Box(0, 0, width, height)
    canvas, shape = Canvas(box.inset(-rim.width), NIGHT), shapes.rounded(box, _RADIUS)
    banner, _body = box.cut_top(_BANNER)
    inside, points = banner.inset(_PADDING), _points_box(banner)
    canvas.fill(shape, PANEL)
    canvas.fill(shapes.tab(banner, _RADIUS), livery.fill)
    canvas.icon(livery.emblem, inside.cut_left(inside.height)[0], livery.ink)
    canvas.fill(shapes.rounded(points, _GAP), NIGHT, Pen(GOLD, _RIM.width))
    canvas.write("EMPIRE", points.at(0.5, _POINTS_CAPTION_LINE), _POINTS_CAPTION)
    canvas.outline(shape, rim)
    return canvas.sprite


def _points_box(banner: Box) -> Box:
    inside = banner.inset(_PADDING)
    return Align.RIGHT.place(inside.mid_right, _POINTS_WIDTH, inside.height + _GAP)


def _fill_in_banner(
    canvas: Canvas, banner: Box, realm: Realm, livery: Livery, ruler: str, status: str
) -> None:
    inside, points = banner.inset(_PADDING), _points_box(banner)
    canvas.write(str(realm.points), points.at(0.5, _POINTS_LINE), _POINTS, room=points.width)
    left, right = inside.left + inside.height + _PADDING, points.left - _GAP
    words = Box.between(left, inside.top, right, inside.bottom)
    home, line = _HOME.coloured(livery.ink), words.at(0, _RULER_LINE)
    canvas.write(realm.home, words.at(0, _HOME_LINE), home, Align.LEFT, words.width)
    if status:
        end = words.at(1, _RULER_LINE)
        right = badges.tag(canvas, status, end, _STATUS, IVORY, Align.RIGHT).left - _GAP
    canvas.write(ruler, line, _RULER.coloured(livery.ink), Align.LEFT, right - left)


def _line_up(canvas: Canvas, row: Box, signs: Sequence[Figure]) -> None:
    figures.line_up(canvas, signs, row.inset(0, (_ROW - _ICON) / 2), Align.LEFT)


def _resources(view: ConanView, seat: Seat) -> list[Figure]:
    realm = view.board.realms[seat]
    return [
        Amount(Glyph(Symbol.COINS, GOLD), realm.gold),
        Amount(Glyph(Symbol.SORCERY, VIOLET), realm.sorcery),
        Amount(Glyph(Symbol.CROM, IVORY), realm.crom),
        Amount(Glyph(Symbol.CARDS, IVORY), view.backs[seat].cards),
    ]


def _adventure_tokens(view: ConanView, seat: Seat) -> list[Figure]:
    """The adventure tokens that a kingdom was seen to take, and how many it has face down."""
    seen = view.board.realms[seat].tokens
    totals = (
        Amount(tokens.AdventureTokens(kind), view.board.total(seen, kind)) for kind in Category
    )
    return [*totals, Amount(tokens.AdventureTokens(None), view.backs[seat].tokens)]


def _draw_bids_and_table(canvas: Canvas, row: Box, board: Board, seat: Seat) -> None:
    realm, bidding = board.realms[seat], board.box.bidding
    at = canvas.write("BIDS", row.mid_left, _CAPTION, Align.LEFT).mid_right.moved(_GAP)
    for value in bidding.tokens:
        token = tokens.Bid(value, is_held=value in realm.bid_tokens)
        at = token.put(canvas, at, _SMALL_ICON).mid_right.moved(_RIM.width)
    table = [(name, GOLD) for name in realm.ready] + [(name, STONE) for name in realm.exhausted]
    pitch = min(_ICON, (row.right - at.x - _GAP) // max(len(table), 1))
    for index, (name, colour) in enumerate(reversed(table)):
        card = Align.RIGHT.place(row.mid_right.moved(-pitch * index), pitch, pitch)
        canvas.icon(shipped_or(board.box.cards[name].icon), card.inset(_RIM.width), colour)


def _assets(board: Board, seat: Seat) -> Iterator[Named]:
    if board.conan_player == seat:
        yield Named(replace(occupants.conan(board), tag=None), "Conan")
    for overlay in overlays(board):
        yield from overlay.assets(seat)
    for artifact in board.artifacts_of(seat):
        yield Named(Glyph(shipped_or(artifact.icon), GOLD), artifact.name)


def _draw_assets(canvas: Canvas, row: Box, assets: Sequence[Named]) -> None:
    """Each is named if there is room for all the names."""
    signs = [asset.figure.compact for asset in assets]
    words = sum(_ASSET.width_of(asset.name) + 2 * _GAP for asset in assets)
    if sum(sign.breadth for sign in signs) * _ASSET_ICON + words > row.width + _GAP:
        _line_up(canvas, row, signs)
        return
    at = row.mid_left
    for sign, asset in zip(signs, assets, strict=True):
        at = sign.put(canvas, at, _ASSET_ICON).mid_right.moved(_GAP)
        at = canvas.write(asset.name, at, _ASSET, Align.LEFT).mid_right.moved(_GAP)
