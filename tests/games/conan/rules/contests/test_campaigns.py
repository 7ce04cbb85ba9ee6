"""Campaigns and forced marches."""

import pytest

from tests.games.conan.position import NINE_PROVINCES, Side, loss, position, win


def campaign(units, dice):
    game = position(Side({"Aquilonia": units}), dice=dice)
    game.aquilonia.do("take military", f"attack ophir aquilonia {units}")
    return game


def last_step(side):
    game = position(side, progress={"Ophir": 1}, dice=win(side.armies["Ophir"], 2))
    game.aquilonia.do("take military", "attack ophir ophir")
    return game


def test_a_new_army_rolls_a_die_a_unit_against_the_rating_on_the_first_step():
    game = campaign(4, win(4, 2))
    assert (game.pools, game.rolls[0].terrain) == ([(4, 2)], "plains")


def test_a_win_advances_one_step_and_the_campaign_waits_for_another_action():
    game = campaign(3, win(3, 2))
    game.aquilonia.do("done")
    assert (game.board.progress, game.aquilonia.armies) == ({"Ophir": 1}, {"Ophir": 3})
    assert (game.board.holder("Ophir"), game.waiting) == (None, ["turan"])


@pytest.mark.parametrize(
    ("units", "armies", "progress"), [(2, {"Koth": 1}, {"Koth": 1}), (1, {}, {})]
)
def test_a_loss_costs_a_unit_and_no_ground_while_any_is_left(units, armies, progress):
    game = position(Side({"Koth": units}), progress={"Koth": 1}, dice=loss(units, 3))
    game.aquilonia.do("take military", "attack koth koth")
    assert (game.aquilonia.armies, game.board.progress) == (armies, progress)


@pytest.mark.parametrize(("units", "left"), [(3, {"Ophir": 2}), (1, {})])
def test_winning_the_last_step_trades_a_unit_for_a_fort_and_the_rating_in_points(units, left):
    game = last_step(Side({"Ophir": units}))
    assert (game.board.marker("Ophir"), game.aquilonia.armies) == ("fort", left)
    assert (game.aquilonia.points, game.aquilonia.crom, game.board.progress) == (2, 0, {})


def test_a_forced_march_costs_a_unit_and_follows_a_win_or_a_loss_as_often_as_wished():
    game = campaign(5, [*loss(5, 2), *win(3, 2), *win(2, 2)])
    game.aquilonia.do("roll once", "roll once")
    assert game.pools == [(5, 2), (3, 2), (2, 2)]
    assert (game.board.marker("Ophir"), game.aquilonia.armies) == ("fort", {"Ophir": 1})


def test_a_last_unit_cannot_force_a_march():
    assert campaign(1, win(1, 2)).waiting == ["turan"]


def test_a_campaign_cannot_be_called_off_or_retreated_from_before_its_roll():
    game = position(Side({"Aquilonia": 2}, hand=["Tribute"]))
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    assert "you must roll" in game.aquilonia.refusal("done")
    assert "Only a siege or a battle" in game.aquilonia.refusal("retreat aquilonia")


def test_with_no_fort_in_reserve_the_player_chooses_one_to_move():
    game = last_step(Side({"Ophir": 1}, forts=NINE_PROVINCES))
    assert game.aquilonia.view.prompt == "No fort is in reserve. Choose one to move to Ophir."
    game.aquilonia.do("remove steppes")
    assert (game.board.marker("Ophir"), game.board.marker("Steppes")) == ("fort", None)


def test_a_city_that_gives_up_its_fort_is_still_a_tower():
    game = last_step(Side({"Ophir": 1}, cities=NINE_PROVINCES[:1], forts=NINE_PROVINCES[1:]))
    game.aquilonia.do("remove argos")
    assert (game.board.marker("Ophir"), game.board.marker("Argos")) == ("fort", "tower")
