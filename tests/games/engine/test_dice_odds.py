"""The odds of dice, against a list of every way that they can fall."""

from collections import Counter
from itertools import product

import pytest

from games.engine.dice_odds import SIX_SIDED, chance_to_exceed, chance_to_outroll, ways_by_total


@pytest.mark.parametrize("faces", [SIX_SIDED, (0, 0, 0, 1, 1, 2)])
@pytest.mark.parametrize("dice", range(4))
def test_every_way_that_the_dice_can_fall_is_counted_once(dice, faces):
    assert ways_by_total(dice, faces) == Counter(map(sum, product(faces, repeat=dice)))


def test_a_tie_loses_unless_ties_are_won():
    one_die = ways_by_total(1)
    assert chance_to_exceed(one_die, one_die) == 15 / 36
    assert chance_to_exceed(one_die, one_die, wins_ties=True) == 21 / 36


def test_two_dice_beat_one_in_181_rolls_of_216():
    assert chance_to_exceed(ways_by_total(2), ways_by_total(1)) == 181 / 216


def test_the_formula_for_ordinary_dice_gives_the_very_same_chances():
    for ours, theirs in [*product(range(9), repeat=2), (30, 28)]:
        counted = chance_to_exceed(ways_by_total(ours), ways_by_total(theirs))
        assert chance_to_outroll(ours, theirs) == counted
