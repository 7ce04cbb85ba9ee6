"""Dice that are fixed before a match starts and can be checked after it ends.

docs/dice.md states the method for people who want to check it with code of their own.
"""

import hashlib
import hmac
from collections.abc import MutableSequence, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Draw(NamedTuple):
    """One random choice: `value` is from 0 to `outcomes` - 1."""

    outcomes: int
    value: int


def commitment_to(seed: bytes) -> str:
    """The fingerprint of a seed, shown before anyone cuts."""
    return hashlib.sha256(seed).hexdigest()


def cut_from(phrase: str) -> str:
    """A seat's share in the key."""
    return hashlib.sha256(phrase.encode()).hexdigest()


def key_from(seed: bytes, cuts: Sequence[str]) -> bytes:
    """Mix the seed with every seat's cut, in seat order."""
    return hmac.digest(seed, "\n".join(cuts).encode(), "sha256")


@lru_cache(maxsize=16)
def _keyed(key: bytes) -> hmac.HMAC:
    """Copying this is quicker than keying another for each draw."""
    return hmac.new(key, digestmod="sha256")


class Dice:
    """The only source of chance in a game."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self.key = key
        self.drawn = drawn
        self.log: list[Draw] = []

    def draw(self, outcomes: int) -> int:
        """Take the next draw, a number below `outcomes`."""
        mac = _keyed(self.key).copy()
        mac.update(self.drawn.to_bytes(8, "big"))
        value = int.from_bytes(mac.digest(), "big") % outcomes
        self.drawn += 1
        self.log.append(Draw(outcomes, value))
        return value

    def roll(self, dice: int) -> tuple[int, ...]:
        """Roll six-sided dice."""
        return tuple([self.draw(6) + 1 for _ in range(dice)])

    def choose(self, items: Sequence[T]) -> T:
        return items[self.draw(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Fisher-Yates, from the last index down."""
        for index in range(len(items) - 1, 0, -1):
            other = self.draw(index + 1)
            items[index], items[other] = items[other], items[index]
