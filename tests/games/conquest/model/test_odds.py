"""The chances that players are shown."""

from itertools import product

import pytest

from games.conquest.model.odds import chance_to_beat


@pytest.mark.parametrize(("firepower", "resistance"), [(1, 1), (2, 3), (3, 2), (1, 4)])
def test_the_chance_to_kill_is_the_share_of_all_rolls_that_do(firepower, resistance):
    rolls = list(product(range(1, 7), repeat=firepower + resistance))
    kills = sum(sum(roll[:firepower]) > sum(roll[firepower:]) for roll in rolls)
    assert chance_to_beat(firepower, resistance) == pytest.approx(kills / len(rolls))


def test_each_die_of_firepower_is_a_large_step():
    assert [round(100 * chance_to_beat(dice, 3)) for dice in (2, 3, 4, 5)] == [15, 45, 74, 91]


def test_a_fort_falls_to_a_siege_and_hardly_ever_to_anything_else():
    assert chance_to_beat(5, 10) < 0.01
    assert chance_to_beat(11, 10) == pytest.approx(0.65, abs=0.005)
