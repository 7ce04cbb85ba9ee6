from collections import Counter
from random import Random

import pytest

from games import GAMES
from games.engine.decks.guess import Guess

POOL = GAMES["adversaries"].content.shipped()
FIRST, *_, LAST = sorted(POOL.starters)


def cards_of(starter):
    return list(Counter(POOL.starters[starter].copies).elements())


@pytest.mark.parametrize("starter", [FIRST, LAST])
def test_the_guess_is_the_rest_of_the_starter_that_explains_the_cards_seen(starter):
    cards = cards_of(starter)
    seen, rest = cards[::2], cards[1::2]
    assert sorted(Guess(POOL, seen, Random(1)).take(len(rest))) == sorted(rest)


def test_with_nothing_seen_any_starter_may_be_guessed():
    lists = {frozenset(Guess(POOL, [], Random(seed)).take(500)) for seed in range(80)}
    assert lists == {frozenset(cards_of(starter)) for starter in POOL.starters}


def test_public_facts_outweigh_the_cards_seen():
    assert set(Guess(POOL, cards_of(FIRST), Random(1), among=[LAST]).take(500)) == set(
        cards_of(LAST)
    )


def test_a_card_that_fits_is_found_even_outside_the_starter():
    stranger = min(POOL.cards.keys() - set(cards_of(FIRST)))
    guess = Guess(POOL, [], Random(1), among=[FIRST])
    assert guess.take(2, stranger.__eq__) == [stranger] * 2
