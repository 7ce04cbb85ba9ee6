"""What the computer works out once for a decision: above all, how much of the game is left."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, wraps
from math import exp
from typing import Any, TypeAlias, TypeVar, cast

from games.conan.components import Fate, Objective
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Seat

EstimateT = TypeVar("EstimateT", bound=Callable[..., Any])

_USUAL_TRACK = 4
_WINDING_DOWN = 5
"""With fewer turns than this to come, pieces and cards may never be used."""


class Context:
    """One view, and the estimates that have been made from it. It lasts for one decision."""

    def __init__(self, view: ConanView, mood: float) -> None:
        self.view, self.board, self.box = view, view.board, view.board.box
        self.seat, self.own, self.hand = view.seat, view.own, view.hand
        self.rivals = [seat for seat in self.board.seats if seat != self.seat]
        self.mood = mood
        """How keenly it bids. `normal` draws it from 0 to 1, so that a bid cannot be foreseen."""
        self.estimates: dict[Hashable, Any] = {}

    @cached_property
    def objectives(self) -> list[Objective]:
        return [self.box.objectives[name] for name in self.board.objectives]

    @cached_property
    def ages_to_come(self) -> int:
        return self.board.ages - self.board.age

    @cached_property
    def adventures_to_come(self) -> int:
        return self.board.ages * self.box.ages.adventures - self.board.quest.number

    @cached_property
    def tokens_to_come(self) -> int:
        return len(self.board.quest.track) + self.adventures_to_come * _USUAL_TRACK

    @cached_property
    def tokens_a_round(self) -> float:
        """Conan's player takes one each turn, and the others one with each Court + Conan die."""
        faces = self.box.fate.faces
        return 1 + len(self.rivals) * faces.count(Fate.COURT) / len(faces)

    @cached_property
    def turns_left(self) -> float:
        """How many more turns a player can expect in the game."""
        return self.tokens_to_come / self.tokens_a_round

    @cached_property
    def turns_in_age(self) -> float:
        """How many more turns a player can expect before objectives are next judged."""
        adventures = self.box.ages.adventures
        if not self.board.sitting:
            adventures -= self.board.adventure_of_age
        return (len(self.board.quest.track) + adventures * _USUAL_TRACK) / self.tokens_a_round

    @cached_property
    def future(self) -> float:
        """What is left of the worth of anything that is kept for later, from 1 down to 0."""
        return min(1.0, self.turns_left / _WINDING_DOWN)

    def gain_in_race(self, amounts: Mapping[Seat, float], gain: float, spread: float) -> float:
        """What having more adds to the chance of ending with the most."""
        ahead = {**amounts, self.seat: amounts[self.seat] + gain}
        return chance_of_most(ahead, self.seat, spread) - chance_of_most(amounts, self.seat, spread)


Scorers: TypeAlias = dict[type[Verb], Callable[[Context, Any], float]]


def chance_of_most(amounts: Mapping[Seat, float], seat: Seat, spread: float) -> float:
    """A player's chance of ending with the most, if luck may yet move each amount by `spread`."""
    most = max(amounts.values())
    weights = {each: exp((amount - most) / spread) for each, amount in amounts.items()}
    return weights[seat] / sum(weights.values())


def memoised(estimate: EstimateT) -> EstimateT:
    """Work an estimate out once for each context, which is its first argument."""

    @wraps(estimate)
    def recall(context: Context, *arguments: Hashable) -> Any:
        key = (estimate, arguments)
        if key not in context.estimates:
            context.estimates[key] = estimate(context, *arguments)
        return context.estimates[key]

    return cast(EstimateT, recall)
