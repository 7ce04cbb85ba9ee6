"""A card for the table."""

from games.adversaries.cards import Adversary, AnyCard, Currency, Keystone, MinionCard
from renders.adversaries import appearance, coins
from renders.adversaries.card import KEY_WORDS, draw_picture
from renders.adversaries.print import edges
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, Pen
from renders.print.card_frame import GREY, PADDING, Stock, TextBox, framed, write_whole

_TITLE, _TITLE_HEIGHT = Style(Face.DISPLAY, 29), 44
_TYPE, _TYPE_HEIGHT = Style(Face.BOLD, 13), 22
_FIGURES_HEIGHT, _COIN, _COIN_PITCH, _BADGE = 52, 38, 41, 46
_LABEL = Style(Face.HEAVY, 15)
_ICON_SHARE = 0.76


def draw(canvas: Canvas, card: AnyCard, stock: Stock) -> None:
    if isinstance(card, MinionCard) and card.parts:
        window, text = edges.draw(canvas, card, stock)
        pane = shapes.rounded(window, PADDING)
        with canvas.inside(pane) as paper:
            paper.block(window, stock.paper)
            _draw_window(paper, window, card, text, stock)
        canvas.outline(pane, Pen(coins.colour_of(card), 2))
    else:
        colour = BRASS if isinstance(card, Keystone) else coins.colour_of(card)
        with framed(canvas, colour, stock) as (paper, window):
            _draw_window(paper, window, card, card.text, stock)


def _draw_window(
    canvas: Canvas, window: Box, card: AnyCard, sentences: tuple[str, ...], stock: Stock
) -> None:
    head, rest = window.cut_top(_TITLE_HEIGHT)
    write_whole(canvas, card.name, head.inset(PADDING), _TITLE.coloured(stock.ink))
    shared = rest.cut_top(_FIGURES_HEIGHT + _TYPE_HEIGHT)[1]
    text = TextBox.within(shared, sentences, KEY_WORDS, card.flavour, stock.ink)
    text_box, rest = rest.cut_bottom(text.height)
    text.draw(canvas, text_box, stock.ink.mixed(stock.paper, 0.6))
    type_line, rest = rest.cut_bottom(_TYPE_HEIGHT)
    canvas.block(type_line, stock.footer)
    write_whole(canvas, card.type_line.upper(), type_line.inset(PADDING), _TYPE.coloured(stock.ink))
    figures, picture = rest.cut_bottom(_FIGURES_HEIGHT)
    if text.height < shared.height:
        if stock.saves_ink:
            canvas.icon(appearance.icon_of(card), picture.scaled(_ICON_SHARE), GREY)
        else:
            draw_picture(canvas, picture, card)
    stock.fill_band(canvas, figures)
    _draw_figures(canvas, figures.inset(PADDING, 0), card, stock)


def _draw_figures(canvas: Canvas, strip: Box, card: AnyCard, stock: Stock) -> None:
    coin = Align.LEFT.place(strip.mid_left, _COIN, _COIN)
    badge = Align.RIGHT.place(strip.mid_right, _BADGE, _BADGE)
    label = _LABEL.coloured(stock.on_band)
    if isinstance(card, Adversary):
        coins.draw(canvas, coin, Currency.COLOURLESS, card.income)
        canvas.write("INCOME", coin.mid_right.moved(PADDING), label, Align.LEFT)
    elif not isinstance(card, Keystone) and not (isinstance(card, MinionCard) and card.token):
        # A price in many currencies takes smaller coins.
        room = strip.width - _BADGE * isinstance(card, MinionCard)
        share = min(room / (len(coins.terms_of(card.cost)) * _COIN_PITCH), 1)
        first = Align.LEFT.place(strip.mid_left, _COIN * share, _COIN * share)
        coins.price(canvas, card.cost, first, Point(_COIN_PITCH * share, 0))
        if not isinstance(card, MinionCard) and len(coins.terms_of(card.cost)) < 3:
            canvas.write(card.figures.upper(), strip.mid_right, label, Align.RIGHT)
    if isinstance(card, MinionCard):
        badges.burst(canvas, badge, str(card.strength))
    elif isinstance(card, Adversary | Keystone):
        is_lair = isinstance(card, Adversary)
        defence = card.lair.strength if isinstance(card, Adversary) else card.guard
        badges.shield(canvas, badge, str(defence))
        at = badge.mid_left.moved(-PADDING)
        canvas.write("LAIR" if is_lair else "GUARD", at, label, Align.RIGHT)
