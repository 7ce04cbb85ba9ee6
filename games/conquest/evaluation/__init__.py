"""What the engine's search needs of CONQUEST, for the `hard` player and for reviews.

`features` puts a position in numbers, with the fighting that `volleys` expects of it, and
`candidates` picks the actions that are worth judging by them.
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


class ConquestEvaluation(Evaluation[ConquestState]):
    names = Features._fields
    search = Search(steps=60, breadth=40, width=40, samples=3, margin=0.003, noise=0.01)
    training = Training(games=1200, exploration=0.04, mid_turn=0.15)

    def features(self, state: ConquestState) -> Sequence[Sequence[float]]:
        return features(state)

    def candidates(self, view: ConquestView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
        return candidates(view, actions, rng)

    def settled(self, state: ConquestState) -> bool:
        return True
