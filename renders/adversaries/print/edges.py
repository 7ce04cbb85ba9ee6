"""A minion's four edges. Each says all that its part does, as it alone shows of a tucked card."""

from collections.abc import Sequence

from PIL.Image import Transpose

from games.adversaries.cards import MinionCard, Part, Slot
from games.adversaries.cards.minions import ARMS
from renders.adversaries import coins
from renders.adversaries.card import KEY_WORDS, REMINDER
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import NIGHT, Colour, Pen
from renders.kit.prose import Prose
from renders.kit.sprites import Sprite
from renders.print.card_frame import CORNER, INSIDE, WHITE, ZOOM, Stock

_WINDOW, _WIDE_WINDOW = INSIDE.inset(44, 58), INSIDE.inset(32, 32)
_MOST_IN_THE_WINDOW = 330
"""In characters. A card with more has thin edges, and all its text in a wide window."""
_TURNS = {Slot.LEFT: Transpose.ROTATE_90, Slot.RIGHT: Transpose.ROTATE_270}
_DEPTH, _RIM = 0.8, 2
_MARGIN, _GAP, _COIN = 8, 4, 26
_LABEL, _STRENGTH = Style(Face.HEAVY, 12), Style(Face.HEAVY, 26)
_TEXT_SIZE, _SMALLEST_TEXT = 16, 13


def draw(canvas: Canvas, card: MinionCard, stock: Stock) -> tuple[Box, tuple[str, ...]]:
    """Returns the window, and its text: the card's own, and whatever was too long for an edge."""
    grants = _draw_edges(canvas, card, _WINDOW, stock)
    text = (*(ability.text for ability in card.abilities), *grants)
    if len(" ".join(text)) <= _MOST_IN_THE_WINDOW:
        return _WINDOW, text
    _draw_edges(canvas, card, _WIDE_WINDOW, stock)
    return _WIDE_WINDOW, card.text


def _draw_edges(canvas: Canvas, card: MinionCard, window: Box, stock: Stock) -> list[str]:
    colour = coins.colour_of(card)
    ground = WHITE if stock.saves_ink else colour.mixed(NIGHT, _DEPTH)
    canvas.fill(shapes.rounded(INSIDE, CORNER), ground, Pen(colour, _RIM))
    places = {
        Slot.HEAD: Box.between(INSIDE.left, INSIDE.top, INSIDE.right, window.top),
        Slot.LEFT: Box.between(INSIDE.left, window.top, window.left, window.bottom),
        Slot.RIGHT: Box.between(window.right, window.top, INSIDE.right, window.bottom),
        Slot.LEGS: Box.between(INSIDE.left, window.bottom, INSIDE.right, INSIDE.bottom),
    }
    overflow: dict[tuple[str, ...], list[Slot]] = {}
    for slot, place in places.items():
        size = (place.height, place.width) if slot in ARMS else (place.width, place.height)
        strip = Canvas(Box(0, 0, *size), zoom=ZOOM)
        accent = stock.ink if stock.saves_ink else colour
        if rest := _draw_strip(strip, slot, card.parts.get(slot), accent, stock.on_band):
            overflow.setdefault(tuple(rest), []).append(slot)
        image = strip.image.transpose(_TURNS[slot]) if slot in ARMS else strip.image
        canvas.stamp(Sprite(image), place.corner)
    return [f"{_named(slots)}: {' '.join(rest)}" for rest, slots in overflow.items()]


def _named(slots: Sequence[Slot]) -> str:
    labels = "each arm" if tuple(slots) == ARMS else ", ".join(slot.label for slot in slots)
    return labels.capitalize()


def _draw_strip(
    canvas: Canvas, slot: Slot, part: Part | None, accent: Colour, ink: Colour
) -> list[str]:
    """Returns the sentences that it has no room for."""
    box, label = canvas.box.inset(_MARGIN, 2), _LABEL.coloured(accent)
    if part is None:
        canvas.write(f"NO {slot.label.upper()}", box.centre, label)
        return []
    name, strength = "ARM" if slot in ARMS else slot.upper(), f"{part.strength:+d}"
    price = len(coins.terms_of(part.cost)) * (_COIN + 1)
    width = label.width_of(name) + price + _STRENGTH.width_of(strength) + 2 * _GAP
    start = box.mid_left if part.abilities else box.centre.moved(-width / 2)
    end = canvas.write(name, start, label, Align.LEFT)
    first = Align.LEFT.place(end.mid_right.moved(_GAP), _COIN, _COIN)
    last = coins.price(canvas, part.cost, first, Point(_COIN + 1, 0))
    canvas.write(strength, last.mid_right.moved(_GAP), _STRENGTH.coloured(ink), Align.LEFT)
    if not part.abilities:
        return []
    room, style = box.cut_left(width + _MARGIN)[1], Style(Face.BODY, _TEXT_SIZE, ink)
    sentences = [ability.text for ability in part.abilities]
    for words in (" ".join(sentences), REMINDER.sub("", " ".join(sentences))):
        prose = Prose.set([words], KEY_WORDS, style, room)
        if prose.size >= _SMALLEST_TEXT:
            prose.draw(canvas, room.centre)
            return []
    canvas.write("See this card's text.", room.centre, style, room=room.width)
    return [REMINDER.sub("", sentence) for sentence in sentences]
