"""Whom to intercept, and which interceptor to kill. Standing orders use these, so no luck does."""

from collections.abc import Sequence
from itertools import combinations

from games.adversaries.computer import values
from games.adversaries.rules.damage import Kill
from games.adversaries.rules.interception import Intercept, Stand
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

MOST_TO_PAIR = 8
"""How many of the best single interceptions are also tried two at a time."""


def intercept(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Add to the draft while one more interception, or two together, improves the forecast."""
    options = [each for each in actions if type(each) is Intercept]
    if not options:
        return Stand()
    singles = {each: _worth_with(view, each) for each in options}
    best_first = sorted(options, key=singles.__getitem__, reverse=True)
    # The smallest plans come first, so that a tie commits the fewest minions.
    plans: dict[tuple[Intercept, ...], float] = {(): _worth_with(view)}
    plans[(best_first[0],)] = singles[best_first[0]]
    for one, other in combinations(best_first[:MOST_TO_PAIR], 2):
        if one.minion != other.minion:
            plans[one, other] = _worth_with(view, one, other)
    best = max(plans, key=plans.__getitem__)
    return best[0] if best else Stand()


def ranked(view: AdversariesView, actions: Sequence[Verb]) -> list[Intercept]:
    options = [each for each in actions if type(each) is Intercept]
    return sorted(options, key=lambda each: _worth_with(view, each), reverse=True)


def soundest(view: AdversariesView, options: Sequence[Intercept]) -> Intercept:
    return max(options, key=lambda each: _worth_with(view, each))


def divide(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """It spares them only when `easy` has overlooked every kill."""
    if not (kills := [each for each in actions if isinstance(each, Kill)]):
        return actions[-1]
    return max(
        kills,
        key=lambda each: values.of_outcome(view, view.battle.killing(each.interceptor).outcome()),
    )


def _worth_with(view: AdversariesView, *plan: Intercept) -> float:
    battle = view.battle.intercepting({each.minion: each.attacker for each in plan})
    return values.of_outcome(view, battle.outcome())
