from PIL import ImageChops

from games import GAMES
from renders import ARTISTS, deck

CARDS, ARTIST = GAMES["conquest"].content.shipped(), ARTISTS["conquest"]


def test_the_curve_counts_copies_by_cost_and_leaves_out_what_is_free():
    tank = str(CARDS["Tank"].unit.cost)
    bars = deck.curve(CARDS, {"Tank": 3, "Farmers": 10})
    assert {cost: many for cost, many in bars.items() if many} == {tank: 3}


def test_a_deck_shows_each_card_and_how_many_there_are():
    pictures = [
        deck.draw(ARTIST, CARDS, "Mine", copies)
        for copies in ({}, {"Farmers": 1, "Workers": 2}, {"Farmers": 2, "Workers": 1})
    ]
    empty, some, swapped = (picture.image for picture in pictures)
    assert empty.height < some.height
    _left, top, *_ = ImageChops.difference(some, swapped).getbbox()
    assert top > empty.height
    assert pictures[1].alt.startswith("A deck of 3 cards. No theme.")
