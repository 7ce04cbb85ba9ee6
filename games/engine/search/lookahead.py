"""The `hard` player: it tries a few actions on samples, and plays each to the end of the turn."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from statistics import fmean

from games.engine.search.chances import biased_model, chances
from games.engine.search.evaluation import AnyAction, Candidate, Search
from games.engine.state import Seat
from games.engine.table import Table

STEPS_TO_ASK_NORMAL = 5
MOST_SEARCHES_A_TURN = 40
"""After so many actions in one turn `normal` finishes it, which bounds the work and ends a loop."""
_LEAST_STAKE = 0.02


def best_action(table: Table, seat: Seat, rng: Random, steps: int | None = None) -> AnyAction:
    """`hard`'s choice for a waiting seat. `steps` replaces the game's budget for one decision."""
    actions, evaluation = table.actions(seat), table.game.evaluation
    if not evaluation:
        raise NotImplementedError(f"{table.game.title} has no trained evaluation.")
    if len(actions) == 1:
        return actions[0]
    view = table.view(seat)
    if table.actions_this_turn >= MOST_SEARCHES_A_TURN:
        return table.game.choose(view, actions, rng)
    candidates = evaluation.candidates(view, actions, rng)
    if candidates is None:
        usual = table.game.choose(view, actions, rng)
        candidates = [usual, *(action for action in actions if action != usual)]
    search = evaluation.search if steps is None else replace(evaluation.search, steps=steps)
    best = candidates[0]
    if len(candidates) == 1 or search.steps <= 0:
        return best[0] if isinstance(best, tuple) else best
    search = replace(search, margin=search.margin + evaluation.further_margin(best))
    sample = table.sample(seat, rng)
    best = _Lookahead(sample, seat, rng, search).best(candidates)
    while isinstance(best, tuple):
        best = _Lookahead(sample, seat, rng, search).best(best)
    return best


@dataclass(slots=True)
class _Challenger:
    """A candidate, and what it gained over the usual one on each sample."""

    action: Candidate
    gains: list[float] = field(default_factory=list)
    lucky: bool = False
    """Whether dice or secrets had a part in any of them."""

    def bound(self, errors: float, noise: float) -> float:
        """Its mean gain, plus so many standard errors."""
        mean, samples = fmean(self.gains), len(self.gains)
        if not self.lucky:
            return mean
        squares = noise**2 + sum((gain - mean) ** 2 for gain in self.gains)
        return mean + errors * sqrt(squares) / samples


class _Lookahead:
    """One decision. It is given a sample, and never the real table."""

    def __init__(self, sample: Table, seat: Seat, rng: Random, search: Search) -> None:
        assert sample.game.evaluation
        self._sample, self._seat, self._rng, self._search = sample, seat, rng, search
        self._evaluation = sample.game.evaluation
        self._model = biased_model(sample.game, search)
        self._steps = search.steps
        self._mood = 0
        """Seeds `normal` on one sample, so that its whims are the same after every candidate."""
        self._choices: dict[Hashable, AnyAction] = {}

    def best(self, candidates: Sequence[Candidate]) -> Candidate:
        search, usual = self._search, candidates[0]
        racing = [_Challenger(action) for action in self._promising(candidates[1:])]
        finished: list[_Challenger] = []
        sample, stake = self._sample, 0.0
        for number in range(search.samples):
            if not racing or (number and self._steps <= 0):
                break
            sample = sample.sample(self._seat, self._rng) if number else sample
            self._mood = self._rng.getrandbits(32)
            par, lucky_par = self._play_on(sample, usual)
            # The same mistake moves the chances less in a game that is nearly decided.
            stake = stake or max(4 * par * (1 - par), _LEAST_STAKE)
            for each in racing:
                if number or self._steps > 0 or each is racing[0]:
                    value, lucky = self._play_on(sample, each.action)
                    each.gains.append((value - par) / stake)
                    each.lucky |= lucky or lucky_par
            racing = [each for each in racing if each.gains]
            finished += [each for each in racing if not each.lucky]
            bar = max([search.margin, *(self._assured(each) for each in finished + racing)])
            racing = [each for each in racing if each.lucky and each.bound(1, search.noise) > bar]
            if not racing[1:] and racing and racing[0].bound(-2, search.noise) > search.margin:
                break
        best = max(finished + racing, key=self._assured, default=None)
        return best.action if best and self._assured(best) > search.margin else usual

    def _assured(self, challenger: _Challenger) -> float:
        return challenger.bound(-self._search.caution, self._search.noise)

    def _chance(self, table: Table) -> float:
        return chances(table, self._model)[self._seat]

    def _promising(self, actions: Sequence[Candidate]) -> Sequence[Candidate]:
        """The few that look best straight away."""
        search = self._search
        if len(actions) <= search.width:
            return actions
        if len(actions) > search.breadth:
            actions = self._rng.sample(actions, search.breadth)
        self._steps -= len(actions)

        def at_once(candidate: Candidate) -> float:
            table = self._sample.copy()
            table.apply(self._seat, self._up_to_the_last(table, candidate))
            return self._chance(table)

        return sorted(actions, key=at_once, reverse=True)[: search.width]

    def _up_to_the_last(self, table: Table, candidate: Candidate) -> AnyAction:
        """Takes all but the last action of a group, and gives that one."""
        if not isinstance(candidate, tuple):
            return candidate
        for action in candidate[:-1]:
            table.apply(self._seat, action)
            self._steps -= 1
        return candidate[-1]

    def _play_on(self, sample: Table, candidate: Candidate) -> tuple[float, bool]:
        """The seat's chance after a candidate and what follows it, and whether luck had a part."""
        table, seat, lucky = sample.copy(), self._seat, False
        action = self._up_to_the_last(table, candidate)
        if self._evaluation.pretend(table.state, action):
            return self._chance(table), False
        line: tuple[AnyAction, ...] = ()
        depth = self._search.depth
        while True:
            events = table.apply(seat, action)
            self._steps -= 1
            line += (action,)
            lucky = lucky or bool(table.draws) or seat != self._seat
            if table.turns != sample.turns and not table.result:
                break
            lucky = lucky or any(event.reveals for event in events)
            if table.result or len(line) > depth or self._evaluation.settled(table.state):
                break
            waiting = table.waiting()
            seat = seat if seat in waiting else waiting[0]
            action = self._next(table, seat, line)
        return self._chance(table), lucky

    def _next(self, table: Table, seat: Seat, line: tuple[AnyAction, ...]) -> AnyAction:
        """`normal` is asked only once for the same options after the same actions."""
        actions = table.actions(seat)
        if len(actions) == 1:
            return actions[0]
        if quick := self._evaluation.quick_choice(table.state, seat, actions):
            return quick
        key = (seat, line, *actions)
        if (choice := self._choices.get(key)) is None:
            self._steps -= STEPS_TO_ASK_NORMAL
            choice = table.game.choose(table.view(seat), actions, Random(self._mood + len(line)))
            self._choices[key] = choice
        return choice
