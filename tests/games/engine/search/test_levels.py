from collections import Counter
from random import Random

import numpy as np
import pytest

from games import GAMES, IllegalAction, Table
from games.engine import Dice, Play
from games.engine.computer import Level, computer_choice, levels_of
from games.engine.search import chances as judging
from games.engine.search.chances import can_judge, chances
from games.engine.search.evaluation import Search, Training
from games.engine.search.lookahead import MOST_SEARCHES_A_TURN, best_action
from games.engine.search.model import Model
from tests.games.engine.search.wagers import (
    Dither,
    Open,
    Purses,
    Risky,
    Safe,
    SearchedWagers,
    TakeTurn,
    Wagers,
)

EMPTY = np.zeros((1, 0))
MODEL = Model(("coins",), np.array([0.5]), EMPTY, EMPTY, EMPTY[0], EMPTY[0], {2: 2.0})


@pytest.fixture
def searched(monkeypatch):
    monkeypatch.setattr(judging, "model_of", lambda game: MODEL)
    return SearchedWagers()


def last_wager(game, behind, key=bytes(32)):
    return Table(game, Play(Purses(order=[0, 1], coins=[behind, 0]), [TakeTurn(1)], Dice(key)))


def test_a_game_without_the_hooks_has_random_and_normal_and_cannot_be_sampled():
    table = last_wager(Wagers(), behind=3)
    assert levels_of(table.game) == [Level.RANDOM, Level.NORMAL]
    assert not can_judge(table.game)
    with pytest.raises(NotImplementedError, match="wagers does not say what it hides"):
        table.sample(0, Random(1))


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_a_level_that_a_game_lacks_plays_as_normal(level):
    assert computer_choice(last_wager(Wagers(), behind=3), 1, level, Random(1)) == Safe()


def test_a_game_has_no_hard_until_it_has_weights():
    assert Level.HARD not in levels_of(SearchedWagers())
    assert levels_of(GAMES["conan"]) == list(Level)


def test_weights_for_other_features_are_refused(monkeypatch):
    game = type(GAMES["conan"])()
    monkeypatch.setattr(type(game.evaluation), "names", ("points",))
    with pytest.raises(ValueError, match=r"python -m tools\.train conan"):
        chances(Table.start(game, 2, bytes(32)))


def test_only_a_seat_at_the_table_can_be_sampled_for(searched):
    with pytest.raises(IllegalAction, match="no seat 2"):
        last_wager(searched, behind=0).sample(2, Random(1))


def test_the_chances_are_a_softmax_of_the_calibrated_scores(searched):
    assert chances(last_wager(searched, behind=1)) == pytest.approx([0.7311, 0.2689], abs=1e-4)


def test_hard_gambles_when_the_safe_choice_must_lose(searched):
    assert best_action(last_wager(searched, behind=3), 1, Random(1)) == Risky()


def test_hard_keeps_to_a_sure_win(searched):
    assert best_action(last_wager(searched, behind=1), 1, Random(1)) == Safe()


def test_hard_does_not_foresee_the_real_dice(searched):
    tables = [last_wager(searched, behind=3, key=bytes([key]) * 32) for key in range(12)]
    assert {best_action(table, 1, Random(1)) for table in tables} == {Risky()}
    for table in tables:
        table.apply(1, Risky())
    assert {table.result.winners for table in tables} >= {(0,), (1,)}


def test_hard_does_not_stake_the_game_on_one_guess_at_a_secret(searched, monkeypatch):
    """A safe wager ties, and the envelope wins one time in four."""
    monkeypatch.setattr(TakeTurn, "verbs", (Safe, Open))
    monkeypatch.setattr(searched.evaluation, "search", Search(noise=1))
    table = last_wager(searched, behind=2)
    assert sum(best_action(table, 1, Random(seed)) == Open() for seed in range(40)) < 4


def test_an_action_that_the_game_pretends_is_judged_as_pretended(searched, monkeypatch):
    def pretend(state, action):
        state.coins[1] += 50 * (action == Dither())
        return action == Dither()

    monkeypatch.setattr(searched.evaluation, "pretend", pretend)
    table = last_wager(searched, behind=3)
    assert best_action(table, 1, Random(1)) == Dither()
    assert table.state.coins == [3, 0]


def test_of_a_group_that_wins_as_a_whole_hard_takes_the_best_action(searched, monkeypatch):
    monkeypatch.setattr(searched.evaluation, "candidates", lambda *_: [Safe(), (Dither(), Risky())])
    assert best_action(last_wager(searched, behind=3), 1, Random(1)) == Risky()
    assert best_action(last_wager(searched, behind=1), 1, Random(1)) == Safe()


def test_a_bias_changes_what_hard_chooses_and_not_the_chances(searched, monkeypatch):
    table = Table.start(searched, 2, bytes(32))
    before, usual = chances(table), best_action(table, 0, Random(1))
    monkeypatch.setattr(searched.evaluation, "search", Search(bias={"coins": -1.0}))
    assert best_action(table, 0, Random(1)) != usual
    assert chances(table) == before


def test_guesswork_has_hard_choose_by_the_prior(searched, monkeypatch):
    table = Table.start(searched, 2, bytes(32))
    monkeypatch.setattr(searched.evaluation, "training", Training(prior={"coins": -1.0}))
    usual = best_action(table, 0, Random(1))
    monkeypatch.setattr(searched.evaluation, "search", Search(guesswork=1))
    assert best_action(table, 0, Random(1)) != usual


def test_a_further_margin_keeps_hard_to_the_usual_choice(searched, monkeypatch):
    table = last_wager(searched, behind=3)
    assert best_action(table, 1, Random(1)) == Risky()
    monkeypatch.setattr(
        searched.evaluation, "further_margin", lambda usual: 100 * (usual == Safe())
    )
    assert best_action(table, 1, Random(1)) == Safe()


def test_a_bias_for_no_feature_is_refused():
    with pytest.raises(ValueError, match="no feature called gems"):
        MODEL.plus({"gems": 1})


def test_without_a_budget_hard_plays_as_normal(searched):
    assert best_action(last_wager(searched, behind=3), 1, Random(1), steps=0) == Safe()


def test_normal_finishes_a_turn_that_has_gone_on_too_long(searched):
    table = last_wager(searched, behind=3)
    for _ in range(MOST_SEARCHES_A_TURN):
        table.apply(1, Dither())
    assert best_action(table, 1, Random(1)) == Safe()


def test_the_count_of_actions_begins_again_with_each_turn(searched):
    table, counts = Table.start(searched, 2, bytes(32)), []
    for action in (Dither(), Dither(), Safe()):
        table.apply(0, action)
        counts.append(table.actions_this_turn)
    assert counts == [1, 2, 0]


def test_easy_overlooks_a_choice_and_takes_the_next_best():
    table, rng = last_wager(Wagers(), behind=0), Random(1)
    table.game.oversight = 0.3
    choices = Counter(computer_choice(table, 1, Level.EASY, rng) for _ in range(1000))
    shares = [choices[each] / 1000 for each in (Safe(), Risky(), Dither())]
    assert shares == pytest.approx([0.7, 0.21, 0.09], abs=0.04)
