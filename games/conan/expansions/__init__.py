"""Expansions, a folder each. One is listed here and has a switch in `ConanOptions`.

`games.conan.model.expansion_hooks` names the points at which they plug in. In each folder, `state`
is what pictures draw from, `expansion` joins it to those points, `computer` is the computer's play
and rulebook.md is the players' rules. `action_contests` has no switch of its own: it comes with any
expansion that has something to fight.
"""

from collections.abc import Iterator
from importlib.resources import files

from games.conan.expansions.action_contests import ActionContests, Bestiary
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades import Cyclades
from games.conan.expansions.ravenloft import Ravenloft
from games.conan.model.expansion_hooks import Expansion
from games.conan.options import ConanOptions

_SWITCHED: tuple[type[Expansion], ...] = (Ravenloft, Cyclades, Creatures)
EXPANSIONS: tuple[type[Expansion], ...] = (*_SWITCHED, ActionContests)


def switched_on(options: ConanOptions) -> list[Expansion]:
    """Fresh records for a match with these options."""
    chosen = [kind.under(options) for kind in _SWITCHED if getattr(options, kind.option)]
    if any(isinstance(each, Bestiary) for each in chosen):
        chosen.append(ActionContests())
    return chosen


def chapters() -> Iterator[str]:
    """Each one's part of the rulebook."""
    for kind in EXPANSIONS:
        folder = kind.__module__.rpartition(".")[0]
        yield (files(folder) / "rulebook.md").read_text("utf-8")
