"""How fast the rules and the computer player run."""

import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from itertools import count
from statistics import median
from time import perf_counter, process_time

from benchmarks.figures import Figure, at_least, share_of, under
from benchmarks.setups import SETUPS
from games.engine.computer import Level
from games.engine.simulation import Experiment

_ROUNDS, _SECONDS_A_ROUND = 5, 0.25
_SHARE_OF_THE_PEER = 0.6
_DUELS, _FEWEST_DUELS_A_SECOND = 150, 5
_LONG_GAMES, _LONGEST_GAME = 5, 3000


async def play_outs(share: float) -> AsyncIterator[Figure]:
    """The two take turns, so that a busy moment slows both."""
    from benchmarks import peers

    for setup in SETUPS:
        sides = _play_outs(setup.experiment(Level.RANDOM)), peers.catan_play_outs(setup.players)
        for side in sides:
            next(side)
        rounds = [[_pace(side) for side in sides] for _ in range(share_of(_ROUNDS, share))]
        ours, theirs = map(median, zip(*rounds, strict=True))
        detail = f"{ours:,.0f} actions a second, catanatron {theirs:,.0f}"
        yield at_least(str(setup), ours / theirs, _SHARE_OF_THE_PEER, detail)


async def computers(share: float) -> AsyncIterator[Figure]:
    for setup in SETUPS:
        if setup.has_a_map and setup.players > 2:
            experiment = setup.experiment()
            times = [_time_to_play(experiment, n) for n in range(share_of(_LONG_GAMES, share))]
            detail = f"slowest {max(times):,.0f}"
            yield under(f"{setup}: a game of normal", median(times), _LONGEST_GAME, "ms", detail)
        elif not setup.has_a_map and setup.players == 2:
            pace = _simulate(setup.game, share_of(_DUELS, share))
            name, floor = f"{setup.game}: duels of normal a second", _FEWEST_DUELS_A_SECOND
            yield Figure(name, f"{pace:.1f}", f"at least {floor}", pace >= floor)


def _play_outs(experiment: Experiment) -> Iterator[int]:
    return (experiment.play(number).verbs.total() for number in count())


def _pace(games: Iterator[int]) -> float:
    """Actions in a second of processor time, over whole games."""
    began, actions = process_time(), 0
    while (spent := process_time() - began) < _SECONDS_A_ROUND:
        actions += next(games)
    return actions / spent


def _time_to_play(experiment: Experiment, number: int) -> float:
    began = process_time()
    experiment.play(number)
    return (process_time() - began) * 1000


def _simulate(game: str, duels: int) -> float:
    """The whole command on every core, start-up included."""
    command = [sys.executable, "-m", "bot", "simulate", game, "--games", str(duels)]
    began = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return duels / (perf_counter() - began)
