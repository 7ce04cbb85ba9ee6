"""The shipped cards, with dummies beside them on which their effects can be measured."""

import json
from functools import partial

from games.conquest.cards import CardSet
from games.engine.content import canonical
from tests.games.conquest.position import position

SHIPPED = CardSet.shipped()
MOBILE = ("infantry", "vehicle", "aircraft")
STATS = ("cost", "firepower", "resistance", "range", "move")
DUMMY = 5
"""Each of a dummy's numbers: too high for any change to be lost to the floor of 1."""


def _dummy(category, colour="grey"):
    numbers = dict.fromkeys(STATS, DUMMY) | ({} if category in MOBILE else {"move": 0})
    unit = {"category": category, **numbers}
    return {"type": "military", "colour": colour, "icon": "none", "unit": unit}


def _shipped_and_dummies():
    tables = json.loads(SHIPPED.source)
    tables["cards"] |= {kind: _dummy(kind) for kind in (*MOBILE, "structure")}
    tables["cards"] |= {f"{colour} kin": _dummy("infantry", colour) for colour in SHIPPED.themes}
    cut = [{"do": "cut-tax", "amount": 1}]
    plot = {"type": "black-op", "icon": "none", "cost": 5, "roll": 4}
    tables["cards"]["dummy plot"] = plot | {"success": cut, "failure": cut}
    tables["themes"]["grey"] = {}
    return CardSet.parse(canonical(tables))


with_dummies = partial(position, cards=_shipped_and_dummies())


def names_of(*kinds):
    return {name for name, card in SHIPPED.cards.items() if isinstance(card, kinds)}


def on_the_field(name):
    """How a position spells a piece, which for a turret includes its fort."""
    return f"fort+{name}" if SHIPPED.unit(name).category == "fortification" else name


def changes(before, after):
    """By how much each number differs."""
    return {fact: after[fact] - was for fact, was in before.items() if after[fact] != was}
