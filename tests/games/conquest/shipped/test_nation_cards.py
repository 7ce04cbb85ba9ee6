"""Every shipped card that does something for its nation: all that changes when it is in play."""

from functools import cache

import pytest

from games.conquest.cards import Advisor, Keyword, Military, Population
from games.conquest.cards.abilities import OnItself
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
    "Merchants": {"tax": 2, "center dice": -2},
    "Students": {"votes": 3},
    "Police": {"votes": 1, "center dice": 1},
    "Doctors": {"tax": 1, "recovers townsfolk": 1},
    "Railwaymen": {"votes": 1, "military plays": 1},
    "Informants": {"tax": 1, "their roll needed": 1},
    "Hackers": {"votes": 1, "roll needed": -1},
    # Blue
    "The Banker": {},
    "The Diplomat": {"their roll needed": 1},
    "The Surgeon": RECOVERS_ANY,
    "The Air Marshal": {},
    "The Admiral": ours("airdrop", 1, INFANTRY),
    "Airfield": ours("cost", -2, ["aircraft"]),
    "Radar Station": ours("range", 1, ["aircraft"]),
    # Red
    "The Warden": {"center dice": 1},
    "The Foreman": ours("cost", -1, ["vehicle"]),
    "The Salvager": {"recovers tank": 1} | ours("capture", 1, INFANTRY),
    "The Commissar": {},
    "The General": {},
    "Tank Works": {"tax": 1},
    # Yellow
    "The Orator": {"votes": 2},
    "The Smuggler": {"plot cost": -1},
    "The Lookout": {"their roll needed": 1},
    "Sung Mae": {"roll needed": -1},
    "The Medic": {},
    "The Guide": ours("infiltrate", 1, INFANTRY),
    "The Firebrand": ours("firepower", 1, INFANTRY, ["abroad"]),
    "The Poet": ours("swarm", 1, INFANTRY),
    "Base of Operations": {"military plays": 1},
    "Pirate Radio": {"votes": 3},
    "Tunnels": {"military plays": 1} | ours("camouflage", 1, INFANTRY, ["home"]),
    # Green
    "The Forester": ours("resistance", 1, places=["home"]) | ours("move", -1, places=["abroad"]),
    "The Elder": {"roll needed": 1} | theirs("resistance", -1),
    "The Herbalist": {"recovers townsfolk": 1},
    "The Pioneer": {"population plays": 1},
    "The Huntress": ours("ambush", 1, INFANTRY),
    "Watchtower": {"center dice": 1},
    "Field Hospital": {},
    # Purple
    "The Director": {"roll needed": -2, "center dice": -1},
    "The Inventor": {"tax": -1} | ours("firepower", 1),
    "The Fixer": {"plot cost": -1},
    "The Archivist": {"their roll needed": 1},
    "The Machinist": {},
    "Mercenaries": {"tax": -1},
    "Jammer Van": {"their roll needed": 1},
    "Laser Tower": {"tax": -1},
    "Safe House": {"plot cost": -1},
}

POWERS = {
    "The Banker": (0, "sell dummy plot for 2 tax"),
    "The Diplomat": (2, "send infantry A2 home"),
    "The Surgeon": (1, "take Marines back from Recovery"),
    "The Air Marshal": (1, "give aircraft C1 +2 firepower"),
    "Airfield": (1, "take Bomber back from Recovery"),
    "Radar Station": (3, "scout Player 2's hand"),
    "The Warden": (3, "send infantry A2 home"),
    "The Commissar": (0, "levy 6 tax"),
    "The General": (1, "give infantry A1 +2 firepower"),
    "Tank Works": (0, "take Tank back from Recovery"),
    "The Orator": (3, "draw the next Advisor"),
    "The Smuggler": (2, "draw 2 from the Population stack"),
    "The Lookout": (4, "scout Player 2's hand"),
    "Sung Mae": (2, "draw the next Black Op"),
    "The Medic": (1, "take Marines back from Recovery"),
    "The Guide": (0, "give infantry A1 +2 move"),
    "Base of Operations": (1, "draw 2 from the Population stack"),
    "Pirate Radio": (1, "give infantry A1 +2 firepower"),
    "The Herbalist": (1, "give infantry A1 +2 resistance"),
    "The Pioneer": (1, "draw 1 from the Population stack"),
    "Field Hospital": (0, "take Marines back from Recovery"),
    "The Fixer": (5, "bribe infantry A2"),
    "The Archivist": (1, "scout Player 2's hand"),
    "The Machinist": (1, "take Tank back from Recovery"),
    "Safe House": (1, "draw the next Black Op"),
}
"""The tax that each costs, and what it does to the first target that it is offered."""


def with_card(card, theme, colour, **others):
    """A duel with dummies at home, abroad and invading, and perhaps the card in play."""
    dummies = dict(zip("ABCD", (*MOBILE, f"{colour} kin"), strict=True))
    south, north = (
        Side({f"{column}{row}": each for column, each in dummies.items() for row in rows})
        for rows in ((1, 3), (2,))
    )
    south.theme, south.center, south.cabinet = theme, ["townsfolk"] * 20, []
    south.hand, south.recovery = ["dummy plot", *["townsfolk"] * 3], ["townsfolk", "tank"]
    south.recovery += ["marines", "bomber"]
    south.population_stack, south.military_stack = ["the poet", *["townsfolk"] * 9], ["purge"] * 9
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
            found |= {f"{place} {kind} {word}": word in stats.keywords for word in Keyword}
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
        return not all(isinstance(each, OnItself) for each in SHIPPED[name].abilities)

    assert EFFECTS.keys() == {*names_of(Population, Advisor), *filter(helps_others, SHIPPED.cards)}


@pytest.mark.parametrize("name", EFFECTS)
def test_a_card_in_play_changes_what_is_listed_and_nothing_else(name):
    assert effect_of(name, themed=True) == EFFECTS[name]


@pytest.mark.parametrize("name", EFFECTS)
def test_a_card_has_the_power_that_is_listed_or_none(name):
    duel = with_card(SHIPPED[name], None, "red")
    duel.south.do(*duel.south.choices("use")[:1])
    used = [(duel.south.nation.spent, each.deed) for each in duel.events if each.kind == "used"]
    assert used == ([POWERS[name]] if name in POWERS else [])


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
