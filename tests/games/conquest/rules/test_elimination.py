"""Leaving a game by defeat or concession, and how the others play on."""

import pytest

from games.engine import Result
from tests.games.conquest.position import Side, hit, new_game, position


def ranks(*rows):
    return {f"{column}{row}": "rifles" for column in "ABCDEF" for row in rows}


@pytest.mark.parametrize(("loser", "winner"), [("south", 1), ("north", 0)])
def test_conceding_a_duel_ends_it_on_either_turn_and_leaves_the_field_as_it_stood(loser, winner):
    duel = position({"A2": "tank"}, {"A3": "scout"})
    duel.south.do("attack A2 A3")
    getattr(duel, loser).concede()
    assert duel.result == Result(winners=(winner,), reason="concession")
    assert (duel.units, duel.view.pending()) == ({"A2": "Tank", "A3": "Scout"}, [])


@pytest.mark.parametrize("players", [3, 4])
def test_the_last_nation_left_wins(players):
    game = position(Side(leaderless=True), players=players)
    game.south.do("appoint")
    for _ in range(players - 2):
        assert game.result is None
        game.up.concede()
    assert game.result == Result(winners=(players - 1,), reason="concession")


def test_a_defeated_nations_turns_are_skipped_even_if_it_started():
    game = position(players=3)
    game.south.concede()
    game.skip_turns(2)
    assert (game.up, game.view.round) == (game.north, 5)
    assert game.south.refusal("end 0") == "You are out of this game."


def test_a_player_who_concedes_in_resolve_is_asked_nothing_more():
    game = position(Side(plots=["bombing"]), players=3)
    game.south.do("end 3")
    game.south.concede()
    assert game.up is game.north


def test_a_nation_defeated_as_its_turn_begins_hands_straight_on():
    game = position(north=Side(military_stack=0), players=3)
    game.south.end_turn()
    assert game.up is game.east


def test_a_defeated_nations_cards_leave_the_field_wherever_they_stand():
    game = position({"A1": "tank"}, {"A3": "fort", "B2": "scout", "B6": "scout"}, players=3)
    game.north.concede()
    assert game.units == {"A1": "Tank"}


def test_a_defeated_nations_territory_is_gone():
    game = position({"B2": "rifles"}, players=3)
    game.north.concede()
    assert game.south.last_words("move B2") == {"A2", "C2", "B1", "B6"}
    assert game.south.refusal("move B2 B3") == "Player 2's territory has left the game."


def test_visitors_return_to_the_nearest_free_square_of_their_own_second_rank():
    game = position({"A3": "tank", "A1": "airfield"}, east={"E4": "scout"})
    game.north.concede()
    assert game.units == {"A1": "Airfield", "B1": "Tank", "E5": "Scout"}
    assert game.log[1] == "Player 1's Tank returns to B1."


def test_a_visitor_with_no_room_at_home_goes_to_recovery():
    game = position(ranks(1) | {"A3": "tank"}, players=3)
    game.north.concede()
    assert game.south.nation.recovery == ["Tank"]
    assert game.log[-1] == "Player 1's Tank goes to Recovery for lack of room."
    assert game.events[-1].hurts(game.south.seat)


def test_losing_a_visitor_that_adds_votes_causes_a_recount():
    south = Side(ranks(1) | {"A3": "radio-van"}, center=2, cabinet=["sung-mae"])
    game = position(south, players=3)
    game.north.concede()
    assert game.south.nation.cabinet == []


def test_an_occupier_goes_home_and_takes_its_turn():
    game = position(ranks(3), players=3, turn="east")
    game.east.end_turn()
    assert (game.table.playing, game.up) == ((0, 2), game.south)
    assert set(game.units) == set(ranks(1))


def test_two_nations_can_be_occupied_at_once():
    game = position(ranks(3, 6), players=3, turn="east")
    game.east.end_turn()
    assert game.result == Result(winners=(0,), reason="occupation")


def test_a_concession_cancels_only_the_declared_attacks_that_it_touches():
    south = dict.fromkeys(["A2", "B2", "C2", "D2", "E3", "F4"], "rifles")
    north = {"A3": "scout", "A1": "scout"}
    game = position(south, north, east={"A6": "scout", "B3": "scout"}, dice=hit(2, 3))
    game.south.do("attack A2 A3", "attack B2 A1", "attack C2 B3", "attack D2 A6")
    game.south.do("attack E3 A6", "attack F4 center")
    game.north.concede()
    assert game.view.pending() == ["Rifles D2 will attack Scout A6: 15% to kill."]
    game.south.do("fire")
    assert "A6" not in game.units


def test_a_defeated_nation_cannot_win_at_the_round_limit():
    game = position(east=Side(center=9), round=20)
    game.east.concede()
    game.skip_turns(2)
    assert game.result == Result(winners=(1,), reason="round-limit")


def test_a_starter_who_concedes_at_once_leaves_the_direction_as_it_lay():
    game = new_game("red", "red", "red", "red", dice=[6, 1, 1, 1])
    game.south.concede()
    assert game.north.choices() == game.north.choices("draw") != []
