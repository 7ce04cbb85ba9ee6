"""The numbers that a unit fights with."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conquest.field import Rank
from games.engine import Term
from games.engine.wording import count


class Category(StrEnum):
    INFANTRY = "infantry"
    VEHICLE = "vehicle"
    AIRCRAFT = "aircraft"
    STRUCTURE = "structure"
    FORTIFICATION = "fortification"
    """A fort, or a card that can only be mounted on one."""

    @property
    def mobile(self) -> bool:
        return self not in (Category.STRUCTURE, Category.FORTIFICATION)

    @property
    def plural(self) -> str:
        return self.value if self in (Category.INFANTRY, Category.AIRCRAFT) else f"{self.value}s"


class Stat(StrEnum):
    COST = "cost"
    FIREPOWER = "firepower"
    RESISTANCE = "resistance"
    RANGE = "range"
    MOVE = "move"


@dataclass(frozen=True, slots=True)
class Stats:
    """A unit's numbers once its theme and the cards in play have been counted."""

    cost: int = 0
    firepower: int = 0
    resistance: int = 0
    range: int = 0
    move: int = 0
    strengths: tuple[tuple[Category, int], ...] = ()
    counter_strike: bool = False

    def strength_against(self, category: Category | None) -> int:
        """The extra firepower dice that this unit rolls against a kind of foe."""
        for foe, dice in self.strengths:
            if foe is category:
                return dice
        return 0

    def __str__(self) -> str:
        shown = (Stat.FIREPOWER, Stat.RESISTANCE, Stat.RANGE, Stat.MOVE)
        return ", ".join(f"{stat} {getattr(self, stat)}" for stat in shown if getattr(self, stat))


class Unit(Term):
    """A unit's printed values."""

    category: Category
    cost: PositiveInt
    firepower: NonNegativeInt = 0
    resistance: NonNegativeInt = 0
    range: NonNegativeInt = 0
    move: NonNegativeInt = 0
    rank: Rank = Rank.SECOND
    strengths: dict[Category, PositiveInt] = Field(default_factory=dict)
    counter_strike: bool = False

    @model_validator(mode="after")
    def _suits_its_category(self) -> Self:
        if self.category.mobile != bool(self.move):
            raise ValueError("infantry, vehicles and aircraft move, and nothing else does")
        if (self.category is Category.FORTIFICATION) == bool(self.resistance):
            raise ValueError("every unit has resistance, except a turret, which uses its fort's")
        if bool(self.firepower) != bool(self.range):
            raise ValueError("a weapon needs both firepower and range")
        if not self.firepower and (self.counter_strike or self.strengths):
            raise ValueError("counter-strike and Strengths need a weapon")
        return self

    @property
    def printed(self) -> Stats:
        numbers = {stat.value: getattr(self, stat) for stat in Stat}
        strengths = tuple(self.strengths.items())
        return Stats(**numbers, strengths=strengths, counter_strike=self.counter_strike)

    @property
    def traits(self) -> tuple[str, ...]:
        """The sentences for what its numbers do not say."""
        lines = [
            f"+{count(dice, 'die', 'dice')} against {foe.plural}."
            for foe, dice in self.strengths.items()
        ]
        if self.counter_strike:
            lines.append("Counter-strike.")
        if self.category is Category.FORTIFICATION:
            lines.append("Mounts on your fort.")
        elif self.rank is Rank.FRONT:
            lines.append("Deploys to the Front.")
        return tuple(lines)
