"""A sample deals the hidden cards afresh, but keeps all that its seat has seen."""

from collections import Counter
from random import Random

from games import GAMES, Table
from games.conquest.cards import CardSet, Stack
from tests.games.conquest.position import Side, position

SHIPPED = CardSet.shipped()


def samples(table, viewer, of):
    return [table.sample(viewer, Random(seed)).state.nations[of] for seed in range(12)]


def shipped(*sides, **keys):
    return position(*sides, cards=SHIPPED, **keys)


def test_a_rivals_cards_are_guessed_from_the_starter_of_its_theme_and_not_read():
    secret = "10 Students\n4 Pillbox\n4 Tank Works\n4 Gun Turret\n1 Tank"
    table = Table.start(GAMES["conquest"], 2, bytes(32), {}, ["blue", secret])
    guesses = [Counter(it.stacks[Stack.MILITARY]) for it in samples(table, 0, of=1)]
    assert all(each <= Counter(SHIPPED.starters["red"].cards) for each in guesses)
    assert guesses[0] != guesses[1]


def test_a_copy_that_has_been_seen_is_not_dealt_again():
    north = Side(theme="red", recovery=["conscripts"] * 4, military_stack=8)
    for nation in samples(shipped({}, north).table, 0, of=1):
        assert "Conscripts" not in nation.stacks[Stack.MILITARY]


def test_a_player_knows_what_they_cycled_and_a_rival_does_not():
    duel = shipped(Side(hand=["pillbox"], theme="red"))
    duel.south.do("cycle pillbox")
    assert {it.stacks[Stack.MILITARY][0] for it in samples(duel.table, 0, of=0)} == {"Pillbox"}
    assert "Pillbox" not in {it.stacks[Stack.MILITARY][0] for it in samples(duel.table, 1, of=0)}


def test_everyone_knows_that_reserves_lie_under_their_stack_until_they_are_drawn():
    north = Side({"A3": "drone"}, military_stack=1, theme="red")
    duel = shipped({"A2": "marines"}, north, dice=[6, 6, 1, 1, 1, 1])
    duel.south.do("attack A2 A3", "fire")
    assert {it.stacks[Stack.MILITARY][0] for it in samples(duel.table, 0, of=1)} == {"Drone"}
    duel.south.end_turn()
    duel.north.end_turn()
    assert all("Drone" in it.hand for it in samples(duel.table, 0, of=1))


def test_a_repaired_card_is_known_to_be_in_the_hand_until_it_is_played():
    duel = shipped(Side(cabinet=["the machinist"], recovery=["walker"], center=9, theme="red"))
    duel.south.do("use the machinist walker")
    assert all("Walker" in it.hand for it in samples(duel.table, 1, of=0))
    duel.south.do("deploy walker A1")
    assert not any("Walker" in it.hand for it in samples(duel.table, 1, of=0))


def test_only_the_scout_knows_a_scouted_hand_and_its_black_ops():
    north = Side(hand=["students", "arson", "walker"], plots=["purge"], theme="red")
    game = shipped(Side(cabinet=["the archivist"], center=9), north, players=3)
    game.south.do("use the archivist P2")
    for nation in samples(game.table, 0, of=1):
        assert (sorted(nation.hand), nation.plots) == (["Arson", "Students"], ["Purge"])
    for nation in samples(game.table, 2, of=1):
        assert not {"Arson", "Students", "Purge"} & {*nation.hand, *nation.plots}


def test_an_entrenched_card_is_known_and_one_laid_from_the_hand_is_not():
    duel = shipped(Side({"A1": "walker"}, hand=["pillbox"], center=9, theme="red"))
    duel.south.do("entrench A1", "fortify pillbox B1")
    pieces = duel.table.sample(1, Random(1)).state.pieces
    assert pieces["A1"].card == "Walker"
    assert pieces["B1"].card != "Pillbox"
