"""Finished pieces of picture, and the one store that keeps them within a memory budget."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import partial, wraps
from threading import Lock
from time import thread_time
from typing import NamedTuple, ParamSpec, Self
from weakref import WeakValueDictionary

from isal import isal_zlib
from PIL.Image import Image, Transpose, frombytes

from renders.kit.cache import Cache

P = ParamSpec("P")

BUDGET = 38 * 2**20
_PACKED_BUDGET = 22 * 2**20
_UNPACKING_TIME, _UNPACKING_TIME_A_BYTE = 4e-5, 1.2e-9
"""In seconds."""
_LEAST_GAIN = 2
"""A sprite is compressed only if drawing it takes this many times as long as unpacking it."""
_LARGEST_PACKED = 2_300_000
"""In bytes. What is larger is a painted map, which hardly compresses."""
_BOOKKEEPING = 1024
"""A guess at the bytes of an entry's key and Python objects."""
_BYTES_PER_COLOUR_PIXEL = 4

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


class _Packed(NamedTuple):
    """A sprite's pixels, compressed without loss. Those of a card take a twentieth of the room."""

    pixels: bytes
    mode: str
    size: tuple[int, int]
    left: int
    top: int

    @classmethod
    def of(cls, sprite: Sprite) -> Self:
        image, left, top = sprite
        return cls(isal_zlib.compress(image.tobytes()), image.mode, image.size, left, top)

    def unpack(self) -> Sprite:
        image = frombytes(self.mode, self.size, isal_zlib.decompress(self.pixels))
        return Sprite(image, self.left, self.top)


class Store:
    """Keeps some sprites ready to use, and many more compressed.

    Each kind has its budget, in bytes.
    """

    def __init__(
        self, budget: int, clock: Callable[[], float] = thread_time, packed_budget: int = 0
    ) -> None:
        self._ready, self._packed = Cache[Sprite](budget), Cache[_Packed](packed_budget)
        self._clock = clock
        self._claims: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    @property
    def weight(self) -> int:
        return self._ready.weight + self._packed.weight

    def set_budgets(self, budget: int, packed_budget: int) -> None:
        """Any excess goes when the next sprite is kept."""
        self._ready.budget, self._packed.budget = budget, packed_budget

    def keep(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        """Decorate a function whose sprite depends on nothing but its hashable arguments."""

        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            if sprite := self._ready.get(key):
                return sprite
            before_new_sprite.get()()
            # A second thread that wants the same sprite waits for it, and leaves the cores free.
            with self._claim(key):
                return self._ready.get(key) or self._make(key, partial(draw, *args, **kwargs))

        return fetch

    def _claim(self, key: Hashable) -> Lock:
        with self._lock:
            return self._claims.setdefault(key, Lock())

    def _make(self, key: Hashable, draw: Callable[[], Sprite]) -> Sprite:
        began, packed = self._clock(), self._packed.get(key)
        sprite = packed.unpack() if packed else draw()
        seconds = self._clock() - began
        to_unpack = _UNPACKING_TIME + sprite.weight * _UNPACKING_TIME_A_BYTE
        if not packed and self._can_pack(sprite) and seconds > to_unpack * _LEAST_GAIN:
            packed = _Packed.of(sprite)
            self._packed.add(key, packed, len(packed.pixels) + _BOOKKEEPING, seconds)
        self._ready.add(key, sprite, sprite.weight, to_unpack if packed else seconds)
        return sprite

    def _can_pack(self, sprite: Sprite) -> bool:
        """A palette would be lost."""
        fits = sprite.weight <= min(_LARGEST_PACKED, self._packed.budget)
        return fits and sprite.image.palette is None


STORE = Store(BUDGET, packed_budget=_PACKED_BUDGET)
kept = STORE.keep
