import pytest

from benchmarks.levels.games import Played, Series
from benchmarks.levels.parts import by_tenths
from games.engine.computer import Level


def test_each_deal_is_played_from_both_seats():
    series = Series("conan", Level.EASY, Level.RANDOM, players=2, seed=1, search=None)
    first, second = series.play(0), series.play(1)
    assert (first.hero, second.hero) == (0, 1)
    assert first.picks == second.picks


def test_calibration_sets_each_tenths_mean_chance_beside_its_share_of_wins():
    games = [
        Played.model_construct(chances=[[0.72, 0.28], [0.78, 0.22]], shares=[1, 0]),
        Played.model_construct(chances=[[0.75, 0.25]], shares=[0, 1]),
    ]
    low, high = by_tenths(games)
    assert low == pytest.approx((0.25, 1 / 3, 3))
    assert high == pytest.approx((0.75, 2 / 3, 3))
