"""The three backs, which keep apart the deck, the Keystones and what is never shuffled."""

from enum import StrEnum

from renders.adversaries import decorations
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, Colour, Pen
from renders.print.card_frame import CORNER, GREY, INSIDE, WHITE, Stock


class Back(StrEnum):
    DECK = "deck"
    KEYSTONE = "keystone"
    SUPPLY = "supply"


_DESIGNS = {
    Back.DECK: ("crowned-skull", Colour.of("#35204F"), "Adversaries"),
    Back.KEYSTONE: ("dolmen", Colour.of("#43301A"), "Keystone"),
    Back.SUPPLY: ("gears", Colour.of("#1B3340"), "Supply"),
}
_SIGIL = Box.around(INSIDE.centre, 290)
_EMBLEM_SHARE, _DISC_SHARE, _RULE = 0.42, 0.6, 10
_GAME, _PILE, _LEVELS = Style(Face.DISPLAY, 34), Style(Face.DISPLAY, 38), (0.115, 0.885)


def draw(canvas: Canvas, back: Back, stock: Stock) -> None:
    emblem, ground, word = _DESIGNS[back]
    trim = GREY if stock.saves_ink else BRASS
    if not stock.saves_ink:
        with canvas.inside(shapes.rounded(INSIDE, CORNER)) as field:
            field.block(INSIDE, ground)
            decorations.shine(field, INSIDE, INSIDE.centre, ground.mixed(WHITE, 0.5))
    canvas.outline(shapes.notched(INSIDE.inset(_RULE), CORNER), Pen(trim, 1.5))
    canvas.trace(decorations.sigil(_SIGIL), Pen(trim, 1.5))
    canvas.fill(shapes.circle(_SIGIL.scaled(_DISC_SHARE)), stock.edge, Pen(trim, 2))
    canvas.icon(emblem, _SIGIL.scaled(_EMBLEM_SHARE), trim)
    for words, style, level in zip(("Conquest", word), (_GAME, _PILE), _LEVELS, strict=True):
        canvas.write(words, INSIDE.at(0.5, level), style.coloured(trim))
