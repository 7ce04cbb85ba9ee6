"""Every shipped card that does something for its nation: all that changes when it is in play."""

from functools import cache

import pytest

from games.conquest.cards import Advisor, Military, Population
from games.conquest.cards.abilities import Improve
from games.engine.wording import slug
from tests.games.conquest.position import Side
from tests.games.conquest.shipped.dummy_cards import (
    MOBILE,
    SHIPPED,
    STATS,
    changes,
    names_of,
    on_the_field,
    with_dummies,
)

KINDS = (*MOBILE, "kin")
INFANTRY = ("infantry", "kin")
"""Kin are infantry of the card's own colour."""
RANKS = {"home": 1, "abroad": 3, "invading": 2}


def ours(stat, amount, kinds=KINDS, places=("home", "abroad")):
    return {f"{place} {kind} {stat}": amount for kind in kinds for place in places}


def theirs(stat, amount, kinds=KINDS):
    return ours(stat, amount, kinds, ["invading"])


CITIZEN = {"tax": 1, "votes": 1}
RECOVERS_ANY = {"recovers townsfolk": 1, "recovers tank": 1}

EFFECTS = {
    # Population
    "Townsfolk": CITIZEN,
    "National Guard": CITIZEN,
    "Veterans": {"tax": 1},
    "Bush Pilots": {"tax": 1},
    "Workers": {"votes": 1} | ours("cost", -1, ["vehicle"]),
    "Farmers": {"tax": 1} | theirs("move", -1, ["vehicle"]),
    "Merchants": {"tax": 2, "center dice": -1},
    "Students": {"votes": 3},
    "Police": {"votes": 1, "center dice": 1},
    "Doctors": {"tax": 1, "recovers townsfolk": 1},
    "Railwaymen": {"votes": 1, "military plays": 1},
    "Informants": {"tax": 1, "their roll needed": 1},
    "Hackers": {"votes": 1, "roll needed": -1},
    # Blue
    "The Banker": {"tax": 2},
    "The Diplomat": {"their roll needed": 1},
    "The Surgeon": RECOVERS_ANY,
    "The Air Marshal": ours("resistance", 1, ["aircraft"]),
    "The Admiral": ours("firepower", 1, ["kin"], ["abroad"]),
    "Airfield": ours("cost", -2, ["aircraft"]),
    "Radar Station": ours("range", 1, ["aircraft"]),
    # Red
    "The Warden": {"center dice": 1},
    "The Foreman": ours("cost", -1, ["vehicle"]),
    "The Salvager": {"recovers tank": 1},
    "The Commissar": ours("firepower", 1, INFANTRY),
    "The General": ours("move", 1, ["kin"]),
    "Tank Works": {"tax": 1, "military plays": 1},
    # Yellow
    "The Orator": {"votes": 2},
    "The Smuggler": {"tax": 1, "plot cost": -1},
    "The Lookout": {"their roll needed": 1} | theirs("move", -1, ["aircraft"]),
    "Sung Mae": {"roll needed": -1},
    "The Medic": RECOVERS_ANY | ours("resistance", 1, INFANTRY, ["home"]),
    "The Guide": ours("move", 1, INFANTRY),
    "The Firebrand": ours("firepower", 1, INFANTRY, ["abroad"]),
    "The Poet": ours("resistance", 1, ["kin"], ["abroad"]),
    "Base of Operations": ours("resistance", 1, INFANTRY),
    "Pirate Radio": {"votes": 3, "plot cost": -1},
    "Tunnels": {"military plays": 1},
    # Green
    "The Forester": ours("resistance", 1, places=["home"]) | ours("move", -1, places=["abroad"]),
    "The Elder": {"roll needed": 1} | theirs("firepower", -1),
    "The Herbalist": {"votes": 1, "recovers townsfolk": 1},
    "The Pioneer": {"population plays": 1},
    "The Huntress": ours("firepower", 1, ["kin"]),
    "Watchtower": {"center dice": 1},
    "Minefield": theirs("resistance", -1),
    "Field Hospital": {"recovers tank": 1} | ours("resistance", 1, INFANTRY, ["home"]),
    # Purple
    "The Director": {"roll needed": -2, "center dice": -1},
    "The Inventor": {"tax": -1} | ours("firepower", 1),
    "The Fixer": {"plot cost": -2},
    "The Archivist": {"recovers tank": 1, "their roll needed": 1},
    "The Machinist": ours("resistance", 1, ["kin"]),
    "Mercenaries": {"tax": -1},
    "Jammer Van": {"their roll needed": 1},
    "Laser Tower": {"tax": -1},
    "Safe House": {"plot cost": -1},
}


