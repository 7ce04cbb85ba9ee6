"""Each house rule has a switch of its own, which the rulebook names and classic turns off."""

import re

import pytest

from games import GAMES
from games.conquest.options import ConquestOptions
from tests.games.conquest.position import CARDS, FIRST_EDITION, Side, position


def next_turn(south, north=None, *, round=4, **options):
    duel = position(south, north or {"F4": "tank"}, turn="north", round=round - 1, **options)
    duel.north.end_turn()
    return duel


def emptied(south, **options):
    duel = position(south, {"F4": "tank"}, turn="north", **options)
    duel.south.nation.center.clear()
    duel.north.end_turn()
    return duel


def loses_in_two_turns(south, north, **options):
    duel = next_turn(south, north, **options)
    duel.skip_turns(2)
    return bool(duel.result)


def in_row(row, columns):
    return {f"{column}{row}": "rifles" for column in columns}


HOLDS = {
    "opening_tax": lambda **o: position(turn="north", round=1, **o).north.tax > 5,
    "powers_in_prep": lambda **o: bool(
        position(Side(cabinet=["courier"]), **o).south.choices("use")
    ),
    "home_forts": lambda **o: not position({"B3": "tank"}, **o).south.choices("entrench"),
    "closed_borders": lambda **o: (
        not position({"B2": "tank"}, round=3, **o).south.choices("move B2 B3")
    ),
    "center_attacks": lambda **o: bool(position({"B4": "tank"}, **o).south.choices("attack")),
    "cycling": lambda **o: bool(position(Side(hand=1), **o).south.choices("cycle")),
    "six_columns": lambda **o: bool(next_turn(in_row(3, "ABCDEF"), **o).result),
    "people_in_hand": lambda **o: bool(emptied(Side(), **o).result),
    "army_clock": lambda **o: loses_in_two_turns(Side(), None, round=8, **o),
    "rout": lambda **o: loses_in_two_turns(in_row(1, "A"), in_row(4, "AB"), round=11, **o),
}


def holding(**options):
    return {switch for switch, holds in HOLDS.items() if holds(**options)}


def test_the_rulebook_marks_each_house_rule_with_its_switch_and_lists_them_all():
    rulebook = GAMES["conquest"].rulebook
    marks = re.findall(r"\*\*House rule(?!\*\*)(?:, `(\w+)`)?", rulebook)
    listed = re.findall(r"^- `(\w+)`:", rulebook, flags=re.MULTILINE)
    assert marks == listed == ConquestOptions.switches() == list(HOLDS)


def test_tuned_has_every_house_rule_and_classic_has_none():
    assert (holding(), holding(rules="classic")) == (set(HOLDS), set())


@pytest.mark.parametrize("switch", HOLDS)
def test_a_switch_changes_its_own_rule_and_no_other(switch):
    assert holding(**{switch: False}) == set(HOLDS) - {switch}
    assert holding(rules="classic", **{switch: True}) == {switch}


def test_a_classic_match_of_the_first_edition_keeps_the_rules_that_it_began_with():
    kept = {"home_forts", "center_attacks", "people_in_hand", "army_clock"}
    assert holding(rules="classic", cards=FIRST_EDITION) == kept


@pytest.mark.parametrize(("cards", "loses"), [(FIRST_EDITION, True), (CARDS, False)])
def test_the_first_editions_army_clock_starts_in_round_six(cards, loses):
    assert loses_in_two_turns(Side(), None, round=6, cards=cards) is loses


def test_the_first_edition_keeps_its_opening_tax():
    assert position(players=4, turn="west", round=1, cards=FIRST_EDITION).west.tax == 5 + 9


def test_only_classic_is_said_to_be_unbalanced():
    assert "not balanced" in ConquestOptions(rules="classic").caution()
    assert ConquestOptions().caution() == ""


def test_the_board_in_words_names_a_switch_that_departs_from_the_preset():
    assert "The rules are tuned, with rout off." in position(rout=False).view.description()[0]


def test_in_classic_an_emptied_center_loses_when_the_stack_has_no_population_either():
    south = Side(population_stack=["clerk"], recovery=["farmers"])
    assert emptied(south, rules="classic").result.reason == "population"


def test_in_classic_population_that_can_be_recovered_saves_an_emptied_center():
    south = Side(cabinet=["surgeon"], population_stack=0, recovery=["farmers"])
    assert emptied(south, rules="classic").result is None


def test_nobody_is_routed_by_a_rival_without_an_army():
    assert not loses_in_two_turns(Side(), {"F4": "fort"}, round=11, army_clock=False)


def test_a_fort_abroad_holds_no_ground():
    duel = position(in_row(3, "ABCDEF"), {"F4": "tank"}, home_forts=False)
    duel.south.do("entrench A3")
    assert duel.view.ground_lost(1) == 5
    duel.skip_turns(2)
    assert duel.result is None


def test_a_fort_on_the_ground_of_a_defeated_nation_is_lost():
    game = position({"B3": "tank"}, players=3, home_forts=False)
    game.south.do("entrench B3")
    game.north.concede()
    assert (game.units, game.south.nation.recovery) == ({}, ["Tank"])


def test_the_board_in_words_says_when_the_rules_are_the_first_editions():
    described = position(cards=FIRST_EDITION).view.description()[0]
    assert "The rules are tuned as in the first edition." in described
