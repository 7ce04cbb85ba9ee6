"""A player's hand and face-down Black Ops, with what can be done with each card."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from games.conquest.cards import Advisor, Military
from games.conquest.view import ConquestView
from games.conquest.view.model import Held
from games.engine.wording import count
from renders.artist import nothing_held
from renders.conquest import card
from renders.conquest.appearance import LIVERIES
from renders.conquest.card import CARD, CardDisplay
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BLOCKED, BRASS, INK, MUTED, NIGHT, PANEL, READY, Pen
from renders.kit.prose import Prose
from renders.kit.spread import Spread, caption, count_copies

_CAPTION_MARGIN = 12
_CAPTION = Style(Face.BOLD, 30)
_COPIES_AT = Point(354, 118)
_FACE_DOWN = Style(Face.HEAVY, 22)
_FACE_DOWN_AT = Point(20, 114)
_FACE_DOWN_RIM = Pen(MUTED, 2)

_FOOTNOTE_HEIGHT = 42
_FOOTNOTE_AT = (0.5, 0.35)
_FOOTNOTE = Style(Face.BODY, 25, MUTED)


_MEANS_HEIGHT = 70
_MEANS_GAP = 10
_MEANS_END = 24
_MEANS_WORDS = Style(Face.BOLD, 27)
_COIN = 60


class Pile(NamedTuple):
    """Every copy of one card, drawn once."""

    held: Held
    copies: int
    face_down: bool


def piles_in(view: ConquestView) -> list[Pile]:
    return [
        Pile(held, copies, face_down)
        for cards, face_down in ((view.hand, False), (view.plots, True))
        for held, copies in Counter(cards).items()
    ]


def status_of(view: ConquestView, pile: Pile) -> str:
    """Outside Prep there is nothing to say of a card in hand."""
    if pile.held.obstacle:
        return pile.held.obstacle
    if pile.face_down:
        return "Ready to launch"
    if not view.in_prep:
        return ""
    kind = view.cards[pile.held.name]
    if isinstance(kind, Advisor):
        return "Vote passes"
    return "Ready to deploy" if isinstance(kind, Military) else "Ready to play"


def draw(view: ConquestView, owner: str | None) -> Image:
    piles = piles_in(view)
    tallest = max((_caption_of(view, pile).height for pile in piles), default=0)
    spread = Spread(CARD, len(piles), ceil(tallest) + 2 * _CAPTION_MARGIN)
    footnote = Box(0, spread.box.bottom, spread.box.width, _FOOTNOTE_HEIGHT * _is_adjusted(view))

    canvas = Canvas(Box(0, 0, footnote.right, footnote.bottom), NIGHT)
    _draw_masthead(canvas, view, owner)
    for index, pile in enumerate(piles):
        _draw_pile(canvas, spread.place(index), view, pile)
    if not piles:
        spread.say_empty(canvas, nothing_held(view))
    if footnote.height:
        words = "Costs and numbers already count your theme and your cards in play."
        canvas.write(words, footnote.at(*_FOOTNOTE_AT), _FOOTNOTE)
    return canvas.image


def _is_adjusted(view: ConquestView) -> bool:
    """Whether any unit in the hand shows other numbers than it is printed with."""
    units = ((held.stats, view.cards.unit(held.name)) for held in view.hand)
    return any(stats != unit.printed for stats, unit in units if unit)


def _draw_masthead(canvas: Canvas, view: ConquestView, owner: str | None) -> None:
    heading = Masthead(canvas)
    if view.viewer is None:
        heading.title("Spectating")
        return
    if view.in_prep:
        plays = view.military_plays_left
        _draw_tax(canvas, heading, view.own.tax, f"tax  ·  {count(plays, 'deploy')} left")
    elif view.own.tax_for_power is not None:
        _draw_tax(canvas, heading, view.own.tax_for_power, "tax left for a power")
    elif not (view.result or view.own.defeated):
        _draw_tax(canvas, heading, view.own.tax, "tax next turn")
    heading.title(owner or "Your", "’s hand" if owner else " hand", LIVERIES[view.viewer])


def _draw_tax(canvas: Canvas, heading: Masthead, tax: int, words: str) -> None:
    space = heading.claim(_MEANS_HEIGHT + _MEANS_GAP + _MEANS_WORDS.width_of(words) + _MEANS_END)
    purse = Box.around(space.centre, space.width, _MEANS_HEIGHT)
    coin = Box.around(purse.mid_left.moved(_MEANS_HEIGHT / 2), _COIN)
    canvas.fill(shapes.pill(purse), PANEL)
    canvas.fill(shapes.circle(coin), BRASS)
    badges.numeral(canvas, str(tax), coin, INK)
    canvas.write(words, coin.mid_right.moved(_MEANS_GAP), _MEANS_WORDS, Align.LEFT)


def _draw_pile(canvas: Canvas, place: Box, view: ConquestView, pile: Pile) -> None:
    held = pile.held
    display = CardDisplay(held.name, held.cost, held.stats, dimmed=bool(held.obstacle))
    canvas.stamp(card.face(view.cards, display), place.corner)
    count_copies(canvas, pile.copies, _COPIES_AT.moved(*place.corner))
    if pile.face_down:
        at = _FACE_DOWN_AT.moved(*place.corner)
        badges.tag(canvas, "FACE DOWN", at, _FACE_DOWN, NIGHT, Align.LEFT, _FACE_DOWN_RIM)
    status = _caption_of(view, pile)
    status.draw(canvas, place.at(0.5, 1).moved(down=_CAPTION_MARGIN + status.height / 2))


def _caption_of(view: ConquestView, pile: Pile) -> Prose:
    style = _CAPTION.coloured(BLOCKED if pile.held.obstacle else READY)
    return caption(status_of(view, pile), style, CARD)
