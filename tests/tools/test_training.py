from dataclasses import replace

import numpy as np
import pytest
import typer
from pydantic import BaseModel

from games.engine.computer import Level
from games.engine.search.evaluation import Search, Training
from games.engine.search.model import Model
from tools.batches import resumed, with_settings
from tools.train.fitting import fit, log_losses
from tools.train.positions import Positions, positions_of
from tools.train.self_play import SelfPlay


def games_scored_by(score, number=2000):
    """Each has one position, with two features for each of two seats, and its true chances."""
    games = []
    for features in np.random.default_rng(1).normal(3, 2, (number, 1, 2, 2)).astype(np.float32):
        odds = np.exp([score(*row) for row in features[0]])
        won, one = (odds / odds.sum()).astype(np.float32), np.ones(1, dtype=int)
        games.append(Positions(features, np.ones((1, 2), bool), one, one > 0, won, won, False))
    return games


def test_a_linear_fit_finds_the_true_weights():
    games = games_scored_by(lambda a, b: 0.5 * a - 0.25 * b)
    model = fit(("a", "b"), games, Training(epochs=60)).model
    assert model.linear * model.sharpness[2] == pytest.approx([0.5, -0.25], abs=0.02)


def test_a_hidden_layer_learns_what_no_line_can_and_survives_its_file():
    games = games_scored_by(lambda a, b: abs(a - 3))
    linear = fit(("a", "b"), games, Training(epochs=5)).model
    deep = fit(("a", "b"), games, Training(hidden=6, epochs=80)).model
    assert log_losses(deep, games)[2] < log_losses(linear, games)[2] - 0.08
    assert Model.parse(deep.text()).chances([[5, 0], [3, 0]], 2)[0] == pytest.approx(0.88, abs=0.08)


def test_a_record_replays_into_positions_unless_the_rules_have_changed():
    training = Training(tables=[(2, {"ages": 1})])
    record = SelfPlay("conan", training, Level.RANDOM).play(1)
    found = positions_of("conan", 0, record)
    assert found.starts.all()
    assert list(found.turns) == sorted(set(found.turns))
    assert found.won.sum() == pytest.approx(1)
    record.moves[3] = (0, 0, "crown monster")
    assert positions_of("conan", 0, record) is None


class Square(BaseModel):
    value: int


def test_a_run_that_was_cut_off_plays_only_what_is_missing(tmp_path):
    file, played = tmp_path / "squares.jsonl", []
    file.write_text('{"value":0}\n{"value":1}\n{"val')

    def play(number):
        played.append(number)
        return Square(value=number**2)

    for games in (4, 4):
        assert [each.value for each in resumed(file, Square, play, games, 1)] == [0, 1, 4, 9]
    assert played == [2, 3]


def test_settings_are_typed_as_name_and_number():
    assert with_settings(Search(), ["width=5", "margin=0.5"]) == replace(
        Search(), width=5, margin=0.5
    )
    for typed in ("width=wide", "girth=2", "width"):
        with pytest.raises(typer.BadParameter, match="steps, breadth"):
            with_settings(Search(), [typed])


def test_a_trusted_prior_outweighs_a_few_games():
    games = games_scored_by(lambda a, b: 0.5 * a, number=300)
    training = Training(prior={"b": 1}, trust=100_000, epochs=40)
    assert fit(("a", "b"), games, training).model.linear == pytest.approx([0, 1], abs=0.05)
    with pytest.raises(ValueError, match="'c', which is no feature"):
        fit(("a", "b"), games, Training(prior={"c": 1}))
