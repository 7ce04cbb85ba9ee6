"""The squares, which of them touch, and the range between them."""

import pytest

from games.conquest.field import NEIGHBOURS, RANKS, Rank, distance, territory


@pytest.mark.parametrize(("seat", "front", "second"), [(0, 2, 1), (1, 3, 4), (2, 6, 5), (3, 7, 8)])
def test_each_nation_has_two_ranks_of_six(seat, front, second):
    assert RANKS[seat, Rank.FRONT] == tuple(f"{column}{front}" for column in "ABCDEF")
    assert RANKS[seat, Rank.SECOND] == tuple(f"{column}{second}" for column in "ABCDEF")
    assert len(territory(seat)) == 12


def test_a_front_square_touches_its_column_in_every_other_front():
    assert set(NEIGHBOURS["B2"]) == {"A2", "C2", "B1", "B3", "B6", "B7"}


def test_a_second_rank_touches_no_other_nation_even_in_the_next_row():
    assert set(NEIGHBOURS["B4"]) == {"A4", "C4", "B3"}


def test_the_field_does_not_wrap_round():
    assert set(NEIGHBOURS["A1"]) == {"B1", "A2"}


@pytest.mark.parametrize(
    ("one", "other", "ranks"),
    [
        ("A1", "F1", 1),
        ("A1", "F2", 1),
        ("A2", "F3", 1),
        ("A1", "F3", 2),
        ("A1", "F4", 3),
        ("A2", "F7", 1),
        ("A3", "F5", 2),
        ("A4", "A5", 3),
    ],
)
def test_range_counts_ranks_and_ignores_columns(one, other, ranks):
    assert distance(one, other) == distance(other, one) == ranks
