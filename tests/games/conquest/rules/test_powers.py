"""The powers of cards in play: one a turn, in Prep or else in Resolve."""

import pytest

from games import IllegalAction
from tests.games.conquest.position import Side, position


def test_one_power_is_used_in_a_turn_for_its_tax_and_no_military_play():
    duel = position(Side({"A1": "tank"}, cabinet=["gunsmith", "courier"]))
    duel.south.do("use gunsmith A1")
    assert (duel.south.tax, duel.view.military_plays_left) == (4, 2)
    assert duel.south.refusal("use courier military") == "You may use only one power a turn."
    duel.skip_turns(2)
    assert duel.south.choices("use courier")


def test_a_power_needs_its_card_its_tax_and_prep():
    south = position(Side({"A1": "tank"}, cabinet=["envoy", "gunsmith"], center=2)).south
    assert south.refusal("use courier military") == "You have no Courier in play with a power."
    assert south.refusal("use envoy A1") == "Envoy's power costs 3 and you have 2 tax."
    assert south.refusal("use gunsmith B1").endswith("for a round. Choose A1.")
    south.do("move A1 A2")
    assert south.refusal("use gunsmith A2").startswith("Prep is over")


def test_a_draw_is_private_and_may_overfill_the_hand():
    duel = position(Side(hand=6, cabinet=["courier"], military_stack=["tank", "scout", "rpg"]))
    duel.south.do("use courier military")
    assert duel.south.nation.hand[6:] == ["Tank", "Scout"]
    assert duel.log == ["Player 1 uses Courier to draw 2 from the Military stack."]
    assert duel.south.choices("end") == ["end 0"]


def test_a_draw_takes_what_a_short_stack_has():
    south = position(Side(cabinet=["courier"], military_stack=1, population_stack=0)).south
    assert south.choices("use") == ["use courier military"]
    south.do("use courier")
    assert len(south.nation.hand) == 1


def test_a_fetch_takes_the_topmost_of_its_type_and_is_not_offered_without_one():
    stack = ["farmers", "clerk", "merchants", "warden"]
    south = position(Side(cabinet=["recruiter"], population_stack=stack)).south
    south.do("use recruiter")
    assert south.nation.hand == ["Clerk"]
    assert south.stack("population") == ["Farmers", "Merchants", "Warden"]
    assert position(Side(cabinet=["recruiter"])).south.choices("use") == []


def test_scouting_shows_the_scout_alone_a_hand_and_scraps_its_costliest_unit():
    north = Side(hand=["rifles", "assassination", "tank"], plots=["scandal"])
    duel = position(Side(cabinet=["observer"]), north)
    duel.south.do("use observer P2")
    seen = "You see that Player 2 holds Assassination, Rifles and Tank, and has Scandal face down."
    assert [line for line in duel.south.log if line not in duel.north.log] == [seen]
    assert duel.north.nation.recovery == ["Tank"]


def test_a_repair_brings_a_unit_of_its_kind_to_the_hand():
    south = position(Side(cabinet=["mechanic"], recovery=["rifles", "tank", "farmers"])).south
    assert south.choices("use") == ["use mechanic tank"]
    south.do("use mechanic tank", "deploy tank A1")
    assert south.nation.recovery == ["Rifles", "Farmers"]


def test_a_bonus_follows_its_unit_and_lasts_until_its_owners_next_turn():
    duel = position(Side({"A2": "rifles"}, cabinet=["armourer"]))
    assert "from 3 to 5" in duel.south.caption("use armourer A2").detail
    duel.south.do("use armourer A2", "move A2 A3", "end 0")
    assert duel.stats("A3").resistance == 5
    duel.north.end_turn()
    assert duel.stats("A3").resistance == 3


def test_a_bonus_goes_to_a_mobile_unit_that_has_the_number():
    units = {"A1": "tank", "B1": "radio-van", "C1": "fort+gun-turret"}
    south = position(Side(units, cabinet=["gunsmith"]), {"D1": "tank"}).south
    assert south.last_words("use") == {"A1"}


def test_an_invader_is_sent_home():
    duel = position(Side(cabinet=["envoy"]), {"C1": "tank", "D3": "tank"})
    assert duel.south.last_words("use") == {"C1"}
    duel.south.do("use envoy C1")
    assert duel.units.keys() == {"C4", "D3"}


def test_a_bribed_invader_changes_sides_and_acts_at_once():
    duel = position(Side(cabinet=["paymaster"]), {"C2": "rifles", "D2": "tank"})
    assert duel.south.last_words("use") == {"C2"}
    duel.south.do("use paymaster C2")
    assert duel.log[-1] == "Player 2's Rifles changes sides."
    assert duel.south.choices("attack C2 D2")


