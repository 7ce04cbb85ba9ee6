"""The `normal` computer player. It gives each action a worth, and takes the best.

Worths are roughly in empire points, and doing nothing more is worth none. `context`, `values`,
`province_values` and `attack_values` put a price on things, and each other module scores its own
verbs. An expansion is asked first, and answers for the verbs that it adds.
"""

from collections.abc import Hashable, Sequence
from random import Random

from games.conan.computer import bids, contests, court, crowning, fate, hero, intrigue, military
from games.conan.computer.context import Context, Scorers
from games.conan.rules.actions.court import Draw, PlayEvent
from games.conan.rules.actions.intrigue import Collect, Intrigue, Send
from games.conan.rules.actions.military import Attack, March
from games.conan.rules.ages.crowning import Crown
from games.conan.rules.hero.bid_actions import Bid, TakeToken
from games.conan.rules.hero.movement import Ride
from games.conan.turn import TakeDie
from games.conan.verbs import Done, Verb
from games.conan.view import ConanView

_SCORERS: Scorers = {
    **fate.SCORERS,
    **military.SCORERS,
    **contests.SCORERS,
    **intrigue.SCORERS,
    **court.SCORERS,
    **bids.SCORERS,
    **hero.SCORERS,
    **crowning.SCORERS,
}
_NOISE = 0.03
"""Enough to vary its choice among actions of much the same worth."""
_RACE = (Bid, Ride, TakeToken, TakeDie, Crown)
"""For tokens and the crown. It judges these worst, so every alternative is searched."""
_DEEDS = (Attack, March, Send, Intrigue, Collect, Draw, PlayEvent)
"""Of these, only its close seconds are. Inside a contest it has exact odds, and nothing is."""
_MOST_DEEDS, _WITHIN_POINTS = 6, 2.2
_KEEN = 2.0
"""The mood of `hard`'s first bid, which also buys the first turn. A search undervalues that."""


def choose(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
    if advice := _advice(view, actions, rng):
        return advice
    worths = _worths(view, actions, rng, mood=rng.random())
    # `easy` may have overlooked every action of the base game.
    return max(worths, key=worths.__getitem__, default=actions[0])


def shortlist(view: ConanView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
    """Its choice, and then the alternatives that are worth a search."""
    advice = _advice(view, actions, rng)
    if advice and not isinstance(advice, _RACE):
        return [advice]
    opening_bid = isinstance(actions[0], Bid) and view.board.quest.number == 1
    worths = _worths(view, actions, rng, mood=_KEEN if opening_bid else rng.random())
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    choice = advice or ranked[0]
    if opening_bid:
        return [choice]
    if isinstance(choice, _RACE) or Crown in map(type, ranked):
        return list(dict.fromkeys([choice, *(it for it in ranked if _in_the_race(view, it))]))
    if not isinstance(choice, _DEEDS):
        return [choice]
    unlike: dict[Hashable, Verb] = {}
    for action in ranked:
        if worths[action] > worths[choice] - _WITHIN_POINTS:
            unlike.setdefault(_aim(action), action)
    return list(unlike.values())[:_MOST_DEEDS]


def _aim(action: Verb) -> Hashable:
    """Of the actions with one aim, only the best is searched."""
    if isinstance(action, Attack):
        return action.verb, action.target
    return (action.verb, action.destination) if isinstance(action, March | Send) else action


def _in_the_race(view: ConanView, action: Verb) -> bool:
    """Only the lowest and the highest of its cards are worth bidding."""
    if isinstance(action, Bid) and action.card:
        strategy = view.board.box.strategy
        cards = sorted(view.hand.strategy, key=lambda name: strategy[name].bid)
        return action.card in (cards[0], cards[-1])
    return isinstance(action, (*_RACE, Done))


def _advice(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    for expansion in view.board.expansions:
        if advice := expansion.advise(view, actions, rng):
            assert isinstance(advice, Verb)
            return advice
    return None


def _worths(
    view: ConanView, actions: Sequence[Verb], rng: Random, mood: float
) -> dict[Verb, float]:
    context = Context(view, mood)

    def worth(action: Verb) -> float:
        scorer = _SCORERS.get(type(action))
        return scorer(context, action) + rng.uniform(0, _NOISE) if scorer else 0

    return {action: worth(action) for action in actions if not action.expansion}
