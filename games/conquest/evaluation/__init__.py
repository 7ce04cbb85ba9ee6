"""What the engine's search needs of CONQUEST, for the `hard` player and for reviews.

`features` puts a position in numbers, with the fighting that `volleys` expects of it and the worth
that `units` gives each piece. `candidates` picks the actions that are worth judging by them, and
leaves cycling and drawing to `next_hand` and Black Ops to `gambles`.
"""

from collections.abc import Sequence
from random import Random

from games.conquest.evaluation.candidates import candidates
from games.conquest.evaluation.features import Features, features
from games.conquest.model.state import ConquestState, Phase
from games.conquest.rules.resolve import Cycle, End
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView
from games.engine.search.evaluation import Candidate, Evaluation, Search, Training

__all__ = ["ConquestEvaluation"]

_PRIOR = {
    "strength": 0.022,
    "log_strength": 0.7,
    "units": 0.05,
    "toughness": 0.2,
    "standing_pieces": 0.05,
    "lost_soon": -0.04,
    "lost_later": -0.033,
    "invaders": 0.05,
    "occupation": 1.3,
    "buying_power": 0.03,
    "buying_power_early": 0.045,
    "units_to_come": 0.3,
    "log_citizens": 1.4,
    "raided_soon": -2.6,
    "raided_later": -1.9,
    "citizens_to_come": 0.1,
    "depopulation": -3.5,
    "advisors": 0.08,
    "assassination": -8.0,
    "short_of_an_army": -1.0,
    "last_chance_for_an_army": -4.0,
    "invaders_at_the_limit": 0.5,
}
"""From an earlier fit. It steadies the weights of what seldom happens."""
_BIAS = {
    "strength": 0.004,
    "deadliness": 0.12,
    "toughness": 0.12,
    "lost_soon": 0.006,
    "lost_later": 0.004,
    "invaders": 0.1,
    "occupation": 0.15,
    "buying_power": 0.022,
    "log_citizens": 0.55,
}
"""Towards invading and raiding. Found by regressing wins against `normal` on random changes."""


class ConquestEvaluation(Evaluation[ConquestState]):
    names = Features._fields
    search = Search(
        steps=100, breadth=40, width=40, samples=3, margin=0.001, noise=0.01, bias=_BIAS
    )
    training = Training(
        games=5000,
        tables=((2, {}),) * 14 + ((3, {}), (4, {})),
        exploration=0.04,
        mid_turn=0.1,
        trace=0.6,
        prior=_PRIOR,
        trust=1000,
    )

    def features(self, state: ConquestState) -> Sequence[Sequence[float]]:
        return features(state)

    def candidates(
        self, view: ConquestView, actions: Sequence[Verb], rng: Random
    ) -> list[Candidate]:
        return candidates(view, actions, rng)

    def pretend(self, state: ConquestState, action: Verb) -> bool:
        """Staying put is judged before its new cards are drawn, as the moves against it are."""
        if not isinstance(action, Cycle | End):
            return False
        state.turn.phase = Phase.RESOLVE
        return True

    def all_dealt(self, state: ConquestState) -> bool:
        return all(state.nations[seat].opened for seat in state.playing)

    def settled(self, state: ConquestState) -> bool:
        return True
