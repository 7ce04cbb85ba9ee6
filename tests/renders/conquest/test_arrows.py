from itertools import pairwise, product

import pytest

from games.conquest.field import PLACES
from renders.conquest.arrow_routing import Router
from renders.conquest.board_arrows import Attack, attacks_in
from renders.conquest.layout import Layout
from renders.kit.geometry import Box
from tests.renders.scenes import hit, marks, miss, scene, unit, with_nation


def layout_of(view):
    return Layout.of(view, dict.fromkeys(range(len(view.nations)), 166))


def crosses(way, box):
    legs = (Box.enclosing(leg) for leg in pairwise(way))
    return any(
        leg.left < box.right
        and box.left < leg.right
        and leg.top < box.bottom
        and box.top < leg.bottom
        for leg in legs
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_a_full_field_no_arrow_crosses_a_tile_or_a_bar(players):
    layout = layout_of(scene(players))
    router = Router(layout, taken=layout.squares)
    enemies = [square for square in layout.squares if PLACES[square].nation][::5]
    for start, end in product(["A1", "D2"], enemies):
        way = router.between(start, end)
        assert (way[0], way[-1]) == (layout.squares[start].centre, layout.squares[end].centre)
        others = [place for square, place in layout.squares.items() if square not in (start, end)]
        assert not any(crosses(way, box) for box in (*others, *layout.bars.values()))


def test_an_arrow_goes_straight_across_empty_squares():
    way = Router(layout_of(scene()), taken={"C1", "C4"}).between("C1", "C4")
    assert len({point.x for point in way}) == 1


def test_arrows_to_different_targets_keep_to_their_own_lanes():
    layout = layout_of(scene())
    router = Router(layout, taken=layout.squares)
    first, second = router.between("A2", "E3"), router.between("B2", "F3")
    assert not {frozenset(leg) for leg in pairwise(first)} & set(map(frozenset, pairwise(second)))


def test_the_last_two_of_four_nations_can_still_reach_each_other():
    layout = layout_of(with_nation(with_nation(scene(4), 1, defeated=True), 2, defeated=True))
    router = Router(layout, taken={"C2", "C7"})
    for way in (router.between("C2", "C7"), router.by_rail("C2", "C7")):
        assert way[-1] == layout.squares["C7"].centre
        assert not any(crosses(way, bar) for bar in layout.bars.values())


def test_a_counter_strike_is_a_second_head_on_the_arrow_that_drew_it():
    one, two, enemy = unit("A2"), unit("B2"), unit("A3")
    volley = marks(miss(one, enemy), hit(enemy, one, counter_strike=True), hit(two, enemy))
    assert list(attacks_in(scene(marks=volley))) == [
        Attack(1, "A2", "A3", answered=True),
        Attack(2, "B2", "A3"),
    ]
