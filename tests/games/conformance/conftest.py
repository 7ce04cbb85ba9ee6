from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from games import GAMES
from tests.games.conformance.playthrough import Playthrough, setups


def _setups(game):
    """Switches that are meant to be combined are left to a game's own `combinations` module."""
    usual, module = setups(game, seeds=range(2)), f"tests.games.{game.name}.combinations"
    if not (Path(__file__).parents[1] / game.name / "combinations.py").exists():
        return usual
    own = import_module(module)
    return [each for each in usual if each.options.keys().isdisjoint(own.SWITCHES)] + own.setups()


SETUPS = [setup for game in GAMES.values() for setup in _setups(game)]


@pytest.fixture(scope="session", params=SETUPS, ids=str)
def played(request):
    return Playthrough(request.param)


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture
def rng(request):
    """Seeded by the test's own name, so that it runs the same alone as in the suite."""
    return Random(request.node.name)
