from itertools import combinations, pairwise
from random import Random

import pytest

from games.engine.state import seat_tag
from renders.adversaries.layout import TABLE, Layout
from renders.adversaries.minion import Tile
from renders.kit.geometry import Box
from tests.renders.adversaries.tables import duel, four_players, ten_a_side

TABLES = {"duel": duel, "ten a side": ten_a_side, "four players": lambda: four_players(size=7)}


@pytest.fixture(scope="module", params=TABLES)
def view(request):
    return TABLES[request.param]().view


def laid_out(view):
    def footprints(seat):
        places = (minion.place for minion in view.board.minions_of(seat))
        return {each: Tile.of(view, view.battle, each, False).footprint for each in places}

    return Layout(view, [footprints(each.seat) for each in view.players])


def all_out(view, seed):
    """Every minion of one player attacks something."""
    rng, board = Random(seed), view.board
    seat = seed % len(view.players)
    places = [*board.sites, *board.minions, *(seat_tag(each.seat) for each in view.players)]
    targets = [place for place in places if board.side(place) != seat]
    attacks = {minion.place: rng.choice(targets) for minion in board.minions_of(seat)}
    return view.model_copy(update={"attacks": attacks})


def overlap(one, other):
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def encloses(outer, inner):
    return Box.enclosing([outer.corner, outer.at(1, 1), inner.corner, inner.at(1, 1)]) == outer


def test_each_piece_lies_on_its_own_ground_and_touches_no_other(view):
    layout = laid_out(all_out(view, seed=0))
    grounds = dict.fromkeys(view.board.sites, layout.band)
    grounds |= {place: layout.mats[each.seat] for place, each in view.board.minions.items()}
    boxes = {place: layout.routes.box_of(place) for place in grounds}
    assert all(encloses(grounds[place], box) for place, box in boxes.items())
    assert not any(overlap(*pair) for pair in combinations(boxes.values(), 2))


def test_sixteen_keystones_wrap_at_six():
    view = four_players().view
    routes = laid_out(view).routes
    tops = [routes.box_of(place).top for place in view.board.sites]
    assert [tops.count(top) for top in sorted(set(tops))] == [6, 6, 4]


@pytest.mark.parametrize("seed", range(8))
def test_an_arrow_joins_attacker_to_target_and_crosses_no_piece(view, seed):
    view = all_out(view, seed)
    routes = laid_out(view).routes
    pieces = [routes.box_of(place).inset(1) for place in (*view.board.sites, *view.board.minions)]
    for attacker, target in view.attacks.items():
        path = routes.path_of(attacker)
        for place, end in ((attacker, path[0]), (target, path[-1])):
            box = routes.box_of(place)
            assert box.left < end.x < box.right and end.y in (box.top, box.bottom)
        for leg in map(Box.enclosing, pairwise(path)):
            assert not (leg.width and leg.height)
            assert TABLE.left < leg.left <= leg.right < TABLE.right
            assert not any(overlap(leg, piece) for piece in pieces)


@pytest.mark.parametrize("seed", range(4))
def test_arrows_to_different_targets_never_share_a_track(view, seed):
    view = all_out(view, seed)
    routes = laid_out(view).routes
    runs = [
        (target, Box.enclosing(leg).inset(0, -5))
        for attacker, target in view.attacks.items()
        for leg in pairwise(routes.path_of(attacker))
        if leg[0].y == leg[1].y
    ]
    for (target, run), (other_target, other_run) in combinations(runs, 2):
        assert target == other_target or not overlap(run, other_run)
