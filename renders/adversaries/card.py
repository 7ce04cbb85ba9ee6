"""The face of a card."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PIL.Image import Image

from games.adversaries.cards import (
    Adversary,
    AnyCard,
    CardSet,
    Cost,
    Currency,
    Keystone,
    MinionCard,
    Slot,
    Trait,
)
from renders.adversaries import appearance, card_edges, coins, decorations
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style, fitted
from renders.kit.palette import BRASS, INK, NIGHT, SILVER, Colour, Pen
from renders.kit.prose import NO_STRESS, Prose
from renders.kit.sprites import Sprite, kept

CARD = Box(0, 0, 368, 604)
TITLE = Style(Face.DISPLAY, 34)

_CORNER = 24
_RIM = 4
_ALONE_MARGIN = 14
_ALONE_ZOOM = 2
_MARGIN_DEPTH = 0.8
_WINDOW = CARD.inset(13)
_MINION_WINDOW = CARD.inset(61, 66)
_WINDOW_CORNER = 12
_WINDOW_RIM = 2
_PADDING = 9
_DIMMING = 0.5

_TITLE_HEIGHT = 52
_SKY_DEPTH = 0.74
_SUN_SHARE = (0.78, 0.92)
"""Of the picture's width and of its height, whichever is less."""
_SUN_LIGHT = 0.16
_ICON_SHARE = 0.76

_FIGURES_HEIGHT = 64
_COIN = 48
_COIN_PITCH = 51
_BADGE = 58
_LABEL = Style(Face.HEAVY, 20)
_ASPECTS = Style(Face.BOLD, 17)
_TYPE_LEVELS = (-10, 13)

_RULES_SIZE = 27
_MINION_RULES_SIZE = 24
_RULES_HEIGHTS = (122, 150, 180, 212, 248)
"""The text box takes the first that is enough, so that neighbouring cards tend to line up."""
_RULES_PADDING = 18
_SMALL_PRINT = 20
_SMALLEST_WITH_REMINDERS = 19
_FLAVOUR = Style(Face.BODY, 19)
_FLAVOUR_HEIGHT = 72
_FLAVOUR_SHADE = 0.1
_LEAST_PICTURE = 80
KEY_WORDS = re.compile(
    "|".join(
        [
            r"^[\w ,'’]+:",
            r"[+-]\d+( strength)?",
            rf"\d+ ({'|'.join(each.label for each in Currency)}|damage)",
            *(trait.title() for trait in Trait),
        ]
    )
)
REMINDER = re.compile(r" \(.+?\)")


class _Stock(NamedTuple):
    paper: Colour
    ink: Colour


_CREAM = _Stock(Colour.of("#F0E8D4"), INK)
_SHADOWED = _Stock(Colour.of("#2B3440"), SILVER)


class CardDisplay(NamedTuple):
    """How a card stands in a hand, where its prices may not be the printed ones."""

    cost: Cost | None
    dimmed: bool = False
    fusion_discount: int = 0
    dimmed_parts: tuple[Slot, ...] = ()


def draw(card: AnyCard) -> Image:
    """A card on its own, as printed and twice the size that it is in a hand."""
    canvas = Canvas(CARD.inset(-_ALONE_MARGIN), NIGHT, _ALONE_ZOOM)
    if isinstance(card, Adversary | Keystone) or (isinstance(card, MinionCard) and card.token):
        _draw_face(canvas, card, CardDisplay(cost=None))
    else:
        _draw_face(canvas, card, CardDisplay(card.cost))
    return canvas.image


@kept
def face(cards: CardSet, name: str, display: CardDisplay) -> Sprite:
    canvas = Canvas(CARD, NIGHT)
    _draw_face(canvas, cards[name], display)
    return canvas.sprite


def window_of(card: AnyCard) -> Box:
    """All of a card but its margin, which on a minion is wide enough for its parts."""
    return _MINION_WINDOW if isinstance(card, MinionCard) and card.parts else _WINDOW


def room_on(card: AnyCard) -> float:
    """How wide its name and its text may be."""
    return window_of(card).width - 2 * _PADDING


