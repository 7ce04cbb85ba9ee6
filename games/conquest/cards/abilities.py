"""What a card does for its nation while it is in play. `model.modifiers` adds these up."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from games.conquest.cards.stacks import Stack
from games.conquest.cards.units import Category, Stat
from games.engine import Term
from games.engine.wording import count


class _Ability(Term):
    themed: str | None = None
    """The colour that the deck's theme must be for this to work."""

    @property
    def effect(self) -> str:
        raise NotImplementedError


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
        kind = self.category.armed if self.category else "units"
        return f"Your {f'{self.colour} ' if self.colour else ''}{kind} have {self.change}."


class Hinder(_Ability):
    """Lowers a number for enemy units while they stand in the nation's territory."""

    do: Literal["hinder"]
    stat: Stat
    amount: PositiveInt
    category: Category | None = None

    @property
    def effect(self) -> str:
        kind = self.category.plural if self.category else "units"
        return f"Enemy {kind} on your ground have -{self.amount} {self.stat}."


class Tally(_Ability):
    """Adds to one of the nation's own numbers, or as a drawback takes from it."""

    amount: int


class Revenue(Tally):
    do: Literal["revenue"]

    @property
    def effect(self) -> str:
        return f"{self.amount:+d} tax in every Prep."


class Influence(Tally):
    do: Literal["influence"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"+{count(self.amount, 'vote')}."


class Garrison(Tally):
    do: Literal["garrison"]

    @property
    def effect(self) -> str:
        dice = "die" if abs(self.amount) == 1 else "dice"
        return f"Your Center defends with {self.amount:+d} {dice}."


class Intrigue(Tally):
    do: Literal["intrigue"]

    @property
    def effect(self) -> str:
        return f"Your Black Ops roll {self.amount:+d}."


class Security(Tally):
    do: Literal["security"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Black Ops against you roll -{self.amount}."


class Funding(Tally):
    do: Literal["funding"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Your Black Ops cost {self.amount} less."


class Logistics(Tally):
    do: Literal["logistics"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"+{count(self.amount, 'Military play')} a turn."


class Immigration(Tally):
    do: Literal["immigration"]
    amount: PositiveInt

    @property
    def effect(self) -> str:
        return f"Play {count(self.amount, 'more Population card')} a turn."


class Salvage(_Ability):
    do: Literal["salvage"]
    stack: Stack | None = None
    """The only stack whose cards it brings back."""

    @property
    def effect(self) -> str:
        place = f"the {self.stack.title()} stack" if self.stack else "its stack"
        return f"Every other turn, return a card from Recovery to {place}."


_OnUnits = Improve | Support | Hinder
_OnTheNation = Revenue | Influence | Garrison | Logistics | Immigration | Salvage
_OnBlackOps = Intrigue | Security | Funding
Ability = Annotated[_OnUnits | _OnTheNation | _OnBlackOps, Field(discriminator="do")]
