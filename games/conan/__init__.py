"""Age of Conan, in an unofficial adaptation. The rules are in rulebook.md.

`components` is the vocabulary that the files in `data` are written in. `model` is the state and the
arithmetic on it, and `rules` has the rulebook's chapters. `opening` sets a game up, and `turn` runs
it. `view` is what one viewer knows, which is all that the `computer` is given. `expansions` plug in
at the points that `model.expansion_hooks` names.
"""

from games.conan.game import Conan

__all__ = ["Conan"]
