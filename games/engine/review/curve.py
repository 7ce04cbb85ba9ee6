"""Each seat's chance of winning, turn by turn, and the turns that moved it most."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from games.engine.search.chances import chances
from games.engine.state import Seat, player
from games.engine.table import Table
from games.engine.wording import percent

METHOD = "The chances are the computer's, learned from its own games, with every hand face up."
MOST_TURNING_POINTS = 4
_LEAST_SWING = 0.1
"""Of any turning point but the greatest."""


class Swing(NamedTuple):
    """One turn, with each seat's chance on either side of it."""

    turn: int
    round: int
    before: tuple[float, ...]
    after: tuple[float, ...]

    @property
    def gainer(self) -> Seat:
        return max(range(len(self.after)), key=self._gain_of)

    @property
    def size(self) -> float:
        return self._gain_of(self.gainer)

    def __str__(self) -> str:
        seat = self.gainer
        before, after = percent(self.before[seat]), percent(self.after[seat])
        return f"{player(seat)}'s chance rose from {before} to {after}."

    def _gain_of(self, seat: Seat) -> float:
        return self.after[seat] - self.before[seat]


@dataclass(frozen=True, slots=True)
class Curve:
    swings: tuple[Swing, ...]
    """One for each turn."""

    @classmethod
    def of(cls, starts: Sequence[str], end: str, cards: str | None) -> Self:
        """From the dump at the start of each turn, and the last dump of all.

        The chances stand still where the model would mislead: while only some seats have their
        opening cards, and in the middle of a turn that a draw or a claim cut short.
        """
        turns: list[tuple[int, int]] = []
        moments: list[tuple[float, ...]] = []
        for table in (Table.load(dump, cards) for dump in starts):
            turns.append((table.turns, table.round))
            waits = moments and not all_dealt(table)
            moments.append(moments[-1] if waits else tuple(chances(table)))
        last = Table.load(end, cards)
        moments += [tuple(chances(last))] if last.result else moments[-1:]
        sides = zip(turns, pairwise(moments), strict=True)
        return cls(tuple(Swing(*turn, before, after) for turn, (before, after) in sides))

    @property
    def turning_points(self) -> list[Swing]:
        """In the order of play."""
        greatest = sorted(self.swings, key=lambda each: -each.size)[:MOST_TURNING_POINTS]
        notable = [each for each in greatest if each.size >= _LEAST_SWING] or greatest[:1]
        return sorted(each for each in notable if each.size > 0)


def all_dealt(table: Table) -> bool:
    return not table.game.evaluation or table.game.evaluation.all_dealt(table.state)
