"""How fast a board is drawn and encoded, a different position each time."""

from statistics import median
from time import perf_counter

import renders
from games import GAMES
from games.engine.computer import Level
from games.engine.simulation import Experiment

_NAMES = ["North", "South", "East", "West"]
_GAMES = 3


def measure() -> dict[str, str]:
    figures = {}
    for name, game in GAMES.items():
        for players in game.players:
            experiment = Experiment(name, [Level.NORMAL] * players, {}, [], seed=1)
            _draw(experiment, range(1))
            seconds, sizes = _draw(experiment, range(1, _GAMES + 1))
            figures[f"{name}: warm board, {players} players"] = (
                f"{median(seconds) * 1000:.0f} ms median, {max(seconds) * 1000:.0f} ms slowest, "
                f"{median(sizes) / 1000:.0f} KB"
            )
    return figures


def _draw(experiment: Experiment, games: range) -> tuple[list[float], list[int]]:
    seconds, sizes = [], []
    for table in (table for number in games for table in experiment.hand_offs(number)):
        view = table.view(None)
        began = perf_counter()
        sizes.append(len(renders.board(view, _NAMES)))
        seconds.append(perf_counter() - began)
    return seconds, sizes