def rank_of(card: Adversary) -> tuple[str, Style]:
    """Its type, in letters small enough to leave the card's sides clear."""
    return fitted(card.type_line.upper(), _ASPECTS, room_on(card) - 2 * _PADDING)


def rules_of(card: AnyCard, ink: Colour = INK) -> Prose:
    """A card's text. Rather than be small print it crowds the picture, then drops its reminders."""
    size = _RULES_SIZE if window_of(card) == _WINDOW else _MINION_RULES_SIZE

    def within(height: float, sentences: list[str]) -> Prose:
        room = Box(0, 0, room_on(card), height - _RULES_PADDING)
        return Prose.set(sentences, KEY_WORDS, Style(Face.BODY, size, ink), room)

    (usual, tallest), whole = _RULES_HEIGHTS[-2:], list(_sentences(card))
    if (rules := within(usual, whole)).size >= _SMALL_PRINT:
        return rules
    if (rules := within(tallest, whole)).size >= _SMALLEST_WITH_REMINDERS:
        return rules
    return within(tallest, [REMINDER.sub("", sentence) for sentence in whole])


def flavour_of(card: AnyCard, rules: Prose, ink: Colour = INK) -> Prose | None:
    """Its line of flavour, unless that would leave too little of its picture."""
    if not card.flavour:
        return None
    room = Box(0, 0, room_on(card), _FLAVOUR_HEIGHT)
    flavour = Prose.set([f"“{card.flavour}”"], NO_STRESS, _FLAVOUR.coloured(ink), room)
    taken = _TITLE_HEIGHT + _FIGURES_HEIGHT + rules.height + flavour.height + 2 * _RULES_PADDING
    return flavour if window_of(card).height - taken >= _LEAST_PICTURE else None


def _sentences(card: AnyCard) -> Iterator[str]:
    """A trait is explained the first time that a card names it."""
    explained: set[str] = set()
    for sentence in card.text:
        reminders = set(REMINDER.findall(sentence))
        yield REMINDER.sub("", sentence) if reminders <= explained else sentence
        explained |= reminders


def _draw_face(canvas: Canvas, card: AnyCard, display: CardDisplay) -> None:
    colour, window = coins.colour_of(card), window_of(card)
    edge, pane = CARD.inset(_RIM / 2), shapes.rounded(window, _WINDOW_CORNER)
    with canvas.inside(shapes.rounded(edge, _CORNER)) as margin:
        margin.block(CARD, colour.mixed(NIGHT, _MARGIN_DEPTH))
        if isinstance(card, MinionCard) and card.parts:
            discount, dimmed = display.fusion_discount, display.dimmed_parts
            card_edges.draw(margin, card, CARD.inset(_RIM), window, discount, dimmed)
    with canvas.inside(pane) as front:
        _draw_window(front, window, card, display)

    has_live_part = isinstance(card, MinionCard) and len(display.dimmed_parts) < len(card.parts)
    faded = colour.mixed(NIGHT, _DIMMING * display.dimmed)
    canvas.outline(pane, Pen(faded, _WINDOW_RIM))
    canvas.outline(shapes.rounded(edge, _CORNER), Pen(colour if has_live_part else faded, _RIM))


def _draw_window(canvas: Canvas, window: Box, card: AnyCard, display: CardDisplay) -> None:
    stock = _SHADOWED if display.dimmed else _CREAM
    rules = rules_of(card, stock.ink)
    enough = (height for height in _RULES_HEIGHTS if height >= rules.height + _RULES_PADDING)
    title, rest = window.cut_top(_TITLE_HEIGHT)
    height: float = next(enough, _RULES_HEIGHTS[-1]) if card.text else 0
    flavour = flavour_of(card, rules, stock.ink)
    if flavour and card.text:
        height = rules.height + _RULES_PADDING
    flavour_box, rest = rest.cut_bottom(flavour.height + _RULES_PADDING if flavour else 0)
    text_box, rest = rest.cut_bottom(height)
    figures, picture = rest.cut_bottom(_FIGURES_HEIGHT)

    canvas.block(window, stock.paper)
    draw_picture(canvas, picture, card)
    if display.dimmed:
        canvas.veil(shapes.rectangle(picture), NIGHT, _DIMMING)
    canvas.block(figures, INK)
    _draw_figures(canvas, figures.inset(_PADDING, 0), card, display.cost)
    canvas.write(card.name, title.centre, TITLE.coloured(stock.ink), room=room_on(card))
    rules.draw(canvas, text_box.centre)
    if flavour:
        canvas.block(flavour_box, stock.paper.mixed(stock.ink, _FLAVOUR_SHADE))
        flavour.draw(canvas, flavour_box.centre)


