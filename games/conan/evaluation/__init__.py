"""What `hard` and the review judge a position by.

`scoring` estimates each kind of empire point, and `assets` counts what may yet earn some. Every
feature is divided by how far luck can still move a score, so a linear model is enough.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.conan import computer
from games.conan.evaluation import assets, scoring
from games.conan.evaluation.outlook import Outlook
from games.conan.model.state import ConanState
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine.search.evaluation import Evaluation, Search, Training

_EXPANSIONS = dict.fromkeys(("ravenloft", "cyclades", "creatures"), True)
_SHORT, _LONG = {"ages": 1}, {"ages": 3}
_HORIZONS = ("soon", "later", "next age")
_POINTS_TO_LOG_ODDS = 0.3
_FALLEN = -100.0


class ConanEvaluation(Evaluation[ConanState]):
    names = (
        *scoring.NAMES,
        *(f"{name}, later" for name in scoring.NAMES),
        *(f"{name}, {horizon}" for horizon in _HORIZONS for name in assets.NAMES),
    )
    search = Search()
    training = Training(
        games=1500,
        tables=(
            *((2, _SHORT), (2, _SHORT | _EXPANSIONS)) * 4,
            *((4, _SHORT), (4, _SHORT | _EXPANSIONS), (3, _SHORT)),
            *((2, _LONG | _EXPANSIONS), (3, {"ages": 2})),
        ),
        mid_turn=0.05,
    )

    def features(self, state: ConanState) -> list[list[float]]:
        outlook = Outlook(state)
        now, soon, later, next_age = outlook.scales
        rows = [[0.0] * len(self.names) for _ in state.order]
        for seat, points in scoring.estimates(outlook).items():
            owned = assets.counts(outlook, seat)
            rows[seat] = [
                *[each * scale for scale in (now, later) for each in points],
                *[each * scale for scale in (soon, later, next_age) for each in owned],
            ]
        return rows

    def final_scores(self, state: ConanState) -> list[float]:
        realms = state.board.realms
        return [_FALLEN if it.fallen else it.points * _POINTS_TO_LOG_ODDS for it in realms]

    def candidates(self, view: ConanView, actions: Sequence[Any], rng: Random) -> list[Verb]:
        return computer.shortlist(view, actions, rng)

    def settled(self, state: ConanState) -> bool:
        """A bid that has just opened belongs to the next adventure."""
        return bool(state.board.auction) and not any(hand.offer for hand in state.hands)
