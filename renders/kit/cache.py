"""Keeps within a budget, in bytes, the things that save the most time for their size."""

from collections.abc import Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_USES_COUNTED = 8


@dataclass(slots=True)
class _Entry(Generic[T]):
    value: T
    weight: int
    saving: float
    """The seconds that each use spares, for each byte kept."""
    uses: int = 0
    worth: float = 0


class Cache(Generic[T]):
    """This is Greedy-Dual-Size-Frequency.

    Dropping the least recently used would let a few hands of large cards flush out all the
    lettering, which is tiny and slow to draw.
    """

    def __init__(self, budget: int) -> None:
        self.weight, self.budget = 0, budget
        self._entries: dict[Hashable, _Entry[T]] = {}
        self._queue: list[tuple[float, int, Hashable]] = []
        """A heap of the keys, each by what it was worth when it was queued."""
        self._tickets = count()
        self._floor = 0.0
        """The worth of the last to go. Each use counts from here, so the unused fall behind."""
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            entry = self._entries.get(key)
            return self._use(entry) if entry else None

    def add(self, key: Hashable, value: T, weight: int, seconds: float) -> None:
        """The key must be new. `seconds` is how long the value would take to make again."""
        with self._lock:
            entry = self._entries[key] = _Entry(value, weight, seconds / weight)
            self._use(entry)
            self.weight += weight
            heappush(self._queue, (entry.worth, next(self._tickets), key))
            while self.weight > self.budget:
                self._weed()

    def _use(self, entry: _Entry[T]) -> T:
        entry.uses = min(entry.uses + 1, _MOST_USES_COUNTED)
        entry.worth = self._floor + entry.uses * entry.saving
        return entry.value

    def _weed(self) -> None:
        """Drop the first in the queue or, if it has been used since it joined, queue it again."""
        worth, _ticket, key = heappop(self._queue)
        if (entry := self._entries[key]).worth > worth:
            heappush(self._queue, (entry.worth, next(self._tickets), key))
        else:
            self._floor = worth
            self.weight -= self._entries.pop(key).weight
