"""A card for the table. With no legend beside it, it names its numbers and its colour."""

from games.conquest.cards import Advisor, AnyCard, BlackOp, Military, Population, Stats
from games.conquest.model.modifiers import FORT_RESISTANCE
from renders.conquest import appearance, card_art, symbols
from renders.conquest.card import KEY_WORDS
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, INK, READY, Colour, Pen
from renders.print.card_frame import GREY, PADDING, WHITE, Stock, TextBox, framed, write_whole

_PLAIN_BORDER, _BLACK_BORDER = Colour.of("#A99F8A"), Colour.of("#4A4E5A")
_TITLE, _TITLE_HEIGHT = Style(Face.DISPLAY, 30), 60
_PRICE, _PRICE_RIM, _BALLOT_CORNER = 50, Pen(INK, 2), 8
_FREE, _VOTES, _VOTES_LEVELS = Style(Face.HEAVY, 15, INK), Style(Face.HEAVY, 29, INK), (-7, 15)
_TYPE, _TYPE_HEIGHT = Style(Face.BOLD, 16), 28
_ICON_SHARE = 0.74
_NUMBERS_HEIGHT, _CAPTION_HEIGHT = 70, 20
_BADGE, _SIGN, _SIGN_GAP = 46, 26, 4
_NUMBER, _CAPTION = Style(Face.HEAVY, 32), Style(Face.HEAVY, 12)


def draw(canvas: Canvas, card: AnyCard, stock: Stock) -> None:
    plain = _BLACK_BORDER if isinstance(card, BlackOp) else _PLAIN_BORDER
    with framed(canvas, appearance.border_of(card) or plain, stock) as (paper, window):
        head, rest = window.cut_top(_TITLE_HEIGHT)
        if isinstance(card, Military | Population) and card.unit:
            footer, rest = rest.cut_bottom(_NUMBERS_HEIGHT)
            paper.block(footer, stock.footer)
            _draw_numbers(paper, footer, card.unit.printed, stock)
        shared = rest.cut_top(_TYPE_HEIGHT)[1]
        text = TextBox.within(shared, card.text, KEY_WORDS, card.flavour, stock.ink)
        text_box, rest = rest.cut_bottom(text.height)
        band, picture = rest.cut_bottom(_TYPE_HEIGHT)
        text.draw(paper, text_box, _PLAIN_BORDER)
        if text.height < shared.height:
            _draw_picture(paper, picture, card, stock)
        stock.fill_band(paper, band)
        write_whole(
            paper, card.full_type_line.upper(), band.inset(PADDING), _TYPE.coloured(stock.on_band)
        )
        _draw_head(paper, head, card, stock)


def _draw_picture(canvas: Canvas, frame: Box, card: AnyCard, stock: Stock) -> None:
    if stock.saves_ink:
        canvas.icon(appearance.icon_of(card), frame.scaled(_ICON_SHARE), GREY)
    else:
        card_art.draw(canvas, frame, card)


def _draw_head(canvas: Canvas, head: Box, card: AnyCard, stock: Stock) -> None:
    is_dark = isinstance(card, BlackOp) and not stock.saves_ink
    canvas.block(head, stock.band if is_dark else stock.paper)
    canvas.block(head.cut_bottom(1)[0], stock.ink)
    corner, rest = head.cut_left(head.height)
    style = _TITLE.coloured(stock.on_band if is_dark else stock.ink)
    write_whole(canvas, card.name, rest.cut_left(rest.width - PADDING)[0], style)
    price = Box.around(corner.centre, _PRICE)
    if isinstance(card, Advisor):
        canvas.fill(shapes.rounded(price, _BALLOT_CORNER), WHITE, _PRICE_RIM)
        above, below = (price.centre.moved(down=level) for level in _VOTES_LEVELS)
        canvas.write(str(card.votes), above, _VOTES)
        canvas.write("VOTES", below, _CAPTION.coloured(INK))
    elif isinstance(card, Population):
        canvas.fill(shapes.circle(price), WHITE if stock.saves_ink else READY, _PRICE_RIM)
        canvas.write("FREE", price.centre, _FREE)
    else:
        canvas.fill(shapes.circle(price), WHITE if stock.saves_ink else BRASS, _PRICE_RIM)
        cost = card.unit.cost if isinstance(card, Military) else card.cost
        badges.numeral(canvas, str(cost), price, INK)


def _draw_numbers(canvas: Canvas, footer: Box, stats: Stats, stock: Stock) -> None:
    if stock.saves_ink:
        canvas.block(footer.cut_top(1)[0], stock.ink)
    # A turret is printed with no resistance, since it uses its fort's.
    numbers = (
        ("FIREPOWER", stats.firepower),
        ("RANGE", stats.range),
        ("MOVE", stats.move),
        ("RESISTANCE", stats.resistance or FORT_RESISTANCE),
    )
    for (caption, number), column in zip(numbers, footer.inset(2, 0).columns(4), strict=True):
        if number:
            foot, above = column.cut_bottom(_CAPTION_HEIGHT)
            canvas.write(caption, foot.at(0.5, 0.42), _CAPTION.coloured(stock.ink))
            badge = Box.around(above.at(0.5, 0.55), _BADGE)
            _draw_number(canvas, badge, caption, str(number), stock)


def _draw_number(canvas: Canvas, badge: Box, caption: str, number: str, stock: Stock) -> None:
    if caption in ("RANGE", "MOVE"):
        sign = symbols.sight if caption == "RANGE" else symbols.chevrons
        sign(canvas, Align.RIGHT.place(badge.centre, _SIGN, _SIGN), stock.ink)
        canvas.write(number, badge.centre.moved(_SIGN_GAP), _NUMBER.coloured(stock.ink), Align.LEFT)
    elif stock.saves_ink:
        shape = shapes.burst if caption == "FIREPOWER" else shapes.shield
        canvas.outline(shape(badge.inset(2)), _PRICE_RIM)
        badges.numeral(canvas, number, badge.scaled(0.86), stock.ink)
    else:
        (badges.burst if caption == "FIREPOWER" else badges.shield)(canvas, badge, number)
