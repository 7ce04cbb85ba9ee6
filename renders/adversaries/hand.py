"""A player's hand, with what can be done with each card."""

from collections import Counter
from math import ceil

from PIL.Image import Image

from games.adversaries.cards import Purchase
from games.adversaries.view import AdversariesView
from games.adversaries.view.model import Held
from renders.adversaries import appearance, card, coins, resources_to_buy
from renders.adversaries.card import CARD, CardDisplay
from renders.adversaries.card_notes import notes_on, parts_of
from renders.artist import nothing_held
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BLOCKED, MUTED, NIGHT, PANEL, READY, TEXT
from renders.kit.prose import Prose
from renders.kit.spread import Spread, caption, count_copies

_CAPTION = Style(Face.BOLD, 29)
_CAPTION_DROP = 8
_CAPTION_MARGINS = 24
_COPIES_AT = Point(-4, 86)
"""From the top right of a card's window."""

_PURSE_HEIGHT = 72
_PURSE_END = 16
_COIN = 44
_COIN_PITCH = 52
_AMOUNT = Style(Face.HEAVY, 46)
_AMOUNT_GAP = 20
_MOST_SPELLED_OUT = 4
"""With more currencies than this, each amount goes on its coin."""

_FOOTNOTE = Style(Face.BODY, 24, MUTED)
_FOOTNOTE_HEIGHT = 50
_FOOTNOTE_AT = (0.5, 0.35)


def draw(view: AdversariesView, owner: str | None) -> Image:
    piles = Counter(view.hand)
    heights = (sum(note.height for note in _captions_of(view, held)) for held in piles)
    spread = Spread(CARD, len(piles), ceil(max(heights, default=0)) + _CAPTION_MARGINS)
    width, has_parts = spread.box.width, any(parts_of(view, held) for held in piles)
    offers = Box(0, spread.box.bottom, width, resources_to_buy.height_of(view, width))
    footnote = Box(0, offers.bottom, width, _FOOTNOTE_HEIGHT * has_parts)

    canvas = Canvas(Box(0, 0, width, footnote.bottom), NIGHT)
    _draw_masthead(canvas, view, owner)
    for index, (held, copies) in enumerate(piles.items()):
        _draw_pile(canvas, spread.place(index), view, held, copies)
    if not piles:
        spread.say_empty(canvas, nothing_held(view))
    if offers.height:
        resources_to_buy.draw(canvas, offers, view)
    if footnote.height:
        words = "On each edge: the cost to fuse that part, and the strength that its host gains."
        canvas.write(words, footnote.at(*_FOOTNOTE_AT), _FOOTNOTE)
    return canvas.image


def _draw_masthead(canvas: Canvas, view: AdversariesView, owner: str | None) -> None:
    heading = Masthead(canvas)
    if view.viewer is None:
        heading.title("Spectating")
        return
    _draw_purse(canvas, heading, view)
    heading.title(
        owner or "Your", "’s hand" if owner else " hand", appearance.livery_of(view, view.seat)
    )


def _draw_purse(canvas: Canvas, heading: Masthead, view: AdversariesView) -> None:
    purse = coins.purse_of(view, view.seat)
    is_terse = len(purse) > _MOST_SPELLED_OUT

    def width_of(amount: int) -> float:
        return _COIN_PITCH + (0 if is_terse else _AMOUNT.width_of(str(amount)) + _AMOUNT_GAP)

    space = heading.claim(sum(map(width_of, purse.values())) + _PURSE_END)
    canvas.fill(shapes.pill(Box.around(space.centre, space.width, _PURSE_HEIGHT)), PANEL)
    start = space.mid_left.moved(_PURSE_END)
    for currency, amount in purse.items():
        coin = coins.coin(currency, _COIN, amount if is_terse else None)
        canvas.stamp(coin, start.moved(_COIN / 2))
        if not is_terse:
            style = _AMOUNT.coloured(TEXT if amount else MUTED)
            canvas.write(str(amount), start.moved(_COIN_PITCH), style, Align.LEFT)
        start = start.moved(width_of(amount))


def _draw_pile(canvas: Canvas, place: Box, view: AdversariesView, held: Held, copies: int) -> None:
    parts, discounts = parts_of(view, held), view.players[view.seat].discounts
    display = CardDisplay(held.cost, fusion_discount=discounts[Purchase.FUSIONS])
    if not view.result:
        idle = tuple(slot for slot in parts if slot not in held.fusable)
        display = display._replace(dimmed=bool(held.obstacle), dimmed_parts=idle)
    canvas.stamp(card.face(view.cards, held.name, display), place.corner)
    window = card.window_of(view.cards[held.name]).moved(*place.corner)
    count_copies(canvas, copies, window.at(1, 0).moved(*_COPIES_AT))
    top = place.at(0.5, 1).moved(down=_CAPTION_DROP)
    for note in _captions_of(view, held):
        note.draw(canvas, top.moved(down=note.height / 2))
        top = top.moved(down=note.height)


def _captions_of(view: AdversariesView, held: Held) -> list[Prose]:
    return [
        caption(note.words, _CAPTION.coloured(READY if note.is_good else BLOCKED), CARD)
        for note in notes_on(view, held)
    ]
