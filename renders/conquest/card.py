"""The face of a card."""

import re
from typing import NamedTuple

from PIL.Image import Image

from games.conquest.cards import Advisor, AnyCard, BlackOp, CardSet, Military, Population, Stats
from games.conquest.model.modifiers import FORT_RESISTANCE
from renders.conquest import appearance, card_art, symbols
from renders.kit import badges, lettering, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, INK, NIGHT, READY, SILVER, TEXT, Colour, Pen
from renders.kit.prose import NO_STRESS, Prose
from renders.kit.sprites import Sprite, kept

CARD = Box(0, 0, 368, 544)
CORNER = 24

_ALONE_MARGIN = 14
_ALONE_ZOOM = 2
_BORDER = 9
_KEYLINE = Pen(NIGHT, 2)
_DIMMING = 0.5

_TITLE_HEIGHT = 70
TITLE = Style(Face.DISPLAY, 34)
_TITLE_AT = Point(100, 45)
TITLE_ROOM = 248
_PRICE = Box.around(Point(49, 47), 80)
_PRICE_RIM = Pen(NIGHT, 4)
_COIN_RING = Pen(BRASS.mixed(NIGHT, 0.25), 2)
_COIN_RING_SHARE = 0.84
_FREE = Style(Face.HEAVY, 25, INK)
_BALLOT_CORNER = 14
_BALLOT_SHARE = 0.94
_VOTES = Style(Face.HEAVY, 46, INK)
_VOTES_AT = Point(49, 37)
_VOTES_LABEL = Style(Face.HEAVY, 18, INK)
_VOTES_LABEL_AT = Point(49, 69)

_TYPE_HEIGHT = 38
_TYPE = Style(Face.BOLD, 21)
_PERSON = Style(Face.DISPLAY, 26)
_PERSON_LIFT = 14
_RULES = Style(Face.BODY, 27)
_RULES_ROOM = Box(0, 0, 328, 210)
_RULES_ROOM_ON_A_UNIT = Box(0, 0, 328, 150)
_RULES_PADDING = 22
_RULES_HEIGHTS = (92, 132, 172, 202, 232)
"""The text box takes the first that is enough, so that neighbouring cards tend to line up."""
KEY_WORDS = re.compile(
    r"^[\w +-]+:|[+-]\d+( [a-z]+)?|(?<=gain )\w+|(?<=Gains )\w+|Counter-strike|Front|Pay \d+"
)

_FLAVOUR = Style(Face.BODY, 20)
_FLAVOUR_ROOM = Box(0, 0, 332, 50)
_FLAVOUR_PADDING, _FLAVOUR_SHADE = 12, 0.1
_LEAST_PICTURE = 110

_NUMBERS_HEIGHT = 84
_FIREPOWER = Box.around(Point(56, 493), 72)
_RESISTANCE = Box.around(Point(314, 493), 70)
_RANGE = Box.around(Point(126, 493), 32)
_MOVE = Box.around(Point(214, 493), 32)
_NUMBER = Style(Face.HEAVY, 44)
_NUMBER_GAP, _NUMBER_ROOM = 8, 42


class _Stock(NamedTuple):
    """What a card is printed on."""

    paper: Colour
    footer: Colour
    ink: Colour
    border: Colour


_CREAM = _Stock(Colour.of("#F0E8D4"), Colour.of("#D5C9A8"), INK, Colour.of("#A99F8A"))
_BLACK = _Stock(Colour.of("#23252E"), Colour.of("#23252E"), TEXT, Colour.of("#6A6F7C"))
_SHADOWED = _Stock(Colour.of("#2B3440"), Colour.of("#222A35"), SILVER, Colour.of("#6A6F7C"))


class CardDisplay(NamedTuple):
    """A card with the numbers to show on it, which in a hand may not be the printed ones."""

    name: str
    cost: int
    stats: Stats | None
    dimmed: bool = False


def draw(card: AnyCard) -> Image:
    """A card on its own, with its flavour, and twice the size that it is in a hand."""
    canvas = Canvas(CARD.inset(-_ALONE_MARGIN), NIGHT, _ALONE_ZOOM)
    match card:
        case Military():
            printed = CardDisplay(card.name, card.unit.cost, card.unit.printed)
        case Population():
            printed = CardDisplay(card.name, 0, card.unit.printed if card.unit else None)
        case _:
            printed = CardDisplay(card.name, card.cost if isinstance(card, BlackOp) else 0, None)
    _draw_face(canvas, card, printed, card.flavour)
    return canvas.image


@kept
def face(cards: CardSet, display: CardDisplay) -> Sprite:
    canvas = Canvas(CARD, NIGHT)
    _draw_face(canvas, cards[display.name], display)
    return canvas.sprite


