"""A request that has crossed to another process draws what it would have drawn at home."""

import pickle

import pytest

from games import GAMES, Table
from games.engine.computer import Level
from games.engine.review.curve import Curve, Swing
from games.engine.simulation import Experiment
from renders.conan.appearance import livery_of
from renders.requests import OfChances, OfView, PackedView
from tests.games.conquest.position import position

EVERYTHING = {"conan": {"ages": "1", "ravenloft": "on", "cyclades": "on"}}


def sent(view, cards=None):
    request = OfView("board", PackedView.of(view, cards), ("Ana", "Bo"))
    return request, pickle.loads(pickle.dumps(request))


@pytest.mark.parametrize("game", GAMES)
def test_every_view_of_a_game_arrives_whole(game):
    experiment = Experiment(game, [Level.NORMAL] * 2, EVERYTHING.get(game, {}), [], seed=3)
    for table in experiment.hand_offs(0):
        for view in (table.view(None), table.view(table.waiting()[0])):
            here, there = sent(view)
            assert there == here and there.view.unpack() is not view
            assert dict(there.view.unpack()) == dict(view)
    assert there.render() == here.render()


@pytest.mark.parametrize("picks", [("aquilonia", "turan"), ("turan", "aquilonia")])
def test_a_chart_gives_each_player_the_colour_that_they_have_on_the_board(picks):
    view = Table.start(GAMES["conan"], 2, bytes(32), picks=picks).view(None)
    curve = Curve((Swing(1, 1, (0.9, 0.1), (0.9, 0.1)),))
    request = pickle.loads(pickle.dumps(OfChances.of(curve, ["Ana", "Bo"], view)))
    colours = request.draw().image.convert("RGB").getcolors(maxcolors=10**6)
    area = {colour: pixels for pixels, colour in colours}
    leader, other = (area[livery_of(view.board, seat).fill] for seat in (0, 1))
    assert leader > 5 * other


def test_a_set_of_cards_that_was_never_shipped_goes_with_its_view():
    duel = position({"B2": "tank"})
    _, there = sent(duel.table.view(None), duel.state.cards.source)
    assert "Tank" in there.render().alt
