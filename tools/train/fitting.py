"""Fits a model to positions by TD(lambda) and Adam, and calibrates it at the starts of turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine.search.evaluation import Training
from games.engine.search.model import Model
from tools.train.positions import Positions

Array = NDArray[Any]

_BATCH = 256
_RATE = 0.01
_MOMENTUM, _SMOOTHING = 0.9, 0.999
_NEVER = -1e4
_LEAST_VARIANCE = 0.02
"""Keeps whitening from blowing up a direction in which the features hardly vary."""
_CURVATURE = 0.25
"""Of the loss, roughly, along one standardised feature."""
_HIDDEN_DECAY = 10
"""How much harder the hidden layer is held back than the linear part."""
_SHARPNESSES = np.geomspace(0.4, 3, 102)
_DOUBT = 20
"""In games: how strongly one table size's sharpness is drawn to that of all sizes."""


class _Games:
    """All those with the same number of seats, end to end."""

    def __init__(self, games: Sequence[Positions]) -> None:
        lengths = [len(game.turns) for game in games]
        self.features: Array = np.concatenate([game.features for game in games])
        self.playing = np.concatenate([game.playing for game in games])
        self.turns = np.concatenate([game.turns for game in games])
        self.won = np.repeat([game.won for game in games], lengths, axis=0)
        self.target = np.repeat([game.target for game in games], lengths, axis=0)
        self.starts = np.concatenate([game.starts for game in games])
        self.plain = np.repeat([not game.explored for game in games], lengths)
        self.number = len(games)
        self._lasts, self._lengths = np.cumsum(lengths) - 1, np.array(lengths)

    def returns(self, predicted: Array, trace: float) -> Array:
        """Each position's target: the later predictions and the result, mixed by distance."""
        returns = self.target.copy()
        for back in range(1, self._lengths.max()):
            at = self._lasts[self._lengths > back] - back
            kept = (trace ** (self.turns[at + 1] - self.turns[at]))[:, None]
            returns[at] = kept * returns[at + 1] + (1 - kept) * predicted[at + 1]
        return returns


class _Network:
    """`Model`'s function, for many positions at once and with its gradient."""

    def __init__(self, inputs: int, hidden: int, rng: np.random.Generator) -> None:
        own, rivals = rng.normal(0, 0.3 / np.sqrt(inputs), (2, inputs, hidden))
        start = np.zeros(inputs), own, rivals, np.zeros(hidden), rng.normal(0, 0.1, hidden)
        self.weights: list[Array] = [each.astype(np.float32) for each in start]

    def scores(self, features: Array, playing: Array) -> Array:
        return self._forward(features, playing)[0]

    def gradients(self, features: Array, playing: Array, targets: Array) -> list[Array]:
        scores, own, rivals, hidden = self._forward(features, playing)
        error = ((_softmax(scores) - targets) * playing / len(features)).reshape(-1)
        inner = error[:, None] * self.weights[-1] * (1 - hidden**2)
        return [error @ own, own.T @ inner, rivals.T @ inner, inner.sum(0), error @ hidden]

    def _forward(self, features: Array, playing: Array) -> tuple[Array, Array, Array, Array]:
        linear, from_own, from_rivals, bias, output = self.weights
        rivals = own = features.reshape(-1, features.shape[-1])
        if output.size:
            present = playing[..., None].astype(np.float32)
            others = (features * present).sum(1, keepdims=True) - features
            rivals = (others / np.maximum(present.sum(1, keepdims=True) - 1, 1)).reshape(own.shape)
        hidden = np.tanh(own @ from_own + rivals @ from_rivals + bias)
        scores = (own @ linear + hidden @ output).reshape(playing.shape)
        return np.where(playing, scores, np.float32(_NEVER)), own, rivals, hidden


@dataclass(frozen=True, slots=True)
class _Prior:
    """A pull on the linear weights, measured for one standard deviation of each feature."""

    standardise: Array
    """Takes weights of the whitened features to those."""
    guessed: Array
    strength: float

    def start(self) -> Array:
        return np.linalg.lstsq(self.standardise, self.guessed)[0].astype(np.float32)

    def gradient(self, weights: Array) -> Array:
        pull: Array = (self.standardise @ weights - self.guessed) @ self.standardise
        return self.strength * pull


@dataclass(frozen=True, slots=True)
class Fit:
    model: Model
    spreads: Array
    """Each feature's standard deviation."""


