"""What the engine's search needs of this game, for `hard` and for reviews."""

from collections.abc import Sequence
from random import Random

from games.adversaries.model.state import AdversariesState
from games.adversaries.search import features
from games.adversaries.search.candidates import candidates
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView
from games.engine.search.evaluation import Evaluation, Search, Training


class AdversariesEvaluation(Evaluation[AdversariesState]):
    names = features.NAMES
    search = Search(steps=400, width=12, samples=2)
    training = Training(games=2000, tables=((2, {}),) * 14 + ((3, {}), (4, {})), mid_turn=0.08)

    def features(self, state: AdversariesState) -> list[list[float]]:
        return features.features(state)

    def candidates(self, view: AdversariesView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
        return candidates(view, actions, rng)