def draw_picture(canvas: Canvas, frame: Box, card: AnyCard) -> None:
    """A Keystone belongs to whoever takes it, so it stands in an arch of no currency's colour."""
    is_keystone = isinstance(card, Keystone)
    colour = BRASS if is_keystone else coins.colour_of(card)
    across, down = _SUN_SHARE
    sun = Box.around(frame.centre, min(frame.width * across, frame.height * down))
    halo = decorations.arch(sun) if is_keystone else shapes.circle(sun)
    with canvas.inside(shapes.rectangle(frame)) as sky:
        sky.block(frame, colour.mixed(NIGHT, _SKY_DEPTH))
        decorations.shine(sky, frame, frame.centre, colour)
        sky.fill(halo, colour.mixed(_CREAM.paper, _SUN_LIGHT))
        if card.aspects[1:] and not is_keystone:
            second = coins.COIN_STYLES[card.aspects[1].currency].colour
            sky.fill(decorations.half_disc(sun), second.mixed(_CREAM.paper, _SUN_LIGHT))
    canvas.icon(appearance.icon_of(card), sun.scaled(_ICON_SHARE), NIGHT)


def _draw_figures(canvas: Canvas, strip: Box, card: AnyCard, cost: Cost | None) -> None:
    coin = Align.LEFT.place(strip.mid_left, _COIN, _COIN)
    badge = Align.RIGHT.place(strip.mid_right, _BADGE, _BADGE)
    free = strip
    if cost:
        last = coins.price(canvas, cost, coin, Point(_COIN_PITCH, 0))
        free = strip.cut_left(last.right - strip.left + _PADDING)[1]
    match card:
        case MinionCard():
            badges.burst(canvas, badge, str(card.strength))
            if card.token:
                canvas.write("TOKEN", strip.mid_left, _LABEL, Align.LEFT)
        case Keystone():
            canvas.write(card.type_line.upper(), strip.mid_left, _LABEL, Align.LEFT)
            _draw_defence(canvas, badge, "GUARD", card.guard)
        case Adversary():
            coins.draw(canvas, coin, Currency.COLOURLESS, card.income)
            canvas.write("INCOME", coin.mid_right.moved(_PADDING), _LABEL, Align.LEFT)
            _draw_defence(canvas, badge, "LAIR", card.lair.strength)
            _draw_rank(canvas, strip, card)
        case _:
            _draw_type(canvas, free, card)


def _draw_defence(canvas: Canvas, badge: Box, label: str, strength: int) -> None:
    badges.shield(canvas, badge, str(strength))
    canvas.write(label, badge.mid_left.moved(-_PADDING), _LABEL, Align.RIGHT)


def _draw_rank(canvas: Canvas, figures: Box, card: Adversary) -> None:
    """Its figures fill their strip, so its type stands on the foot of its picture."""
    at = figures.at(0.5, 0).moved(down=-_LABEL.size)
    rim = Pen(coins.colour_of(card), _WINDOW_RIM)
    words, style = rank_of(card)
    badges.tag(canvas, words, at, style, INK, rim=rim)


def _draw_type(canvas: Canvas, strip: Box, card: AnyCard) -> None:
    noun, of, aspects = card.type_line.partition(" of ")
    lines = (
        (noun.upper(), _LABEL),
        (of.lstrip() + aspects, _ASPECTS.coloured(coins.colour_of(card))),
    )
    for (words, style), down in zip(lines, _TYPE_LEVELS, strict=True):
        canvas.write(words, strip.mid_right.moved(down=down), style, Align.RIGHT, strip.width)
