"""The keywords that change a fight, each with its forecast."""

import pytest

from tests.games.conquest.position import hit, miss, position


def test_an_ambush_that_kills_stops_the_attack():
    duel = position({"B2": "rifles"}, {"B3": "lurkers"}, dice=hit(3, 3))
    assert duel.south.caption("attack B2 B3") == (
        "Rifles B2 attacks Lurkers B3: 8%, risk 45%",
        "2 dice against 3: 8% to kill, 45% to die first to its ambush",
    )
    duel.south.do("attack B2 B3", "fire")
    assert duel.units == {"B3": "Lurkers"}
    assert duel.log == ["Lurkers B3 ambushes Rifles B2 (45%): 18 to 3, destroyed."]


def test_an_attacker_that_outlives_an_ambush_rolls_as_usual():
    duel = position({"B2": "rifles"}, {"B3": "lurkers"}, dice=miss(3, 3) + hit(2, 3))
    duel.south.do("attack B2 B3", "fire")
    assert duel.units == {"B2": "Rifles"}


def test_an_ambush_needs_the_range():
    duel = position({"B1": "rpg"}, {"B3": "lurkers"}, dice=hit(2, 3))
    duel.south.do("attack B1 B3", "fire")
    assert duel.units == {"B1": "RPG"}


def test_a_blast_rolls_a_die_less_at_each_enemy_beside_the_target():
    north = dict.fromkeys(["A3", "B3", "B4", "D3"], "rifles")
    duel = position({"B2": "grenadiers", "C3": "rifles"}, north, dice=miss(3, 3) + hit(2, 3))
    assert duel.south.caption("attack B2 B3").detail.endswith("to kill; blasts Rifles A3, 15%")
    duel.south.do("attack B2 B3", "fire")
    assert duel.units.keys() == {"B2", "C3", "B3", "B4", "D3"}
    assert duel.log[-1] == "Grenadiers B2 blasts Rifles A3 (15%): 12 to 3, destroyed."


def test_a_blast_reaches_a_guarded_unit_and_draws_no_counter_strike():
    duel = position(
        {"B2": "grenadiers"}, {"B3": "shields", "C3": "tank"}, dice=miss(3, 3) + hit(2, 5)
    )
    duel.south.do("attack B2 B3", "fire")
    assert duel.units.keys() == {"B2", "B3"}


def test_a_captured_vehicle_changes_sides_and_acts_from_the_next_turn():
    duel = position({"B2": "thieves", "C2": "rifles"}, {"B3": "scout"}, dice=hit(3, 3))
    assert duel.south.caption("attack B2 B3").detail.endswith("45% to capture")
    duel.south.do("attack B2 B3", "attack C2 B3", "fire")
    assert duel.log[0].endswith("captured.")
    assert "wastes its shot" in duel.log[1]
    assert (duel.view.figures["B3"].owner, duel.north.nation.recovery) == (0, [])
    assert duel.south.choices("move B3") == []
    duel.skip_turns(2)
    assert duel.south.choices("move B3")


def test_only_a_vehicle_is_captured():
    duel = position({"B2": "thieves"}, {"B3": "rifles"}, dice=hit(3, 3))
    duel.south.do("attack B2 B3", "fire")
    assert duel.north.nation.recovery == ["Rifles"]


def test_a_guard_shields_its_own_side_to_the_left_and_right_but_no_other_guard():
    north = {"B3": "shields", "C3": "shields", "A3": "rifles", "D3": "scout", "E3": "rifles"}
    south = position({"B2": "tank"}, north | {"B4": "rifles"}).south
    assert south.last_words("attack B2") == {"B3", "C3", "E3", "B4"}
    assert (
        south.refusal("attack B2 A3") == "Rifles A3 cannot be targeted while Shields B3 guards it."
    )


def test_a_guard_does_not_shield_an_enemy():
    assert position({"B2": "shields"}, {"C2": "rifles"}).south.choices("attack B2 C2")


def test_a_pinned_unit_fires_but_misses_one_turn_of_movement():
    duel = position({"B2": "gunners"}, {"B3": "scout"}, dice=miss(3, 3))
    assert duel.south.caption("attack B2 B3").detail.endswith("pins it if it survives")
    duel.south.do("attack B2 B3", "fire", "end 0")
    assert duel.north.refusal("move B3 A3") == "Scout B3 is pinned, and cannot move this turn."
    assert duel.north.choices("attack B3 B2")
    duel.skip_turns(2)
    assert duel.north.choices("move B3 A3")


@pytest.mark.parametrize(("start", "end"), [("C1", "C2"), ("C2", "C3"), ("C3", "C4")])
def test_a_push_drives_a_survivor_one_square_towards_its_home(start, end):
    duel = position({"B2": "pikes"}, {start: "rifles"}, dice=miss(3, 3))
    assert f"pushes it to {end}" in duel.south.caption(f"attack B2 {start}").detail
    duel.south.do(f"attack B2 {start}", "fire")
    assert duel.units == {"B2": "Pikes", end: "Rifles"}


@pytest.mark.parametrize("north", [{"C3": "rifles", "C4": "rifles"}, {"C3": "depot"}])
def test_nothing_is_pushed_that_cannot_move_or_has_no_room(north):
    duel = position({"B2": "pikes"}, north, dice=miss(3, 3))
    duel.south.do("attack B2 C3", "fire")
    assert duel.units.keys() == {"B2", *north}


def test_a_push_comes_after_every_shot_and_only_once():
    duel = position({"A2": "pikes", "B2": "pikes"}, {"C1": "rifles"}, dice=miss(3, 3) * 2)
    duel.south.do("attack A2 C1", "attack B2 C1", "fire")
    assert (len(duel.view.marks.clashes), duel.units["C2"]) == (2, "Rifles")


def test_mines_attack_ground_invaders_within_a_column_as_their_turn_ends():
    south = {"A3": "rifles", "B4": "rifles", "D3": "gunship", "C2": "rifles", "E3": "rifles"}
    duel = position(south, {"C3": "mines"}, dice=hit(4, 3))
    warning = "mined: 74% to be destroyed as the turn ends"
    assert duel.south.caption("move A3 B3").detail.endswith(warning)
    assert duel.south.caption("end 0").detail == f"Rifles B4, {warning}."
    duel.south.do("end 0")
    assert duel.south.nation.recovery == ["Rifles"]
    assert "Mines C3 goes off under Rifles B4 (74%): 24 to 3, destroyed." in duel.log


def test_two_minefields_attack_a_unit_once():
    duel = position({"B3": "rifles"}, {"A3": "mines", "C3": "mines"}, dice=miss(4, 3))
    duel.south.do("end 0")
    assert len(duel.view.marks.clashes) == 1
