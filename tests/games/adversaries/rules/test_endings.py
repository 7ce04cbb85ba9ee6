"""Winning, the round limit and conceding."""

import pytest

from games.engine import Result
from tests.games.adversaries.position import FIRST_EDITION, Side, Stone, Unit, position

LENGTHS = {"short": 2, "standard": 3, "long": 4}


def holding(many, holder="south", first=1):
    return {f"K{number}": Stone(holder=holder) for number in range(first, first + many)}


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("length", LENGTHS)
def test_taking_the_last_keystone_wins_on_the_spot(players, length):
    keystones = holding(players * LENGTHS[length] - 1, first=2)
    south = Side(["titan"], hand=1, purse=1)
    game = position(south, players=players, length=length, keystones=keystones)
    game.fight("K1 M1")
    assert game.result == Result((0,), "keystones")


@pytest.mark.parametrize(("adversary", "fate"), [("tyrant", "conquers"), ("champion", "saves")])
def test_an_adversary_conquers_the_world_and_a_hero_saves_it(adversary, fate):
    duel = position(Side(["titan"], adversary=adversary), keystones=holding(5))
    duel.fight("K6 M1")
    assert duel.log[-1] == f"Player 1 holds 6 Keystones and {fate} the world."


@pytest.mark.parametrize(
    ("players", "length", "goals"),
    [
        (2, "short", [4, 4, 4, 4, 4, 4]),
        (2, "standard", [6, 6, 6, 6, 6, 6]),
        (2, "long", [8, 8, 8, 8, 8, 8]),
        (3, "short", [6, 5, 5, 4, 3, 3]),
        (3, "standard", [9, 8, 8, 7, 6, 5]),
        (3, "long", [12, 11, 11, 10, 9, 8]),
        (4, "short", [5, 4, 3, 3, 3, 3]),
        (4, "standard", [9, 8, 7, 6, 4, 4]),
        (4, "long", [13, 12, 11, 10, 8, 5]),
    ],
)
def test_the_goal_falls_except_in_a_duel(players, length, goals):
    games = [position(players=players, length=length, round=n) for n in (8, 9, 10, 11, 13, 16)]
    assert [game.view.goal for game in games] == goals


@pytest.mark.parametrize(
    ("players", "length", "goals"),
    [
        (2, "standard", [6, 6, 6, 6, 6, 6]),
        (3, "standard", [5, 5, 4, 4, 4, 4]),
        (4, "short", [3, 3, 2, 2, 2, 2]),
        (4, "standard", [4, 4, 3, 3, 2, 2]),
        (4, "long", [6, 5, 4, 4, 3, 3]),
    ],
)
def test_the_goal_of_four_falls_twice_more_but_never_below_two(players, length, goals):
    games = [position(players=players, length=length, round=n) for n in range(15, 21)]
    assert [game.view.goal for game in games] == goals


def test_in_the_first_edition_the_goal_of_four_falls_every_second_round():
    games = [position(players=4, round=n, cards=FIRST_EDITION) for n in (9, 10, 11, 20)]
    assert [game.view.goal for game in games] == [11, 11, 10, 6]


def test_a_fallen_goal_is_checked_after_ones_own_combat_even_without_an_attack():
    game = position(players=3, length="short", round=8, turn="east", keystones=holding(5, "north"))
    game.skip_turns(2)
    assert "It now takes 5 Keystones to win." in game.log
    assert game.result is None
    game.north.do("end")
    assert game.result == Result((1,), "keystones")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_stops_after_round_twenty_and_a_full_tie_goes_to_the_last_to_play(players):
    game = position(players=players, round=20)
    game.skip_turns(players - 1)
    assert game.result is None
    game.skip_turns(1)
    assert game.result == Result((players - 1,), "round-limit")


@pytest.mark.parametrize(
    ("south", "north", "keystones"), [([], ["titan"], 1), (["orc", "wolf"], ["ogre"], 0)]
)
def test_the_round_limit_counts_keystones_and_then_strength(south, north, keystones):
    duel = position(south, north, round=20, turn="north", keystones=holding(keystones))
    duel.north.do("end")
    assert duel.result.winners == (0,)


def test_conceding_ends_a_duel():
    duel = position()
    duel.south.concede()
    assert duel.result == Result((1,), "concession")


def test_a_player_who_leaves_a_larger_table_takes_their_cards_and_is_passed_over():
    game = position(["rat"], ["ogre"], players=3, keystones=holding(1, "north"))
    game.north.concede()
    assert (game.minions, game.view.strongholds["K1"].holder) == ({"M1": "Rat"}, None)
    assert game.south.refusal("attack P2 M1") == "Player 2 is out of the game."
    game.south.do("end")
    assert game.up == game.east


def test_an_attacker_who_concedes_calls_off_the_combat():
    game = position(["ogre"], ["rat"], ["rat"])
    game.south.do("attack K1 M1", "fight")
    game.east.do("intercept M1 M3")
    game.south.concede()
    assert (game.up, list(game.minions), game.view.attacks) == (game.north, ["M2", "M3"], {})


def test_a_defender_who_concedes_leaves_the_rest_of_the_combat_to_be_fought():
    game = position(["titan", "ogre"], ["rat"], ["rat"])
    game.south.do("attack K1 M1", "attack M3 M2", "fight")
    game.north.do("intercept M1 M3")
    game.north.concede()
    game.east.do("stand")
    assert game.south.keystones == ["K1"]


def test_a_concession_can_settle_the_attackers_choice_of_victim():
    game = position(["ogre"], ["wolf"], ["orc"])
    game.south.do("attack K1 M1", "fight")
    game.north.do("intercept M1 M2", "stand")
    game.east.do("intercept M1 M3", "stand")
    game.north.concede()
    assert (game.up, game.minions) == (game.east, {"M1": "Ogre"})


def test_a_wounded_minion_that_a_concession_weakens_dies():
    game = position([Unit("underdog", damage=2)], ["rat", "rat"], players=3)
    game.north.concede()
    assert game.minions == {}


def test_a_declared_attacker_that_a_concession_weakens_still_fights():
    game = position([Unit("underdog", damage=2), "rat"], ["rat"] * 3, players=3)
    game.south.do("attack K1 M1")
    game.north.concede()
    game.fight("K1 M2")
    assert game.view.strongholds["K1"].damage == 2
