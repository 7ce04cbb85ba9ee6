"""What makes the game playable by post: few waits, sealed drafts and odds that are exact."""

from itertools import product

import pytest

from games.conan import odds
from games.conan.components import Face
from games.conan.orders import DEFENCE
from tests.games.conan.position import Side, loss, position, win


def siege(dice, **defender):
    game = position(
        Side({"Ophir": 3}, forts=["Ophir"], sorcery=1, hand=["Tribute"]),
        Side({"Koth": 2}, forts=["Koth"], hand=["Tribute"], **defender),
        dice=dice,
    )
    game.aquilonia.do("take military", "attack koth ophir 3")
    return game


def test_with_both_plans_in_a_siege_costs_two_waits_however_long_it_is():
    game = siege([*win(3, 3), *loss(3, 3), *win(2, 3), *win(2, 3)], sorcery=1)
    game.aquilonia.do("roll thrifty")
    game.turan.do("roll thrifty")
    assert (game.board.holder("Koth"), game.aquilonia.crom, game.dice.faces) == (None, 1, [])
    assert game.waits == 2


def test_a_prudent_plan_retreats_when_the_odds_turn():
    game = siege(loss(3, 3))
    game.aquilonia.do("roll prudent")
    game.turan.do("roll all-out")
    assert (game.aquilonia.armies, game.turan.crom) == ({"Ophir": 2}, 1)


def test_a_defender_is_asked_even_if_no_card_of_theirs_would_help():
    game = siege([])
    game.aquilonia.do("roll once")
    assert game.table.question(game.turan.seat) is DEFENCE
    assert game.table.fight


def test_a_bid_is_sealed_until_the_last_is_in():
    game = position(track=["Monster 1"])
    game.aquilonia.do("take court", "token keep", "draw kingdom")
    assert game.waiting == ["aquilonia", "turan"]
    before = game.aquilonia.view.board, game.log
    game.turan.do("bid 6")
    assert (game.aquilonia.view.board, game.log) == before
    game.aquilonia.do("bid 0")
    assert game.board.conan_player == game.turan.seat


def test_an_age_change_is_drafted_in_private_and_takes_effect_together():
    game = position(Side({"Ophir": 1}, forts=["Ophir"]), adventure=4, track=["Monster 1"])
    game.aquilonia.do("take court", "token keep", "draw kingdom")
    before = game.turan.view.board
    game.aquilonia.do("decree unit ophir", "decree city ophir", "done")
    assert game.turan.view.board == before
    game.turan.do("done")
    assert game.aquilonia.armies == {"Aquilonia": 1, "Ophir": 1}
    assert (game.board.marker("Ophir"), game.aquilonia.gold) == ("city", 3)


def test_the_odds_of_a_roll_are_those_of_every_way_the_dice_can_fall():
    game = position(Side({"Aquilonia": 2}), conan="Ophir", raiders={"Ophir": 1})
    matchup = odds.assault(game.board, game.aquilonia.seat, "Ophir", 2)
    ours = {Face.HIT: 1, Face.CONAN: 1, Face.ATTACKER_HIT: 1}
    theirs = {Face.HIT: 1, Face.CONAN: 2, Face.AXE: 1}
    wins = sum(
        sum(ours.get(face, 0) for face in fall[:2]) > sum(theirs.get(face, 0) for face in fall[2:])
        for fall in product(Face, repeat=5)
    )
    assert odds.roll_chance(game.board, matchup) == pytest.approx(wins / 6**5)


def test_an_attack_shows_its_odds_with_and_without_the_players_cards():
    game = position(Side({"Aquilonia": 4}, hand=["Master Stroke"]))
    game.aquilonia.do("take military")
    detail = game.aquilonia.caption("attack ophir aquilonia 4").detail
    assert detail == "76% to win the roll, 98% with your cards; plains, step 1 of 2."
