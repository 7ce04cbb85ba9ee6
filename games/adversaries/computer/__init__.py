"""The `normal` computer player.

It remembers nothing. In its own turn it tries its heuristics in the order of the phases, and takes
the first action that one of them finds worthwhile. `values` is the scale that they all weigh on. It
defends by the blows of a `Battle`, without what they set off, and plans attacks on `fast_board`.
"""

from collections.abc import Sequence
from itertools import chain, groupby
from random import Random

from games.adversaries.computer import attacks, defence, resources, spending
from games.adversaries.rules.acquisition import Buy, Prefer
from games.adversaries.rules.attacks import Attack, Fight
from games.adversaries.rules.deploy import PlayCard, UseCard
from games.adversaries.rules.fusing import Fuse
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

__all__ = ["choose"]

_HEURISTICS = (
    (resources.buy, (Buy,)),
    (resources.prefer, (Prefer,)),
    (spending.spend, (PlayCard, UseCard, Fuse)),
    (attacks.declare, (Attack,)),
)
"""Each with the verbs that it chooses among. A verb's offers are listed together."""


def choose(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb:
    if view.seat != view.active:
        return defence.intercept(view, actions)
    if view.joined:
        return Fight() if Fight() in actions else defence.divide(view, actions)
    offers = {verb: list(each) for verb, each in groupby(actions, type)}
    for heuristic, verbs in _HEURISTICS:
        own = [*chain(*filter(None, map(offers.get, verbs)))]
        if own and (action := heuristic(view, own, rng)):
            return action
    return spending.finish(view, offers.get(Fight, ()))
