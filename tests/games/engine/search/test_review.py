"""A review of turns whose luck and best move are known exactly."""

from random import Random

import pytest

from games import GAMES, Table
from games.engine import Dice
from games.engine.computer import Level, computer_choice
from games.engine.review.curve import Curve, Swing
from games.engine.review.explanation import Explanation, Move, PlayedTurn
from games.engine.search import chances as judging
from games.engine.search.chances import chances
from tests.games.engine.search.test_levels import MODEL, last_wager
from tests.games.engine.search.wagers import SearchedWagers

WORTH_OF_THE_RISK = 3.5 / 6
"""Three behind, a die wins on 4 to 6 and shares the win on 3. The safe two coins lose."""


@pytest.fixture
def explain(monkeypatch):
    monkeypatch.setattr(judging, "model_of", lambda game: MODEL)

    def explain(action, roll):
        keys = (bytes([number]) * 32 for number in range(256))
        key = next(key for key in keys if Dice(key).roll(1) == (roll,))
        table = last_wager(SearchedWagers(), behind=3, key=key)
        monkeypatch.setattr(Table, "load", lambda dump, cards, drawn=None: table.copy())
        (after := table.copy()).apply(1, action)
        swing = Swing(1, 1, tuple(chances(table)), tuple(chances(after)))
        return Explanation.of(swing, PlayedTurn("", (Move(1, action),)), None)

    return explain


def test_luck_is_what_a_roll_gave_beyond_its_expectation(explain):
    lucky, unlucky = explain("risky", roll=6), explain("risky", roll=1)
    assert (lucky.swing.gainer, unlucky.swing.gainer) == (1, 0)
    assert lucky.luck == pytest.approx(1 - WORTH_OF_THE_RISK, abs=0.07)
    assert unlucky.luck == pytest.approx(WORTH_OF_THE_RISK, abs=0.07)


def test_a_good_choice_is_worth_the_same_and_is_not_corrected_however_the_die_falls(explain):
    lucky, unlucky = explain("risky", roll=6), explain("risky", roll=1)
    assert lucky.choice == pytest.approx(-unlucky.choice)
    assert lucky.advice == unlucky.advice == {1: None}


def test_a_bad_choice_has_no_luck_and_hard_does_not_foresee_the_die(explain):
    found = explain("safe", roll=1)
    assert (found.luck, found.advice[1].preferred) == (0, "risky")
    assert found.advice[1].gain.mean == pytest.approx(WORTH_OF_THE_RISK, abs=0.2)


def test_what_ordinary_play_would_also_have_brought_is_not_put_down_to_choices(explain):
    """`normal` takes the safe coins, and loses."""
    usual, better = explain("safe", roll=1), explain("risky", roll=6)
    assert (usual.choice, usual.position) == pytest.approx((0, usual.swing.size))
    assert better.choice == pytest.approx(WORTH_OF_THE_RISK, abs=0.07)


def test_an_alternative_that_gains_nothing_is_not_offered_as_advice(explain, monkeypatch):
    def dither(table, seat, rng):
        return table.check(seat, "dither")

    monkeypatch.setattr("games.engine.review.explanation.best_action", dither)
    assert list(explain("safe", roll=1).sentences())[-1].endswith("would have done no better.")


@pytest.mark.parametrize(
    ("position", "rest"),
    [
        (0, ", +2 from choices and +1 that an ordinary turn would have brought anyway."),
        (-0.004, " and +3 from choices."),
    ],
)
def test_the_shares_add_up_to_the_rise_that_is_shown(position, rest):
    swing = Swing(1, 1, (0.454, 0.546), (0.586, 0.414))
    (shares,) = Explanation(swing, 0.11, position, {}, {}).sentences()
    assert shares == f"In percentage points, that is +11 from luck in dice and cards{rest}"


def test_a_seat_can_be_left_unadvised(explain):
    explained = explain("safe", roll=1)
    assert [*explained.sentences(unadvised=[1])] == [*explained.sentences()][:-1]


def test_what_the_opening_hands_bring_is_luck():
    table, rng, moves = Table.start(GAMES["conquest"], 2, bytes(32)), Random(1), []
    starts = {}
    while table.turns <= 2:
        starts.setdefault(table.turns, table.dump())
        (seat,) = table.waiting()
        action = computer_choice(table, seat, Level.NORMAL, rng)
        moves += [Move(seat, str(action))] * (table.turns == 2)
        table.apply(seat, action)
    swing = Curve.of([starts[1], starts[2], table.dump()], table.dump(), None).swings[1]
    explained = Explanation.of(swing, PlayedTurn(starts[2], tuple(moves)), None)
    assert explained.position == 0
    assert explained.luck == pytest.approx(swing.size, abs=0.03) and swing.size > 0.04


def test_the_chances_stand_still_until_all_have_a_hand_and_in_a_turn_that_is_cut_short():
    table, starts, rng = Table.start(GAMES["conquest"], 3, bytes(32)), {}, Random(1)
    while table.turns <= 5:
        starts.setdefault(table.turns, cut_short := table.dump())
        (seat,) = table.waiting()
        table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
    starts.pop(0, None)
    assert chances(Table.load(cut_short)) != chances(Table.load(starts[5]))
    swings = Curve.of(list(starts.values()), cut_short, None).swings
    assert [each.turn for each in swings if each.size] == [3, 4]


def curve_through(*first_seats_chances):
    moments = [(each, 1 - each) for each in first_seats_chances]
    return Curve(tuple(Swing(n, n, moments[n - 1], moments[n]) for n in range(1, len(moments))))


@pytest.mark.parametrize(
    ("path", "turns"),
    [
        ((0.5, 0.35, 0.6, 0.62, 0.2, 0.5, 0.9, 1), [2, 4, 5, 6]),
        ((0.8, 0.88, 0.94, 1), [1]),
        ((0.5, 0.5), []),
    ],
)
def test_turning_points_are_the_greatest_swings_in_the_order_of_play(path, turns):
    assert [each.turn for each in curve_through(*path).turning_points] == turns
