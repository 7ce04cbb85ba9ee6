"""Every shipped unit: what it costs, and how it fights in a deck of its own colour."""

from contextlib import suppress

import pytest

from games import IllegalAction
from games.conquest.cards import Military
from tests.games.conquest.position import Side, hit
from tests.games.conquest.shipped.dummy_cards import (
    DUMMY,
    MOBILE,
    SHIPPED,
    STATS,
    changes,
    on_the_field,
    with_dummies,
)

# The numbers are cost, firepower, resistance, range and move, at home and with the theme counted.
UNITS = {
    "Marines": ((2, 3, 3, 1, 2), "front", "+1 from infantry", "themed push"),
    "Paratroopers": ((4, 4, 4, 1, 2), "themed airdrop"),
    "Engineers": ((2, 3, 3, 1, 2), "+8 v fort", "capture"),
    "Recon Jeep": ((2, 3, 3, 2, 3), "transport", "themed +1 range"),
    "Gunship": ((6, 5, 4, 2, 3), "+1 from infantry", "transport", "themed +1 firepower"),
    "Strike Jet": ((8, 6, 5, 2, 4), "counter-strike", "themed +2 firepower"),
    "Bomber": ((8, 5, 4, 3, 2), "+6 v fort", "themed blast", "themed +1 range"),
    "Airfield": ((2, 0, 5, 0, 0),),
    "Commandos": ((4, 4, 4, 1, 3), "+2 v center", "infiltrate", "themed camouflage", "camouflage"),
    "Hovercraft": ((4, 4, 4, 1, 3), "front", "+1 from infantry", "guard", "themed +1 firepower"),
    "Interceptor": ((4, 3, 3, 2, 3), "+1 v aircraft", "themed ambush", "ambush"),
    "Tank Buster": ((6, 4, 4, 3, 2), "+1 v vehicle", "pin", "themed +1 range"),
    "Radar Station": ((2, 0, 5, 0, 0),),
    "SAM Site": ((2, 3, 10, 3, 0), "+3 v aircraft", "ambush"),
    "Conscripts": ((1, 3, 3, 1, 1), "front", "reserves"),
    "Flamethrowers": ((2, 3, 3, 1, 1), "+8 v fort", "blast"),
    "Half-track": ((3, 3, 4, 1, 2), "+1 v infantry", "+1 v center", "transport"),
    "Flak Gun": ((3, 3, 4, 2, 1), "+1 v aircraft", "counter-strike", "pin"),
    "Tank": ((4, 4, 5, 2, 1), "counter-strike"),
    "Artillery": ((5, 4, 4, 3, 1), "+7 v fort", "blast"),
    "Juggernaut": ((5, 5, 6, 2, 1), "guard"),
    "Gun Turret": ((1, 4, 10, 2, 0), "pin"),
    "Shock Troops": ((3, 3, 4, 1, 2), "+2 v center", "push", "abroad +1 firepower"),
    "Rocket Truck": ((4, 4, 3, 3, 1), "+1 v infantry", "blast"),
    "Bulldozer": ((3, 3, 5, 1, 1), "+9 v fort", "push"),
    "Armoured Train": ((4, 4, 5, 2, 1), "guard", "themed +1 firepower", "abroad -1 firepower"),
    "Pillbox": ((1, 4, 10, 1, 0), "+2 v infantry", "counter-strike"),
    "Tank Works": ((3, 0, 5, 0, 0),),
    "Militia": ((2, 3, 2, 1, 1), "front", "themed swarm"),
    "Guerrillas": ((5, 3, 3, 1, 2), "ambush"),
    "RPG": ((5, 4, 2, 2, 1), "+3 v vehicle"),
    "Sappers": ((4, 3, 3, 1, 2), "+8 v fort", "capture"),
    "Technical": ((5, 4, 3, 2, 2), "transport"),
    "Mortar": ((5, 4, 3, 3, 1), "blast"),
    "Base of Operations": ((2, 0, 6, 0, 0),),
    "Rioters": ((2, 2, 2, 1, 2), "+2 v center", "themed swarm", "abroad +1 firepower"),
    "Snipers": ((3, 3, 2, 2, 1), "+1 v infantry", "camouflage", "pin"),
    "Horsemen": ((4, 3, 3, 1, 3), "infiltrate", "push"),
    "Powder Wagon": ((5, 6, 2, 1, 3), "+6 v fort", "blast", "one-shot"),
    "Pirate Radio": ((1, 0, 4, 0, 0),),
    "Tunnels": ((4, 0, 5, 0, 0),),
    "Home Guard": ((1, 3, 3, 1, 1), "front", "themed +1 firepower", "abroad -1 firepower"),
    "Mountaineers": ((3, 3, 4, 1, 2), "+1 v center", "+1 from vehicle", "push"),
    "Rangers": ((3, 3, 3, 2, 1), "camouflage", "themed ambush", "ambush"),
    "Armoured Car": ((3, 3, 4, 1, 2), "counter-strike", "themed capture"),
    "Tank Hunter": ((3, 3, 3, 2, 1), "+2 v vehicle", "counter-strike", "abroad +1 firepower"),
    "Howitzer": ((4, 5, 4, 3, 1), "+7 v fort", "pin", "themed +1 firepower", "abroad -1 firepower"),
    "Biplane": ((4, 4, 3, 3, 3), "+2 v aircraft", "pin", "themed +1 range", "abroad -1 range"),
    "Watchtower": ((2, 4, 10, 2, 0), "push"),
    "Minefield": ((2, 0, 6, 0, 0), "front", "mines"),
    "Field Hospital": ((1, 0, 4, 0, 0),),
    "Sentry Bots": ((1, 2, 3, 1, 1), "front", "themed guard"),
    "Agents": ((2, 3, 3, 1, 2), "camouflage", "infiltrate", "themed airdrop"),
    "Mercenaries": ((2, 4, 4, 1, 1),),
    "Jammer Van": ((3, 3, 4, 2, 1), "+1 v vehicle", "pin", "themed +1 resistance"),
    "Walker": ((4, 4, 4, 2, 2), "+1 v vehicle", "push", "themed +1 resistance"),
    "Drone": ((2, 3, 3, 2, 1), "reserves", "themed swarm"),
    "Cruise Missile": ((3, 6, 3, 3, 1), "+6 v fort", "blast", "one-shot"),
    "Stealth Jet": ((4, 4, 4, 2, 3), "camouflage", "themed +1 firepower"),
    "Laser Tower": ((2, 5, 10, 3, 0),),
    "Safe House": ((1, 0, 3, 0, 0), "camouflage"),
    # Population, as mustered with no theme
    "National Guard": ((1, 2, 3, 1, 1),),
    "Veterans": ((2, 3, 4, 1, 1), "counter-strike"),
    "Bush Pilots": ((3, 3, 3, 2, 3),),
}
ONES = [1] * 60
TRIED_HERE = ("ambush", "camouflage", "infiltrate", "one-shot", "reserves")


