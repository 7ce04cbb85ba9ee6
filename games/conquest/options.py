"""The `rules` option, and the numbers that it changes."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from games.engine import Options


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The house rules that contradict the author's text, and so can be switched off."""

    opening_tax: tuple[tuple[int, ...], ...]
    """For each of the first rounds, the extra tax of each place in the order."""
    closed_rounds: int
    """How many rounds pass before anyone may enter foreign territory."""
    cycles: int
    """How many cards may go under their stacks before refilling."""
    occupy_every_square: bool
    """Otherwise a unit in each column is enough."""
    rout_from_round: int | None
    """From when a badly outnumbered army counts as none."""


_HOUSE_RULES = {
    "tuned": HouseRules(
        opening_tax=((0, 3, 6, 9), (0, 1, 1, 1)),
        closed_rounds=3,
        cycles=2,
        occupy_every_square=False,
        rout_from_round=11,
    ),
    "classic": HouseRules(
        opening_tax=(),
        closed_rounds=0,
        cycles=0,
        occupy_every_square=True,
        rout_from_round=None,
    ),
}


class ConquestOptions(Options):
    rules: Literal["tuned", "classic"] = Field(
        default="tuned",
        description="Tuned adds house rules for a fairer game; classic keeps to the author's text.",
    )

    @property
    def house(self) -> HouseRules:
        return _HOUSE_RULES[self.rules]
