"""What `hard` and the review judge a position by.

`scoring` estimates each kind of empire point, and `assets` counts what may yet earn some. Both are
divided by how far luck can still move a score, and `crown` gives log-odds, so a line is enough.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.conan import computer
from games.conan.evaluation import assets, crown, scoring
from games.conan.evaluation.outlook import POINTS_TO_LOG_ODDS, Outlook
from games.conan.model.state import ConanState
from games.conan.rules.hero.bid_actions import Bid
from games.conan.sampling import likely_offer
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Seat
from games.engine.search.evaluation import Candidate, Evaluation, Search, Training

_EXPANSIONS = dict.fromkeys(("ravenloft", "cyclades", "creatures"), True)
_SHORT, _LONG = {"ages": 1}, {"ages": 3}
_HORIZONS = ("soon", "later", "next age")
_FALLEN = -100.0
_GUESSED_POINTS = {
    **dict.fromkeys(("points", "awards", "gold bonus", "Crom bonus", "objectives met"), 1.0),
    "raids": 0.9,
    "objectives begun": 1.0,
    "token bonuses": 0.3,
    "token bonuses with the track": 0.7,
    "units, soon": 0.12,
    "root of units, later": 1.0,
    "root of units, next age": 0.5,
    "emissaries, later": 0.25,
    "gold, later": 0.05,
    "gold, next age": 0.12,
    "root of sorcery, soon": 0.3,
    "root of sorcery, later": 0.3,
    "ready cards, soon": 0.3,
    "kingdom cards, soon": 0.1,
    "kingdom cards, later": 0.1,
    "artifacts, later": 0.6,
    "root of strategy cards, soon": 0.4,
    "root of strategy cards, later": 0.5,
    "bid tokens, later": 0.3,
    "leads Conan, soon": 0.5,
    "next to move, soon": 0.4,
    "forts, later": 0.4,
    "towers, later": 0.4,
    "cities, later": 0.5,
    "forts, next age": 0.8,
    "towers, next age": 0.3,
    "cities, next age": 0.8,
    "best conquest, soon": 0.45,
    "second conquest, later": 0.2,
    "best fight, soon": 0.8,
    "best intrigue, soon": 0.2,
    "attack to make now, soon": 0.15,
    "fight to make now, soon": 0.4,
}
"""What training starts from, mostly at `normal`'s prices."""
_BIAS = {
    "crown in this adventure": 0.17,
    "crown in a later one": 0.07,
    "points": -0.04,
    "awards": 0.06,
    "Crom bonus": -0.16,
    "objectives met": -0.19,
    "token bonuses with the track": 0.24,
    "root of sorcery, later": -0.2,
    "root of strategy cards, later": 0.6,
    "bid tokens, later": -0.19,
    "leads Conan, soon": -0.07,
    "towers, later": -0.1,
    "best conquest, soon": 0.05,
    "best fight, soon": 0.1,
    "best intrigue, soon": -0.04,
}
"""Towards keeping strategy cards. Found by regressing wins against `normal` on random changes."""
_MARGIN_OF_A_BID = 0.025
"""The rival's bid is only a guess."""


class ConanEvaluation(Evaluation[ConanState]):
    names = (
        *crown.NAMES,
        *scoring.NAMES,
        *(f"{name}, later" for name in scoring.NAMES),
        *(f"{name}, {horizon}" for horizon in _HORIZONS for name in assets.NAMES),
    )
    search = Search(
        steps=360,
        width=10,
        samples=30,
        margin=0.007,
        caution=1,
        noise=0.04,
        bias=_BIAS,
        guesswork=0.65,
    )
    training = Training(
        games=3900,
        tables=(
            *((2, _SHORT), (2, _SHORT | _EXPANSIONS)) * 4,
            *((4, _SHORT), (4, _SHORT | _EXPANSIONS), (3, _SHORT)),
            *((2, _LONG | _EXPANSIONS), (3, {"ages": 2})),
        ),
        mid_turn=0.05,
        prior={name: each * POINTS_TO_LOG_ODDS for name, each in _GUESSED_POINTS.items()}
        | dict.fromkeys(crown.NAMES, 0.9),
        trust=8,
        trace=0.4,
    )

    def features(self, state: ConanState) -> list[list[float]]:
        outlook = Outlook(state)
        now, soon, later, next_age = outlook.scales
        rows = [[0.0] * len(self.names) for _ in state.order]
        tokens = scoring.Tokens(outlook)
        estimates = scoring.estimates(outlook, tokens)
        totals = {seat: sum(each[scoring.WITHOUT_TOKENS]) for seat, each in estimates.items()}
        crowns = crown.gains(outlook, totals, tokens)
        for seat, points in estimates.items():
            owned = assets.counts(outlook, seat)
            rows[seat] = [
                *crowns[seat],
                *[each * scale for scale in (now, later) for each in points],
                *[each * scale for scale in (soon, later, next_age) for each in owned],
            ]
        return rows

    def final_scores(self, state: ConanState) -> list[float]:
        realms = state.board.realms
        return [_FALLEN if it.fallen else it.points * POINTS_TO_LOG_ODDS for it in realms]

    def candidates(self, view: ConanView, actions: Sequence[Any], rng: Random) -> list[Verb]:
        return computer.shortlist(view, actions, rng)

    def further_margin(self, usual: Candidate) -> float:
        return _MARGIN_OF_A_BID if isinstance(usual, Bid) else 0

    def quick_choice(self, state: ConanState, seat: Seat, actions: Sequence[Any]) -> Verb | None:
        """A bid is guessed as a sealed one is. The sample's own shuffle is the seed."""
        if not isinstance(actions[0], Bid):
            return None
        offer = likely_offer(state, seat, Random(repr((seat, state.strategy_deck))))
        return Bid.of(offer.token, offer.card)

    def settled(self, state: ConanState) -> bool:
        """After Conan's step and its token, and when the next adventure's bid opens."""
        turn = state.board.turn
        if state.board.auction:
            return not any(hand.offer for hand in state.hands)
        return turn.conan_stepped and turn.die is None and turn.token is None
