"""What a game declares so that it can be searched and reviewed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias

from games.engine.actions import Action
from games.engine.state import S, Seat

WEIGHTS = "weights.json"
"""The file in a game's package that `python -m tools.train` writes."""

AnyAction: TypeAlias = Action[Any, Any]
Candidate: TypeAlias = AnyAction | tuple[AnyAction, ...]
"""A group is of actions that may pay only together. It is judged as a whole, and if it wins, the
best of them is taken. Each must be legal now, and after those before it, with no dice."""


@dataclass(frozen=True, slots=True)
class Search:
    """How `hard` spends its effort on one decision."""

    steps: int = 150
    """The budget. An imagined action is one step, and asking `normal` for one is a few more."""
    breadth: int = 24
    """The most candidates that are judged by the position straight after them."""
    width: int = 3
    """How many of those are played on, against the first."""
    depth: int = 30
    """The most actions played after a candidate, if the turn does not end before."""
    samples: int = 12
    """The most samples that a candidate is played on."""
    margin: float = 0.005
    """The gain in the chance of winning, in an even game, that is worth leaving the first for."""
    caution: float = 0.7
    """How many standard errors are taken off a gain first."""
    noise: float = 0.04
    """How far luck is expected to move a gain on one sample, until the samples say."""
    bias: Mapping[str, float] = field(default_factory=dict)
    """By feature, added to the model's weights for choosing, and not for the chances shown.

    The weights that best foretell `normal`'s games are not quite those that win most.
    """
    guesswork: float = 0
    """For choosing, how far the linear weights go back towards `Training.prior`, from 0 to 1.

    A fit splits a weight at random among features that overlap, which misleads a choice.
    """


@dataclass(frozen=True, slots=True)
class Training:
    """How the weights are learned."""

    games: int = 2000
    tables: Sequence[tuple[int, Mapping[str, object]]] = ((2, {}),) * 6 + ((3, {}), (4, {}))
    """The players and options of the games, which take these in turn."""
    exploration: float = 0.06
    """The share of decisions that are taken at random, in two games of every three."""
    mid_turn: float = 0.25
    """The share of positions within a turn that are learned from. Every start of a turn is."""
    hidden: int = 0
    """Units in the hidden layer. With none, the model is linear."""
    trace: float = 0.8
    """The lambda of TD(lambda), for each turn. At 1, a position learns from the result alone."""
    decay: float = 1e-4
    """Draws every weight towards nothing."""
    prior: Mapping[str, float] = field(default_factory=dict)
    """By name, the linear weights that a designer would guess. Any other is guessed to be 0."""
    trust: float = 0
    """How many games' worth of evidence it takes to move a weight half way from that guess."""
    epochs: int = 16


class Evaluation(ABC, Generic[S]):
    """A game's features, from which the engine learns each seat's chance of winning."""

    names: ClassVar[Sequence[str]]
    """Of the features. None may name a card, so that the weights serve any set."""
    search: Search = Search()
    training: Training = Training()

    @abstractmethod
    def features(self, state: S) -> Sequence[Sequence[float]]:
        """For each seat, in seat order, a number for each name. The game is not over.

        They may use secrets, since a search is only given samples.
        """

    def final_scores(self, state: S) -> Sequence[float] | None:
        """For each seat at the end, log-odds that tell a narrow win from a wide one.

        A game of points learns from fewer games by these than by who won.
        """
        return None

    def candidates(
        self, view: Any, actions: Sequence[Any], rng: Random
    ) -> Sequence[Candidate] | None:
        """The actions worth a search, led by the one to take unless another is shown better.

        By default that is all of them, led by `normal`'s choice.
        """
        return None

    def further_margin(self, usual: Candidate) -> float:
        """Added to the search's margin, for a kind of decision that it judges less well."""
        return 0

    def quick_choice(self, state: S, seat: Seat, actions: Sequence[Any]) -> AnyAction | None:
        """In an imagined turn, an action that is plain enough to spare asking `normal`."""
        return None

    def pretend(self, state: S, action: Any) -> bool:
        """Stand in for an action that would bring only luck, such as a draw, and say if it did.

        The state is a copy that is judged at once, so only what the features read need change.
        """
        return False

    def all_dealt(self, state: S) -> bool:
        """Whether every seat has its opening cards. Until then a review's chances stand still."""
        return True

    def settled(self, state: S) -> bool:
        """Whether the features judge this position well enough to stop before the turn ends."""
        return False
