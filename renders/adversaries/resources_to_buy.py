"""The Resources that a player has yet to buy, in rows under their hand."""

from collections import Counter
from math import ceil

from games.adversaries.cards import Resource
from games.adversaries.view import AdversariesView
from games.engine.wording import series
from renders.adversaries import appearance, coins, decorations, player_bar
from renders.adversaries.card import CARD
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import MUTED, PANEL, RULE
from renders.kit.spread import GAP

_LABEL = Style(Face.BOLD, 21, MUTED)
_LABEL_HEIGHT = 40
_OFFER = Box(0, 0, CARD.width, 80)
_ROW_GAP = 12
_PITCH = Point(_OFFER.width + GAP, _OFFER.height + _ROW_GAP)
_CHIP_AT = Point(40, 40)
_NAME = Style(Face.HEAVY, 26)
_NAME_AT = Point(78, 26)
_OUTPUT = Style(Face.BODY, 21, MUTED)
_OUTPUT_AT = Point(78, 56)
_LAST_COIN = Box.around(Point(334, 40), 46)
_PRICE_GAP = 6


def height_of(view: AdversariesView, width: float) -> float:
    rows = ceil(len(set(view.reserve)) / (width // _PITCH.x))
    return _LABEL_HEIGHT + rows * _PITCH.y + _ROW_GAP if rows else 0


def draw(canvas: Canvas, space: Box, view: AdversariesView) -> None:
    label, rest = space.inset(GAP, 0).cut_top(_LABEL_HEIGHT)
    canvas.write("RESOURCES TO BUY", label.mid_left, _LABEL, Align.LEFT)
    for index, (name, copies) in enumerate(Counter(view.reserve).items()):
        row, column = divmod(index, space.width // _PITCH.x)
        corner = rest.corner.moved(column * _PITCH.x, row * _PITCH.y)
        _draw_offer(canvas, corner, view.cards.get(name, Resource), copies)


def _draw_offer(canvas: Canvas, corner: Point, resource: Resource, copies: int) -> None:
    decorations.slab(canvas, _OFFER.moved(*corner), PANEL, RULE)
    chip = player_bar.chip(appearance.icon_of(resource), coins.colour_of(resource))
    canvas.stamp(chip, _CHIP_AT.moved(*corner))
    others = len(coins.terms_of(resource.cost)) - 1
    first = _LAST_COIN.moved(*corner).moved(-others * _LAST_COIN.width)
    coins.price(canvas, resource.cost, first, Point(first.width, 0))
    kinds = series((currency.label for currency in resource.currencies), "or")
    for words, at, style in (
        (resource.name + (f" ×{copies}" if copies > 1 else ""), _NAME_AT, _NAME),
        (f"+{resource.output} {kinds}", _OUTPUT_AT, _OUTPUT),
    ):
        start = at.moved(*corner)
        canvas.write(words, start, style, Align.LEFT, first.left - _PRICE_GAP - start.x)
