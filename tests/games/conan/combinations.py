"""The games with expansions that the conformance suite plays, each of one age.

It plays a few. With `EVERY_COMBINATION=1` in the environment, it plays all eight combinations of
the switches at each player count.
"""

import os
from itertools import product

from games import GAMES
from tests.games.conformance.playthrough import Setup

SWITCHES = ("ravenloft", "cyclades", "creatures")
_A_FEW = [(2, ("cyclades", "creatures")), (3, SWITCHES), (4, SWITCHES)]


def setups():
    game = GAMES["conan"]
    subsets = [
        [switch for switch, on in zip(SWITCHES, settings, strict=True) if on]
        for settings in product([False, True], repeat=len(SWITCHES))
    ]
    chosen = product(game.players, subsets) if os.environ.get("EVERY_COMBINATION") else _A_FEW
    return [
        Setup(game, players, {"ages": "1", **dict.fromkeys(on, "on")}, seed=players + len(on))
        for players, on in chosen
    ]
