"""What makes a deck legal, and what gives it a theme."""

import pytest

from games.conquest.cards import Deck, Stack
from tests.games.conquest.position import CARDS

SMALLEST = {"Farmers": 10, "Rifles": 4, "Scout": 3, "Tank": 3}


def deck(changes):
    return Deck(cards=SMALLEST | changes)


def test_population_and_military_alone_make_a_legal_deck():
    assert CARDS.problems_with(deck({})) == []


def test_advisors_join_the_population_stack_and_black_ops_the_military():
    mixed = Deck(cards={"Farmers": 1, "Sung Mae": 1, "Tank": 1, "Bombing": 1})
    assert CARDS.stack_of(mixed, Stack.POPULATION) == ["Farmers", "Sung Mae"]
    assert CARDS.stack_of(mixed, Stack.MILITARY) == ["Bombing", "Tank"]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"Farmers": 9}, "its Population stack has 9 cards and needs 10"),
        ({"Tank": 2}, "its Military stack has 9 cards and needs 10"),
        ({"Tank": 5}, "it has 5 of Tank, and the most is 4"),
        ({"Bombing": 5}, "it has 5 of Bombing, and the most is 4"),
        ({"Sung Mae": 2}, "it has 2 of Sung Mae, and the most is 1"),
        ({"Nurses": 3}, "it has 3 of Nurses, and the most is 2"),
        ({"Farmers": 491}, "it has 501 cards, and the most is 500"),
        ({"Dragon": 1}, "there is no card called Dragon"),
    ],
)
def test_an_illegal_deck_is_told_why(changes, problem):
    assert CARDS.problems_with(deck(changes)) == [problem]


@pytest.mark.parametrize("changes", [{"Farmers": 490}, {"National Guard": 9}, {"Bombing": 4}])
def test_a_deck_may_go_right_up_to_its_limits(changes):
    assert CARDS.problems_with(deck(changes)) == []


def test_a_deck_whose_borders_all_match_is_themed_without_any_advisor():
    assert CARDS.theme_of(deck({})) == "red"


def test_population_and_black_ops_never_spoil_a_theme():
    assert CARDS.theme_of(deck({"National Guard": 1, "Bombing": 1})) == "red"


@pytest.mark.parametrize("blue_card", ["Marines", "Admiral"])
def test_one_unit_or_advisor_of_another_colour_spoils_the_theme(blue_card):
    assert CARDS.theme_of(deck({blue_card: 1})) is None
