"""Fights between two players."""

import pytest

from tests.games.conan.position import MISSES, Side, loss, position, win


def fight(turan, dice, units=3, **details):
    """Aquilonia attacks Koth, which is rated 3, from Ophir, and asks for one roll."""
    game = position(Side({"Ophir": units}, forts=["Ophir"]), turan, dice=dice, **details)
    game.aquilonia.do("take military", f"attack koth ophir {units}", "roll once")
    return game


@pytest.mark.parametrize(
    ("turan", "dice"),
    [
        (Side(towers=["Koth"]), 3),
        (Side({"Koth": 2}, forts=["Koth"]), 3),
        (Side({"Koth": 4}, forts=["Koth"]), 4),
        (Side(cities=["Koth"]), 4),
        (Side({"Koth": 5}, cities=["Koth"]), 6),
    ],
)
def test_the_besieged_roll_the_higher_of_rating_and_units_and_one_more_for_a_city(turan, dice):
    assert fight(turan, MISSES).pools == [(3, dice)]


def test_a_siege_takes_the_units_then_the_city_then_the_fort_at_no_cost_to_the_attacker():
    game = fight(Side({"Koth": 1}, cities=["Koth"]), win(3, 4) * 2 + win(3, 3))
    assert (game.turan.armies, game.board.marker("Koth")) == ({}, "city")
    game.aquilonia.do("roll once")
    assert game.board.marker("Koth") == "fort"
    game.aquilonia.do("roll once")
    assert (game.board.holder("Koth"), game.aquilonia.armies) == (None, {"Koth": 3})


def test_a_siege_ends_with_the_attackers_last_unit_and_a_crom_token_for_the_defender():
    game = fight(Side(forts=["Koth"]), loss(2, 3) + loss(1, 3), units=2)
    game.aquilonia.do("roll once")
    assert (game.aquilonia.armies, game.board.marker("Koth")) == ({}, "fort")
    assert (game.aquilonia.crom, game.turan.crom, game.waiting) == (0, 1, ["turan"])


def test_after_any_roll_the_attacker_may_go_back_and_nowhere_else():
    game = fight(Side({"Koth": 1}, forts=["Koth"]), win(3, 3))
    assert game.aquilonia.refusal("retreat aquilonia") == "You can retreat only to Ophir."
    game.aquilonia.do("retreat ophir")
    assert (game.aquilonia.armies, game.turan.crom, game.board.contest) == ({"Ophir": 3}, 1, None)


def test_nobody_retreats_before_the_first_roll():
    game = position(Side({"Aquilonia": 2}), Side(forts=["Ophir"]))
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    assert "before the first roll" in game.aquilonia.refusal("retreat aquilonia")


def test_the_besieged_cannot_retreat():
    game = fight(Side({"Koth": 2}, forts=["Koth", "Khauran"], hand=["Tribute"]), win(3, 3))
    game.turan.do("roll once")
    game.aquilonia.do("roll once")
    assert "you are besieged" in game.turan.refusal("retreat khauran")


def test_a_won_siege_gives_one_crom_token_and_moves_no_points():
    game = fight(Side({"Koth": 1}, forts=["Koth"], points=3), win(3, 3) * 2)
    game.aquilonia.do("roll once", "done")
    assert (game.aquilonia.crom, game.aquilonia.points, game.turan.points) == (1, 0, 3)
    assert (game.board.campaigner("Koth"), game.board.progress) == (game.aquilonia.seat, {})


def test_the_winner_of_a_siege_may_begin_a_campaign_at_once_by_forced_march():
    game = fight(Side(towers=["Koth"]), win(3, 3) + win(2, 3))
    game.aquilonia.do("roll once")
    assert (game.board.progress, game.aquilonia.armies) == ({"Koth": 1}, {"Koth": 2})


def test_in_a_battle_each_side_rolls_a_die_a_unit_and_the_loser_loses_one():
    game = fight(Side({"Koth": 2}), win(3, 2) + loss(3, 1) + win(2, 1))
    game.aquilonia.do("roll once", "roll once")
    assert game.pools == [(3, 2), (3, 1), (2, 1)]
    assert (game.aquilonia.armies, game.turan.armies, game.aquilonia.crom) == ({"Koth": 2}, {}, 1)


def test_a_defender_who_wins_a_battle_keeps_their_progress():
    game = fight(Side({"Koth": 1}), loss(1, 1), units=1, progress={"Koth": 2})
    assert (game.board.progress, game.turan.crom) == ({"Koth": 2}, 1)


def test_an_attacker_who_wins_a_battle_starts_on_the_first_step_and_may_force_a_march():
    game = fight(Side({"Koth": 1}), win(3, 1) + win(2, 3), progress={"Koth": 2})
    assert game.board.progress == {}
    game.aquilonia.do("roll once")
    assert (game.rolls[-1].terrain, game.board.progress) == ("hills", {"Koth": 1})


def test_a_battles_defender_may_retreat_after_the_attacker_and_loses_units_that_do_not_fit():
    turan = Side({"Koth": 4, "Khauran": 4}, forts=["Khauran", "Zamora"])
    game = fight(turan, win(3, 4), progress={"Koth": 1})
    game.turan.do("roll once")
    game.aquilonia.do("roll once")
    assert game.turan.caption("retreat khauran").label == "Retreat to Khauran, losing 2 units"
    game.turan.do("retreat khauran")
    assert (game.turan.armies, game.board.progress, game.aquilonia.crom) == ({"Khauran": 5}, {}, 1)


def test_a_battles_defender_needs_a_friendly_neighbour_to_retreat_to():
    game = fight(Side({"Koth": 2}, hand=["Tribute"]), win(3, 2))
    game.turan.do("roll once")
    game.aquilonia.do("roll once")
    assert "no friendly province beside you" in game.turan.refusal("retreat turan")
