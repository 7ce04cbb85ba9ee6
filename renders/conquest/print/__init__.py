"""CONQUEST on paper: its cards, their brickwork, a card for a deck's theme, and the mat."""

from collections import Counter
from collections.abc import Iterator

from games.conquest.cards import Advisor, CardSet, Military
from games.engine.decks import Copies
from renders.conquest import appearance
from renders.conquest.print import back, front
from renders.conquest.print.mat import MAT
from renders.kit.canvas import Canvas
from renders.print.card_frame import Stock, draw_reference
from renders.print.printer import PrintedCard, Printer, Side

_BACK = Side("back", "card")
"""One for all, since the back of a fort or a Black Op must tell nothing."""


class ConquestPrinter(Printer[CardSet]):
    mat = MAT
    needs = "You need a dozen six-sided dice. A Military card laid face down is a fort."

    def contents(self, cards: CardSet, copies: Copies) -> Iterator[PrintedCard]:
        for name in Counter(copies).elements():
            yield PrintedCard(Side("card", name), _BACK)
        bordered = (cards[name] for name in copies)
        colours = {card.colour for card in bordered if isinstance(card, Military | Advisor)}
        if len(colours) == 1 or copies.keys() == cards.cards.keys():
            yield from (PrintedCard(Side("theme", colour), _BACK) for colour in sorted(colours))

    def draw(self, canvas: Canvas, cards: CardSet, side: Side, stock: Stock) -> None:
        if side.kind == "card":
            front.draw(canvas, cards[side.name], stock)
        elif side.kind == "theme":
            when = f"Yours if all your Military and Cabinet borders are {side.name}."
            sentences = [when, *cards.text_of_theme(side.name), "Keep this card beside your mat."]
            colour = appearance.theme_colour(side.name)
            draw_reference(canvas, f"{side.name.title()} theme", sentences, colour, stock)
        else:
            back.draw(canvas, stock)
