"""The `normal` computer player uses keywords and powers, and plays around its rival's."""

import pytest

from tests.games.conquest.computer.test_computer import TIES, having, play_turn
from tests.games.conquest.position import Side, position


def turn(south, north=None, **others):
    return play_turn(position(south, north, dice=TIES, **others))


def test_a_blast_is_aimed_at_the_middle_of_a_line():
    north = dict.fromkeys(["A3", "C3", "D3", "E3"], "rifles")
    assert having("attack", turn({"B2": "grenadiers"}, north, round=3)) == [["B2", "D3"]]


def test_a_weak_unit_does_not_walk_into_an_ambush():
    assert having("attack", turn({"B2": "rifles"}, {"B3": "lurkers"}, round=3)) == []


def test_a_push_is_aimed_at_the_invader_that_it_would_drive_out():
    north = {"A2": "rifles", "A3": "fort", "F2": "rifles"}
    assert having("attack", turn({"C2": "pikes"}, north, round=3))[0][1] == "F2"


def test_an_invader_keeps_off_mines():
    duel = position({"B3": "scout"}, {"C3": "mines"}, dice=TIES)
    play_turn(duel)
    assert not any(clash.cause for clash in duel.view.marks.clashes)


def test_a_guard_stands_beside_an_ally():
    actions = turn({"A2": "shields", "C2": "fort+gun-turret"}, round=3)
    assert having("move", actions) == [["A2", "B2"]]


def test_an_airdrop_takes_the_last_column():
    south = Side({f"{column}3": "rifles" for column in "ABCDE"}, hand=["jumpers"])
    assert having("deploy", turn(south)) == [["jumpers", "F3"]]


def test_a_swarm_is_deployed_beyond_the_two_plays():
    south = Side(hand=["rifles", "rifles", "mob", "mob"], center=6)
    assert len(having("deploy", turn(south))) == 4


@pytest.mark.parametrize(
    ("south", "north", "use"),
    [
        (Side(cabinet=["courier"]), {}, "courier military"),
        (Side(cabinet=["recruiter"], population_stack=["clerk"]), {}, "recruiter population"),
        (Side(cabinet=["observer"]), Side(hand=6), "observer P2"),
        (Side(cabinet=["mechanic"], recovery=["scout", "tank"]), {}, "mechanic tank"),
        (Side({"A2": "rpg"}, cabinet=["gunsmith"]), {"A3": "gunship"}, "gunsmith A2"),
        (
            Side({"A2": "gunship"}, cabinet=["armourer"]),
            {"A3": "tank", "B3": "tank"},
            "armourer A2",
        ),
        (Side(cabinet=["envoy"]), {"A1": "tank", "B2": "rifles"}, "envoy A1"),
        (Side(cabinet=["paymaster"]), {"A2": "rifles"}, "paymaster A2"),
        (Side(hand=["gunship", "gunship"], cabinet=["bailiff"], center=9), {}, "bailiff center"),
        (Side(hand=["tank", "swamp"], cabinet=["pedlar"], center=2), {}, "pedlar swamp"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_each_power_is_used_where_it_pays(south, north, use):
    assert having("use", turn(south, north)) == [use.split()]


@pytest.mark.parametrize("advisor", ["gunsmith", "armourer", "bailiff", "pedlar"])
def test_no_power_is_used_for_nothing(advisor):
    assert having("use", turn(Side({"A1": "tank"}, hand=["rifles"], cabinet=[advisor]))) == []
