"""How fast the rules and the computer player run."""

import subprocess
import sys
from time import perf_counter

from games import GAMES
from games.engine.computer import Level
from games.engine.simulation import Experiment

_GAMES_ON_ONE_CORE = 30
_GAMES_ON_EVERY_CORE = 200


def measure() -> dict[str, str]:
    figures = {}
    for game in GAMES:
        for level in Level:
            speed = _actions_per_second(Experiment(game, [level] * 2, {}, [], seed=1))
            figures[f"{game}: actions a second, {level} duels, one core"] = f"{speed:,.0f}"
        figures[f"{game}: normal duels a second, unjinxed simulate"] = f"{_simulate(game):.1f}"
    return figures


def _actions_per_second(experiment: Experiment) -> float:
    """Each action includes listing the legal ones and choosing among them."""
    began = perf_counter()
    playouts = [experiment.play(number) for number in range(_GAMES_ON_ONE_CORE)]
    return sum(each.verbs.total() for each in playouts) / (perf_counter() - began)


def _simulate(game: str) -> float:
    """The whole command, start-up included."""
    command = [sys.executable, "-m", "bot", "simulate", game, "--games", str(_GAMES_ON_EVERY_CORE)]
    began = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return _GAMES_ON_EVERY_CORE / (perf_counter() - began)
