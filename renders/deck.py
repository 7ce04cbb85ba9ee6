"""A deck: its theme, its cost curve and its cards. It serves every card game."""

import re
from collections import Counter

from games.engine.decks import AnyPool, Copies
from games.engine.wording import count, series
from renders.artist import AnyArtist
from renders.gallery import Grid, miniatures
from renders.kit import masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BRASS, MUTED, NIGHT, PANEL, SILVER
from renders.kit.prose import Prose
from renders.kit.scripts import legible
from renders.picture import Picture

_COSTS = range(1, 9)
"""The last bar also holds all that costs more."""
_FEW_CARDS = 30
_COLUMNS, _COLUMNS_FOR_MANY = 5, 8

_WIDTH, _GAP, _CORNER = 1200, 24, 20
_PANELS, _PANEL_HEAD, _AXIS, _TALLY_ROOM = 340, 76, 56, 48
_BAR_GAP = 8
_HEADING = Style(Face.DISPLAY, 44, BRASS)
_REMARK = Style(Face.BOLD, 32, SILVER)
_TALLY, _COST = Style(Face.HEAVY, 36), Style(Face.BOLD, 32, MUTED)
_NUMBERS = re.compile(r"\d+")


def curve(cards: AnyPool, copies: Copies) -> dict[str, int]:
    """How many cards there are at each cost."""
    prices = (cards.price(name) for name in Counter(copies).elements())
    tally = Counter(min(price, _COSTS[-1]) for price in prices if price)
    return {f"{cost}+" if cost == _COSTS[-1] else str(cost): tally[cost] for cost in _COSTS}


def outline(cards: AnyPool, copies: Copies) -> str:
    """The theme and the curve, in words."""
    theme, *remarks = cards.character(copies)
    costs = series(f"{many} at cost {cost}" for cost, many in curve(cards, copies).items() if many)
    return " ".join([f"{theme}.", *remarks, f"Cost curve: {costs or 'nothing yet'}."])


def draw(artist: AnyArtist, cards: AnyPool, name: str, copies: Copies) -> Picture:
    names = [card for section in cards.by_section(copies).values() for card in section]
    columns = _COLUMNS if len(names) <= _FEW_CARDS else _COLUMNS_FOR_MANY
    faces = miniatures(artist, cards, names, _WIDTH, columns)
    grid = Grid(faces, columns, captions=[f"×{copies[card]}" for card in names])
    size = count(sum(copies.values()), "card")
    canvas = Canvas(Box(0, 0, _WIDTH, masthead.HEIGHT + _PANELS + _GAP + grid.height), NIGHT)
    strip = Masthead(canvas)
    strip.note(size)
    strip.title(legible(name) or "Deck")

    panels = canvas.box.cut_top(masthead.HEIGHT)[1].cut_top(_PANELS)[0].inset(_GAP / 2, 0)
    left, right = (half.inset(_GAP / 2, 0) for half in panels.columns(2))
    theme, *remarks = cards.character(copies)
    room = _panel(canvas, left, theme).cut_bottom(_GAP)[1]
    Prose.set(remarks, _NUMBERS, _REMARK, room).draw(canvas, room.centre)
    _draw_curve(canvas, _panel(canvas, right, "Cost curve"), curve(cards, copies))
    grid.draw(canvas, panels.bottom + _GAP)
    return Picture(canvas.image, f"A deck of {size}. {outline(cards, copies)}")


def _panel(canvas: Canvas, box: Box, heading: str) -> Box:
    """Returns the room below the heading."""
    canvas.fill(shapes.rounded(box, _CORNER), PANEL)
    head, rest = box.inset(_GAP, 0).cut_top(_PANEL_HEAD)
    canvas.write(heading, head.mid_left, _HEADING, Align.LEFT, head.width)
    return rest


def _draw_curve(canvas: Canvas, box: Box, bars: dict[str, int]) -> None:
    scale = (box.height - _AXIS - _TALLY_ROOM) / (max(bars.values()) or 1)
    for (cost, many), column in zip(bars.items(), box.columns(len(bars)), strict=True):
        label, above = column.cut_bottom(_AXIS)
        canvas.write(cost, label.centre, _COST)
        if many:
            bar, above = above.inset(_BAR_GAP, 0).cut_bottom(many * scale)
            canvas.block(bar, BRASS)
            canvas.write(str(many), above.cut_bottom(_TALLY_ROOM)[0].centre, _TALLY)
