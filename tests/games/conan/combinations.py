"""The games with expansions that the conformance suite plays, each of one age.

It plays a few. With `EVERY_COMBINATION=1` in the environment, it plays all eight combinations of
the expansions at each player count.
"""

from itertools import product

from games import GAMES
from tests.games.conformance.playthrough import Setup
from tests.thoroughness import EVERY_COMBINATION

EXPANSIONS = ("ravenloft", "cyclades", "creatures")
SWITCHES = (*EXPANSIONS, "rules", "heroes", *GAMES["conan"].options.switches())
"""All but the expansions do nothing without Ravenloft."""
_A_FEW = [(2, ("cyclades", "creatures")), (3, EXPANSIONS), (4, EXPANSIONS)]
_CLASSIC = {"ravenloft": "on", "rules": "classic", "heroes": "Arjhan and Thorgrim"}


def setups():
    game = GAMES["conan"]
    subsets = [
        [switch for switch, on in zip(EXPANSIONS, settings, strict=True) if on]
        for settings in product([False, True], repeat=len(EXPANSIONS))
    ]
    chosen = product(game.players, subsets) if EVERY_COMBINATION else _A_FEW
    return [
        Setup(game, players, {"ages": "1", **dict.fromkeys(on, "on")}, seed=players + len(on))
        for players, on in chosen
    ] + [Setup(game, 2, {"ages": "1", **_CLASSIC}, seed=1)]
