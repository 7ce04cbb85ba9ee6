"""Every shipped Black Op: what it needs, and all that each side loses by success and failure."""

from collections import Counter
from typing import NamedTuple

import pytest

from games.conquest.cards import BlackOp
from games.conquest.field import PLACES
from tests.games.conquest.position import Side
from tests.games.conquest.shipped.dummy_cards import SHIPPED, changes, names_of, with_dummies


class Operation(NamedTuple):
    cost: int
    needs: str
    roll: int
    success: dict
    """What the victim loses."""
    failure: dict
    """What the owner loses by failing, the penalty included."""
    penalty: dict


def people(cards):
    return {"population": cards, "tax": cards}


LEADER, BEST_ADVISOR = {"leader": 1}, {"The Commissar": 1}
TWO_BEST = {"Juggernaut": 1, "Strike Jet": 1}
TAX = {"tax": 3}


def marines(units):
    return {"Marines": units, "abroad": units}


def even(cost, needs, roll, loss, penalty):
    """An operation that costs its owner, on failing, just what it would have cost the victim."""
    return Operation(cost, needs, roll, loss, loss, penalty)


def worse(cost, needs, roll, loss, penalty):
    """One that costs its owner that, and the penalty besides."""
    return Operation(cost, needs, roll, loss, loss | penalty, penalty)


OPERATIONS = {
    "Air Raid": even(1, "one of your aircraft in play", 2, TWO_BEST, {"Strike Jet": 1}),
    "Blockade": even(1, "2 invaders", 2, {"tax": 6}, TAX),
    "Purge": even(1, "5 Population", 2, BEST_ADVISOR | {"hand": 2}, BEST_ADVISOR),
    "Scorched Earth": even(2, "an invader", 2, people(3), people(2)),
    "Arson": even(1, "round 5 or later", 2, {"military stack": 5}, {"military stack": 3}),
    "Blackmail": even(1, "2 Advisors", 2, {"hand": 3}, {"hand": 2}),
    "Mole Hunt": even(1, "1 Advisor", 2, {"plots": 2, "hand": 1}, {"hand": 1}),
    "Cyberattack": even(1, "one of your structures in play", 2, {"Airfield": 1, "tax": 5}, TAX),
    "Coup": even(3, "round 8 or later", 4, LEADER | BEST_ADVISOR, BEST_ADVISOR),
    "Firestorm": even(4, "round 8 or later", 3, TWO_BEST | people(2), people(2)),
    "Assassination": worse(2, "round 6 or later", 4, LEADER, people(1)),
    "Scandal": worse(1, "round 5 or later", 2, BEST_ADVISOR, TAX),
    "Mutiny": worse(1, "a smaller army than theirs", 2, marines(2), TAX),
    "Demolition": Operation(
        1,
        "an invader",
        2,
        {"Fort": 2, "Airfield": 1, "Juggernaut": 1},
        TWO_BEST | marines(2),
        marines(1),
    ),
    "Uprising": Operation(
        2, "3 of their units on your ground", 2, {"abroad": 3}, {"abroad": 2} | people(1), people(1)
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
    assert losses(name, operation.roll) == [operation.penalty, operation.success]


@each_operation
def test_one_less_harms_only_its_owner(name):
    operation = OPERATIONS[name]
    assert losses(name, operation.roll - 1) == [operation.failure, {}]


@each_operation
def test_success_has_a_price_and_failure_costs_as_much_as_the_victim_would_have_lost(name):
    card = SHIPPED[name]

    def sizes(harms):
        return Counter(
            harm.do
            for harm in harms
            for _ in range(getattr(harm, "count", getattr(harm, "amount", 1)))
        )

    assert card.penalty
    assert sizes(card.success) <= sizes(card.failure + card.penalty)


def test_a_purge_needs_an_advisor_to_lose():
    south = with_dummies(Side(plots=["purge"]), Side(cabinet=["the warden"])).south
    south.do("end 3")
    assert south.refusal("launch purge P2") == "Purge needs 1 Advisor."
