"""The numbers that a unit fights with."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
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

    @property
    def armed(self) -> str:
        """The plural for units of this kind, which leaves out bare forts."""
        return "turrets" if self is Category.FORTIFICATION else self.plural


class Stat(StrEnum):
    COST = "cost"
    FIREPOWER = "firepower"
    RESISTANCE = "resistance"
    RANGE = "range"
    MOVE = "move"


class Keyword(StrEnum):
    """A rule that a unit carries with it, which no theme or other card changes."""

    CAMOUFLAGE = "camouflage"
    INFILTRATE = "infiltrate"
    ONE_SHOT = "one-shot"
    RESERVES = "reserves"

    @property
    def text(self) -> str:
        return f"{self.capitalize()}: {_REMINDERS[self]}."


_REMINDERS = {
    Keyword.CAMOUFLAGE: "hit only from range 1",
    Keyword.INFILTRATE: "moves through enemies",
    Keyword.ONE_SHOT: "lost once it attacks",
    Keyword.RESERVES: "if destroyed, goes under its stack",
}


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
    raid: int = 0
    cover: tuple[tuple[Category, int], ...] = ()
    keywords: tuple[Keyword, ...] = ()

    def strength_against(self, category: Category | None) -> int:
        """The extra firepower dice that this unit rolls against a kind of foe, or a Center."""
        if category is None:
            return self.raid
        for foe, dice in self.strengths:
            if foe is category:
                return dice
        return 0

    def cover_from(self, category: Category | None) -> int:
        """The extra resistance dice that this unit rolls against a kind of attacker."""
        for foe, dice in self.cover:
            if foe is category:
                return dice
        return 0

    @property
    def traits(self) -> list[str]:
        """All but its four numbers, in words."""
        return [
            *(f"+{dice} against {foe.plural}" for foe, dice in self.strengths),
            *([f"+{self.raid} against Centers"] if self.raid else []),
            *(f"+{dice} resistance against {foe.armed}" for foe, dice in self.cover),
            *self.keywords,
            *(["counter-strike"] if self.counter_strike else []),
        ]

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
    raid: NonNegativeInt = 0
    """A Strength against Population Centers."""
    cover: dict[Category, PositiveInt] = Field(default_factory=dict)
    keywords: tuple[Keyword, ...] = ()

    @model_validator(mode="after")
    def _suits_its_category(self) -> Self:
        if self.category.mobile != bool(self.move):
            raise ValueError("infantry, vehicles and aircraft move, and nothing else does")
        if (self.category is Category.FORTIFICATION) == bool(self.resistance):
            raise ValueError("every unit has resistance, except a turret, which uses its fort's")
        if bool(self.firepower) != bool(self.range):
            raise ValueError("a weapon needs both firepower and range")
        if not self.firepower and (self.counter_strike or self.strengths or self.raid):
            raise ValueError("counter-strike and Strengths need a weapon")
        if self.category is Category.FORTIFICATION and (self.cover or self.keywords):
            raise ValueError("a turret shares its fort's fate, so it has no cover or keywords")
        return self

    @cached_property
    def printed(self) -> Stats:
        numbers = {stat.value: getattr(self, stat) for stat in Stat}
        return Stats(
            **numbers,
            strengths=tuple(self.strengths.items()),
            counter_strike=self.counter_strike,
            raid=self.raid,
            cover=tuple(self.cover.items()),
            keywords=self.keywords,
        )

    @property
    def traits(self) -> tuple[str, ...]:
        """The sentences for what its numbers do not say."""
        lines = [
            f"+{count(dice, 'die', 'dice')} against {foe.plural}."
            for foe, dice in self.strengths.items()
        ]
        if self.raid:
            lines.append(f"+{count(self.raid, 'die', 'dice')} against Centers.")
        lines += [f"+{dice} resistance against {foe.armed}." for foe, dice in self.cover.items()]
        if self.counter_strike:
            lines.append("Counter-strike.")
        lines += [keyword.text for keyword in self.keywords]
        if self.category is Category.FORTIFICATION:
            lines.append("Mounts on your fort.")
        elif self.rank is Rank.FRONT:
            lines.append("Deploys to the Front.")
        return tuple(lines)
