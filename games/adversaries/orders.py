"""The standing orders that answer for a player in a combat."""

from collections.abc import Sequence

from games.adversaries.computer import defence
from games.adversaries.model.board import Place
from games.adversaries.model.forecast import Battle
from games.adversaries.rules.damage import Kill
from games.adversaries.rules.interception import Intercept, Stand
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView
from games.engine import Policy, Question


def _guard_keystones(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Whatever it costs, save the game if it is at stake, and then any Lair that would fall."""
    options = [each for each in actions if isinstance(each, Intercept)]
    falling = _falling(view.battle)
    plans = {keystone: _plan(view, keystone, options) for keystone in falling}
    saved = [
        each for each in falling if each not in _falling(view.battle.intercepting(plans[each]))
    ]
    own = [each for each in saved if view.board.side(each) == view.seat]
    if view.players[view.active].keystones + len(falling) >= view.goal:
        # Each Keystone counts alike, so the cheapest comes first. One whose Guard is unknown may
        # hold even though some attackers get through.
        unseen = [each for each in view.battle.outcome().turned_up if plans[each]]
        wanted = sorted([*own, *saved], key=lambda each: len(plans[each])) or unseen
    else:
        wanted = own
    if not wanted:
        return Stand()
    minion, attacker = next(iter(plans[wanted[0]].items()))
    return Intercept(attacker, minion)


def _falling(battle: Battle) -> list[Place]:
    """The Keystones that would fall, or might."""
    outcome = battle.outcome()
    return [*outcome.captures, *(each for each in outcome.turned_up if each in outcome.wounds)]


def _plan(
    view: AdversariesView, keystone: Place, options: Sequence[Intercept]
) -> dict[Place, Place]:
    """Meet a Keystone's attackers, the strongest first, until it is safe or no more can be met."""
    battle = view.battle
    plan: dict[Place, Place] = {}
    for attacker in sorted(battle.outcome().stormed[keystone], key=battle.strength, reverse=True):
        _cover(view, attacker, options, plan, set())
        if keystone not in _falling(battle.intercepting(plan)):
            break
    return plan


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
    """Meet each attacker with one minion, so long as every interceptor lives through it all."""
    options = [each for each in actions if isinstance(each, Intercept)]
    unmet = [each for each in options if not view.battle.interceptors_of(each.attacker)]
    safe = [each for each in unmet if _all_survive(view, each)]
    return defence.soundest(view, safe) if safe else Stand()


def _all_survive(view: AdversariesView, addition: Intercept) -> bool:
    battle = view.battle.intercepting({addition.minion: addition.attacker})
    return battle.interceptions.keys().isdisjoint(view.forecast(battle).dead)


def _never(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    return Stand()


def _kill_most(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    kills = [each for each in actions if isinstance(each, Kill)]
    dilemmas = view.battle.outcome().dilemmas
    return min(
        kills, key=lambda each: dilemmas[view.interceptions[each.interceptor]][each.interceptor]
    )


def _kill_strongest(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    kills = [each for each in actions if isinstance(each, Kill)]
    return max(kills, key=lambda each: view.battle.strength(each.interceptor))


INTERCEPTION = Question(
    "interception",
    "When you may intercept",
    (
        Policy(
            "computer",
            "Let the computer choose",
            defence.intercept,
            "Intercepts when that seems to gain more than it costs, and may give up minions.",
        ),
        Policy(
            "keystones",
            "Guard my Keystones",
            _guard_keystones,
            "Gives up any minion to save a Keystone of yours, or one that would lose you the game.",
        ),
        Policy(
            "survive",
            "Intercept when the interceptor survives",
            _guard_safely,
            "Meets each attacker with one minion that will live, or lets it by whatever is lost.",
        ),
        Policy(
            "never",
            "Never intercept",
            _never,
            "Lets every attack through, even one that wins the game.",
        ),
    ),
)

DIVISION = Question(
    "division",
    "When you must divide an attacker's damage",
    (
        Policy(
            "computer",
            "Let the computer choose",
            defence.divide,
            "Kills whichever interceptors it values most, abilities counted.",
        ),
        Policy(
            "strongest",
            "Kill the strongest",
            _kill_strongest,
            "Kills the strongest that it can, and goes on while any damage is left.",
        ),
        Policy(
            "most",
            "Kill as many as possible",
            _kill_most,
            "Kills first whichever takes the least damage.",
        ),
    ),
)
