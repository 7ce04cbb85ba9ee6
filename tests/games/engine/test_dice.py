"""The dice follow the published method, written out again here from its formulas."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import Dice
from games.engine.dice import commitment_to, cut_from, key_from

quick = settings(derandomize=True, database=None, deadline=None, max_examples=50)
keys = st.binary(min_size=32, max_size=32)


def published_draw(key, number, outcomes):
    digest = hmac.new(key, bytes.fromhex(f"{number:016x}"), hashlib.sha256).hexdigest()
    return int(digest, 16) % outcomes


def test_commitments_and_cuts_are_plain_sha256_in_hex():
    abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert commitment_to(b"abc") == cut_from("abc") == abc
    assert cut_from("é") == hashlib.sha256(b"\xc3\xa9").hexdigest()


def test_the_key_is_the_seeds_hmac_of_the_cuts_in_seat_order_with_empty_ones_kept():
    seed = bytes(range(32))
    assert key_from(seed, ["aa", "", "bb"]) == hmac.new(seed, b"aa\n\nbb", hashlib.sha256).digest()


@quick
@given(keys, st.integers(0, 2**40), st.lists(st.integers(1, 500), max_size=10))
def test_draws_are_numbered_on_from_where_the_dice_left_off_and_logged(key, first, sizes):
    dice = Dice(key, drawn=first)
    expected = [published_draw(key, number, size) for number, size in enumerate(sizes, first)]
    assert [dice.draw(size) for size in sizes] == expected
    assert dice.log == list(zip(sizes, expected, strict=True))
    assert dice.drawn == first + len(sizes)


@quick
@given(keys, st.integers(0, 12))
def test_a_die_is_one_more_than_a_draw_among_six(key, dice):
    faces = tuple(published_draw(key, number, 6) + 1 for number in range(dice))
    assert Dice(key).roll(dice) == faces


@quick
@given(keys)
def test_a_choice_is_one_draw(key):
    assert Dice(key).choose("abcde") == "abcde"[published_draw(key, 0, 5)]


@quick
@given(keys, st.integers(0, 30))
def test_a_shuffle_is_fisher_yates_from_the_last_index_down(key, size):
    expected, cards, dice = list(range(size)), list(range(size)), Dice(key)
    for number, index in enumerate(reversed(range(1, size))):
        other = published_draw(key, number, index + 1)
        expected[index], expected[other] = expected[other], expected[index]
    dice.shuffle(cards)
    assert (cards, dice.drawn) == (expected, max(size - 1, 0))


def test_every_order_of_a_shuffle_is_about_as_likely():
    dice, orders = Dice(bytes(32)), Counter()
    for _ in range(6000):
        dice.shuffle(cards := [1, 2, 3])
        orders[tuple(cards)] += 1
    assert all(900 < orders[order] < 1100 for order in permutations([1, 2, 3]))
