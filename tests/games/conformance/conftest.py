from random import Random

import pytest

from games import GAMES
from tests.games.conformance.playthrough import Playthrough, setups

SETUPS = [setup for game in GAMES.values() for setup in setups(game, seeds=range(2))]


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
