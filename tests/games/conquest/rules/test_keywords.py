"""The rules that a unit carries with it: keywords, cover and a Strength against Centers."""

from tests.games.conquest.position import Side, hit, miss, position


def test_camouflage_is_hit_only_from_range_one():
    south = position({"A1": "artillery", "B2": "rifles"}, {"C3": "spies"}).south
    assert south.choices("attack") == ["attack B2 C3"]
    assert south.refusal("attack A1 C3") == (
        "Spies C3 has camouflage, so it can be hit only from range 1."
    )


def test_camouflage_hides_a_distant_attacker_from_a_counter_strike():
    duel = position({"A1": "spies"}, {"A3": "tank"}, dice=miss(2, 5))
    duel.south.do("attack A1 A3", "fire")
    assert len(duel.view.marks.clashes) == 1


def test_a_fort_has_none_of_its_cards_keywords():
    duel = position(Side({"A2": "spies"}), {"A4": "artillery"})
    duel.south.do("entrench A2")
    duel.south.end_turn()
    assert duel.north.choices("attack") == ["attack A4 A2"]


def test_an_infiltrator_passes_through_enemies_but_stops_on_an_empty_square():
    south = position({"A2": "spies", "B2": "scout"}, {"A3": "fort", "B3": "fort"}).south
    assert south.last_words("move A2") >= {"A4"}
    assert "A3" not in south.last_words("move A2")
    assert "B4" not in south.last_words("move B2")


def test_an_infiltrator_respects_closed_borders():
    south = position({"A2": "spies"}, round=3).south
    assert south.refusal("move A2 A3") == "The borders are closed until round 4."


def test_a_one_shot_unit_is_lost_even_if_it_misses():
    duel = position({"A1": "missile"}, {"A3": "rifles"}, dice=miss(6, 3))
    duel.south.do("attack A1 A3", "fire")
    assert (duel.units, duel.south.nation.recovery) == ({"A3": "Rifles"}, ["Missile"])


def test_a_one_shot_unit_that_falls_to_a_counter_strike_is_lost_once():
    duel = position({"A2": "missile"}, {"A3": "tank"}, dice=miss(6, 5) + hit(4, 2))
    duel.south.do("attack A2 A3", "fire")
    assert duel.south.nation.recovery == ["Missile"]


def test_a_one_shot_unit_is_kept_if_its_target_is_already_gone():
    duel = position({"A1": "missile", "B2": "rifles"}, {"A3": "rifles"}, dice=hit(2, 3))
    duel.south.do("attack B2 A3", "attack A1 A3", "fire")
    assert duel.units == {"A1": "Missile", "B2": "Rifles"}


def test_destroyed_reserves_go_under_their_stack():
    duel = position({"A2": "rifles"}, {"A3": "drone"}, dice=hit(2, 2))
    duel.south.do("attack A2 A3", "fire")
    assert (duel.north.stack("military")[-1], duel.north.nation.recovery) == ("Drone", [])
    assert duel.log[-1] == "Player 2 keeps Drone in reserve, under its stack."


def test_reserves_that_are_replaced_go_to_recovery():
    duel = position(Side({"A1": "drone"}, hand=["tank"]))
    duel.south.do("deploy tank A1")
    assert duel.south.nation.recovery == ["Drone"]


def test_cover_adds_dice_against_one_kind_of_attacker():
    south = position({"A2": "tank", "B2": "rifles"}, {"A3": "looters"}).south
    assert south.caption("attack A2 A3").detail.startswith("4 dice against 4")
    assert south.caption("attack B2 A3").detail.startswith("2 dice against 3")


def test_a_raider_has_extra_dice_against_a_center_alone():
    south = position({"A4": "looters"}, {"B4": "rifles"}).south
    assert south.caption("attack A4 center").detail.startswith("4 dice against 3")
    assert south.caption("attack A4 B4").detail.startswith("2 dice against 3")
