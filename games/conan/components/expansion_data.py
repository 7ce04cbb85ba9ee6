"""The shape of the expansions' data files, where each number is explained.

A rule that came after the first edition is a field with a default, which plays as that edition did.
So a match keeps its rules along with its set.
"""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.conan.components.effects import riches
from games.engine import NAMED_BY_KEY, Term
from games.engine.wording import count


class Reward(Term):
    points: NonNegativeInt = 0
    gold: NonNegativeInt = 0
    sorcery: NonNegativeInt = 0
    kingdom_cards: NonNegativeInt = 0
    strategy_cards: NonNegativeInt = 0

    @property
    def parts(self) -> list[str]:
        """Such as "2 gold", one for each thing that it gives."""
        parts = (
            self.points and count(self.points, "empire point"),
            riches(self.gold, 0),
            riches(0, self.sorcery),
            self.kingdom_cards and count(self.kingdom_cards, "kingdom card"),
            self.strategy_cards and count(self.strategy_cards, "strategy card"),
        )
        return [part for part in parts if part]


class Figure(Term):
    """Something of no player's that stands in one province until it is beaten."""

    name: str
    article: bool = False
    """Whether a sentence puts "the" before its name."""
    province: str
    reward: Reward

    @property
    def title(self) -> str:
        return f"the {self.name}" if self.article else self.name


class Foe(Figure):
    """What an Action Contest is fought against."""

    dice: PositiveInt


class Bane(Term):
    """An Artefact, and the dice that a Villain rolls against whoever holds it."""

    artefact: str
    dice: PositiveInt


class Villain(Foe):
    adventure: str
    holds: str | None = None
    bane: Bane | None = None


class Horde(Figure):
    units: PositiveInt
    guards: str
    gives_crom: bool = False


class ActionContestSet(Term):
    conan_dice: PositiveInt
    conan_stays_after_standing: bool = False


PointsByAges = tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]


class HouseRules(Term):
    western_entrance: str | None = None
    handicap: dict[str, PointsByAges] = Field(default_factory=dict)
    """When every kingdom plays."""
    handicap_for_three: dict[str, PointsByAges] = Field(default_factory=dict)

    def handicaps(self, players: int, kingdoms: int) -> dict[str, PointsByAges]:
        if players == kingdoms:
            return self.handicap
        return self.handicap_for_three if players == 3 else {}


class RavenloftSet(Term):
    heroes: tuple[str, str]
    entrance: str
    adventure: PositiveInt
    hero_dice: PositiveInt
    intrigue_dice: NonNegativeInt
    toll: NonNegativeInt
    villains: Annotated[dict[str, Villain], NAMED_BY_KEY]
    horde: Horde
    house_rules: HouseRules = HouseRules()

    @property
    def places(self) -> Iterator[str]:
        yield from (self.entrance, self.horde.province)
        yield from (villain.province for villain in self.villains.values())
        if self.house_rules.western_entrance:
            yield self.house_rules.western_entrance

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.horde.guards not in self.villains:
            raise ValueError(f"there is no Villain called {self.horde.guards}")
        held = {villain.holds for villain in self.villains.values()}
        for villain in self.villains.values():
            if villain.bane and villain.bane.artefact not in held:
                raise ValueError(f"no Villain holds the {villain.bane.artefact}")
        return self


class Price(Term):
    gold: PositiveInt
    least: PositiveInt


class CycladesSet(Term):
    building: Price
    metropolis: Price
    discount: NonNegativeInt
    most_followers: PositiveInt
    forum_gold: NonNegativeInt
    metropolis_points: NonNegativeInt
    priest_dice: NonNegativeInt


CreatureSet = Annotated[dict[str, Foe], NAMED_BY_KEY]
