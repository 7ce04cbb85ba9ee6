"""Cards that are cut up into Lairs and coins."""

from games.adversaries.cards import Adversary, Currency
from renders.adversaries import appearance, coins
from renders.kit import badges
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.print.card_frame import PADDING, Stock, counters, write_whole

_LAIRS, _COINS = (2, 4), (3, 4)
_AMOUNTS = (*[1] * 6, *[3] * 3, 5, 5, 10)
_NAME, _NAME_HEIGHT = Style(Face.DISPLAY, 20), 28
_EMBLEM, _COIN = 62, 70


def draw_lairs(canvas: Canvas, leader: Adversary, stock: Stock) -> None:
    for cell in counters(canvas, *_LAIRS, stock):
        above = _named(canvas, cell, leader.lair.name, stock)
        emblem, strength = (Box.around(half.centre, _EMBLEM) for half in above.columns(2))
        canvas.icon(appearance.icon_of(leader), emblem, stock.ink)
        badges.shield(canvas, strength, str(leader.lair.strength))


def draw_coins(canvas: Canvas, currency: Currency, stock: Stock) -> None:
    for cell, amount in zip(counters(canvas, *_COINS, stock), _AMOUNTS, strict=True):
        above = _named(canvas, cell, currency.title(), stock)
        coins.draw(canvas, Box.around(above.centre, _COIN), currency, amount)


def _named(canvas: Canvas, cell: Box, name: str, stock: Stock) -> Box:
    """Returns the room above the name."""
    foot, above = cell.inset(PADDING).cut_bottom(_NAME_HEIGHT)
    write_whole(canvas, name, foot, _NAME.coloured(stock.ink))
    return above
