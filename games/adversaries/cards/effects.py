"""What an Event or a triggered ability does. `resolution.effects` carries it out."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt, PositiveInt

from games.adversaries.cards.currency import Currency
from games.engine import Term
from games.engine.sheets.markers import NameIn
from games.engine.wording import count

if TYPE_CHECKING:
    from typing_extensions import TypeIs

TokenName = Annotated[str, NameIn("cards")]


class Gain(Term):
    do: Literal["gain"]
    amount: PositiveInt
    currency: Currency = Currency.COLOURLESS

    def __str__(self) -> str:
        return f"gain {self.amount} {self.currency.label}"


class Lose(Term):
    """Colourless goes first, and a purse that holds less is only emptied."""

    do: Literal["lose"]
    amount: PositiveInt

    def __str__(self) -> str:
        return f"lose {self.amount} currency"


class Give(Term):
    do: Literal["give"]
    amount: PositiveInt

    def __str__(self) -> str:
        return f"each opponent gains {self.amount} colourless"


class Steal(Term):
    do: Literal["steal"]
    amount: PositiveInt

    def __str__(self) -> str:
        return f"steal {self.amount} from the richest opponent"


class Draw(Term):
    do: Literal["draw"]
    amount: PositiveInt

    def __str__(self) -> str:
        return f"draw {count(self.amount, 'card')}"


class Discard(Term):
    do: Literal["discard"]

    def __str__(self) -> str:
        return "each opponent discards a random card"


class Recover(Term):
    do: Literal["recover"]

    def __str__(self) -> str:
        return "return your last discarded minion to your hand"


class Summon(Term):
    do: Literal["summon"]
    token: TokenName
    amount: PositiveInt = 1

    def __str__(self) -> str:
        return f"summon {count(self.amount, f'{self.token} token')}"


class Wreck(Term):
    do: Literal["wreck"]

    def __str__(self) -> str:
        return "destroy all enemy Devices and Lair Enhancers"


class Raze(Term):
    """The Keystone's place in the row goes to a token, which must still be held to win."""

    do: Literal["raze"]
    token: TokenName

    def __str__(self) -> str:
        return f"destroy a face-up Keystone that you do not hold, leaving unclaimed {self.token}"


class Whom(StrEnum):
    """Ties for strongest and weakest go to the minion that has been in play longest."""

    IT = "it"
    CHOSEN_ENEMY = "chosen-enemy"
    CHOSEN_ALLY = "chosen-ally"
    ENEMIES = "enemies"
    ALLIES = "allies"
    STRONGEST_ENEMY = "strongest-enemy"
    WEAKEST_ENEMY = "weakest-enemy"
    WEAKEST_ALLY = "weakest-ally"

    @cached_property
    def chosen(self) -> bool:
        return self in (Whom.CHOSEN_ENEMY, Whom.CHOSEN_ALLY)

    @cached_property
    def hostile(self) -> bool:
        return self not in (Whom.IT, Whom.CHOSEN_ALLY, Whom.ALLIES, Whom.WEAKEST_ALLY)


_WHOM = {
    Whom.IT: "it",
    Whom.CHOSEN_ENEMY: "an enemy minion",
    Whom.CHOSEN_ALLY: "a minion of yours",
    Whom.ENEMIES: "each enemy minion",
    Whom.ALLIES: "each minion of yours",
    Whom.STRONGEST_ENEMY: "the strongest enemy minion",
    Whom.WEAKEST_ENEMY: "the weakest enemy minion",
    Whom.WEAKEST_ALLY: "your weakest minion",
}


class OnMinions(Term):
    """An effect that affects minions."""

    whom: Whom
    at_most: NonNegativeInt | None = None
    """It passes over any minion that is stronger than this."""

    @property
    def object(self) -> str:
        limit = "" if self.at_most is None else f" of strength {self.at_most} or less"
        return _WHOM[self.whom] + limit


class Damage(OnMinions):
    do: Literal["damage"]
    amount: PositiveInt

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {self.object}"


class Destroy(OnMinions):
    do: Literal["destroy"]

    def __str__(self) -> str:
        return f"destroy {self.object}"


class Banish(OnMinions):
    do: Literal["banish"]

    def __str__(self) -> str:
        return f"return {self.object} to hand"


class Sever(OnMinions):
    do: Literal["sever"]

    def __str__(self) -> str:
        needed = " that has one" if self.whom.chosen else ""
        return f"discard every part fused onto {self.object}{needed}"


class Expend(OnMinions):
    do: Literal["expend"]

    def __str__(self) -> str:
        return f"expend {self.object}"


class Ready(OnMinions):
    do: Literal["ready"]

    def __str__(self) -> str:
        return f"unexpend {self.object}"


class Boost(OnMinions):
    do: Literal["boost"]
    amount: int

    def __str__(self) -> str:
        return f"give {self.object} {self.amount:+d} strength this turn"


class Grow(OnMinions):
    do: Literal["grow"]
    amount: int

    def __str__(self) -> str:
        return f"give {self.object} {self.amount:+d} strength for good"


MinionEffect = Damage | Destroy | Banish | Sever | Expend | Ready | Boost | Grow
PlayerEffect = Gain | Lose | Give | Steal | Draw | Discard | Recover | Summon | Wreck | Raze
Effect = Annotated[MinionEffect | PlayerEffect, Field(discriminator="do")]


_MINION_EFFECTS = frozenset(get_args(MinionEffect))


def is_on_minions(effect: Effect) -> "TypeIs[MinionEffect]":
    """`isinstance` is slow to say no of a pydantic class."""
    return type(effect) in _MINION_EFFECTS


def clause(effects: Iterable[Effect]) -> str:
    return ", then ".join(map(str, effects))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
