"""The four types of card."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conquest.cards.abilities import Colour, OnItself, Tally
from games.conquest.cards.operations import Criterion, Harm
from games.conquest.cards.powers import Ability, Power
from games.conquest.cards.stacks import Stack
from games.conquest.cards.units import Category, Unit
from games.engine import Card
from games.engine.sheets.markers import NO_COLUMN, Icon
from games.engine.wording import count, series


class _ConquestCard(Card):
    stack: ClassVar[Stack]

    icon: Icon
    """The name of its picture in the icon font."""
    abilities: tuple[Ability, ...] = ()

    @model_validator(mode="after")
    def _has_one_power_at_most(self) -> Self:
        if sum(isinstance(ability, Power) for ability in self.abilities) > 1:
            raise ValueError("a card has one power at most, since it is used by the card's name")
        return self

    @property
    def full_type_line(self) -> str:
        border = f"{self.colour.title()} · " if isinstance(self, Military | Advisor) else ""
        return border + self.type_line

    @property
    def unique(self) -> bool:
        """Whether a deck may hold only one."""
        return False

    @property
    def _ability_text(self) -> tuple[str, ...]:
        return tuple(map(self._sentence, self.abilities))

    def _sentence(self, ability: Ability) -> str:
        """Each says for itself whether it needs a theme, and what a second copy does."""
        words = ability.effect
        if not (self.unique or isinstance(ability, OnItself | Power)):
            copies = "copies add up" if isinstance(ability, Tally) else "copies do not add up"
            words = f"{words.removesuffix('.')}; {copies}."
        return f"{ability.themed.title()} theme: {words}" if ability.themed else words


class Population(_ConquestCard):
    stack = Stack.POPULATION

    type: Literal["population"]
    unit: Unit | None = None
    """What it becomes if it can do military service."""
    tax: NonNegativeInt = 1
    votes: NonNegativeInt = 1
    limit: PositiveInt | None = None
    """The most copies that a deck may hold."""

    @property
    def type_line(self) -> str:
        return "Population"

    @property
    def unique(self) -> bool:
        return self.limit == 1

    @property
    def figures(self) -> str:
        return f"Free; serves with {self.unit.printed}" if self.unit else "Free"

    @property
    def text(self) -> tuple[str, ...]:
        tax = {0: "no tax", 1: "tax"}.get(self.tax, f"{self.tax} tax")
        votes = {0: "no vote", 1: "a vote"}.get(self.votes, count(self.votes, "vote"))
        first, second = (tax, votes) if self.tax else (votes, tax)
        link = "and" if bool(self.tax) == bool(self.votes) else "but"
        lines = [f"Gives {first} {link} {second}.", *self._ability_text]
        if self.unit:
            service = f"Pay {self.unit.cost} to muster it as {self.unit.category}, for good."
            lines += [service, *self.unit.traits]
        if self.limit:
            lines.append(f"At most {self.limit} in a deck.")
        return tuple(lines)


class Advisor(_ConquestCard):
    stack = Stack.POPULATION

    type: Literal["advisor"]
    colour: Colour
    office: str
    person: str = ""
    """Who holds the office, if the card's name does not say."""
    votes: PositiveInt

    @property
    def type_line(self) -> str:
        return " · ".join(filter(None, ["Cabinet", self.office, self.person]))

    @property
    def unique(self) -> bool:
        return True

    @property
    def figures(self) -> str:
        return f"Vote count {self.votes}"

    @property
    def carries_theme(self) -> bool:
        """Whether it prints a part of its colour's theme."""
        return any(ability.themed == self.colour for ability in self.abilities)

    @property
    def text(self) -> tuple[str, ...]:
        return self._ability_text or ("Can succeed a fallen leader.",)


class Military(_ConquestCard):
    stack = Stack.MILITARY

    type: Literal["military"]
    colour: Colour
    unit: Unit

    @property
    def type_line(self) -> str:
        if self.unit.category is Category.FORTIFICATION:
            return "Turret · On a fort"
        return f"{self.unit.category.title()} · {self.unit.rank.label}"

    @property
    def figures(self) -> str:
        return f"Cost {self.unit.cost}, {self.unit.printed}"

    @property
    def text(self) -> tuple[str, ...]:
        return (*self.unit.traits, *self._ability_text)


class BlackOp(_ConquestCard):
    stack = Stack.MILITARY

    type: Literal["black-op"]
    cost: PositiveInt
    criteria: tuple[Criterion, ...] = ()
    roll: int = Field(ge=2, le=6)
    """The least that one die must show."""
    success: tuple[Harm, ...] = Field(min_length=1)
    """Falls on the victim."""
    failure: tuple[Harm, ...] = ()
    """Falls on the owner if the roll fails."""
    penalty: tuple[Harm, ...] = ()
    """Falls on the owner whatever the roll."""
    abilities: Annotated[tuple[Ability, ...], NO_COLUMN] = ()

    @model_validator(mode="after")
    def _has_a_drawback(self) -> Self:
        if not (self.failure or self.penalty):
            raise ValueError("a Black Op needs a failure or a penalty")
        if self.abilities:
            raise ValueError("a Black Op lies face down, so it can have no abilities")
        return self

    @property
    def type_line(self) -> str:
        return "Black Ops"

    @property
    def figures(self) -> str:
        return f"Cost {self.cost}"

    @property
    def text(self) -> tuple[str, ...]:
        parts = {
            "Needs": [criterion.text for criterion in self.criteria],
            f"Roll {self.roll}+:": [harm.text("their") for harm in self.success],
            "Fail:": [harm.text("your") for harm in self.failure],
            "Always:": [harm.text("your") for harm in self.penalty],
        }
        return tuple(f"{opening} {series(rest)}." for opening, rest in parts.items() if rest)


AnyCard = Annotated[Population | Advisor | Military | BlackOp, Field(discriminator="type")]
