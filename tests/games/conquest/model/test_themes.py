"""What a theme and the cards in play do to a unit's numbers."""

import pytest

from games.conquest.cards import CardSet
from tests.games.conquest.position import CARDS, Side, hit, position


def numbers(unit, theme):
    """Cost, firepower, resistance, range and move."""
    stats = position(Side({"A1": unit}, theme=theme)).stats("A1")
    return stats.cost, stats.firepower, stats.resistance, stats.range, stats.move


@pytest.mark.parametrize("colour", ["blue", "red", "yellow"])
def test_the_shipped_themes_are_the_ones_tested_here(colour):
    assert CardSet.shipped().themes[colour] == CARDS.themes[colour]


def test_without_a_theme_a_unit_is_as_printed():
    assert numbers("tank", None) == (4, 4, 5, 2, 2)


def test_blue_adds_firepower_and_movement_and_doubles_cost():
    assert numbers("tank", "blue") == (8, 5, 5, 2, 3)


def test_red_adds_resistance_and_slows_vehicles():
    assert numbers("tank", "red") == (4, 4, 6, 2, 1)


def test_red_slows_neither_infantry_nor_aircraft():
    assert numbers("sappers", "red") == (2, 2, 4, 1, 2)
    assert numbers("gunship", "red") == (5, 5, 5, 2, 3)


def test_yellow_is_cheaper_and_weaker():
    assert numbers("tank", "yellow") == (3, 3, 4, 1, 2)


def test_no_theme_takes_a_value_below_one():
    assert numbers("rifles", "yellow") == (1, 1, 2, 1, 1)
    assert numbers("artillery", "red") == (4, 4, 4, 3, 1)
    assert numbers("radio-van", "yellow") == (1, 0, 1, 0, 2)


def test_a_printed_zero_stays_zero_even_for_blue():
    assert numbers("airfield", "blue") == (4, 0, 4, 0, 0)


def test_themed_numbers_are_the_ones_paid_and_rolled():
    south = Side(hand=["rifles"], center=2, theme="blue")
    duel = position(south, Side({"A3": "scout"}, theme="red"), dice=hit(3, 4))
    duel.south.do("deploy rifles A2")
    assert duel.south.tax == 0
    duel.south.do("attack A2 A3", "fire")
    assert duel.log[-1].endswith("18 to 4, destroyed.")


def test_yellow_population_counts_double_for_tax_and_votes():
    nation = position(Side(center=3, theme="yellow")).south.view.own
    assert (nation.tax, nation.votes) == (6, 6)


def test_yellow_spends_tax_by_the_point_not_by_the_card():
    duel = position(Side(hand=["rifles", "rifles"], center=1, theme="yellow"))
    duel.south.do("deploy rifles A2", "deploy rifles B2")
    assert (duel.south.tax, duel.south.view.own.taxed) == (0, 1)


def test_yellow_still_plays_one_population_card_a_turn():
    duel = position(Side(hand=2, theme="yellow"))
    duel.south.do("play farmers")
    assert duel.south.choices("play") == []


def test_yellow_loses_whole_cards():
    duel = position({"A4": "rifles"}, Side(center=3, theme="yellow"), dice=hit(2, 3))
    duel.south.do("attack A4 center", "fire")
    assert duel.north.view.own.votes == 4


@pytest.mark.parametrize("theme", ["blue", "yellow"])
def test_themes_leave_the_cost_of_black_ops_alone(theme):
    assert position(Side(hand=["bombing"], theme=theme)).south.view.held("Bombing").cost == 3


@pytest.mark.parametrize(("theme", "resistance"), [("blue", 4), (None, 3)])
def test_some_units_improve_only_when_themed(theme, resistance):
    assert position(Side({"A1": "marines"}, theme=theme)).stats("A1").resistance == resistance


def test_some_advisors_help_only_cards_of_their_colour():
    duel = position(Side({"A1": "marines", "B1": "sappers"}, cabinet=["admiral"]))
    assert (duel.stats("A1").range, duel.stats("B1").range) == (2, 1)


def test_support_helps_only_its_own_nation_and_its_own_kind_of_unit():
    south = Side({"A1": "rifles", "B1": "scout"}, cabinet=["marshal"])
    duel = position(south, north={"A3": "rifles"})
    assert [duel.stats(square).firepower for square in ("A1", "B1", "A3")] == [3, 3, 2]


def test_a_supporting_unit_helps_others_and_not_itself():
    one = position({"A1": "base-of-operations", "B1": "rifles"})
    assert (one.stats("A1").resistance, one.stats("B1").resistance) == (4, 4)
    two = position({"A1": "base-of-operations", "B1": "base-of-operations"})
    assert two.stats("A1").resistance == 5


def test_an_ability_may_depend_on_whose_ground_a_unit_stands():
    duel = position({"A2": "raiders", "B3": "raiders"})
    assert (duel.stats("A2").firepower, duel.stats("B3").firepower) == (2, 3)


def test_the_theme_is_applied_before_the_cards_in_play():
    duel = position(Side({"A1": "airfield"}, hand=["gunship"], theme="blue"))
    assert duel.south.view.held("Gunship").cost == 5 * 2 - 2


def test_the_floor_is_applied_last():
    duel = position(Side({"A1": "radio-van", "B1": "base-of-operations"}, theme="yellow"))
    assert duel.stats("A1").resistance == 1 - 1 + 1
