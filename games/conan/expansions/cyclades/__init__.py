"""Cyclades: Development. Buildings at home, and the Philosophers and Priests that they bring."""

from games.conan.expansions.cyclades.expansion import Cyclades
from games.conan.expansions.cyclades.state import Building, Estate, Follower

__all__ = ["Building", "Cyclades", "Estate", "Follower"]
