"""Each kingdom's empire points, gold and sorcery, in a strip that can be read on a phone."""

from games.conan.view import ConanView
from renders.conan.appearance import GOLD, NEUTRAL, PANEL, VIOLET, Symbol, livery_of
from renders.conan.pieces import figures
from renders.conan.pieces.figures import Amount, Glyph
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.sprites import Sprite, kept

HEIGHT = 112

_GUTTER, _PADDING, _RADIUS = 3, 8, 10
_BANNER = 56
_POINTS = Style(Face.HEAVY, 36)


def draw(canvas: Canvas, row: Box, view: ConanView) -> None:
    """In the order of play."""
    for seat, cell in zip(view.order, row.columns(len(view.order)), strict=True):
        realm, livery = view.board.realms[seat], livery_of(view.board, seat)
        box, colours = cell.inset(_GUTTER), NEUTRAL if realm.fallen else livery
        canvas.stamp(_blank(colours, livery.emblem, round(box.width), box.height), box.corner)
        banner, body = box.inset(_PADDING, 0).cut_top(_BANNER)
        points = _POINTS.coloured(colours.ink)
        canvas.write(f"{realm.points} pts", banner.mid_right, points, Align.RIGHT)
        purse = [
            Amount(Glyph(Symbol.COINS, GOLD), realm.gold),
            Amount(Glyph(Symbol.SORCERY, VIOLET), realm.sorcery),
        ]
        figures.line_up(canvas, purse, body.inset(0, _PADDING))


@kept
def _blank(colours: Livery, emblem: str, width: int, height: float) -> Sprite:
    canvas = Canvas(Box(0, 0, width, height))
    banner, _body = canvas.box.cut_top(_BANNER)
    canvas.fill(shapes.rounded(canvas.box, _RADIUS), PANEL)
    canvas.fill(shapes.tab(banner, _RADIUS), colours.fill)
    inside = banner.inset(_PADDING)
    canvas.icon(emblem, inside.cut_left(inside.height)[0], colours.ink)
    return canvas.sprite
