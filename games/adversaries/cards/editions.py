"""How the rules differ between editions. A set names its own, so a match keeps its rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.engine import Term


class Falls(NamedTuple):
    first_round: int
    rounds_between: int


@dataclass(frozen=True, slots=True)
class Edition:
    opening_purse: int
    """How much of their leader's currencies everyone starts with."""
    head_starts: Mapping[int, tuple[int, ...]]
    """By the number of players, the colourless for each place in the turn order."""
    falls: Mapping[int, Falls]
    """By the number of players, when the goal falls. In a duel it never does."""
    fuses_in_any_phase: bool
    """Otherwise two minions in play are fused only when a card could be played."""


EDITIONS = {
    1: Edition(
        opening_purse=0,
        head_starts={2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 3)},
        falls={3: Falls(9, 2), 4: Falls(9, 2)},
        fuses_in_any_phase=False,
    ),
    2: Edition(
        opening_purse=3,
        head_starts={2: (0, 3), 3: (0, 2, 4), 4: (0, 2, 3, 4)},
        falls={3: Falls(9, 2), 4: Falls(6, 1)},
        fuses_in_any_phase=True,
    ),
}


class Rules(Term):
    """A set's `rules` table."""

    edition: Literal[1, 2] = 1
