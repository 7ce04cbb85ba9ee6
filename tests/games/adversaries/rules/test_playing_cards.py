"""Paying for cards, and what each type does once it is played."""

import pytest

from tests.games.adversaries.position import Side, Stone, Unit, position


@pytest.mark.parametrize(
    ("purse", "left"),
    [
        ({"blood": 2, "colourless": 2}, {"blood": 1}),
        ({"blood": 1, "gold": 2}, {}),
        ({"blood": 2, "gold": 3, "colourless": 1}, {"blood": 1, "gold": 2}),
    ],
)
def test_the_plain_number_is_paid_in_colourless_and_then_the_most_plentiful(purse, left):
    duel = position(Side(hand=["orc"], purse=purse))
    duel.south.do("play orc")
    assert (duel.south.purse, duel.south.hand, duel.minions) == (left, [], {"M1": "Orc"})


def test_a_coloured_symbol_takes_its_own_currency():
    assert position(Side(hand=["orc"], purse=9)).south.refusal("play orc") == (
        "Orc costs 1 Blood + 2 and you have 9 colourless, so you need 1 more Blood."
    )


def test_a_card_must_be_in_hand():
    assert position(Side(purse=9)).south.refusal("play rat") == "You do not hold Rat."


def test_minions_and_devices_stay_in_play():
    duel = position(Side(hand=["wolf", "banner", "sword"], purse=6))
    duel.south.do("play wolf", "play banner", "use sword M1")
    duel.skip_turns(4)
    assert (duel.strength("M1"), duel.south.camp.devices) == (5, ("Banner",))


def test_a_device_stands_alone_or_attaches_as_printed():
    south = position(Side(["rat"], hand=["sword", "banner"], purse=9), ["rat"]).south
    assert south.refusal("play sword") == "Sword needs a target: “use sword on <target>”."
    assert south.refusal("use banner M1") == "Banner takes no target: “play banner”."
    assert south.refusal("use sword M2") == "Rat M2 is not yours."


def test_an_enhancer_goes_on_ones_own_lair_and_one_to_a_keystone():
    keystones = {"K1": Stone(holder="south"), "K2": Stone(holder="north"), "K3": Stone(damage=1)}
    duel = position(Side(["rat"], hand=["wall", "wall"], purse=4), keystones=keystones)
    assert duel.south.choices("use") == ["use wall K1"]
    duel.south.do("use wall K1")
    assert duel.strength("K1") == 6
    assert duel.south.refusal("use wall K1") == "Cairn K1 already has Wall."


def test_an_event_is_discarded_once_it_resolves():
    duel = position(Side(hand=["study"], purse=2, deck=["wolf"]))
    duel.south.do("play study")
    assert (duel.south.hand, duel.south.camp.discard) == (["Wolf"], ("Study",))


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("bolt", "Bolt has no target now. Deal 2 damage to an enemy minion."),
        ("wall", "Wall has no target now. Play on a Keystone that you hold."),
        ("sword", "Sword has no target now. Attach to a minion of yours."),
    ],
)
def test_a_card_with_no_target_says_so(card, reason):
    assert position(Side(hand=[card], purse=9)).south.refusal(f"use {card}") == reason


def test_damage_from_events_adds_up_and_kills_once_it_exceeds_strength():
    duel = position(Side(hand=["bolt", "bolt"], purse=2), ["wolf"])
    duel.south.do("use bolt M1")
    assert duel.minions == {"M1": "Wolf"}
    duel.south.do("use bolt M1")
    assert (duel.minions, duel.north.camp.discard) == ({}, ("Wolf",))


def test_a_token_vanishes_when_it_leaves_play():
    duel = position(
        Side(hand=["bolt", "bolt", "mist"], purse=3), [Unit("martyr", damage=1), "shade"]
    )
    duel.south.do("use bolt M1")
    assert duel.minions == {"M1": "Shade", "M2": "Shade"}
    duel.south.do("use bolt M1", "use mist M2")
    assert (duel.minions, duel.north.hand, duel.north.camp.discard) == ({}, [], ("Martyr",))


def test_a_minion_returned_to_hand_loses_its_parts_and_devices():
    ogre = Unit("ogre", parts={"wolf": "legs"}, devices=["sword"])
    duel = position(Side(hand=["mist"], purse=1), [ogre])
    duel.south.do("use mist M1")
    assert (duel.north.hand, duel.north.camp.discard) == (["Ogre"], ("Wolf", "Sword"))


def test_strength_never_goes_below_zero_and_does_not_kill():
    duel = position(Side(hand=["curse"], purse=1), ["rat"])
    duel.south.do("use curse M1")
    assert (duel.strength("M1"), duel.view.figures["M1"].to_kill()) == (0, 1)


def test_a_wounded_minion_dies_when_its_strength_falls_below_its_damage():
    duel = position(
        Side(hand=["bolt"], purse=1), [Unit("captain", damage=1), Unit("rat", damage=2)]
    )
    duel.south.do("use bolt M1")
    assert duel.minions == {}


def test_strength_given_for_a_turn_ends_with_it():
    duel = position(Side(["rat"], hand=["frenzy"], purse=1))
    duel.south.do("use frenzy M1")
    assert duel.strength("M1") == 3
    duel.south.do("end")
    assert duel.strength("M1") == 1


def test_an_effect_with_a_limit_cannot_choose_a_stronger_minion():
    duel = position(Side(hand=["cull"], purse=1), ["wolf", "orc"])
    assert duel.south.choices("use") == ["use cull M1"]
    assert duel.south.refusal("use cull M2") == "Orc M2 has strength 3, and the most is 2."


def test_a_veiled_minion_cannot_be_chosen_but_other_effects_reach_it():
    duel = position(Side(hand=["bolt", "blaze"], purse=2), ["shadow"], ["rat"])
    assert duel.south.refusal("use bolt M1") == "Shadow M1 is veiled, so you cannot choose it."
    duel.south.do("play blaze")
    assert duel.minions == {}


def test_an_effect_passes_over_what_it_cannot_change_and_a_tie_goes_to_the_oldest():
    duel = position(Side(hand=["sleep"], purse=1), [Unit("titan", expended=True), "orc", "orc"])
    duel.south.do("play sleep")
    assert [each.expended for each in duel.view.figures.values()] == [True, True, False]


def test_a_tie_for_richest_goes_to_the_next_to_play():
    game = position(Side(purse=5), Side(hand=["levy"], purse=1), Side(purse=5), turn="north")
    game.north.do("play levy")
    assert [camp.purse.total() for camp in game.view.board.camps] == [5, 2, 3]


def test_a_minions_aura_passes_over_itself():
    duel = position(["captain", "rat"], ["rat"])
    assert [duel.strength(place) for place in duel.minions] == [2, 2, 1]


def test_a_trigger_goes_off_by_itself_in_another_players_turn_but_not_for_a_token():
    duel = position(Side(hand=["bolt", "bolt"], purse=2), ["mourner", "rat", "shade"])
    duel.south.do("use bolt M2", "use bolt M3")
    assert (duel.north.purse, duel.up) == ({"colourless": 1}, duel.south)
