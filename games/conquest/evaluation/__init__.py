"""What the engine's search needs of CONQUEST, for the `hard` player and for reviews.

`features` puts a position in numbers, with the fighting that `volleys` expects of it and the worth
that `units` gives each piece. `candidates` picks the actions that are worth judging by them, and
leaves cycling and drawing to `next_hand`.
"""

from collections.abc import Sequence
from random import Random

from games.conquest.evaluation.candidates import candidates
from games.conquest.evaluation.features import Features, features
from games.conquest.model.state import ConquestState
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView
from games.engine.search.evaluation import Evaluation, Search, Training

__all__ = ["ConquestEvaluation"]

_PRIOR = {
    "plays_next": 0.1,
    "strength": 0.025,
    "log_strength": 0.5,
    "lost_soon": -0.04,
    "lost_later": -0.035,
    "occupation": 1.0,
    "buying_power": 0.02,
    "buying_power_early": 0.08,
    "units_to_come": 0.2,
    "log_citizens": 1.5,
    "raided_soon": -2.5,
    "raided_later": -2.0,
    "depopulation": -3.0,
    "advisors": 0.15,
    "assassination": -7.0,
    "short_of_an_army": -0.5,
    "last_chance_for_an_army": -1.5,
    "invaders_at_the_limit": 0.5,
}


class ConquestEvaluation(Evaluation[ConquestState]):
    names = Features._fields
    search = Search(steps=60, breadth=40, width=40, samples=3, margin=0.003, noise=0.01)
    training = Training(
        games=1200, exploration=0.04, mid_turn=0.1, trace=0.6, prior=_PRIOR, trust=20
    )

    def features(self, state: ConquestState) -> Sequence[Sequence[float]]:
        return features(state)

    def candidates(self, view: ConquestView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
        return candidates(view, actions, rng)

    def settled(self, state: ConquestState) -> bool:
        return True
