"""Turning up, capturing and retaking Keystones."""

import pytest

from tests.games.adversaries.position import Side, Stone, position


def test_a_keystone_is_turned_up_when_reached_and_withstands_damage_equal_to_its_guard():
    duel = position(["ogre"])
    duel.fight("K1 M1")
    assert duel.log[:3] == [
        "Player 1 attacks face-down K1 with Ogre M1.",
        "K1 is turned up: Cairn, Guard 4.",
        "Cairn K1 withstands 4 damage.",
    ]
    assert duel.south.keystones == []


def test_pooled_damage_above_the_guard_captures_and_the_keystone_does_not_hit_back():
    duel = position(["ogre", "rat"])
    duel.fight("K1 M1", "K1 M2")
    assert (duel.south.keystones, len(duel.minions)) == (["K1"], 2)


def test_an_unclaimed_keystone_keeps_its_damage_for_whoever_tips_it_over():
    duel = position(["ogre"], ["rat"])
    duel.fight("K1 M1")
    duel.fight("K1 M2")
    assert (duel.north.keystones, duel.view.strongholds["K1"].damage) == (["K1"], 0)


def test_each_captured_keystone_gets_a_lair_whose_strength_replaces_the_guard():
    duel = position(["titan"] * 5)
    duel.fight(*(f"K{number} M{number}" for number in range(1, 6)))
    assert [duel.strength(place) for place in duel.south.keystones] == [3] * 5


def test_a_lair_must_be_exceeded_in_one_turn():
    game = position(["orc"], ["orc"], [], keystones={"K1": Stone(holder="east")})
    game.fight("K1 M1")
    game.fight("K1 M2")
    assert game.east.keystones == ["K1"]


@pytest.mark.parametrize(("helper", "taken"), [("wolf", False), ("orc", True)])
def test_retaking_exceeds_lair_and_enhancer_swaps_the_lair_and_razes_the_enhancer(helper, taken):
    south = Side(["ogre", helper], adversary="champion")
    duel = position(south, keystones={"K1": Stone(holder="north", enhancer="wall")})
    duel.fight("K1 M1", "K1 M2")
    after = (duel.south.keystones, duel.strength("K1"), duel.north.camp.discard)
    assert after == ((["K1"], 2, ("Wall",)) if taken else ([], 6, ()))


def test_a_keystones_text_serves_whoever_captures_it():
    duel = position(["ogre"], keystones={"K1": Stone("shrine", holder="north")})
    duel.fight("K1 M1")
    assert duel.south.hand == ["Rat"]


@pytest.mark.parametrize(("holder", "survivors"), [(None, 2), ("north", 0)])
def test_a_keystones_text_does_nothing_until_it_is_held(holder, survivors):
    duel = position(["rat", "rat"], keystones={"K1": Stone("spikes", holder, face_up=True)})
    assert ("Once held:" in duel.view.facts_of("K1")) == (holder is None)
    duel.fight("K1 M1", "K1 M2")
    assert len(duel.minions) == survivors


def test_attackers_that_a_lair_kills_still_capture_it():
    north = Side(adversary="champion")
    duel = position(["rat"] * 3, north, keystones={"K1": Stone(holder="north")})
    assert duel.view.facts_of("K1").endswith("Deals 2 damage to each attacker that reaches it.")
    duel.fight("K1 M1", "K1 M2", "K1 M3")
    assert (duel.minions, duel.south.keystones) == ({}, ["K1"])


def test_a_destroyed_keystone_leaves_remains_that_nobody_holds_and_the_goal_still_counts():
    lair = {"K1": Stone("spikes", holder="north", enhancer="wall")}
    duel = position(Side(["wolf"], hand=["quake"], purse=1), keystones=lair)
    assert duel.south.caption("use quake K1").detail.startswith(
        "Player 2 loses Spikes K1 and Wall."
    )
    duel.south.do("use quake K1")
    assert duel.log[-1] == "Quake destroys Player 2's Spikes K1 and its Wall, leaving Rubble."
    assert (duel.north.keystones, duel.north.camp.discard, duel.view.goal) == ([], ("Wall",), 6)
    duel.fight("K1 M1")
    assert (duel.south.keystones, duel.view.strongholds["K1"].trap) == (["K1"], 0)


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("K1", "Cairn K1 is your own."),
        ("K3", "K3 is face down."),
        ("M1", "Quake is played on a Keystone, and M1 is not one."),
    ],
)
def test_only_a_face_up_keystone_that_is_not_ones_own_can_be_destroyed(target, reason):
    row = {"K1": Stone(holder="south"), "K2": Stone(face_up=True)}
    duel = position(Side(["rat"], hand=["quake"], purse=1), keystones=row)
    assert duel.south.choices("use") == ["use quake K2"]
    assert duel.south.refusal(f"use quake {target}") == reason
