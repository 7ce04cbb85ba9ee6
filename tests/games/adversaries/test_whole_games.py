"""The computer plays the shipped starters."""

from games import GAMES
from games.engine.computer import Level
from games.engine.simulation import Experiment, Summary


def test_the_computer_uses_every_verb():
    duels = Experiment("adversaries", [Level.NORMAL] * 2, {}, [], seed=0)
    summary = Summary.of([duels.play(number) for number in range(20)])
    assert summary.verbs.keys() == {verb.verb for verb in GAMES["adversaries"].verbs}
