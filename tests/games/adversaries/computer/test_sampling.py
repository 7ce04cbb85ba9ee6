"""A sample keeps what its seat has seen, and guesses the rest from the starters."""

from collections import Counter
from random import Random

from games import GAMES, Table
from games.adversaries.cards import CardSet
from tests.games.adversaries.position import RELEASED, Side, position

SHIPPED = CardSet.shipped()


def samples(table, seat, number=12):
    return [table.sample(seat, Random(seed)).state for seed in range(number)]


def test_a_minion_that_was_seen_to_return_to_a_hand_is_there_until_it_is_played():
    south = Side(hand=["never was"], purse={"essence": 9})
    duel = position(south, Side(["hoard dragon"], hand=3, purse={"gold": 9}), cards=RELEASED)
    duel.south.do("use never-was M1")
    assert all("Hoard Dragon" in each.piles[1].hand for each in samples(duel.table, 0))
    duel.south.do("end")
    duel.north.do("play hoard-dragon")
    assert not all("Hoard Dragon" in each.piles[1].hand for each in samples(duel.table, 0))


def test_an_opponents_list_is_guessed_to_be_the_starter_of_their_leader():
    table = Table.start(GAMES["adversaries"], 2, bytes(32), picks=["wrath", "dream"])
    dream = SHIPPED.starters["dream"]
    states = samples(table, 0)
    for piles in (each.piles[1] for each in states):
        assert Counter(piles.hand + piles.deck) == dream.cards
        assert Counter(piles.reserve) == dream.resources
    assert len({tuple(each.piles[1].hand) for each in states}) == len(states)


def test_a_private_list_is_not_in_the_sample():
    own = SHIPPED.starters["dream"].copies
    swapped = next(name for name in SHIPPED.starters["dream"].cards if own[name] == 3)
    deck = {name: many for name, many in own.items() if name != swapped} | {"Scarecrow": 3}
    table = Table.start(GAMES["adversaries"], 2, bytes(32), picks=["wrath", SHIPPED.write(deck)])
    for viewer, copies in ((0, 0), (1, 3)):
        piles = table.sample(viewer, Random(1)).state.piles[1]
        assert (piles.hand + piles.deck).count("Scarecrow") == copies


def test_three_of_the_viewers_own_keystones_lie_face_down_in_any_places():
    table = Table.start(GAMES["adversaries"], 2, bytes(32), picks=["wrath", "dream"])
    brought = SHIPPED.starters["wrath"].keystones
    rows = [each.face_down for each in samples(table, 0)]
    places = [[place for place, name in row.items() if name in brought] for row in rows]
    assert {len(each) for each in places} == {3}
    assert {place for each in places for place in each} == set(table.state.face_down)
