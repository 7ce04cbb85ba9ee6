"""Computer players. Each is a function of a view, its actions and its own generator."""

from enum import StrEnum
from random import Random
from typing import Any

from games.engine.actions import Action
from games.engine.state import Seat
from games.engine.table import Table


class Level(StrEnum):
    RANDOM = "random"
    NORMAL = "normal"


def computer_choice(table: Table, seat: Seat, level: Level, rng: Random) -> Action[Any, Any]:
    """Choose for a waiting seat, showing the player only what that seat may know."""
    actions = table.actions(seat)
    if level is Level.RANDOM or len(actions) == 1:
        return rng.choice(actions)
    return table.game.choose(table.view(seat), actions, rng)
