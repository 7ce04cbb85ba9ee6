"""A card's text says which of its sentences need a theme, and what a second copy does."""

import json

import pytest

from games.conquest.cards import CardSet
from games.engine.content import BrokenContent, canonical
from tests.games.conquest.position import CARDS

TAX = {"do": "revenue", "amount": -1}
DICE = {"do": "support", "stat": "firepower", "amount": 1}
SELL = {"do": "sell", "amount": 2}


def text_of(name, *abilities):
    tables = json.loads(CARDS.source)
    tables["cards"][name]["abilities"] = abilities
    return CardSet.parse(canonical(tables))[name].text


def test_each_sentence_that_needs_a_theme_says_so():
    assert text_of("Clerk", DICE | {"themed": "red"}, TAX | {"themed": "red"}, SELL) == (
        "Red theme: Your units have +1 firepower.",
        "Red theme: -1 tax in every Prep.",
        "Free power: scrap a card from your hand for +2 tax.",
    )


def test_a_card_that_can_be_in_play_twice_says_whether_copies_add_up():
    assert text_of("Depot", DICE, TAX) == (
        "Your units have +1 firepower; copies do not add up.",
        "-1 tax in every Prep; copies add up.",
    )


def test_a_card_with_two_powers_is_refused():
    with pytest.raises(BrokenContent, match="one power at most"):
        text_of("Clerk", SELL, SELL)
