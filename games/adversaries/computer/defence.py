"""Whom to intercept, and which interceptor to kill. Standing orders use these, so no luck does."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.adversaries.computer import worth
from games.adversaries.damage import Kill
from games.adversaries.interception import Intercept, Stand
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

MOST_TO_PAIR = 8
"""How many of the best single interceptions are also tried two at a time."""


def intercept(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Add to the draft while one more interception, or two together, improves the forecast."""
    options = [each for each in actions if isinstance(each, Intercept)]
    plans = {plan: _worth_with(view, *plan) for plan in _plans(view, options)}
    best = max(plans, key=plans.__getitem__)
    return best[0] if best else Stand()


def soundest(view: AdversariesView, options: Sequence[Intercept]) -> Intercept:
    return max(options, key=lambda each: _worth_with(view, each))


def divide(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    return max(
        (each for each in actions if isinstance(each, Kill)),
        key=lambda each: worth.of_outcome(view, view.battle.killing(each.interceptor).outcome()),
    )


def _plans(view: AdversariesView, options: Sequence[Intercept]) -> Iterator[tuple[Intercept, ...]]:
    """The smallest first, so that a tie commits the fewest minions."""
    ranked = sorted(options, key=lambda each: _worth_with(view, each), reverse=True)
    yield ()
    yield from ((each,) for each in ranked[:1])
    pairs = combinations(ranked[:MOST_TO_PAIR], 2)
    yield from ((one, other) for one, other in pairs if one.minion != other.minion)


def _worth_with(view: AdversariesView, *plan: Intercept) -> float:
    battle = view.battle.intercepting({each.minion: each.attacker for each in plan})
    return worth.of_outcome(view, battle.outcome())
