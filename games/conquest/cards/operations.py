"""The criteria that a Black Op needs, and the harm it does. `black_ops.py` carries them out."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from games.conquest.cards.units import Category
from games.engine import Term
from games.engine.wording import count


class FromRound(Term):
    need: Literal["round"]
    round: PositiveInt

    @property
    def text(self) -> str:
        return f"round {self.round} or later"


class Invaders(Term):
    """The owner has units in the victim's territory."""

    need: Literal["invaders"]
    count: PositiveInt = 1

    @property
    def text(self) -> str:
        return "an invader" if self.count == 1 else f"{self.count} invaders"


class Fielded(Term):
    """The owner has a unit of one kind anywhere on the field."""

    need: Literal["fielded"]
    category: Category

    @property
    def text(self) -> str:
        return f"one of your {self.category.plural} in play"


class Citizens(Term):
    """The owner has this many Population cards."""

    need: Literal["population"]
    count: PositiveInt

    @property
    def text(self) -> str:
        return f"{self.count} Population"


Criterion = Annotated[FromRound | Invaders | Fielded | Citizens, Field(discriminator="need")]


class KillPopulation(Term):
    do: Literal["kill-population"]
    count: PositiveInt

    def text(self, whose: str) -> str:
        return f"kill {self.count} of {whose} Population"


class Assassinate(Term):
    do: Literal["assassinate"]

    def text(self, whose: str) -> str:
        return f"kill {whose} leader"


class OustAdvisor(Term):
    do: Literal["oust-advisor"]

    def text(self, whose: str) -> str:
        return f"unseat {whose} highest-vote Advisor"


class DestroyUnit(Term):
    do: Literal["destroy-unit"]
    count: PositiveInt = 1

    def text(self, whose: str) -> str:
        units = "costliest unit" if self.count == 1 else count(self.count, "costliest unit")
        return f"destroy {whose} {units}"


class CutTax(Term):
    do: Literal["cut-tax"]
    amount: PositiveInt

    def text(self, whose: str) -> str:
        return f"cut {whose} next tax by {self.amount}"


Harm = Annotated[
    KillPopulation | Assassinate | OustAdvisor | DestroyUnit | CutTax, Field(discriminator="do")
]
