"""What a card does for its nation while it is in play. `model.modifiers` adds these up."""

from typing import Annotated, Literal

from pydantic import PositiveInt

from games.conquest.cards.stacks import Stack
from games.conquest.cards.units import Category, Keyword, Stat
from games.engine import Term
from games.engine.sheets.markers import NameIn
from games.engine.wording import count

Colour = Annotated[str, NameIn("themes")]


class BaseAbility(Term):
    themed: Colour | None = None
    """The colour that the deck's theme must be for this to work."""

    @property
    def effect(self) -> str:
        raise NotImplementedError


class _OnSomeGround(BaseAbility):
    where: Literal["home", "abroad"] | None = None

    @property
    def place(self) -> str:
        return {"home": " at home", "abroad": " abroad", None: ""}[self.where]


class _Change(_OnSomeGround):
    stat: Stat
    amount: int

    @property
    def change(self) -> str:
        return f"{self.amount:+d} {self.stat}{self.place}"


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
    colour: Colour | None = None

    @property
    def effect(self) -> str:
        kind = self.category.armed if self.category else "units"
        return f"Your {f'{self.colour} ' if self.colour else ''}{kind} have {self.change}."


class Gain(_OnSomeGround):
    """Gives this unit a keyword."""

    do: Literal["gain"]
    keyword: Keyword

    @property
    def effect(self) -> str:
        return f"Gains {self.keyword}{self.place} ({self.keyword.reminder})."


class Grant(_OnSomeGround):
    """Gives a keyword to the nation's other units of one kind."""

    do: Literal["grant"]
    keyword: Keyword
    category: Literal["infantry", "vehicle", "aircraft"]

    @property
    def effect(self) -> str:
        kind = Category(self.category).plural
        return f"Your {kind} gain {self.keyword}{self.place} ({self.keyword.reminder})."


class Hinder(BaseAbility):
    """Lowers a number for enemy units while they stand in the nation's territory."""

    do: Literal["hinder"]
    stat: Stat
    amount: PositiveInt
    category: Category | None = None

    @property
    def effect(self) -> str:
        kind = self.category.plural if self.category else "units"
        return f"Enemy {kind} on your ground have -{self.amount} {self.stat}."


class Tally(BaseAbility):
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


class Salvage(BaseAbility):
    do: Literal["salvage"]
    stack: Stack | None = None
    """The only stack whose cards it brings back."""

    @property
    def effect(self) -> str:
        place = f"the {self.stack.title()} stack" if self.stack else "its stack"
        return f"Every other turn, return a card from Recovery to {place}."


OnItself = Improve | Gain
OnUnits = Support | Grant | Hinder
_OnTheNation = Revenue | Influence | Garrison | Logistics | Immigration | Salvage
_OnBlackOps = Intrigue | Security | Funding
Lasting = OnItself | OnUnits | _OnTheNation | _OnBlackOps
