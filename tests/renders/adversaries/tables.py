"""Positions to draw, with the shipped cards: an everyday one, and the most crowded."""

from itertools import cycle, islice

from games.adversaries.cards import CardSet, Device, Enhancer, Keystone, MinionCard
from renders import ARTISTS
from tests.games.adversaries.position import SEATS, Side, Stone, Unit, position

ARTIST = ARTISTS["adversaries"]
CARDS = CardSet.shipped()
NAMES = ["Ana", "Bo", "Cy", "Di"]
LONG_NAMES = [letter * 32 for letter in "WMAB"]


def cards_of(kind):
    return [card for card in CARDS.cards.values() if isinstance(card, kind)]


WHOLE = [card.name for card in cards_of(MinionCard) if len(card.parts) == 4]
"""The minions that have every part."""
KEYSTONES = [card.name for card in cards_of(Keystone)]
ENHANCER = cards_of(Enhancer)[0].name
WORN = next(card.name for card in cards_of(Device) if card.attaches)


def table(*sides, **setting):
    return position(*sides, cards=CARDS, **setting)


def army(starter, size, fused=(), **changes):
    """A starter's player with so many minions, of which those at some indices wear every part."""
    deck = CARDS.starters[starter]
    minions = [Unit(name) for name in islice(cycle(filter(CARDS.is_minion, deck.cards)), size)]
    for index in fused:
        parts = {WHOLE[index]: "head legs", WHOLE[-index - 1]: "left right"}
        minions[index] = Unit(WHOLE[index + 1], parts, devices=[WORN])
    currency = CARDS[deck.adversary].aspects[0].currency
    holdings = {
        "hand": list(deck.cards)[::2][:6],
        "purse": {currency: 1, "colourless": 2},
        "resources": list(deck.resources),
        "reserve": list(deck.resources),
    }
    return Side(minions, adversary=deck.adversary, **holdings | changes)


def stones(count, players):
    """Keystones in every state: face down, damaged, and held by each player in turn."""
    holders = cycle(SEATS[:players])
    laid = {}
    for number, name in zip(range(1, count + 1), cycle(KEYSTONES)):
        if number % 4 == 2:
            laid[f"K{number}"] = Stone(name, damage=1)
        elif number % 4 != 1:
            laid[f"K{number}"] = Stone(name, next(holders), ENHANCER if number % 8 == 4 else None)
    return laid


def assault(game, **attacks):
    """Put these attacks on the table, whether or not the cards would allow them."""
    game.state.turn.combat.attacks.update(attacks)
    return game


def duel():
    return table(army("wrath", 4, fused=[3]), army("terror", 5), keystones=stones(6, 2), round=9)


def ten_a_side():
    sides = army("creation", 10, fused=[1, 7]), army("avarice", 10, fused=[2, 4, 8])
    return table(*sides, keystones=stones(6, 2), round=14)


def four_players(size=3):
    sides = (army(name, size, fused=[1]) for name in ("dream", "delusion", "generosity", "courage"))
    return table(*sides, keystones=stones(16, 4), length="long", round=14)
