"""Finished pieces of picture, and the one store that keeps them within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec
from weakref import WeakValueDictionary

from PIL.Image import Image, Transpose

P = ParamSpec("P")

BUDGET = 110 * 2**20
_BOOKKEEPING = 2048
"""A generous guess at the bytes of an entry's key and Python objects."""
_BYTES_PER_COLOUR_PIXEL = 4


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


class Store:
    """Forgets the least recently used sprites once they outweigh its budget, in bytes."""

    def __init__(self, budget: int) -> None:
        self.weight = 0
        self._budget = budget
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._claims: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    def keep(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        """Decorate a function whose sprite depends on nothing but its hashable arguments."""

        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            if sprite := self._recall(key):
                return sprite
            # A second thread that wants the same sprite waits for it, and leaves the cores free.
            with self._claim(key):
                return self._recall(key) or self._admit(key, draw(*args, **kwargs))

        return fetch

    def _recall(self, key: Hashable) -> Sprite | None:
        with self._lock:
            if sprite := self._sprites.get(key):
                self._sprites.move_to_end(key)
            return sprite

    def _claim(self, key: Hashable) -> Lock:
        with self._lock:
            return self._claims.setdefault(key, Lock())

    def _admit(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            self._sprites[key] = sprite
            self.weight += sprite.weight
            while self.weight > self._budget:
                _key, oldest = self._sprites.popitem(last=False)
                self.weight -= oldest.weight
        return sprite


kept = Store(BUDGET).keep
