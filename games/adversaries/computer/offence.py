"""Where to attack: the best errand for a band of the free minions, one minion at a time."""

from collections.abc import Iterator, Sequence
from random import Random

from games.adversaries.attacks import Attack, End, Fight
from games.adversaries.board import Place
from games.adversaries.cards import Trait
from games.adversaries.computer import worth
from games.adversaries.forecast import Battle, Outcome
from games.adversaries.interception import barred
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

LIKELY_GUARD = 4
PROGRESS = 0.3
"""For each point of damage that stays on an unclaimed Keystone."""
EFFORT = 0.12
"""For each point of strength that is sent out, and so not at home to intercept."""
CAUTION = 0.6
"""The share of a minion's worth that is written off when some interceptor could kill it."""


def declare(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    free: dict[Place, list[Place]] = {}
    for action in actions:
        if isinstance(action, Attack):
            free.setdefault(action.target, []).append(action.minion)
    if not free:
        return None
    battle = view.battle
    so_far = _promise(view, battle.outcome())
    best, best_gain = None, 0.0
    for target in rng.sample(list(free), len(free)):
        costs = {minion: _cost(view, battle, minion, target) for minion in free[target]}
        for band in _bands(battle, free[target]):
            outcome = battle.attacking(dict.fromkeys(band, target)).outcome()
            gain = _promise(view, outcome) - so_far - sum(costs[minion] for minion in band)
            if gain / len(band) > best_gain:
                best, best_gain = Attack(target, band[0]), gain / len(band)
    return best


def finish(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Come back for a Rally only if the combat may pay for something."""
    if Fight() in actions and view.hand and any(view.battle.outcome().loot.values()):
        return Fight()
    return End()


def _bands(battle: Battle, minions: Sequence[Place]) -> Iterator[list[Place]]:
    """Each minion alone, and the strongest two, three and so on."""
    ranked = sorted(minions, key=battle.strength, reverse=True)
    yield from ([minion] for minion in ranked)
    yield from (ranked[:size] for size in range(2, len(ranked) + 1))


def _promise(view: AdversariesView, outcome: Outcome) -> float:
    promise = worth.of_outcome(view, outcome)
    for place, keystone in view.strongholds.items():
        damage = outcome.wounds.get(place, 0)
        if keystone.holder is None and place not in outcome.captures:
            promise += PROGRESS * min(damage, keystone.to_take or LIKELY_GUARD + 1)
    return promise


def _cost(view: AdversariesView, battle: Battle, minion: Place, target: Place) -> float:
    attacker = view.figures[minion]
    sent = battle.attacking({minion: target})
    to_kill = attacker.to_kill(*sent.stances(minion))
    threats = sum(
        each.strength >= to_kill or Trait.DEADLY in each.traits
        for each in view.figures.values()
        if each.seat != view.seat and not barred(view.board, each, attacker, target)
    )
    effort = 0 if Trait.VIGILANT in attacker.traits else EFFORT * attacker.strength
    risk = CAUTION * worth.of_minion(view, attacker) if threats else 0
    return effort + risk
