"""How the rules differ between editions. A set names its own, so a match keeps its rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.engine import Term


class Falls(NamedTuple):
    first_round: int
    rounds_between: int
    late_rounds: tuple[int, ...] = ()
    """Those in which it falls again, below what each player laid."""


@dataclass(frozen=True, slots=True)
class Edition:
    opening_purse: int
    """How much of their leader's currencies everyone gets in their first turn."""
    head_starts: Mapping[int, tuple[int, ...]]
    """By the number of players, the colourless for each place in the turn order."""
    falls: Mapping[int, Falls]
    """By the number of players, when the goal falls. In a duel it never does."""
    fuses_in_any_phase: bool
    """Otherwise two minions in play are fused only when a card could be played."""
    most_minions: int
    """That one player may have in play."""
    most_plays: int
    """Cards played and fusions made in one turn."""


EDITIONS = {
    1: Edition(
        opening_purse=0,
        head_starts={2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 3)},
        falls={3: Falls(9, 2), 4: Falls(9, 2)},
        fuses_in_any_phase=False,
        # These only stop a loop: the cards that were released with this edition make none.
        most_minions=200,
        most_plays=400,
    ),
    2: Edition(
        opening_purse=3,
        head_starts={2: (0, 3), 3: (0, 2, 4), 4: (0, 2, 3, 4)},
        falls={3: Falls(9, 2), 4: Falls(6, 1, (17, 19))},
        fuses_in_any_phase=True,
        most_minions=20,
        most_plays=30,
    ),
}


class Rules(Term):
    """A set's `rules` table."""

    edition: Literal[1, 2] = 1
