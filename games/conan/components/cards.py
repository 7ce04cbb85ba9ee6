"""The kinds of card and token."""

from abc import ABC
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias, TypeVar

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conan.components.effects import EventEffect, Occasion, Reaction, RollEffect
from games.conan.components.enums import Category, Face, Marker, Region, Sphere, Terrain
from games.engine import Card, Term
from games.engine.wording import count, series

EffectT = TypeVar("EffectT")


class Printed(Card, ABC):
    icon: str | None = None
    """The name of a picture at game-icons.net."""

    @property
    def figures(self) -> str:
        return ""

    @property
    def summary(self) -> str:
        """All of its rules in one line."""
        return " ".join(self.text)


class RollCard(Printed, ABC):
    """A kingdom card that changes one contest roll."""

    when: Occasion = Occasion()
    effects: tuple[RollEffect, ...] = Field(min_length=1)

    @cached_property
    def reacts(self) -> bool:
        """Whether it is armed in secret, and spent only if the dice set it off."""
        return isinstance(self.effects[0], Reaction)

    def effect(self, kind: type[EffectT]) -> EffectT | None:
        return next((each for each in self.effects if isinstance(each, kind)), None)

    @property
    def text(self) -> tuple[str, ...]:
        return (f"In {self.when.text}, {series(effect.text for effect in self.effects)}.",)

    @model_validator(mode="after")
    def _check_reactions(self) -> Self:
        if self.effects[1:] and any(isinstance(each, Reaction) for each in self.effects):
            raise ValueError("a card that reacts to the dice can have no other effect")
        return self


class TableCard(RollCard):
    kind: Literal["table"]
    cost: PositiveInt

    @property
    def type_line(self) -> str:
        return "Table card"

    @property
    def figures(self) -> str:
        return f"{self.cost} gold"


class Instant(RollCard):
    kind: Literal["instant"]

    @property
    def type_line(self) -> str:
        return "Instant"


class EventCard(Printed):
    kind: Literal["event"]
    effects: tuple[EventEffect, ...] = Field(min_length=1)

    @property
    def type_line(self) -> str:
        return "Event"

    @property
    def text(self) -> tuple[str, ...]:
        return tuple(effect.text for effect in self.effects)


KingdomCard: TypeAlias = Annotated[TableCard | Instant | EventCard, Field(discriminator="kind")]


class Strategy(Printed):
    faces: tuple[Face, ...] = Field(min_length=1)
    terrains: tuple[Terrain, ...] = Field(min_length=1)
    regions: tuple[Region, ...] = Field(min_length=1)
    bid: NonNegativeInt

    @property
    def type_line(self) -> str:
        return "Strategy card"

    @property
    def figures(self) -> str:
        return f"Bid {self.bid}"

    @property
    def text(self) -> tuple[str, ...]:
        return (
            f"{series(face.plural for face in self.faces)} succeed.",
            f"War: {_among(self.terrains, Terrain)}.",
            f"Intrigue: {_among(self.regions, Region)}.",
        )


def _among(listed: tuple[str, ...], everything: type[StrEnum]) -> str:
    return "anywhere" if set(listed) == set(everything) else series(listed, "or")


class Adventure(Printed):
    destination: str
    tokens: PositiveInt

    @property
    def type_line(self) -> str:
        return "Adventure"

    @property
    def figures(self) -> str:
        return count(self.tokens, "token")

    @property
    def text(self) -> tuple[str, ...]:
        return (f"Conan rides to {self.destination}.",)


class Token(Term):
    name: str
    category: Category
    value: PositiveInt
    copies: PositiveInt
    gold: NonNegativeInt = 0
    sorcery: NonNegativeInt = 0

    @model_validator(mode="after")
    def _check_trade(self) -> Self:
        if not self.gold and not self.sorcery:
            raise ValueError("a token must trade for gold or sorcery")
        return self


class Lands(Term):
    """Which of a player's provinces an objective counts."""

    coastal: bool = False
    savage: bool = False
    region: Region | None = None
    rated: NonNegativeInt = 0
    beside_rival: bool = False
    markers: tuple[Marker, ...] = ()

    def times(self, number: int) -> str:
        one = number == 1
        nouns = [marker if one else marker.plural for marker in self.markers]
        words = [
            str(number),
            "coastal" if self.coastal else "",
            "savage" if self.savage else "",
            self.region or "",
            series(nouns, "or") or ("province" if one else "provinces"),
            f"rated {self.rated} or more" if self.rated else "",
            "beside a rival's home" if self.beside_rival else "",
        ]
        return " ".join(filter(None, words))


_MEASURES = {"crom": "Crom tokens", "units": "army units"}


class Objective(Printed):
    counts: Literal["provinces", "regions", "crom", "gold", "units"]
    where: Lands = Lands()
    at_least: PositiveInt | None = None
    points: PositiveInt
    from_age: PositiveInt = 1

    @property
    def type_line(self) -> str:
        return "Objective"

    @property
    def figures(self) -> str:
        return count(self.points, "empire point")

    @property
    def goal(self) -> str:
        measure = _MEASURES.get(self.counts, self.counts)
        if self.at_least is None:
            return f"Have the most {measure}"
        if self.counts == "provinces":
            return f"Control {self.where.times(self.at_least)}"
        if self.counts == "regions":
            return f"Control provinces in {count(self.at_least, 'region')}"
        return f"Have {self.at_least} {measure}"

    @property
    def text(self) -> tuple[str, ...]:
        return (f"{self.goal}.",)

    @model_validator(mode="after")
    def _check_where(self) -> Self:
        if self.where != Lands() and (self.counts != "provinces" or self.at_least is None):
            raise ValueError("where needs at_least, and counts = provinces")
        return self


class Artifact(Printed):
    category: Category | None = None
    wins_ties: Sphere | None = None
    rerolls: NonNegativeInt = 0
    bid: NonNegativeInt = 0

    @property
    def type_line(self) -> str:
        return "Artifact" if self.category else "Conan bonus card"

    @property
    def figures(self) -> str:
        return f"Highest {self.category} total" if self.category else "Fewest empire points"

    @property
    def text(self) -> tuple[str, ...]:
        powers = (
            f"You win tied {self.wins_ties} rolls." if self.wins_ties else "",
            f"{count(self.rerolls, 'free reroll')} in each adventure." if self.rerolls else "",
            f"Add {self.bid} to your bids for Conan, and win ties." if self.bid else "",
        )
        return tuple(filter(None, powers))
