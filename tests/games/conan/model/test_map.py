"""Provinces, who holds them, and where pieces may go."""

import pytest

from games.conan.components import Piece, Region, Terrain
from tests.games.conan.position import BOX, SEATS, Side, position


def test_there_are_four_regions_each_with_one_home_that_has_no_track():
    homes = [each for each in BOX.provinces.values() if not each.track]
    assert {each.name for each in homes} == {"Aquilonia", "Turan", "Stygia", "Hyperborea"}
    assert {each.region for each in homes} == set(Region)


def test_tracks_are_made_of_the_four_terrains():
    assert {step for each in BOX.provinces.values() for step in each.track} == set(Terrain)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_army_can_reach_every_province_in_play_without_crossing_a_home(players):
    board = position(players=players).board
    prizes = {name for name in BOX.provinces if board.in_play(name) and board[name].track}
    for pick in SEATS[:players]:
        reached = [BOX.kingdoms[pick].home]
        for here in reached:
            reached += prizes.intersection(board[here].adjacent).difference(reached)
        assert set(reached[1:]) == prizes


def test_a_home_and_any_marker_are_friendly_but_a_campaign_is_not():
    side = Side({"Koth": 2}, towers=["Argos"], forts=["Ophir"], cities=["Nemedia"])
    assert position(side).board.friendly(0) == ["Aquilonia", "Argos", "Nemedia", "Ophir"]


def test_a_city_uses_both_a_fort_and_a_tower():
    board = position(Side(cities=["Ophir"], forts=["Argos"])).board
    assert (board.reserve(0, Piece.FORT), board.reserve(0, Piece.TOWER)) == (7, 8)


def test_an_army_holds_five_units_except_at_home():
    game = position(Side({"Aquilonia": 7, "Ophir": 4}, forts=["Ophir"]))
    game.aquilonia.do("take military")
    assert "An army holds 5 units" in game.aquilonia.refusal("march aquilonia ophir 2")
    game.aquilonia.do("march ophir aquilonia 4")
    assert game.aquilonia.armies == {"Aquilonia": 11}


def test_no_army_enters_a_rivals_home():
    game = position(Side({"Zamora": 3}, forts=["Zamora"]))
    game.aquilonia.do("take military")
    assert "a rival's home" in game.aquilonia.refusal("attack turan zamora 3")
    assert "not friendly" in game.aquilonia.refusal("march zamora turan 3")


def test_no_army_enters_a_region_that_is_out_of_play():
    game = position(Side({"Aquilonia": 3}))
    game.aquilonia.do("take military")
    assert "out of play" in game.aquilonia.refusal("attack cimmeria aquilonia 3")


@pytest.mark.parametrize(
    ("origin", "province", "reason"),
    [("Zamora", "Turan", "a rival's home"), ("Aquilonia", "Cimmeria", "out of play")],
)
def test_an_emissary_may_enter_a_home_or_an_unused_region_and_do_nothing(origin, province, reason):
    game = position(Side(emissaries={origin: 1, "Argos": 1}))
    game.aquilonia.do("take intrigue", f"send {origin} {province}")
    assert reason in game.aquilonia.refusal(f"intrigue {province}")
    assert reason in game.aquilonia.refusal(f"collect {province}")


@pytest.mark.parametrize(("origin", "province"), [("Zamora", "Turan"), ("Aquilonia", "Cimmeria")])
def test_conan_goes_anywhere(origin, province):
    game = position(conan=origin, conan_player="aquilonia")
    game.aquilonia.do(f"ride {province} quietly")
    assert game.board.conan == province


def test_nothing_crosses_a_sea():
    assert BOX.provinces["Argos"].sea == BOX.provinces["Kush"].sea
    side = Side({"Argos": 2}, {"Argos": 1}, forts=["Argos"])
    army, emissary = (position(side, players=3).aquilonia for _ in range(2))
    army.do("take military")
    emissary.do("take intrigue")
    assert army.refusal("attack kush argos 2") == "Argos does not border Kush."
    assert "out of reach" in emissary.refusal("send argos kush")