def fit(names: Sequence[str], games: Sequence[Positions], training: Training) -> Fit:
    groups = _by_seats(games)
    rows = np.concatenate([each.features[each.playing] for each in groups.values()])
    mean, spreads = rows.mean(0, dtype=np.float64), rows.std(0, dtype=np.float64)
    whiten = _whitening(rows, mean, spreads)
    for each in groups.values():
        each.features = (each.features - mean.astype(np.float32)) @ whiten.astype(np.float32)
    if strangers := training.prior.keys() - set(names):
        raise ValueError(f"The prior has a weight for {min(strangers)!r}, which is no feature.")
    guessed = np.array([training.prior.get(name, 0) for name in names]) * spreads
    prior = _Prior(spreads[:, None] * whiten, guessed, _CURVATURE * training.trust / len(games))
    network = _descend(list(groups.values()), training, prior)
    linear, own, rivals, bias, output = (each.astype(np.float64) for each in network.weights)
    own, rivals = whiten @ own, whiten @ rivals
    bias -= mean @ (own + rivals)
    sharpness = _sharpness(network, groups)
    return Fit(Model(tuple(names), whiten @ linear, own, rivals, bias, output, sharpness), spreads)


def log_losses(model: Model, games: Sequence[Positions]) -> dict[int, float]:
    """By the number of seats: how surprising the results are, from the starts of turns."""
    network = _Network(len(model.names), 0, np.random.default_rng(0))
    network.weights = [model.linear, model.own, model.rivals, model.bias, model.output]
    losses = {}
    for seats, each in _by_seats(games).items():
        scores = network.scores(each.features[each.starts], each.playing[each.starts])
        losses[seats] = _loss(scores * model.sharpness.get(seats, 1), each.won[each.starts])
    return losses


def _by_seats(games: Sequence[Positions]) -> dict[int, _Games]:
    sizes = sorted({len(game.won) for game in games})
    return {size: _Games([game for game in games if len(game.won) == size]) for size in sizes}


def _whitening(rows: Array, mean: Array, spreads: Array) -> Array:
    """The matrix that makes features uncorrelated, without which the descent is slow."""
    scale = np.divide(1, spreads, out=np.zeros_like(spreads), where=spreads > 0)
    some = (rows[:: len(rows) // 100_000 + 1] - mean) * scale
    variances, axes = np.linalg.eigh(some.T @ some / len(some))
    matrix: Array = scale[:, None] * (axes / np.sqrt(variances + _LEAST_VARIANCE)) @ axes.T
    return matrix


def _descend(groups: Sequence[_Games], training: Training, prior: _Prior) -> _Network:
    rng = np.random.default_rng(0)
    network, step = _Network(len(prior.guessed), training.hidden, rng), 0
    network.weights[0] = prior.start()
    means = [np.zeros_like(each) for each in network.weights]
    squares = [np.zeros_like(each) for each in network.weights]
    decays = [training.decay, *[training.decay * _HIDDEN_DECAY] * 4]
    for epoch in range(training.epochs):
        batches = []
        for each in groups:
            predicted = _softmax(network.scores(each.features, each.playing))
            targets = each.returns(predicted, training.trace if epoch or training.prior else 1)
            order = rng.permutation(len(targets))
            batches += [
                (each, targets, at) for at in np.array_split(order, len(order) // _BATCH + 1)
            ]
        for done, index in enumerate(rng.permutation(len(batches))):
            each, targets, at = batches[index]
            gradients = network.gradients(each.features[at], each.playing[at], targets[at])
            gradients[0] += prior.gradient(network.weights[0])
            step += 1
            rate = _RATE * (1 - (epoch + done / len(batches)) / training.epochs) ** 2
            rate *= (1 - _SMOOTHING**step) ** 0.5 / (1 - _MOMENTUM**step)
            parts = zip(network.weights, gradients, means, squares, decays, strict=True)
            for weights, gradient, mean, square, decay in parts:
                if weights.size:
                    gradient += decay * weights
                    mean += (1 - _MOMENTUM) * (gradient - mean)
                    square += (1 - _SMOOTHING) * (gradient**2 - square)
                    weights -= rate * mean / (np.sqrt(square) + 1e-8)
    return network


def _sharpness(network: _Network, groups: dict[int, _Games]) -> dict[int, float]:
    """What best fits the results of the games that had no random actions."""
    losses = {}
    for seats, each in groups.items():
        if (at := each.starts & each.plain).any():
            scores = network.scores(each.features[at], each.playing[at])
            curve = np.array([_loss(scores * by, each.won[at]) for by in _SHARPNESSES])
            losses[seats] = curve * each.number
    overall = sum(losses.values()) / sum(each.number for each in groups.values())
    return {
        seats: round(float(_SHARPNESSES[np.argmin(curve + _DOUBT * overall)]), 3)
        for seats, curve in losses.items()
    }


def _softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    shares: Array = odds / odds.sum(-1, keepdims=True)
    return shares


def _loss(scores: Array, won: Array) -> float:
    return float(-(won * np.log(_softmax(scores) + 1e-9)).sum(-1).mean())
