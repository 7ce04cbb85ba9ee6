"""What the engine's search needs of this game, for `hard` and for reviews."""

from collections.abc import Sequence
from random import Random

from games.adversaries.evaluation import features
from games.adversaries.evaluation.candidates import shortlist
from games.adversaries.model.board import seat_at
from games.adversaries.model.state import AdversariesState, Phase
from games.adversaries.rules.attacks import Attack, End
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView
from games.engine import Seat
from games.engine.search.evaluation import Evaluation, Search, Training

_PRIOR = {
    "strikes next": 0.3,
    "minions": 0.2,
    "root of minions": 0.1,
    "tokens": -0.05,
    "strength": 0.02,
    "root of strength": 0.15,
    "roots of strengths": 0.1,
    "greatest strength": 0.06,
    "second strength": 0.04,
    "worth of abilities": 0.06,
    "edges": 0.02,
    "deadly minions": 0.1,
    "armoured minions": 0.08,
    **{f"{trait} strength": 0.02 for trait in features.TRAITS},
    "hand": 0.08,
    "root of hand": 0.25,
    "strength in hand": 0.005,
    "removal in hand": 0.08,
    "strength it can afford": 0.02,
    "purse": 0.04,
    "funds": 0.06,
    "discounts": 0.2,
    "income": 0.08,
    "income, early": 0.35,
    "can invest, early": 0.2,
    "cards a turn": 0.15,
    "coins a turn": 0.08,
    "strength a turn": 0.05,
    "harm a turn": 0.08,
    "worth of Devices": 0.1,
    "Keystones": 0.08,
    "Keystones in a crowd": 0.1,
    "nearness to the goal": 1.0,
    "strength of Lairs": 0.015,
    "worth of Keystones": 0.03,
    "worth it could kill, next": 0.01,
    "worth it could kill past guards, next": 0.03,
    "Keystones it could take past guards, next": 0.15,
    "loot, next": 0.06,
    "could win unless stopped, next": 0.2,
    "could win past guards, next": 1.5,
    "worth it could remove, next": 0.02,
}
"""In log-odds. The features overlap, and without a first guess some weights get the wrong sign."""


class AdversariesEvaluation(Evaluation[AdversariesState]):
    names = features.NAMES
    search = Search(steps=300, width=12, samples=2)
    training = Training(
        games=2000,
        tables=((2, {}),) * 14 + ((3, {}), (4, {})),
        mid_turn=0.08,
        trace=0.6,
        prior=_PRIOR,
        trust=20,
        hidden=8,
    )

    def features(self, state: AdversariesState) -> list[list[float]]:
        return features.features(state)

    def candidates(self, view: AdversariesView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
        return shortlist(view, actions, rng)

    def quick_choice(
        self, state: AdversariesState, seat: Seat, actions: Sequence[Verb]
    ) -> Verb | None:
        """With all its attackers declared and no loot in sight, a seat ends its turn."""
        turn = state.turn
        if turn.phase is not Phase.COMBAT or turn.combat.joined or Attack in map(type, actions):
            return None
        raiding = any(seat_at(target) is not None for target in turn.combat.attacks.values())
        return None if raiding else End.of()