def theme_of(name):
    return getattr(SHIPPED[name], "colour", None)


def placed(name, square, north=None, **others):
    return with_dummies(Side({square: on_the_field(name)}, theme=theme_of(name)), north, **others)


def numbers(stats):
    return {stat: getattr(stats, stat) for stat in STATS}


def enter(name):
    """Bring a unit into play, and return its numbers and its square."""
    military = isinstance(SHIPPED[name], Military)
    side = Side({"A1": "fort"}, center=["townsfolk"] * 9, theme=theme_of(name))
    side.hand = [name] if military else []
    side.center += [] if military else [name]
    duel = with_dummies(side)
    (action, *_others) = duel.south.choices("deploy" if military else "muster")
    duel.south.do(action)
    square = action.split()[-1]
    assert duel.south.nation.spent == duel.stats(square).cost
    return numbers(duel.stats(square)), square


def attacking(name):
    for kind in (*MOBILE, "structure", "fort", "center"):
        square, target = ("A4", "center") if kind == "center" else ("A2", "A3")
        duel = placed(name, square, {} if kind == "center" else {target: kind}, dice=ONES)
        stats = duel.stats(square)
        if not stats.firepower or (kind == "center" and not stats.move):
            continue
        duel.south.do(f"attack {square} {target}", "fire")
        if extra := len(duel.view.marks.clashes[0].attack) - stats.firepower:
            yield f"+{extra} v {kind}"
        if square not in duel.units:
            yield "one-shot"


def defending(name):
    for kind in MOBILE:
        duel = placed(name, "A2", {"A3": kind}, turn="north", dice=hit(5, 60))
        resistance = duel.stats("A2").resistance
        duel.north.do("attack A3 A2", "fire")
        attack, *answers = duel.view.marks.clashes
        if attack.cause:
            yield attack.cause
            continue
        if extra := len(attack.defence) - resistance:
            yield f"+{extra} from {kind}"
        if answers:
            yield "counter-strike"
        if name not in duel.south.nation.recovery:
            assert duel.south.stack("military")[-1] == name
            yield "reserves"
    if not placed(name, "A2", {"A4": "infantry"}, turn="north").north.choices("attack"):
        yield "camouflage"


def moving(name):
    with suppress(IllegalAction):
        placed(name, "A1", {"A2": "infantry", "B1": "infantry"}).south.do("move A1 B2")
        yield "infiltrate"
    home = placed(name, "A2").stats("A2")
    if home.move:
        for stat, change in changes(numbers(home), numbers(placed(name, "A3").stats("A3"))).items():
            yield f"abroad {change:+d} {stat}"


def keywords(name):
    """Those that only the tests of the rules put through a fight, and any that need the theme."""
    printed = SHIPPED.unit(name).keywords
    yield from (word for word in printed if word not in TRIED_HERE)
    yield from (
        f"themed {it}" for it in placed(name, "A2").stats("A2").keywords if it not in printed
    )


def gains_when_themed(name):
    """How much more its theme does for a unit than for a dummy of the same kind."""
    themed, unthemed = (
        placed(name, "A2").stats("A2"),
        with_dummies({"A2": on_the_field(name)}).stats("A2"),
    )
    if not themed.move:
        return
    dummy = SHIPPED.unit(name).category.value
    usual = with_dummies(Side({"A2": dummy}, theme=theme_of(name))).stats("A2")
    for stat in STATS[1:]:
        expected = max(getattr(unthemed, stat) + getattr(usual, stat) - DUMMY, 1)
        if extra := getattr(themed, stat) - expected:
            yield f"themed {extra:+d} {stat}"


def test_every_unit_is_listed():
    assert UNITS.keys() == set(filter(SHIPPED.unit, SHIPPED.cards))


@pytest.mark.parametrize("name", UNITS)
def test_a_unit_enters_and_fights_as_listed(name):
    expected, *traits = UNITS[name]
    entered, square = enter(name)
    assert tuple(entered.values()) == expected
    shown = {*attacking(name), *defending(name), *moving(name), *gains_when_themed(name)}
    shown.update(keywords(name))
    assert shown | ({"front"} if square.endswith("2") else set()) == set(traits)