def with_card(card, theme, colour, **others):
    """A duel with dummies at home, abroad and invading, and perhaps the card in play."""
    dummies = dict(zip("ABCD", (*MOBILE, f"{colour} kin"), strict=True))
    south, north = (
        Side({f"{column}{row}": each for column, each in dummies.items() for row in rows})
        for rows in ((1, 3), (2,))
    )
    south.theme, south.center, south.cabinet = theme, ["townsfolk"] * 20, []
    south.hand, south.recovery = ["dummy plot", *["townsfolk"] * 3], ["townsfolk", "tank"]
    south.plots, north.plots = ["dummy plot"], ["dummy plot"]
    match card:
        case Population():
            south.center.append(card.name)
        case Advisor():
            south.cabinet.append(card.name)
        case Military():
            south.units["F1"] = on_the_field(card.name)
    return with_dummies(south, north, dice=[1], **others)


def roll_needed(duel):
    duel.up.do(duel.up.choices("end")[0])
    duel.up.do(*duel.up.choices("launch"))
    return next(event.needed for event in duel.events if event.kind == "launched")


def facts(card, theme, colour):
    duel = with_card(card, theme, colour)
    south, view = duel.south, duel.south.view
    found = {
        "tax": view.own.tax,
        "votes": view.own.votes,
        "center dice": view.own.center_resistance,
        "military plays": view.military_plays_left,
        "plot cost": view.held("dummy plot").cost,
        "population plays": 0,
        "roll needed": roll_needed(with_card(card, theme, colour)),
        "their roll needed": roll_needed(with_card(card, theme, colour, turn="north")),
    }
    for place, row in RANKS.items():
        for kind, column in zip(KINDS, "ABCD", strict=True):
            stats = view.figures[f"{column}{row}"].stats
            found |= {f"{place} {kind} {stat}": getattr(stats, stat) for stat in STATS}
    while south.choices("play"):
        south.do("play townsfolk")
        found["population plays"] += 1
    south.do("end 0")
    recoverable = south.last_words("recover")
    return found | {f"recovers {each}": each in recoverable for each in ("townsfolk", "tank")}


@cache
def facts_without_a_card(theme, colour):
    return facts(None, theme, colour)


def effect_of(name, *, themed):
    card = SHIPPED[name]
    colour = getattr(card, "colour", "red")
    theme = colour if themed and not isinstance(card, Population) else None
    return changes(facts_without_a_card(theme, colour), facts(card, theme, colour))


def test_every_such_card_is_listed():
    def helps_others(name):
        return not all(isinstance(each, Improve) for each in SHIPPED[name].abilities)

    assert EFFECTS.keys() == {*names_of(Population, Advisor), *filter(helps_others, SHIPPED.cards)}


@pytest.mark.parametrize("name", EFFECTS)
def test_a_card_in_play_changes_what_is_listed_and_nothing_else(name):
    assert effect_of(name, themed=True) == EFFECTS[name]


@pytest.mark.parametrize("name", ["The Forester", "The Elder", "The Director", "The Inventor"])
def test_an_advisor_who_carries_a_theme_does_nothing_without_it(name):
    assert effect_of(name, themed=False) == {}


@pytest.mark.parametrize("name", sorted(names_of(Advisor)))
def test_an_advisor_is_elected_by_exactly_their_vote_count(name):
    needed = SHIPPED[name].votes
    short, enough = (
        with_dummies(Side(hand=[name], center=votes)) for votes in (needed - 1, needed)
    )
    assert (short.south.choices("elect"), enough.south.last_words("elect")) == ([], {slug(name)})
