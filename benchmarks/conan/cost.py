"""What a game costs its host: CPU time and memory."""

import asyncio
import resource
import sys
from statistics import median
from time import process_time

import renders
from benchmarks.conan.by_post import by_buttons
from benchmarks.conan.sampler import EVERYTHING, SETTINGS, Rows, Sampler
from games import GAMES, Table
from games.engine.computer import Level
from games.engine.simulation import Experiment


def memory(sampler: Sampler) -> Rows:
    """The peak is the whole process's, so this part goes first."""
    games = [(game, EVERYTHING if game == "conan" else ()) for game in GAMES]
    asyncio.run(by_buttons(games, sampler.seed))
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    yield "Peak memory", "MB"
    yield "One bot, after a match of each game", f"{peak / 1e6:.0f}"


def speed(sampler: Sampler) -> Rows:
    yield "CPU seconds for a game", "Games", "Median", "Slowest"
    for name, games in sampler.both().items():
        seconds = [game.seconds for game in games]
        yield name, len(games), f"{median(seconds):.2f}", f"{max(seconds):.2f}"


def playouts(sampler: Sampler) -> Rows:
    yield "Random actions for a CPU second", *(f"{n} players" for n in GAMES["conan"].players)
    for name, options in SETTINGS.items():
        cells = []
        for players in GAMES["conan"].players:
            experiment = Experiment("conan", [Level.RANDOM] * players, options, [], sampler.seed)
            began = process_time()
            games = map(experiment.play, range(max(1, round(50 * sampler.share))))
            actions = sum(game.verbs.total() for game in games)
            cells.append(f"{actions / (process_time() - began):,.0f}")
        yield name, *cells


def maps(sampler: Sampler) -> Rows:
    yield "CPU ms for a warm map", "Maps", "Median", "Slowest"
    for name, options in SETTINGS.items():
        experiment = Experiment("conan", [Level.NORMAL] * 4, options, [], sampler.seed)
        _, times = (list(map(_time_to_draw, experiment.hand_offs(game))) for game in range(2))
        yield name, len(times), f"{median(times):.0f}", f"{max(times):.0f}"


def _time_to_draw(table: Table) -> float:
    view, began = table.view(None), process_time()
    renders.board(view, ["North", "South", "East", "West"])
    return (process_time() - began) * 1000
