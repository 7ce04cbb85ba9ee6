"""The numbers that a unit fights with."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conquest.field import Rank
from games.engine import Term
from games.engine.sheets.markers import Ceiling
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
    """A rule that a unit carries with it."""

    AIRDROP = "airdrop"
    AMBUSH = "ambush"
    BLAST = "blast"
    CAMOUFLAGE = "camouflage"
    CAPTURE = "capture"
    GUARD = "guard"
    INFILTRATE = "infiltrate"
    MINES = "mines"
    ONE_SHOT = "one-shot"
    PIN = "pin"
    PUSH = "push"
    RESERVES = "reserves"
    SWARM = "swarm"
    TRANSPORT = "transport"

    @property
    def reminder(self) -> str:
        return _REMINDERS[self]

    @property
    def text(self) -> str:
        return f"{self.capitalize()}: {self.reminder}."


MINE_DICE = 4
HIGHEST_VALUE = 50
"""Of firepower, resistance, range and move, and of the dice in one roll."""

_REMINDERS = {
    Keyword.AIRDROP: "may deploy to an enemy's Front",
    Keyword.AMBUSH: "fires first when attacked",
    Keyword.BLAST: "also hits beside its target, with a die less",
    Keyword.CAMOUFLAGE: "hit only from range 1",
    Keyword.CAPTURE: "takes over a vehicle that it beats",
    Keyword.GUARD: "allies beside it cannot be targeted",
    Keyword.INFILTRATE: "moves through enemies",
    Keyword.MINES: f"{MINE_DICE} dice at ground invaders up to a column away",
    Keyword.ONE_SHOT: "lost once it attacks",
    Keyword.PIN: "a target that survives misses a move",
    Keyword.PUSH: "a target that survives falls back",
    Keyword.RESERVES: "if destroyed, goes under its stack",
    Keyword.SWARM: "deploys without a Military play",
    Keyword.TRANSPORT: "your infantry may deploy beside it",
}
_OF_A_WEAPON = {Keyword.AMBUSH, Keyword.BLAST, Keyword.CAPTURE, Keyword.PIN, Keyword.PUSH}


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


@dataclass(frozen=True, slots=True)
class Bonus:
    """A change to one unit that lasts until its owner's next turn."""

    stat: Stat
    amount: int

    def added_to(self, stats: Stats) -> Stats:
        value = min(getattr(stats, self.stat) + self.amount, HIGHEST_VALUE)
        changed: dict[str, Any] = {self.stat.value: value}
        return replace(stats, **changed)

    def __str__(self) -> str:
        return f"{self.amount:+d} {self.stat}"


_Value = Annotated[NonNegativeInt, Ceiling(HIGHEST_VALUE)]


class Unit(Term):
    """A unit's printed values."""

    category: Category
    cost: PositiveInt
    firepower: _Value = 0
    resistance: _Value = 0
    range: _Value = 0
    move: _Value = 0
    rank: Rank = Rank.SECOND
    """The rank that it deploys to."""
    strengths: dict[Category, PositiveInt] = Field(default_factory=dict)
    """Extra firepower dice against these kinds of unit."""
    counter_strike: bool = False
    """Whether it fires back at an attacker within its range."""
    raid: NonNegativeInt = 0
    """A Strength against Population Centers."""
    cover: dict[Category, PositiveInt] = Field(default_factory=dict)
    """Extra resistance dice against these kinds of unit."""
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
        if not self.firepower and _OF_A_WEAPON.intersection(self.keywords):
            raise ValueError("ambush, blast, capture, pin and push need a weapon")
        if self.category is Category.FORTIFICATION and (
            self.cover or not _OF_A_WEAPON.issuperset(self.keywords)
        ):
            raise ValueError(
                "a turret shares its fort's fate, so it has no cover, and only a weapon's keywords"
            )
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