def _draw_face(canvas: Canvas, card: AnyCard, display: CardDisplay, flavour: str = "") -> None:
    stock = _SHADOWED if display.dimmed else _BLACK if isinstance(card, BlackOp) else _CREAM
    border = appearance.border_of(card) or stock.border
    inner = CARD.inset(_BORDER)
    window = shapes.rounded(inner, CORNER - _BORDER)
    canvas.fill(shapes.rounded(CARD, CORNER), border.mixed(NIGHT, _DIMMING * display.dimmed))
    with canvas.inside(window) as front:
        front.block(inner, stock.paper)
        rest = inner.cut_top(_TITLE_HEIGHT)[1]
        if display.stats:
            footer, rest = rest.cut_bottom(_NUMBERS_HEIGHT)
            front.block(footer, stock.footer)
            _draw_numbers(front, display.stats, stock.ink)
        rules = _rules_of(card, stock.ink, is_unit=bool(display.stats))
        rest = _draw_text(front, rest, rules, flavour, stock)
        type_line, picture = rest.cut_bottom(_TYPE_HEIGHT)
        card_art.draw(front, picture, card)
        if display.dimmed:
            front.veil(shapes.rectangle(picture), NIGHT, _DIMMING)
        front.block(picture.cut_top(_KEYLINE.width)[0], NIGHT)
        front.block(type_line, INK)
        _draw_type(front, type_line, card)
    canvas.outline(window, _KEYLINE)
    canvas.write(card.name, _TITLE_AT, TITLE.coloured(stock.ink), Align.LEFT, TITLE_ROOM)
    draw_price(canvas, card, display.cost)


def _draw_type(canvas: Canvas, band: Box, card: AnyCard) -> None:
    """An Advisor's own name would not fit the band, and goes on a plate above it."""
    words = card.type_line
    if isinstance(card, Advisor) and card.person:
        words = words.removesuffix(f" · {card.person}")
        person, style = lettering.fitted(card.person, _PERSON, _RULES_ROOM.width)
        badges.tag(canvas, person, band.at(0.5, 0).moved(down=-_PERSON_LIFT), style, INK)
    canvas.write(words.upper(), band.centre, _TYPE, room=_RULES_ROOM.width)


def _rules_of(card: AnyCard, ink: Colour, is_unit: bool) -> Prose:
    room = _RULES_ROOM_ON_A_UNIT if is_unit else _RULES_ROOM
    return Prose.set(card.text, KEY_WORDS, _RULES.coloured(ink), room)


def _draw_text(canvas: Canvas, space: Box, rules: Prose, flavour: str, stock: _Stock) -> Box:
    """Write at the bottom of a space, and return the rest. Flavour gives way to the picture."""
    enough = (height for height in _RULES_HEIGHTS if height >= rules.height + _RULES_PADDING)
    rules_height = next(enough, _RULES_HEIGHTS[-1]) if rules.paragraphs else 0
    if flavour:
        line = Prose.set([f"“{flavour}”"], NO_STRESS, _FLAVOUR.coloured(stock.ink), _FLAVOUR_ROOM)
        height, tight = line.height + _FLAVOUR_PADDING, rules.height + _FLAVOUR_PADDING
        if space.height - _TYPE_HEIGHT - tight - height >= _LEAST_PICTURE:
            foot, space = space.cut_bottom(height)
            canvas.block(foot, stock.paper.mixed(stock.ink, _FLAVOUR_SHADE))
            line.draw(canvas, foot.centre)
            rules_height = min(rules_height, round(tight))
    text_box, rest = space.cut_bottom(rules_height)
    rules.draw(canvas, text_box.centre)
    return rest


def _draw_numbers(canvas: Canvas, stats: Stats, ink: Colour) -> None:
    if stats.firepower:
        badges.burst(canvas, _FIREPOWER, str(stats.firepower))
    # A turret is printed with none, since it uses its fort's.
    badges.shield(canvas, _RESISTANCE, str(stats.resistance or FORT_RESISTANCE))
    if not (stats.range or stats.move):
        return
    for sign, box, number in (
        (symbols.sight, _RANGE, stats.range),
        (symbols.chevrons, _MOVE, stats.move),
    ):
        sign(canvas, box, ink)
        at = box.mid_right.moved(_NUMBER_GAP)
        canvas.write(str(number), at, _NUMBER.coloured(ink), Align.LEFT, _NUMBER_ROOM)


def draw_price(canvas: Canvas, card: AnyCard, cost: int) -> None:
    if isinstance(card, Advisor):
        canvas.fill(shapes.rounded(_PRICE.scaled(_BALLOT_SHARE), _BALLOT_CORNER), TEXT, _PRICE_RIM)
        canvas.write(str(card.votes), _VOTES_AT, _VOTES)
        canvas.write("VOTES", _VOTES_LABEL_AT, _VOTES_LABEL)
    elif cost:
        canvas.fill(shapes.circle(_PRICE), BRASS, _PRICE_RIM)
        canvas.outline(shapes.circle(_PRICE.scaled(_COIN_RING_SHARE)), _COIN_RING)
        badges.numeral(canvas, str(cost), _PRICE.scaled(_BALLOT_SHARE), INK)
    else:
        canvas.fill(shapes.circle(_PRICE), READY, _PRICE_RIM)
        canvas.write("FREE", _PRICE.centre, _FREE)
