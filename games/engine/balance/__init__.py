"""Tests a designer's cards by computer play.

`subjects` says what is tested and against what, `lineups` builds the decks, `duels` plays them in
pairs, `evidence` weighs the results, `stages` spends the games, and `report` tells of them.
"""

from games.engine.balance.report import Report
from games.engine.balance.stages import BalanceTest

__all__ = ["BalanceTest", "Report"]
