"""The conformance suite plays both presets, and these mixtures of the switches that they set."""

from games import GAMES
from tests.games.conformance.playthrough import Setup

SWITCHES = GAMES["conquest"].options.switches()


def setups():
    halves = ((2, SWITCHES[::2]), (3, SWITCHES[1::2]))
    return [
        Setup(GAMES["conquest"], players, dict.fromkeys(off, "off"), seed=1)
        for players, off in halves
    ]
