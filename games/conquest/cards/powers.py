"""The abilities that a player chooses to use, one a turn. `rules.powers` carries them out."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from games.conquest.cards.abilities import BaseAbility, Lasting
from games.conquest.cards.units import Bonus, Category, Stat
from games.engine.wording import count


class Power(BaseAbility):
    cost: NonNegativeInt = 0

    @property
    def deed(self) -> str:
        raise NotImplementedError

    @property
    def effect(self) -> str:
        price = f"Power for {self.cost} tax" if self.cost else "Free power"
        return f"{price}: {self.deed}."


class _OnAUnit(Power):
    category: Category | None = None

    @property
    def unit(self) -> str:
        return "infantry unit" if self.category is Category.INFANTRY else self.category or "unit"


class Draw(Power):
    do: Literal["draw"]
    count: PositiveInt

    @property
    def deed(self) -> str:
        return f"draw {count(self.count, 'card')} from either stack"


class Fetch(Power):
    do: Literal["fetch"]
    type: Literal["advisor", "black-op"]

    @property
    def sought(self) -> str:
        return "Advisor" if self.type == "advisor" else "Black Op"

    @property
    def deed(self) -> str:
        return f"draw the next {self.sought} in your stack"


class Scout(Power):
    do: Literal["scout"]

    @property
    def deed(self) -> str:
        return "see a rival's hand and Black Ops, and scrap the costliest unit they hold"


class Repair(_OnAUnit):
    do: Literal["repair"]

    @property
    def deed(self) -> str:
        return f"take one {self.unit} from Recovery into your hand"


class Boost(_OnAUnit):
    do: Literal["boost"]
    stat: Literal["firepower", "resistance", "range", "move"]
    amount: PositiveInt

    @property
    def bonus(self) -> Bonus:
        return Bonus(Stat(self.stat), self.amount)

    @property
    def deed(self) -> str:
        return f"give one {self.unit} {self.bonus} for a round"


class Expel(_OnAUnit):
    do: Literal["expel"]

    @property
    def deed(self) -> str:
        return f"send one invading {self.unit} home"


class Bribe(_OnAUnit):
    do: Literal["bribe"]

    @property
    def deed(self) -> str:
        return f"take over one invading {self.unit}"


class Levy(Power):
    do: Literal["levy"]
    amount: PositiveInt

    @property
    def deed(self) -> str:
        return f"kill your newest Population for +{self.amount} tax"


class Sell(Power):
    do: Literal["sell"]
    amount: PositiveInt

    @property
    def deed(self) -> str:
        return f"scrap a card from your hand for +{self.amount} tax"


_AnyPower = Draw | Fetch | Scout | Repair | Boost | Expel | Bribe | Levy | Sell
Ability = Annotated[Lasting | _AnyPower, Field(discriminator="do")]
