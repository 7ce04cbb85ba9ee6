"""A player's hand, with what can be done with each card, and the Resources they have yet to buy."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from games.adversaries.cards import MinionCard, Purchase, Resource, Slot
from games.adversaries.cards.minions import slots_in_words
from games.adversaries.view import AdversariesView, Held
from games.engine.wording import series
from renders.adversaries import camp_bar, card, coins, ground, look
from renders.adversaries.card import CARD, Showing
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BLOCKED, MUTED, NIGHT, PANEL, READY, RULE, TEXT
from renders.kit.spread import GAP, Spread, count_copies

_CAPTION = Style(Face.BOLD, 29)
_CAPTION_LINE = 36
_CAPTION_MARGIN = 12
_MOST_TARGETS = 3
_COPIES_AT = Point(366, 36)

_PURSE_HEIGHT = 72
_PURSE_END = 20
_PURSE_COIN = 44
_PURSE_GAP = 8
_PURSE_SPACING = 20
_PURSE_AMOUNT = Style(Face.HEAVY, 46)
_MOST_SPELLED_OUT = 5
"""With more currencies than this, each amount goes on its coin."""

_RESERVE_LABEL = Style(Face.BOLD, 21, MUTED)
_RESERVE_LABEL_HEIGHT = 40
_OFFER = Box(0, 0, CARD.width, 80)
_OFFER_GAP = 12
_OFFER_CHIP = Point(40, 40)
_OFFER_NAME = Style(Face.HEAVY, 26)
_OFFER_NAME_AT = Point(78, 26)
_OFFER_OUTPUT = Style(Face.BODY, 21, MUTED)
_OFFER_OUTPUT_AT = Point(78, 56)
_OFFER_COIN = Box.around(Point(332, 40), 46)

_FOOTNOTE = Style(Face.BODY, 24, MUTED)
_FOOTNOTE_HEIGHT = 54


class Remark(NamedTuple):
    words: str
    is_good: bool


def remarks_on(view: AdversariesView, held: Held) -> list[Remark]:
    """Whether a card can be played and, if it has parts, which of them can be fused."""
    if view.result:
        return []
    playing = Remark(held.obstacle or _use_of(view, held), not held.obstacle)
    if not _parts_of(view, held):
        return [playing]
    if held.fusable:
        return [playing, Remark(f"Fuse {slots_in_words(held.fusable)}", True)]
    hosts = (view.cards.minion(each.card) for each in view.board.minions_of(view.seat))
    has_host = any(slot in host.parts for host in hosts for slot in _parts_of(view, held))
    return [playing, Remark("Cannot afford a part" if has_host else "Nothing to fuse onto", False)]


def nothing_held(view: AdversariesView) -> str:
    return "Spectators hold no cards." if view.viewer is None else "You hold no cards."


def _use_of(view: AdversariesView, held: Held) -> str:
    if view.active != view.viewer or view.joined:
        return "Affordable"
    if len(held.targets) > _MOST_TARGETS:
        return f"Play on one of {len(held.targets)} targets"
    return f"Play on {series(held.targets, 'or')}" if held.targets else "Ready to play"


def _parts_of(view: AdversariesView, held: Held) -> list[Slot]:
    printed = view.cards[held.name]
    return list(printed.parts) if isinstance(printed, MinionCard) else []


def draw(view: AdversariesView, owner: str | None) -> Image:
    piles, offers = Counter(view.hand), Counter(view.reserve)
    lines = max((len(remarks_on(view, held)) for held in piles), default=0)
    spread = Spread(CARD, len(piles), lines and lines * _CAPTION_LINE + 2 * _CAPTION_MARGIN)
    rows = ceil(len(offers) / _offers_abreast(spread.box))
    depth = rows and _RESERVE_LABEL_HEIGHT + rows * (_OFFER.height + _OFFER_GAP) + _OFFER_GAP
    reserve = Box(0, spread.box.bottom, spread.box.width, depth)
    has_parts = any(_parts_of(view, held) for held in piles)
    footnote = Box(0, reserve.bottom, reserve.width, _FOOTNOTE_HEIGHT * has_parts)

    canvas = Canvas(Box(0, 0, footnote.right, footnote.bottom), NIGHT)
    _draw_masthead(canvas, view, owner)
    for index, (held, copies) in enumerate(piles.items()):
        _draw_pile(canvas, spread.place(index), view, held, copies)
    if not piles:
        spread.say_empty(canvas, nothing_held(view))
    if offers:
        _draw_reserve(canvas, reserve, view, offers)
    if has_parts:
        words = "On each edge: the cost to fuse that part, and the strength that its host gains."
        canvas.write(words, footnote.centre.moved(down=-_OFFER_GAP / 2), _FOOTNOTE)
    return canvas.image


def _draw_masthead(canvas: Canvas, view: AdversariesView, owner: str | None) -> None:
    heading = Masthead(canvas)
    if view.viewer is None:
        heading.title("Spectating")
        return
    _draw_purse(canvas, heading, view)
    heading.title(owner or "Your", "’s hand" if owner else " hand", look.livery_of(view, view.seat))


def _draw_purse(canvas: Canvas, heading: Masthead, view: AdversariesView) -> None:
    purse = coins.purse_of(view, view.seat)
    is_terse = len(purse) > _MOST_SPELLED_OUT
    widths = [
        _PURSE_COIN
        + _PURSE_GAP
        + (0 if is_terse else _PURSE_AMOUNT.width_of(str(amount)) + _PURSE_SPACING)
        for amount in purse.values()
    ]
    space = heading.claim(sum(widths) + _PURSE_END)
    canvas.fill(shapes.pill(Box.around(space.centre, space.width, _PURSE_HEIGHT)), PANEL)
    at = space.mid_left.moved(_PURSE_END + _PURSE_COIN / 2 - _PURSE_GAP / 2)
    for (currency, amount), width in zip(purse.items(), widths, strict=True):
        canvas.stamp(coins.coin(currency, _PURSE_COIN, amount if is_terse else None), at)
        if not is_terse:
            style = _PURSE_AMOUNT.coloured(TEXT if amount else MUTED)
            canvas.write(str(amount), at.moved(_PURSE_COIN / 2 + _PURSE_GAP), style, Align.LEFT)
        at = at.moved(width)


def _draw_pile(canvas: Canvas, place: Box, view: AdversariesView, held: Held, copies: int) -> None:
    showing = Showing(
        held.cost, fusion_discount=view.players[view.seat].discounts[Purchase.FUSIONS]
    )
    if not view.result:
        idle = tuple(slot for slot in _parts_of(view, held) if slot not in held.fusable)
        showing = showing._replace(dimmed=bool(held.obstacle), dimmed_parts=idle)
    canvas.stamp(card.face(view.cards, held.name, showing), place.corner)
    below_title = 0 if _parts_of(view, held) else _PURSE_HEIGHT
    count_copies(canvas, copies, _COPIES_AT.moved(place.left, place.top + below_title))
    line = Box(place.left, place.bottom + _CAPTION_MARGIN / 2, place.width, _CAPTION_LINE)
    for remark in remarks_on(view, held):
        style = _CAPTION.coloured(READY if remark.is_good else BLOCKED)
        canvas.write(remark.words, line.centre, style, room=line.width)
        line = line.moved(down=_CAPTION_LINE)


def _offers_abreast(page: Box) -> int:
    return int(page.width // (_OFFER.width + GAP))


def _draw_reserve(canvas: Canvas, space: Box, view: AdversariesView, offers: Counter[str]) -> None:
    label, rest = space.inset(GAP, 0).cut_top(_RESERVE_LABEL_HEIGHT)
    canvas.write("RESOURCES TO BUY", label.mid_left, _RESERVE_LABEL, Align.LEFT)
    for index, (name, copies) in enumerate(offers.items()):
        row, column = divmod(index, _offers_abreast(space))
        corner = rest.corner.moved(
            column * (_OFFER.width + GAP), row * (_OFFER.height + _OFFER_GAP)
        )
        _draw_offer(canvas, corner, view.cards.get(name, Resource), copies)


def _draw_offer(canvas: Canvas, corner: Point, resource: Resource, copies: int) -> None:
    ground.slab(canvas, _OFFER.moved(*corner), PANEL, RULE)
    chip = camp_bar.chip(look.icon_of(resource), coins.colour_of(resource))
    canvas.stamp(chip, _OFFER_CHIP.moved(*corner))
    coin = _OFFER_COIN.moved(*corner)
    end = coins.price(canvas, resource.cost, coin, Point(-coin.width, 0)).left - _PURSE_GAP
    kinds = series((currency.label for currency in resource.currencies), "or")
    for words, at, style in (
        (resource.name + (f" ×{copies}" if copies > 1 else ""), _OFFER_NAME_AT, _OFFER_NAME),
        (f"+{resource.output} {kinds}", _OFFER_OUTPUT_AT, _OFFER_OUTPUT),
    ):
        start = at.moved(*corner)
        canvas.write(words, start, style, Align.LEFT, end - start.x)
