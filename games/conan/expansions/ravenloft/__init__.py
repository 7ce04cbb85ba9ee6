"""The Ravenloft Heroes. Two more characters to bid for, and three Villains to hunt.

`actions` are what the Heroes can do, `steps` are the bid and their part of a turn, and `text` puts
it all in words.
"""

from games.conan.expansions.ravenloft.expansion import Ravenloft
from games.conan.expansions.ravenloft.state import Hero

__all__ = ["Hero", "Ravenloft"]
