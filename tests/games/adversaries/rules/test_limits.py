"""No set of cards, however it is written, can make a turn go on for ever."""

import json
from random import Random

import pytest

from games.adversaries.cards import CardSet
from games.adversaries.events.cards import CutOff, Died
from games.engine import IllegalAction
from games.engine.computer import Level, computer_choice
from games.engine.content import BrokenContent, canonical
from tests.games.adversaries.position import CARDS, Side, position

PART = {"cost": 1, "strength": 1}


def minion(when, *effects, **more):
    ability = {"do": "trigger", "when": when, "effects": list(effects)}
    printed = {"type": "minion", "aspects": ["wrath"], "icon": "ghost", "strength": 1}
    return printed | {"abilities": [ability]} | more


def with_cards(**cards):
    source = json.loads(CARDS.source)
    return CardSet.parse(canonical(source | {"cards": source["cards"] | cards}))


def summon(token, amount=1):
    return {"do": "summon", "token": token, "amount": amount}


DESTROY = {"do": "destroy", "whom": "allies"}
BURN = {"do": "damage", "whom": "allies", "amount": 9}
GAIN = {"do": "gain", "amount": 2}
LOOPS = with_cards(
    Hydra=minion("dies", summon("Hydra", 2), DESTROY, token=True),
    Ember=minion("dies", summon("Ember", 2), BURN, token=True),
    Slayer=minion("enters", summon("Hydra"), DESTROY),
    Torch=minion("enters", summon("Ember"), BURN),
    Yoyo=minion("enters", GAIN, {"do": "banish", "whom": "it"}),
    Limb=minion("grafted", summon("Limb", 2), GAIN, token=True, head=PART, arms=PART, legs=PART),
    Horde=minion("enters", summon("Limb", 25)),
)


@pytest.mark.parametrize("card", ["slayer", "torch"])
def test_a_chain_is_cut_off_after_100_abilities(card):
    duel = position(Side(hand=[card], purse=1), cards=LOOPS)
    assert duel.south.caption(f"play {card}").label
    duel.south.do(f"play {card}")
    assert [each for each in duel.events if isinstance(each, CutOff)] == [CutOff(100)]
    assert sum(isinstance(each, Died) for each in duel.events) == 2 * 100
    assert duel.waiting == ["south"]


def test_a_turn_has_30_plays_and_fusions_and_the_next_has_30_more():
    duel = position(Side(["limb", "limb"], hand=["yoyo"], purse=1), cards=LOOPS)
    duel.south.do("fuse M2 M1 head", *["play yoyo"] * 29)
    assert not duel.south.choices("play") + duel.south.choices("fuse")
    for action in ("play yoyo", "fuse M2 M1 legs"):
        with pytest.raises(IllegalAction, match="30 times in this turn, which is the most"):
            duel.south.do(action)
    duel.skip_turns(2)
    assert "play yoyo" in duel.south.choices("play")


def test_a_player_has_room_for_20_minions_whatever_the_others_have():
    duel = position(Side(hand=["horde", "rat"], purse=9), ["rat"], cards=LOOPS)
    duel.south.do("play horde")
    assert len(duel.state.board.minions_of(0)) == 20
    with pytest.raises(IllegalAction, match="You have 20 minions in play, which is the most"):
        duel.south.do("play rat")
    assert len(duel.south.choices("fuse")) <= 20 * 20 * 15


def test_the_computer_finishes_a_turn_in_which_a_card_could_be_played_for_ever():
    duel = position(Side(hand=["yoyo"], purse=1), cards=LOOPS)
    table, rng, taken = duel.table, Random(1), []
    while table.waiting() == [0] and len(taken) < 100:
        taken.append(computer_choice(table, 0, Level.NORMAL, rng))
        table.apply(0, taken[-1])
    assert [str(each) for each in taken] == [*["play yoyo"] * 30, "end"]


@pytest.mark.parametrize("name", ["M1", "k2", "P3"])
def test_no_card_may_be_named_like_a_place(name):
    with pytest.raises(BrokenContent, match=f"{name} would be mistaken"):
        with_cards(**{name: minion("enters", GAIN)})
