"""Where to attack. It drafts a few whole plans, and declares one more attacker of the best."""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from random import Random

from games.adversaries.computer.attack_values import Plan, PlanEvaluator, bands_of, may_meet
from games.adversaries.computer.fast_board import (
    ATTACKING,
    INTERCEPTING,
    STORMING,
    Fighter,
    Target,
    targets_of,
)
from games.adversaries.rules.attacks import Attack
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

EFFORT = 2
"""What sending a minion costs beyond its strength, when attacks are compared."""


def declare(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    plans = _ranked_plans(view, actions, rng)
    return plans[0][0] if plans and plans[0] else None


def openings(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> list[Attack]:
    """The attacks of all its plans, those of the best plans first."""
    return list(dict.fromkeys(chain(*_ranked_plans(view, actions, rng))))


def _ranked_plans(
    view: AdversariesView, actions: Sequence[Verb], rng: Random
) -> list[list[Attack]]:
    """Each as the attacks that it has yet to declare."""
    offers = [each for each in actions if type(each) is Attack]
    if not offers:
        return []
    fighters = {place: Fighter.of(view, figure) for place, figure in view.figures.items()}
    targets = {each.place: each for each in targets_of(view, list(fighters.values()))}
    declared = {fighters[minion]: targets[target] for minion, target in view.attacks.items()}
    free = [fighters[place] for place in dict.fromkeys(map(attrgetter("minion"), offers))]
    free.sort(key=lambda each: each.blows[ATTACKING])
    in_reach = [targets[place] for place in dict.fromkeys(map(attrgetter("target"), offers))]
    rng.shuffle(in_reach)

    evaluator = PlanEvaluator(view, list(fighters.values()))
    plans = {frozenset(each.items()): each for each in _plans(declared, free, in_reach, evaluator)}
    return [
        [
            Attack.of(aim.place, each.figure.place)
            for each, aim in plan.items()
            if each not in declared
        ]
        for plan in sorted(plans.values(), key=evaluator.of, reverse=True)
    ]


def _plans(
    declared: Plan, free: Sequence[Fighter], targets: Sequence[Target], evaluator: PlanEvaluator
) -> Iterator[Plan]:
    """Stop here; or send everyone, or all but the strongest, or the safe ones; or go for a win."""
    yield declared
    yield from _growing_plans(declared, free, targets)
    if not declared:
        yield from _growing_plans(declared, free[:-1], targets)
    safe = [each for each in free if not _outclassed(each, evaluator.guards)]
    if len(safe) < len(free):
        yield from _growing_plans(declared, safe, targets)
    keystones = [each for each in targets if each.stance is STORMING]
    if evaluator.guards or evaluator.wanted <= len(declared) + len(free):
        yield from _growing_plans(declared, free, keystones)
    if evaluator.wanted <= len(declared) + len(free):
        yield _all_out_plan(declared, free, keystones)


def _outclassed(attacker: Fighter, guards: Sequence[Fighter]) -> bool:
    life = attacker.life(ATTACKING)
    killers = (each for each in guards if each.deadly or each.blows[INTERCEPTING] >= life)
    return any(may_meet(each, attacker) for each in killers)


def _growing_plans(
    plan: Plan, free: Sequence[Fighter], targets: Sequence[Target]
) -> Iterator[Plan]:
    """Ever larger plans, each adding the attack that returns the most for the strength sent."""
    while free:
        best: Plan = {}
        best_return, bands = 0.0, bands_of(plan)
        for target in targets:
            sent = bands.get(target, ())
            if band := _band(target, sent, free):
                gain = (
                    target.gain([*sent, *band]) - target.gain(sent) if sent else target.gain(band)
                )
                effort = 0
                for each in band:
                    effort += each.blows[ATTACKING] + EFFORT
                if gain / effort > best_return:
                    best, best_return = dict.fromkeys(band, target), gain / effort
        if not best:
            return
        plan = {**plan, **best}
        free = [each for each in free if each not in best]
        yield plan


def _band(target: Target, sent: Sequence[Fighter], free: Sequence[Fighter]) -> list[Fighter]:
    """The fewest and weakest that finish the job, or else one that makes a start on it."""
    damage = target.damages
    need = target.need - sum(map(damage.__getitem__, sent)) if sent else target.need
    band: list[Fighter] = []
    rest = list(free)
    while need > 0 and rest:
        for each in rest:
            if damage[each] >= need:
                return [*band, each]
        band.append(rest.pop())
        need -= damage[band[-1]]
    return band[:1] if target.partial else []


def _all_out_plan(declared: Plan, free: Sequence[Fighter], keystones: Sequence[Target]) -> Plan:
    """Everyone against the Keystones, the strongest first to wherever most is lacking."""
    plan = dict(declared)
    lacking = {each: each.need for each in keystones}
    for attacker, target in declared.items():
        if target in lacking:
            lacking[target] -= target.damages[attacker]
    for attacker in reversed(free) if lacking else ():
        target = plan[attacker] = max(lacking, key=lacking.__getitem__)
        lacking[target] -= target.damages[attacker]
    return plan
