"""Expansions, a folder each. One is listed here and has a switch in `ConanOptions`.

`games.conan.expansion` names the points at which they plug in.
"""

from games.conan.expansion import Expansion

EXPANSIONS: tuple[type[Expansion], ...] = ()
