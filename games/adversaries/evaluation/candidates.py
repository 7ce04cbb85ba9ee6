"""The few actions that `hard` looks into: `normal`'s choice, and the runners-up of each kind."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from games.adversaries import computer
from games.adversaries.computer import attacks, defence, spending
from games.adversaries.model.state import Phase
from games.adversaries.rules.acquisition import Buy, Prefer
from games.adversaries.rules.attacks import Attack, End, Fight
from games.adversaries.rules.damage import Kill, Spare
from games.adversaries.rules.fusing import Fuse
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

PLAYS = 5
ATTACKS = 4
INTERCEPTIONS = 3
MOST_MINIONS = 28
"""With more in play, each imagined action takes so long that `normal` decides alone."""


def shortlist(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
    usual = computer.choose(view, actions, rng)
    if len(view.figures) > MOST_MINIONS:
        return [usual]
    return list(dict.fromkeys([usual, *_others(view, actions, usual, rng)]))


def _others(
    view: AdversariesView, actions: Sequence[Verb], usual: Verb, rng: Random
) -> Iterator[Verb]:
    if view.seat != view.active:
        yield actions[-1]
        yield from defence.ranked(view, actions)[:INTERCEPTIONS]
    elif view.joined:
        yield from (each for each in actions if type(each) in (Kill, Spare))
    elif type(usual) is Buy:
        yield computer.choose(view, [each for each in actions if type(each) is not Buy], rng)
        yield from (each for each in actions if type(each) is Buy)
    elif type(usual) is not Prefer:
        yield from (each for each in actions if type(each) is Buy)
        yield from _plays_and_attacks(view, actions, usual, rng)


def _plays_and_attacks(
    view: AdversariesView, actions: Sequence[Verb], usual: Verb, rng: Random
) -> Iterator[Verb]:
    """Attacks are looked into once the spending is done, and only the best of them before that."""
    closing = Fight.of() if Fight in map(type, actions) else End.of()
    if view.phase is not Phase.COMBAT:
        yield from islice(_varied(view, actions), PLAYS)
    if type(usual) in (Attack, Fight, End):
        yield from attacks.openings(view, actions, rng)[:ATTACKS]
        yield closing
    else:
        yield attacks.declare(view, actions, rng) or closing


def _varied(view: AdversariesView, actions: Sequence[Verb]) -> Iterator[Verb]:
    """Each card's best play and each donor's best fusion, the most promising first."""
    seen = set()
    for option in spending.ranked(view, actions):
        if (use := (option.source, type(option.action) is Fuse)) not in seen:
            seen.add(use)
            yield option.action
