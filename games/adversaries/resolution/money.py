"""Prices, and currency changing hands."""

from collections.abc import Mapping
from functools import lru_cache

from games.adversaries.cards import CardSet, Cost, Currency, Playable, Purchase
from games.adversaries.cards.currency import amounts, deduct, take
from games.adversaries.events.cards import Forfeited, Robbed
from games.adversaries.events.turns import Gained
from games.adversaries.model.board import Camp
from games.adversaries.model.state import AdversariesPlay
from games.engine import Seat

_PURCHASES = {
    "minion": Purchase.MINIONS,
    "device": Purchase.DEVICES,
    "enhancer": Purchase.DEVICES,
    "event": Purchase.EVENTS,
}


def price_of(card: Playable, discounts: Mapping[Purchase, int]) -> Cost:
    return card.cost.less(discounts[_PURCHASES[card.type]])


def too_dear(what: str, price: Cost, purse: Mapping[Currency, int]) -> str | None:
    if price.within(purse):
        return None
    held = amounts(purse) or "nothing"
    return f"{what} costs {price} and you have {held}, so you need {price.shortfall(purse)}."


def pay(camp: Camp, price: Cost) -> None:
    deduct(camp.purse, price.payment(camp.purse))


def output_of(cards: CardSet, camp: Camp) -> dict[Currency, int]:
    """What a camp's Resources produce in a turn, once all are unexpended."""
    output: dict[Currency, int] = {}
    printed = cards.resources
    for holding in camp.resources:
        resource = printed[holding.card]
        currencies = resource.currencies
        currency = resource.currency(camp.preference) if currencies[1:] else currencies[0]
        output[currency] = output.get(currency, 0) + resource.output
    return output


def gain(play: AdversariesPlay, seat: Seat, gained: Mapping[Currency, int], source: str) -> None:
    purse = play.state.board.camps[seat].purse
    for currency, many in gained.items():
        purse[currency] = purse.get(currency, 0) + many
    play.tell(_gained(seat, tuple(gained.items()), source))


@lru_cache(maxsize=1024)
def _gained(seat: Seat, sums: tuple[tuple[Currency, int], ...], source: str) -> Gained:
    return Gained(seat, amounts(dict(sums)), source)


def lose(play: AdversariesPlay, seat: Seat, amount: int, source: str) -> None:
    purse = play.state.board.camps[seat].purse
    if lost := take(purse, amount):
        deduct(purse, lost)
        play.tell(Forfeited(seat, amounts(lost), source))


def steal(play: AdversariesPlay, thief: Seat, victim: Seat, amount: int, source: str) -> None:
    """Whatever is stolen arrives as colourless."""
    camps = play.state.board.camps
    if stolen := take(camps[victim].purse, amount):
        deduct(camps[victim].purse, stolen)
        camps[thief].purse[Currency.COLOURLESS] += sum(stolen.values())
        play.tell(Robbed(victim, thief, amounts(stolen), source))
