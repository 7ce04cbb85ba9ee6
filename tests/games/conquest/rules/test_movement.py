"""Moving units."""

import pytest

from tests.games.conquest.position import hit, miss, position


def test_a_step_goes_to_a_square_that_shares_a_side():
    assert position({"B2": "rifles"}).south.last_words("move B2") == {"A2", "C2", "B1", "B3"}


def test_a_unit_goes_as_far_as_its_move():
    south = position({"A1": "tank"}).south
    assert south.last_words("move A1") == {"B1", "C1", "A2", "B2", "A3"}
    assert south.refusal("move A1 B3") == "B3 is 3 steps away and Tank A1 has 2 steps left."


def test_steps_may_be_spread_over_several_moves():
    duel = position({"A1": "scout"})
    duel.south.do("move A1 C1", "move C1 C2")
    assert duel.units == {"C2": "Scout"}
    assert "has 0 steps left" in duel.south.refusal("move C2 C1")


def test_movement_that_is_left_may_be_spent_after_firing():
    duel = position({"B1": "scout"}, north={"B3": "artillery"}, dice=hit(3, 3))
    duel.south.do("move B1 B2", "attack B2 B3", "fire")
    assert "has 2 steps left" in duel.south.refusal("move B2 C4")
    duel.south.do("move B2 B4")
    assert duel.units == {"B4": "Scout"}


def test_firing_uses_no_movement():
    duel = position({"B2": "rifles"}, north={"B3": "artillery"}, dice=miss(2, 3))
    duel.south.do("attack B2 B3", "fire")
    assert duel.south.last_words("move B2") == {"A2", "C2", "B1"}


def test_movement_is_renewed_each_turn_and_never_saved_up():
    duel = position({"A1": "tank"})
    duel.south.do("move A1 B1")
    duel.skip_turns(2)
    assert duel.view.figures["B1"].moves_left == 2


@pytest.mark.parametrize("friend", ["rifles", "fort"])
def test_a_unit_passes_through_its_own_side_but_cannot_stop_there(friend):
    south = position({"A1": "tank", "B1": friend}).south
    assert "C1" in south.last_words("move A1")
    assert south.refusal("move A1 B1") == f"B1 is taken by your {friend.title()}."


@pytest.mark.parametrize("unit", ["scout", "gunship"])
def test_nothing_passes_through_an_enemy_not_even_an_aircraft(unit):
    south = position({"A1": unit}, north={"B1": "rifles", "A2": "rifles"}).south
    assert south.choices("move") == []
    assert south.refusal("move A1 C1") == "Enemy cards block every way from A1 to C1."


def test_going_round_an_enemy_takes_the_extra_steps():
    south = position({"A1": "scout"}, north={"B1": "rifles"}).south
    assert south.refusal("move A1 C1") == "C1 is 4 steps away and Scout A1 has 3 steps left."


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move A1 B1", "Airfield A1 cannot move."),
        ("move C1 D1", "There is nothing on C1."),
        ("move B3 B2", "Rifles B3 belongs to Player 2."),
        ("move B2 B3", "B3 is taken by Player 2's Rifles."),
        ("move B2 B2", "Tank is already on B2."),
        ("move B2 B6", "“B6” is not a square in this game."),
    ],
)
def test_an_impossible_move_is_told_why(action, reason):
    duel = position({"A1": "airfield", "B2": "tank"}, north={"B3": "rifles"})
    assert duel.south.refusal(action) == reason


@pytest.mark.parametrize("round", [1, 2, 3])
def test_tuned_closes_the_borders_for_three_rounds(round):
    south = position({"B2": "rifles"}, players=4, round=round).south
    assert south.last_words("move B2") == {"A2", "C2", "B1"}
    assert south.refusal("move B2 B3") == "The borders are closed until round 4."
    assert "2 steps away" in south.refusal("move B2 D2")


def test_a_closed_border_can_be_fired_across():
    duel = position({"B2": "rifles"}, north={"B3": "rifles"}, round=2)
    assert duel.south.choices("attack") == ["attack B2 B3"]


@pytest.mark.parametrize(("rules", "round"), [("tuned", 4), ("classic", 1)])
def test_an_open_border_can_be_crossed(rules, round):
    duel = position({"B2": "rifles"}, rules=rules, round=round)
    duel.south.do("move B2 B3")
    assert duel.log == ["Rifles B2 → B3, invading Player 2."]


@pytest.mark.parametrize(("players", "fronts"), [(3, {"B3", "B6"}), (4, {"B3", "B6", "B7"})])
def test_every_front_is_one_step_from_every_other(players, fronts):
    south = position({"B2": "rifles"}, players=players).south
    assert south.last_words("move B2") == {"A2", "C2", "B1"} | fronts


def test_an_invader_may_cross_straight_into_a_third_nation():
    game = position({"B3": "tank"}, players=3)
    assert game.south.caption("move B3 B5") == ("Move Tank B3 → B5", "Player 3's Second Rank")
    game.south.do("move B3 B5")
    assert game.view.marks.paths == [("B3", "B6", "B5")]
