"""Finished pieces of picture, and the one store that keeps them within a memory budget."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from heapq import heappop, heappush
from itertools import count
from threading import Lock
from time import thread_time
from typing import NamedTuple, ParamSpec
from weakref import WeakValueDictionary

from PIL.Image import Image, Transpose

P = ParamSpec("P")

BUDGET = 90 * 2**20
_BOOKKEEPING = 2048
"""A generous guess at the bytes of an entry's key and Python objects."""
_BYTES_PER_COLOUR_PIXEL = 4
_MOST_USES_COUNTED = 8

before_new_sprite: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)
"""Called in the drawing thread before a sprite that is not kept is drawn."""


class Sprite(NamedTuple):
    """A picture or a stencil, and where its corner lies from the point at which it is put down.

    Sprites are shared between threads, so nothing draws on one once it is made.
    """

    image: Image
    left: int = 0
    top: int = 0

    @property
    def weight(self) -> int:
        depth = 1 if self.image.mode == "L" else _BYTES_PER_COLOUR_PIXEL
        return self.image.width * self.image.height * depth + _BOOKKEEPING

    def part(self, left: int, top: int, right: int, bottom: int) -> "Sprite":
        """What lies between these edges of its image, to be put down where it was."""
        return Sprite(self.image.crop((left, top, right, bottom)), self.left + left, self.top + top)

    def turned(self) -> "Sprite":
        """A quarter turn anticlockwise, about the point at which it is put down."""
        image = self.image.transpose(Transpose.ROTATE_90)
        return Sprite(image, self.top, -self.left - self.image.width)


@dataclass(slots=True)
class _Entry:
    sprite: Sprite
    saving: float
    """The seconds that each use spares, for each byte kept."""
    uses: int = 0
    worth: float = 0


class Store:
    """Keeps within its budget, in bytes, the sprites that save the most time for their size.

    This is Greedy-Dual-Size-Frequency. Dropping the least recently used would let a few hands of
    large cards flush out all the lettering, which is tiny and slow to draw.
    """

    def __init__(self, budget: int, clock: Callable[[], float] = thread_time) -> None:
        self.weight = 0
        self._budget, self._clock = budget, clock
        self._entries: dict[Hashable, _Entry] = {}
        self._queue: list[tuple[float, int, Hashable]] = []
        """A heap of the keys, each by what it was worth when it was queued."""
        self._tickets = count()
        self._floor = 0.0
        """The worth of the last to go. Each use counts from here, so the unused fall behind."""
        self._claims: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    def keep(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        """Decorate a function whose sprite depends on nothing but its hashable arguments."""

        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            if sprite := self._recall(key):
                return sprite
            before_new_sprite.get()()
            # A second thread that wants the same sprite waits for it, and leaves the cores free.
            with self._claim(key):
                if not (sprite := self._recall(key)):
                    began, sprite = self._clock(), draw(*args, **kwargs)
                    self._admit(key, _Entry(sprite, (self._clock() - began) / sprite.weight))
                return sprite

        return fetch

    def _claim(self, key: Hashable) -> Lock:
        with self._lock:
            return self._claims.setdefault(key, Lock())

    def _recall(self, key: Hashable) -> Sprite | None:
        with self._lock:
            entry = self._entries.get(key)
            return self._use(entry) if entry else None

    def _use(self, entry: _Entry) -> Sprite:
        entry.uses = min(entry.uses + 1, _MOST_USES_COUNTED)
        entry.worth = self._floor + entry.uses * entry.saving
        return entry.sprite

    def _admit(self, key: Hashable, entry: _Entry) -> None:
        with self._lock:
            self._entries[key] = entry
            self.weight += self._use(entry).weight
            heappush(self._queue, (entry.worth, next(self._tickets), key))
            while self.weight > self._budget:
                self._weed()

    def _weed(self) -> None:
        """Drop the first in the queue or, if it has been used since it joined, queue it again."""
        worth, _ticket, key = heappop(self._queue)
        if (entry := self._entries[key]).worth > worth:
            heappush(self._queue, (entry.worth, next(self._tickets), key))
        else:
            self._floor = worth
            self.weight -= self._entries.pop(key).sprite.weight


kept = Store(BUDGET).keep
