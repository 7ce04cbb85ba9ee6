"""Every shipped Black Op: what it needs, and all that each side loses by success and failure."""

from typing import NamedTuple

import pytest

from games.conquest.cards import BlackOp
from games.conquest.field import PLACES
from tests.games.conquest.position import Side
from tests.games.conquest.shipped.dummy_cards import changes, names_of, with_dummies


class Operation(NamedTuple):
    cost: int
    needs: str
    roll: int
    success: dict
    """What the victim loses."""
    failure: dict
    """What the owner loses by failing, the penalty included."""
    penalty: dict | None = None


def even(cost, needs, roll, loss):
    """An operation that does to its owner, on failing, just what it would have done."""
    return Operation(cost, needs, roll, loss, loss)


def people(cards):
    return {"population": cards, "tax": cards}


BEST_UNIT, SECOND_BEST = {"Juggernaut": 1}, {"Strike Jet": 1}
BEST_ADVISOR = {"The Commissar": 1}

OPERATIONS = {
    "Air Raid": even(2, "one of your aircraft in play", 3, BEST_UNIT),
    "Blockade": even(1, "2 invaders", 3, {"tax": 4}),
    "Purge": even(2, "5 Population", 3, BEST_ADVISOR),
    "Arson": even(2, "round 5 or later", 3, {"military stack": 4}),
    "Blackmail": even(1, "2 Advisors", 3, {"hand": 2}),
    "Cyberattack": even(2, "one of your structures in play", 3, {"Airfield": 1, "tax": 3}),
    "Coup": even(7, "round 8 or later", 5, {"leader": 1} | BEST_ADVISOR),
    "Scorched Earth": Operation(3, "an invader", 3, people(2), people(2), people(1)),
    "Assassination": Operation(6, "round 6 or later", 4, {"leader": 1}, people(2)),
    "Scandal": Operation(
        4, "round 5 or later", 2, BEST_ADVISOR, BEST_ADVISOR | {"tax": 2}, {"tax": 2}
    ),
    "Demolition": Operation(2, "an invader", 2, {"Fort": 2}, BEST_UNIT),
    "Mole Hunt": Operation(1, "1 Advisor", 2, {"plots": 2}, {"plots": 2} | BEST_ADVISOR),
    "Uprising": Operation(
        3,
        "3 of their units on your ground",
        3,
        {"abroad": 3},
        {"abroad": 2} | people(1),
        {"abroad": 2},
    ),
    "Mutiny": Operation(
        3,
        "a smaller army than theirs",
        4,
        {"Marines": 2, "abroad": 2},
        BEST_UNIT | {"tax": 2},
        {"tax": 2},
    ),
    "Firestorm": Operation(
        8,
        "round 9 or later",
        4,
        BEST_UNIT | SECOND_BEST | people(1),
        BEST_UNIT | SECOND_BEST | people(1),
        people(1),
    ),
}
each_operation = pytest.mark.parametrize("name", OPERATIONS)

PIECES = ("Juggernaut", "Strike Jet", "Airfield", "Fort", "Marines")
CABINET = ("The Warden", "The Commissar", "The Foreman")


def well_off(front, second, invaded):
    """A nation with something of everything to lose."""
    units = {f"A{second}": "juggernaut", f"B{second}": "strike jet", f"C{second}": "airfield"}
    units |= {f"{column}{front}": "fort" for column in "DEF"}
    units |= {f"{column}{invaded}": "marines" for column in "ABC"}

    return Side(units, hand=6, center=10, cabinet=[*CABINET], plots=["dummy plot"] * 2)


def holdings(duel, seat):
    nation = duel.view.nations[seat]
    own = [each for each in duel.view.figures.values() if each.owner == seat]
    return {
        **{name: sum(each.name == name for each in own) for name in PIECES},
        **{name: name in nation.cabinet for name in CABINET},
        "abroad": sum(PLACES[each.square].nation != seat for each in own),
        "leader": not nation.leaderless,
        "population": len(nation.center),
        "tax": nation.tax,
        "hand": nation.hand,
        "plots": duel.state.nations[seat].plots.count("dummy plot"),
        "military stack": nation.military_stack,
    }


def losses(name, roll):
    """What the owner and the victim lose by a launch."""
    south, north = well_off(2, 1, invaded=3), well_off(3, 4, invaded=2)
    south.plots.append(name)
    del south.units["C3"]
    duel = with_dummies(south, north, round=9, dice=[roll])
    duel.south.do("end 0")
    before = [holdings(duel, seat) for seat in (0, 1)]
    duel.south.do(f"launch {name}")
    return [changes(holdings(duel, seat), before[seat]) for seat in (0, 1)]


def test_every_black_op_is_listed():
    assert OPERATIONS.keys() == names_of(BlackOp)


@each_operation
def test_a_black_op_is_paid_for_and_then_waits_for_what_it_needs(name):
    south = with_dummies(Side(hand=[name], center=["merchants"] * 4)).south
    south.do(f"plot {name}")
    assert south.tax == 8 - OPERATIONS[name].cost
    south.do("end 3")
    assert south.refusal(f"launch {name} P2") == f"{name} needs {OPERATIONS[name].needs}."


@each_operation
def test_its_number_brings_success_and_the_penalty(name):
    operation = OPERATIONS[name]
    assert losses(name, operation.roll) == [operation.penalty or {}, operation.success]


@each_operation
def test_one_less_harms_only_its_owner(name):
    operation = OPERATIONS[name]
    assert losses(name, operation.roll - 1) == [operation.failure, {}]
