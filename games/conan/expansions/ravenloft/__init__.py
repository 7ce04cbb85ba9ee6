"""The Ravenloft Heroes. Two more characters to bid for, and three Villains to hunt.

`deeds` are the Heroes' actions, `steps` are the bid and their part of a turn, and `sights` puts
it all in words.
"""

from games.conan.expansions.ravenloft.expansion import Ravenloft
from games.conan.expansions.ravenloft.state import Hero

__all__ = ["Hero", "Ravenloft"]
