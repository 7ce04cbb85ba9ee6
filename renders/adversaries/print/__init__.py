"""Conquest: Adversaries on paper: its cards, tokens, counters, backs and mat."""

from collections import Counter
from collections.abc import Iterator

from games.adversaries.cards import Adversary, CardSet, Currency, Keystone, Playable, Trait
from games.adversaries.cards.abilities import Has
from games.engine.decks import Copies
from renders.adversaries.print import back, counters, front
from renders.adversaries.print.back import Back
from renders.adversaries.print.mat import MAT
from renders.kit.canvas import Canvas
from renders.kit.palette import BRASS
from renders.print.card_frame import Stock, draw_reference
from renders.print.printer import PrintedCard, Printer, Side

_OF_EACH_TOKEN = 4
_SUPPLY = Side("back", Back.SUPPLY)


class AdversariesPrinter(Printer[CardSet]):
    mat = MAT
    needs = "Bring dice to mark damage and strength. The Keystones lie between the mats."

    def contents(self, cards: CardSet, copies: Copies) -> Iterator[PrintedCard]:
        names = [*Counter(copies).elements()]
        made = {token for name in cards.with_tokens(copies) for token in cards.tokens_of(name)}
        for token in sorted(made):
            names += [token] * (_OF_EACH_TOKEN - copies.get(token, 0))
        for name in names:
            yield PrintedCard(Side("card", name), Side("back", _back_of(cards, name)))
        leaders = [cards[name] for name in copies if isinstance(cards[name], Adversary)]
        yield from (PrintedCard(Side("lairs", leader.name), _SUPPLY) for leader in leaders)
        if leaders:
            own = {aspect.currency for name in copies for aspect in cards[name].aspects}
            for currency in (*sorted(own), Currency.COLOURLESS):
                yield PrintedCard(Side("coins", currency), _SUPPLY)
            yield PrintedCard(Side("traits"), _SUPPLY)

    def draw(self, canvas: Canvas, cards: CardSet, side: Side, stock: Stock) -> None:
        match side.kind:
            case "card":
                front.draw(canvas, cards[side.name], stock)
            case "lairs":
                counters.draw_lairs(canvas, cards.get(side.name, Adversary), stock)
            case "coins":
                counters.draw_coins(canvas, Currency(side.name), stock)
            case "traits":
                traits = [Has(do="trait", trait=trait).text for trait in Trait]
                draw_reference(canvas, "Traits", traits, BRASS, stock)
            case _:
                back.draw(canvas, Back(side.name), stock)


def _back_of(cards: CardSet, name: str) -> Back:
    if cards.is_token(name):
        return Back.SUPPLY
    if isinstance(cards[name], Keystone):
        return Back.KEYSTONE
    return Back.DECK if isinstance(cards[name], Playable) else Back.SUPPLY
