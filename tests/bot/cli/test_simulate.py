import json

import pytest

from games.engine.computer import Level
from games.engine.simulation import Experiment, Summary

RANDOM_PLAYERS = ("--level", "random", "--level", "RANDOM")


def test_the_json_sums_up_the_games(unjinxed):
    words = ("--games", 4, "--players", 3, "--option", "rules=classic", "--pick", "Red")
    summary = json.loads(unjinxed("simulate", "conquest", *words, "--json").stdout)

    assert summary["games"] == sum(summary["endings"].values()) == 4
    for wins in (summary["wins_by_seat"], summary["wins_by_turn_order"]):
        assert (len(wins), sum(wins)) == (3, 4)
    assert summary["rounds"]["p10"] <= summary["rounds"]["median"] <= summary["rounds"]["p90"]
    assert 0 < summary["waits"] <= summary["turns"]
    assert summary["verbs"]["direction"] == 4
    assert "cycle" not in summary["verbs"]


def test_a_seed_gives_the_same_games_and_another_seed_others(unjinxed):
    def played(seed):
        return unjinxed(
            "simulate", "conquest", "--games", 3, "--seed", seed, *RANDOM_PLAYERS
        ).stdout

    assert played(1) == played(1) != played(2)
    assert "3 games: a median of" in played(1)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["chess"], "There is no game called “chess”."),
        (["conquest", "--players", 5], "takes 2 to 4 players, not 5"),
        (["conquest", "--option", "rules"], "Write an option as NAME=VALUE"),
        (["conquest", "--option", "rules=wild"], "Choose tuned or classic"),
        (["conquest", "--pick", "mauve"], "Choose blue, green, purple, red or yellow"),
        (["conan", "--level", "brutal"], "Choose random, easy, normal or hard"),
        (["conquest", *RANDOM_PLAYERS, "--level", "normal"], "3 levels for 2 players"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(unjinxed, words, reason):
    result = unjinxed("simulate", *words)
    assert result.exit_code == 1
    assert reason in result.output


def test_the_workers_play_the_games_of_the_seed_and_progress_stays_off_stdout(unjinxed):
    words = ("--games=1", "--option=ages=1", "--level=easy", "--level=random", "--json")
    result = unjinxed("simulate", "conan", *words)
    in_one_process = Experiment("conan", [Level.EASY, Level.RANDOM], {"ages": 1}, [], seed=0).play(
        0
    )
    assert result.stdout.strip() == Summary.of([in_one_process]).model_dump_json()
    assert result.stderr == "Played 1 of 1 game.\n"
