"""The house rules that the conformance suite plays without: all at once, and some alone."""

from games import GAMES
from tests.games.conformance.playthrough import Setup

GAME = GAMES["adversaries"]
SWITCHES = (*GAME.options.switches(), "rules", "heroes")


def setups():
    return [
        Setup(GAME, 2, {"rules": "classic", "heroes": "off"}, seed=1),
        Setup(GAME, 3, {"rules": "classic", "length": "short"}, seed=0),
        Setup(GAME, 4, {"locked_combat": "off", "forced_kills": "off", "length": "short"}, seed=1),
    ]
