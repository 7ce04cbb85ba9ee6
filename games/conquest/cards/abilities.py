"""What a card does for its nation while it is in play. `doctrine.py` adds these up."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from games.conquest.cards.units import Category, Stat
from games.engine import Term
from games.engine.wording import count


class _Ability(Term):
    themed: str | None = None
    """The colour that the deck's theme must be for this to work."""

    @property
    def effect(self) -> str:
        raise NotImplementedError

    @property
    def text(self) -> str:
        return f"{self.themed.title()} theme: {self.effect}" if self.themed else self.effect


class _Change(_Ability):
    stat: Stat
    amount: int
    where: Literal["home", "abroad"] | None = None

    @property
    def change(self) -> str:
        place = {"home": " at home", "abroad": " abroad", None: ""}[self.where]
        return f"{self.amount:+d} {self.stat}{place}"


class Improve(_Change):
    """Changes one of this unit's own numbers."""

    do: Literal["improve"]

    @property
    def effect(self) -> str:
        return f"{self.change}."


class Support(_Change):
    """Changes a number for the nation's other units, or for those of one kind or colour."""

    do: Literal["support"]
    category: Category | None = None
    colour: str | None = None

    @property
    def effect(self) -> str:
        kind = self.category.plural if self.category else "units"
        if self.category is Category.FORTIFICATION:
            kind = "turrets"
        return f"Your {f'{self.colour} ' if self.colour else ''}{kind} have {self.change}."


class Revenue(_Ability):
    do: Literal["revenue"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"+{self.amount} tax in every Prep."


class Influence(_Ability):
    do: Literal["influence"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"+{count(self.amount, 'vote')}."


class Garrison(_Ability):
    do: Literal["garrison"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Your Center defends with +{count(self.amount, 'die', 'dice')}."


class Intrigue(_Ability):
    do: Literal["intrigue"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Your Black Ops roll +{self.amount}."


class Security(_Ability):
    do: Literal["security"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Black Ops against you roll -{self.amount}."


class Salvage(_Ability):
    do: Literal["salvage"]

    @property
    def effect(self) -> str:
        return "Every other turn, put a card from Recovery under its stack."


Ability = Annotated[
    Improve | Support | Revenue | Influence | Garrison | Intrigue | Security | Salvage,
    Field(discriminator="do"),
]
