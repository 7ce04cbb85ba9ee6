"""The rules of every game, with no Discord, SQL, pictures or clock.

`engine` is what the games share. Each other folder is one game, listed below.
"""

from games.adversaries import Adversaries
from games.conan import Conan
from games.conquest import Conquest
from games.engine import GAMES, IllegalAction, Table, register

register(Conquest())
register(Adversaries())
register(Conan())

__all__ = ["GAMES", "IllegalAction", "Table"]
