"""What parts can do beyond adding strength, and what can undo them."""

import json

import pytest

from games.adversaries.cards import CardSet
from games.engine import BrokenContent
from games.engine.content import canonical
from tests.games.adversaries.position import CARDS, Side, Stone, Unit, position

LAIR = {"K1": Stone("cairn", holder="north")}


def crush(guards, keystones=LAIR, target="K1"):
    """South's Ram, of strength 8, is met by all of north's minions."""
    duel = position(["ram"], guards, keystones=keystones)
    duel.south.do(f"attack {target} M1", "fight")
    duel.north.do(*(f"intercept M1 M{number + 2}" for number in range(len(guards))))
    return duel


@pytest.mark.parametrize(
    ("guards", "taken"),
    [(["rat"], True), (["rat", "rat"], True), (["ogre"], False), (["ram"], False)],
)
def test_what_is_left_of_a_crushing_attackers_damage_hits_the_keystone(guards, taken):
    duel = crush(guards)
    duel.north.do("stand")
    assert duel.south.keystones == (["K1"] if taken else [])
    assert duel.south.purse == ({"colourless": 1} if taken else {})


def test_nothing_gets_past_an_interceptor_that_lives():
    duel = crush(["rat", "ram"], keystones={"K1": Stone(face_up=True)})
    duel.north.do("stand")
    assert duel.view.strongholds["K1"].damage == 0


def test_crushing_damage_turns_a_keystone_up_and_stays_on_it():
    duel = crush(["ogre"], keystones={"K1": "cairn"})
    duel.north.do("stand")
    assert (duel.view.board.sites["K1"].card, duel.view.strongholds["K1"].damage) == ("Cairn", 3)


def test_crushing_damage_springs_no_trap_and_goes_on_to_no_player():
    trapped = crush(["rat"], keystones={"K1": Stone("spikes", holder="north")})
    assert trapped.north.view.battle.outcome().wounds == {"M1": 1, "M2": 2, "K1": 6}
    assert crush(["rat"], target="P2").north.view.battle.outcome().wounds == {"M1": 1, "M2": 8}


def test_an_interceptor_is_told_that_the_keystone_would_fall_anyway():
    duel = position(["ram"], ["rat"], keystones=LAIR)
    duel.south.do("attack K1 M1", "fight")
    assert duel.north.caption("intercept M1 M2").detail == "Rat M2 dies; K1 still falls."
    duel.north.do("intercept M1 M2")
    assert duel.north.view.pending()[0].endswith("M2 dies, and 6 damage hits K1.")


@pytest.mark.parametrize(("guard", "answers"), [("rat", []), ("ogre", ["intercept M1 M2"])])
def test_the_order_to_guard_keystones_spends_only_a_minion_that_saves_one(guard, answers):
    duel = position(["ram"], [guard], keystones=LAIR)
    duel.south.do("attack K1 M1", "fight")
    assert duel.north.obey("keystones") == [*answers, "stand"]


def test_a_rooted_minion_cannot_attack_and_a_reckless_one_cannot_intercept():
    rooted, reckless = (Unit("ogre", parts={"stitchling": slot}) for slot in ("legs", "head"))
    duel = position([rooted, reckless], [rooted, reckless])
    assert duel.south.refusal("attack K1 M1") == "Ogre M1 is rooted, so it cannot attack."
    duel.south.do("attack K1 M2", "fight")
    assert duel.north.choices("intercept") == ["intercept M2 M3"]
    assert duel.north.refusal("intercept M2 M4") == "Ogre M4 is reckless, so it cannot intercept."


def test_each_part_goes_off_once_as_it_is_fused_and_is_then_forgotten():
    duel = position(Side(["ogre"], hand=["stitchling"], purse=3))
    detail = duel.south.caption("fuse stitchling M1 arms").detail
    assert detail == "Ogre. Then draw 1 card, then draw 1 card."
    duel.south.do("fuse stitchling M1 arms", "fuse rat M1 head")
    assert duel.south.hand == ["Rat"]
    assert "draw" not in duel.view.facts_of("M1")


def test_an_upkeep_takes_what_there_is():
    duel = position(north=["hireling"])
    duel.south.do("end")
    assert duel.north.purse == {}
    assert "Hireling M1: Player 2 loses 2 colourless." in duel.log


def test_an_aura_for_fused_minions_passes_over_the_others():
    duel = position(Side(["rat", "rat"], hand=["rat"], devices=["loom"], purse=1))
    assert "strength 1 → 4" in duel.south.caption("fuse rat M1 head").label
    duel.south.do("fuse rat M1 head")
    assert (duel.strength("M1"), duel.strength("M2")) == (4, 1)


def test_severing_discards_the_parts_and_leaves_the_devices():
    monster = Unit("rat", parts={"titan": "head"}, devices=["sword"])
    duel = position(Side(hand=["shears"], purse=1), [monster, "rat"])
    assert duel.south.refusal("use shears M2") == "Rat M2 has no fused part."
    assert duel.south.caption("use shears M1").detail.startswith("M1 loses its fused parts.")
    duel.south.do("use shears M1")
    assert (duel.strength("M1"), duel.north.camp.discard) == (3, ("Titan",))


def test_in_classic_a_severed_minion_has_its_own_parts_again():
    south, north = Side(["ogre"], hand=["titan"], purse=4), Side(hand=["shears"])
    duel = position(south, north, rules="classic")
    duel.south.do("fuse titan M1 head", "end")
    duel.north.do("use shears M1")
    assert duel.strength("M1") == 4


@pytest.mark.parametrize(
    ("when", "effect", "problem"),
    [
        ("fitted", {"do": "draw", "amount": 1}, "only a part can have"),
        ("dies", {"do": "raze", "token": "Rubble"}, "only an Event can have its player choose"),
        ("dies", {"do": "summon", "token": "Rubble"}, "Rubble, which is not a token minion"),
    ],
)
def test_an_ability_that_could_not_work_is_refused(when, effect, problem):
    tables = json.loads(CARDS.source)
    tables["cards"]["Rat"]["abilities"] = [{"do": "trigger", "when": when, "effects": [effect]}]
    with pytest.raises(BrokenContent, match=problem):
        CardSet.parse(canonical(tables))
