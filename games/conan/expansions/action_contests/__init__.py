"""The Action Contest, in which characters attack a Villain or a Creature with a single roll.

An expansion with foes is a `Bestiary`. `contest` rolls for any party, and `conan` is his own part
in it: attacking, being neutralised and standing up.
"""

from games.conan.expansions.action_contests.expansion import ActionContests
from games.conan.expansions.action_contests.state import Bestiary

__all__ = ["ActionContests", "Bestiary"]
