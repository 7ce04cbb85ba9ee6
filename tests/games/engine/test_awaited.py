"""Posts say what the table is waiting for. A new game may leave that out; ours do not."""

import pytest

from games import GAMES, Table
from games.engine import Step


@pytest.mark.parametrize("game", ["conquest", "adversaries", "conan"])
def test_every_step_that_can_wait_says_for_what(game):
    asking = [step for step in GAMES[game].steps if step.waiting is not Step.waiting]
    assert [step.__name__ for step in asking if not step.awaited] == []


def test_a_table_awaits_what_its_step_does_until_the_game_is_over():
    table = Table.start(GAMES["conan"], 2, bytes(32))
    assert table.awaited == "sealed bids for Conan"
    table.concede(0)
    assert table.awaited == ""