def test_a_levy_kills_the_newest_population_and_says_what_that_costs():
    south = position(Side(center=4, cabinet=["bailiff", "treasurer"])).south
    assert south.caption("use bailiff center").label == "Bailiff: levy 6 tax, unseating Treasurer"
    south.do("use bailiff")
    assert (south.tax, len(south.nation.center), south.nation.cabinet) == (9, 3, ["Bailiff"])


@pytest.mark.parametrize(("use", "now", "later"), [("pedlar farmers", 7, 5), ("bailiff", 10, 4)])
def test_tax_that_is_raised_lasts_for_one_prep(use, now, later):
    duel = position(Side(hand=1, cabinet=["pedlar", "bailiff"]))
    duel.south.do(f"use {use}")
    assert (duel.south.tax, duel.south.nation.recovery) == (now, ["Farmers"])
    duel.skip_turns(2)
    assert duel.south.tax == later


def in_resolve(south, *actions):
    duel = position(south, powers_in_prep=False)
    duel.south.do(*actions, "end 0")
    return duel


def test_without_the_house_rule_a_power_waits_for_the_refill():
    duel = position(Side({"A1": "tank"}, cabinet=["gunsmith"]), powers_in_prep=False)
    assert "after you end your turn" in duel.south.refusal("use gunsmith A1")
    duel.south.do("end 0")
    assert duel.south.choices("use") == ["use gunsmith A1"]
    duel.south.do("use gunsmith A1")
    assert duel.view.active == 1


def test_a_power_that_comes_too_early_is_not_taken_for_a_slip_for_muster():
    south = Side(cabinet=["gunsmith"], center=["national guard", *["farmers"] * 6])
    duel = position(south, powers_in_prep=False)
    assert duel.south.choices("muster")
    with pytest.raises(IllegalAction) as refused:
        duel.table.check(0, "use gunsmith A1")
    assert refused.value.nearest is None


def test_prep_says_what_tax_may_be_kept_for_and_resolve_what_the_power_costs():
    duel = position(Side({"A1": "tank"}, cabinet=["gunsmith"]), powers_in_prep=False)
    assert "can pay for a power in Resolve" in duel.south.view.prompt
    duel.south.do("end 0")
    assert duel.south.caption("use gunsmith A1").label.endswith(", for 1 tax")


@pytest.mark.parametrize("plots", [[], ["scandal"]])
def test_a_power_in_resolve_says_whether_it_ends_the_turn(plots):
    duel = position(Side({"A1": "tank"}, cabinet=["gunsmith"], plots=plots), powers_in_prep=False)
    assert "may still use a power" in duel.south.caption("end 0").detail
    duel.south.do("end 0")
    told = "Ends your turn." in duel.south.caption("use gunsmith A1").detail
    duel.south.do("use gunsmith A1")
    assert told == (duel.view.active == 1) == (not plots)


def test_with_the_house_rule_no_power_is_used_in_resolve():
    duel = position(Side({"A1": "tank"}, cabinet=["gunsmith"], plots=["scandal"]))
    duel.south.do("end 0")
    assert duel.south.choices("use") == []
    assert duel.south.refusal("use gunsmith A1").startswith("Prep is over")


def test_a_power_in_resolve_is_paid_from_the_tax_that_prep_left():
    south = Side(hand=["tank"], cabinet=["gunsmith"], center=7)
    assert "(3 tax is left)" in in_resolve(south, "deploy tank A1").south.view.prompt


def test_the_view_has_the_tax_for_a_power_only_while_one_may_be_used():
    south = Side(hand=["tank"], cabinet=["gunsmith"], center=7)
    assert position(south, powers_in_prep=False).south.view.own.tax_for_power is None
    duel = in_resolve(south, "deploy tank A1")
    assert [each.tax_for_power for each in duel.north.view.nations] == [3, None]
    duel.south.do("use gunsmith A1")
    assert duel.south.view.own.tax_for_power is None


def test_a_player_who_can_be_seen_to_have_no_tax_for_a_power_is_not_asked_in_resolve():
    south = Side(hand=["tank"], cabinet=["gunsmith"], center=4)
    assert in_resolve(south, "deploy tank A1").view.active == 1


def test_a_bonus_given_in_resolve_lasts_through_the_next_combat():
    duel = in_resolve(Side({"A2": "rifles"}, cabinet=["armourer"]))
    duel.south.do("use armourer A2")
    duel.north.end_turn()
    assert duel.stats("A2").resistance == 5
    duel.south.do("end 0")
    assert duel.stats("A2").resistance == 3


def test_tax_that_is_raised_in_resolve_comes_in_the_next_prep():
    duel = in_resolve(Side(cabinet=["bailiff"]))
    assert "in your next Prep" in duel.south.caption("use bailiff center").detail
    duel.south.do("use bailiff")
    duel.north.end_turn()
    assert duel.south.tax == 4 + 6
