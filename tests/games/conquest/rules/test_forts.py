"""Forts, and the turrets that stand on them."""

import pytest

from games.conquest.cards import Stats
from games.conquest.field import territory
from tests.games.conquest.position import Side, hit, miss, position

THEMES = [None, "blue", "red", "yellow"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("action", ["fortify gunship B2", "entrench B1"])
def test_any_fort_costs_four_tax_and_a_military_play(action, theme):
    duel = position(Side({"B1": "scout"}, hand=["gunship"], theme=theme))
    before = duel.south.tax
    duel.south.do(action)
    assert (before - duel.south.tax, duel.view.military_plays_left) == (4, 1)


@pytest.mark.parametrize("action", ["fortify rifles B2", "entrench B1"])
def test_a_fort_must_be_afforded(action):
    duel = position(Side({"B1": "scout"}, hand=["rifles"], center=3))
    assert duel.south.refusal(action) == "A fort costs 4 and you have 3 tax."


def test_a_fort_is_built_on_any_empty_square_at_home():
    south = position(Side({"A1": "scout"}, hand=["tank"]), north={"A2": "rifles"}).south
    assert south.last_words("fortify tank") == set(territory(0)) - {"A1", "A2"}
    assert south.refusal("fortify tank A1") == "A1 is taken by your Scout."
    assert "built in your own territory" in south.refusal("fortify tank B3")


@pytest.mark.parametrize("card", ["farmers", "sung-mae", "bombing"])
def test_only_a_military_card_becomes_a_fort(card):
    duel = position(Side(hand=[card]))
    assert "built from a Military card" in duel.south.refusal(f"fortify {card} B2")


def test_a_fort_uses_up_a_card_from_the_hand():
    duel = position(Side(hand=["tank"], center=8))
    duel.south.do("fortify tank B2")
    assert duel.south.refusal("fortify tank C2") == "You do not hold Tank."


def test_only_its_builder_learns_what_a_fort_is_made_of():
    duel = position(Side(hand=["tank"]))
    duel.south.do("fortify tank B2")
    assert duel.north.log == ["Player 1 builds a fort at B2."]
    assert duel.south.log[-1] == "Only you know that it is Tank."
    assert "Tank" not in duel.north.view.model_dump_json()


@pytest.mark.parametrize("unit", ["Tank", "Airfield", "National Guard"])
def test_any_unit_at_home_can_become_a_fort_and_keeps_nothing_of_its_own(unit):
    duel = position({"B2": unit})
    duel.south.do("entrench B2")
    assert (duel.units, duel.stats("B2")) == ({"B2": "Fort"}, Stats(resistance=10))
    assert duel.log == [f"Player 1 turns {unit} into a fort at B2."]


def test_an_entrenched_card_loses_its_abilities():
    duel = position(Side({"A1": "radio-van"}, center=4, cabinet=["marshal"]))
    duel.south.do("entrench A1")
    assert duel.south.nation.cabinet == []


def test_only_ones_own_unit_at_home_can_be_entrenched():
    south = position({"B3": "tank", "A1": "fort"}, north={"C2": "rifles"}).south
    assert south.choices("entrench") == []
    assert "in your own territory" in south.refusal("entrench B3")
    assert south.refusal("entrench A1") == "A1 is already a fort."
    assert south.refusal("entrench C2") == "Rifles C2 belongs to Player 2."


def test_a_fort_neither_moves_nor_fires():
    south = position({"B2": "fort"}, north={"B3": "rifles"}).south
    assert south.refusal("move B2 A2") == "Fort B2 cannot move."
    assert south.refusal("attack B2 B3") == "Fort B2 has no weapon."


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("fort", ["fort", "fort+gun-turret"])
def test_no_theme_or_card_changes_a_forts_ten_dice(fort, theme):
    duel = position(Side({"B2": fort, "A1": "base-of-operations"}, theme=theme))
    assert (duel.stats("B2").resistance, duel.stats("B2").move) == (10, 0)


def test_a_fort_blocks_enemy_movement_but_not_fire():
    south = position({"B2": "tank"}, north={"B3": "fort", "B4": "scout"}).south
    assert south.last_words("move B2") == {"A1", "B1", "C1", "A2", "C2", "D2", "A3", "C3"}
    assert south.last_words("attack B2") == {"B3", "B4"}


@pytest.mark.parametrize("fort", ["fort", "fort+gun-turret"])
def test_a_siege_strength_counts_against_a_fort_with_or_without_a_turret(fort):
    duel = position({"B2": "sappers"}, north={"B3": fort})
    assert duel.south.caption("attack B2 B3").detail == "11 dice against 10: 65% to kill"


def test_a_turret_goes_only_on_a_bare_fort_of_its_own_side():
    south = Side({"A1": "fort", "B2": "fort", "C2": "fort+gun-turret"}, hand=["gun-turret"])
    duel = position(south, north={"B3": "fort"})
    assert duel.south.last_words("deploy gun-turret") == {"A1", "B2"}
    assert duel.south.caption("deploy gun-turret B2").label == "Deploy Gun Turret at B2"
    for square in ["C2", "B3", "D1"]:
        assert "only on a fort of yours" in duel.south.refusal(f"deploy gun-turret {square}")


def test_a_turret_needs_a_fort():
    duel = position(Side(hand=["gun-turret"]))
    assert "needs a fort of yours" in duel.south.refusal("deploy gun-turret A1")


def test_a_turret_gives_its_fort_a_weapon():
    south = Side(hand=["tank", "gun-turret"], center=6)
    duel = position(south, north={"B4": "scout"}, dice=miss(3, 3))
    duel.south.do("fortify tank B2", "deploy gun-turret B2", "attack B2 B4", "fire")
    assert duel.log[-1].startswith("Gun Turret B2 attacks Scout B4")
    assert duel.south.nation.recovery == []


def test_a_turrets_cost_and_weapon_follow_the_theme():
    duel = position(Side({"B2": "fort"}, hand=["gun-turret"], center=4, theme="blue"))
    duel.south.do("deploy gun-turret B2")
    assert (duel.south.tax, duel.stats("B2").firepower) == (0, 4)


def test_a_turret_and_its_fort_are_one_target_and_die_together():
    duel = position({"B2": "sappers"}, north={"B3": "fort+gun-turret"}, dice=hit(11, 10))
    duel.south.do("attack B2 B3", "fire")
    assert duel.units == {"B2": "Sappers"}
    assert duel.north.nation.recovery == ["Rifles", "Gun Turret"]


def test_a_new_unit_may_replace_a_fort_and_its_turret():
    duel = position(Side({"B1": "fort+gun-turret"}, hand=["tank"]))
    duel.south.do("deploy tank B1")
    assert (duel.units, duel.south.nation.recovery) == ({"B1": "Tank"}, ["Rifles", "Gun Turret"])
