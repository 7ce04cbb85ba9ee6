"""The facts that every game keeps, whatever else it adds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

Seat: TypeAlias = int
"""A place at the table, from 0. Rules know seats, never people."""


def player(seat: Seat) -> str:
    """Name a seat in a sentence. `with_names` later puts the person in its place."""
    return f"Player {seat + 1}"


def seat_tag(seat: Seat) -> str:
    """A seat as it is typed in actions and shown on the board: P1, P2."""
    return f"P{seat + 1}"


def with_names(text: str, names: Sequence[str]) -> str:
    """Replace each "Player 2" by that seat's name, in one pass so that no name is read again."""
    if "Player " not in text:
        return text
    people = {player(seat): name for seat, name in enumerate(names)}
    return re.sub(r"\bPlayer \d\b", lambda found: people.get(found[0], found[0]), text)


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `reason` is a short permanent tag, such as "round-limit"."""

    winners: tuple[Seat, ...]
    reason: str


@dataclass(slots=True, kw_only=True)
class State:
    """Plain data, saved whole after every action."""

    order: list[Seat]
    """Every seat, the first mover first."""
    out: list[Seat] = field(default_factory=list)
    round: int = 1
    turns: int = 0
    """How many turns have begun, counting every seat's."""
    result: Result | None = None

    @property
    def playing(self) -> list[Seat]:
        """The seats still in the game, in turn order."""
        return [seat for seat in self.order if seat not in self.out]


S = TypeVar("S", bound=State)
