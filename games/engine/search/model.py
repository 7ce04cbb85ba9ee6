"""A small network that scores each seat. A softmax of the scores gives their chances."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]

_ARRAYS = ("linear", "own", "rivals", "bias", "output")
_DIGITS = 6


@dataclass(frozen=True, slots=True)
class Model:
    """score = x·linear + tanh(x·own + r·rivals + bias)·output, where r is the rivals' mean x."""

    names: Sequence[str]
    linear: Array
    own: Array
    rivals: Array
    bias: Array
    output: Array
    sharpness: Mapping[int, float]
    """What calibrates the scores, by the number of seats at the table."""

    def chances(self, rows: Sequence[Sequence[float]], seats: int) -> list[float]:
        """For the features of two or more seats that are still playing."""
        features = np.array(rows, dtype=np.float64)
        scores = features.dot(self.linear)
        if self.output.size:
            rivals = (features.sum(axis=0) - features) / (len(rows) - 1)
            hidden = features.dot(self.own) + rivals.dot(self.rivals) + self.bias
            scores += np.tanh(hidden).dot(self.output)
        listed: list[float] = scores.tolist()
        best, sharpness = max(listed), self.sharpness.get(seats, 1.0)
        odds = [exp((score - best) * sharpness) for score in listed]
        total = sum(odds)
        return [each / total for each in odds]

    def plus(self, weights: Mapping[str, float]) -> Self:
        """With these added to the linear weights of the same names."""
        if unknown := weights.keys() - self.names:
            raise ValueError(f"There is no feature called {min(unknown)}.")
        return replace(self, linear=self.linear + [weights.get(name, 0) for name in self.names])

    def towards(self, weights: Mapping[str, float], share: float) -> Self:
        """With the linear weights a share of the way to these, in which a missing one is 0."""
        goal = np.array([weights.get(name, 0) for name in self.names])
        return replace(self, linear=self.linear + share * (goal - self.linear))

    @classmethod
    def parse(cls, text: str) -> Self:
        saved = json.loads(text)
        arrays = {name: np.array(saved[name], dtype=np.float64) for name in _ARRAYS}
        sharpness = {int(seats): each for seats, each in saved["sharpness"].items()}
        return cls(names=tuple(saved["names"]), sharpness=sharpness, **arrays)

    def text(self) -> str:
        """JSON, with a line for each field."""
        shorten = np.vectorize(lambda number: float(f"{number:.{_DIGITS}g}"), otypes=[float])
        saved = {"names": list(self.names), "sharpness": dict(self.sharpness)}
        saved |= {name: shorten(getattr(self, name)).tolist() for name in _ARRAYS}
        lines = (f'"{name}": {json.dumps(value)}' for name, value in saved.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"
