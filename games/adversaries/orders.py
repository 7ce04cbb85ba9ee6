"""The standing orders that answer for a player in a combat."""

from collections.abc import Sequence

from games.adversaries.computer import defence
from games.adversaries.model.board import Place
from games.adversaries.rules.damage import Kill
from games.adversaries.rules.interception import Intercept, Stand
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView
from games.engine import Policy, Question


def _guard_keystones(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Whatever it costs, stop the attackers on any Lair that would fall and can be saved."""
    battle = view.battle
    options = [each for each in actions if isinstance(each, Intercept)]
    for keystone in battle.outcome().captures:
        if view.board.side(keystone) != view.seat:
            continue
        attackers = sorted(battle.outcome().reached[keystone], key=battle.strength, reverse=True)
        plan: dict[Place, Place] = {}
        for attacker in attackers:
            _cover(view, attacker, options, plan, set())
            if keystone not in battle.intercepting(plan).outcome().captures:
                minion, met = next(iter(plan.items()))
                return Intercept(met, minion)
    return Stand()


def _cover(
    view: AdversariesView,
    attacker: Place,
    options: Sequence[Intercept],
    plan: dict[Place, Place],
    tried: set[Place],
) -> bool:
    """Find the attacker an interceptor, if need be one whose own attacker another can meet."""
    able = [each for each in options if each.attacker == attacker]
    if free := [each for each in able if each.minion not in plan]:
        plan[defence.soundest(view, free).minion] = attacker
        return True
    for minion in (each.minion for each in able if each.minion not in tried):
        tried.add(minion)
        if _cover(view, plan[minion], options, plan, tried):
            plan[minion] = attacker
            return True
    return False


def _guard_safely(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Meet each attacker with one minion, and only with one that lives through it."""
    battle = view.battle
    safe = [
        each
        for each in actions
        if isinstance(each, Intercept)
        and not battle.interceptors_of(each.attacker)
        and each.minion not in battle.intercepting({each.minion: each.attacker}).outcome().deaths
    ]
    return defence.soundest(view, safe) if safe else Stand()


def _never(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    return Stand()


def _kill_most(view: AdversariesView, actions: Sequence[Kill]) -> Verb:
    dilemmas = view.battle.outcome().dilemmas
    return min(
        actions, key=lambda each: dilemmas[view.interceptions[each.interceptor]][each.interceptor]
    )


def _kill_strongest(view: AdversariesView, actions: Sequence[Kill]) -> Verb:
    return max(actions, key=lambda each: view.battle.strength(each.interceptor))


INTERCEPTION = Question(
    "interception",
    "When you may intercept",
    (
        Policy("computer", "Let the computer choose", defence.intercept),
        Policy("keystones", "Guard my Keystones", _guard_keystones),
        Policy("survive", "Intercept when the interceptor survives", _guard_safely),
        Policy("never", "Never intercept", _never),
    ),
)

DIVISION = Question(
    "division",
    "When you must divide an attacker's damage",
    (
        Policy("computer", "Let the computer choose", defence.divide),
        Policy("strongest", "Kill the strongest", _kill_strongest),
        Policy("most", "Kill as many as possible", _kill_most),
    ),
)
