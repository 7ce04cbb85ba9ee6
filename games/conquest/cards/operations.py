"""The criteria that a Black Op needs, and the harm it does.

`rules.black_ops` checks the criteria, and `rules.black_op_effects` does the harm.
"""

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


class Advisors(Term):
    """The owner has this many seats of the Cabinet filled."""

    need: Literal["advisors"]
    count: PositiveInt

    @property
    def text(self) -> str:
        return count(self.count, "Advisor")


class Invaded(Term):
    """The victim has units in the owner's territory."""

    need: Literal["invaded"]
    count: PositiveInt

    @property
    def text(self) -> str:
        return f"{self.count} of their units on your ground"


class Outnumbered(Term):
    """The victim has more mobile units than the owner."""

    need: Literal["outnumbered"]

    @property
    def text(self) -> str:
        return "a smaller army than theirs"


Criterion = Annotated[
    FromRound | Invaders | Fielded | Citizens | Advisors | Invaded | Outnumbered,
    Field(discriminator="need"),
]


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
    category: Category | None = None
    """Forts are passed over unless they are named here."""

    def text(self, whose: str) -> str:
        if self.count == 1:
            return f"destroy {whose} costliest {self.category or 'unit'}"
        kind = self.category.plural if self.category else "units"
        return f"destroy {whose} {self.count} costliest {kind}"


class CutTax(Term):
    do: Literal["cut-tax"]
    amount: PositiveInt

    def text(self, whose: str) -> str:
        return f"cut {whose} next tax by {self.amount}"


class Repel(Term):
    do: Literal["repel"]

    def text(self, whose: str) -> str:
        return f"send all {whose} invaders home"


class Expose(Term):
    do: Literal["expose"]

    def text(self, whose: str) -> str:
        return f"scrap {whose} face-down Black Ops"


class Discard(Term):
    do: Literal["discard"]
    count: PositiveInt

    def text(self, whose: str) -> str:
        return f"scrap {count(self.count, 'random card')} from {whose} hand"


class BurnStack(Term):
    do: Literal["burn-stack"]
    count: PositiveInt

    def text(self, whose: str) -> str:
        return f"scrap the top {self.count} of {whose} Military stack"


_ToPeople = KillPopulation | Assassinate | OustAdvisor | CutTax
_ToArms = DestroyUnit | Repel | Expose | Discard | BurnStack
Harm = Annotated[_ToPeople | _ToArms, Field(discriminator="do")]
