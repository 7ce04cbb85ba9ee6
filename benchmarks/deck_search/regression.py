"""What each card adds to a deck's chance of winning: a Bayesian linear regression on the duels."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from games.engine.decks import AnyPool, Copies


class Observation(BaseModel):
    deck: dict[str, int]
    opponent: str
    won: float


class Kind(IntEnum):
    FIRST_COPY = auto()
    """Having a card at all, which is most of the worth of one that lasts."""
    EVERY_COPY = auto()
    EVERY_CARD_OF_SECTION = auto()
    """What the cards of one type have in common, so that each need not be found wanting alone."""
    NTH_CARD_OF_SECTION = auto()
    """Lets a deck have too many or too few of a type."""
    OPPONENT = auto()


class Feature(NamedTuple):
    kind: Kind
    name: str
    nth: int = 0


PRIOR = {
    Kind.FIRST_COPY: 0.03,
    Kind.EVERY_COPY: 0.015,
    Kind.EVERY_CARD_OF_SECTION: 0.02,
    Kind.NTH_CARD_OF_SECTION: 0.01,
    Kind.OPPONENT: 0.5,
}
"""The standard deviation of a feature's effect on the chance of winning, before any duel."""
NOISE = 0.45
"""The standard deviation of one duel's result."""


def _features(cards: AnyPool, deck: Copies) -> list[Feature]:
    """A feature that comes twice counts twice."""
    features: list[Feature] = []
    sections: dict[str, int] = defaultdict(int)
    for name, copies in deck.items():
        features += _of_card(name, copies)
        sections[cards.section(name)] += copies
    for section, size in sections.items():
        features += _of_section(section, size)
    return features


@cache
def _of_card(name: str, copies: int) -> list[Feature]:
    return [Feature(Kind.FIRST_COPY, name), *[Feature(Kind.EVERY_COPY, name)] * copies]


@cache
def _of_section(section: str, size: int) -> list[Feature]:
    each_card = [Feature(Kind.NTH_CARD_OF_SECTION, section, nth) for nth in range(size)]
    return each_card + [Feature(Kind.EVERY_CARD_OF_SECTION, section)] * size


class Weights(dict[Feature, float]):
    """One opinion of every feature. Of one that no duel has had, it guesses, if it has a `rng`."""

    def __init__(self, cards: AnyPool, known: Mapping[Feature, float], rng: Random | None) -> None:
        super().__init__(known)
        self._cards, self._rng = cards, rng

    def __missing__(self, feature: Feature) -> float:
        self[feature] = self._rng.gauss(0, PRIOR[feature.kind]) if self._rng else 0
        return self[feature]

    def worth(self, deck: Copies) -> float:
        return sum(map(self.__getitem__, _features(self._cards, deck)))


@dataclass(frozen=True, slots=True)
class Posterior:
    cards: AnyPool
    features: Sequence[Feature]
    mean: np.ndarray
    spread: np.ndarray
    """Turns independent standard normals into the estimates' errors."""

    def expected(self) -> Weights:
        return self._weights(self.mean, None)

    def sampled(self, rng: Random) -> Weights:
        """One of the opinions that the duels leave open, so that doubtful cards get their trial."""
        noise = np.array([rng.gauss() for _ in self.features])
        return self._weights(self.mean + self.spread @ noise, rng)

    def _weights(self, values: np.ndarray, rng: Random | None) -> Weights:
        return Weights(self.cards, dict(zip(self.features, values.tolist(), strict=True)), rng)


def fit(cards: AnyPool, observations: Sequence[Observation]) -> Posterior:
    rows = [
        Counter([Feature(Kind.OPPONENT, each.opponent), *_features(cards, each.deck)])
        for each in observations
    ]
    features = list(dict.fromkeys(feature for row in rows for feature in row))
    design = np.array([[row[feature] for feature in features] for row in rows], dtype=float)
    design = design.reshape(len(rows), len(features))
    results = np.array([each.won for each in observations])
    prior_precision = np.diag([PRIOR[feature.kind] ** -2 for feature in features])
    covariance = np.linalg.inv(design.T @ design / NOISE**2 + prior_precision)
    mean = covariance @ design.T @ results / NOISE**2
    return Posterior(cards, features, mean, np.linalg.cholesky(covariance))
