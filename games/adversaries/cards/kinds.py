"""Every type of card but the minion."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from games.adversaries.cards.abilities import Ability, Bearer, topics_of
from games.adversaries.cards.base import Printed
from games.adversaries.cards.currency import Currency, PrintedCost
from games.adversaries.cards.effects import Effect, OnMinions, Raze, Whom, clause, sentence
from games.adversaries.cards.minions import MinionCard
from games.engine import Term
from games.engine.sheets.markers import NO_COLUMN
from games.engine.wording import series

PREFERENCE = "preference"
"""The topic of a Resource whose owner chooses what it makes."""


class Lair(Term):
    """The counter that goes on each Keystone that its Adversary captures."""

    name: str
    strength: NonNegativeInt
    abilities: tuple[Ability, ...] = ()


class Adversary(Printed):
    """A player's character. One whose aspects are all Virtues is a Hero."""

    type: Literal["adversary"]
    income: PositiveInt
    lair: Lair

    @property
    def heroic(self) -> bool:
        return all(aspect.heroic for aspect in self.aspects)

    @cached_property
    def by_topic(self) -> Mapping[str, tuple[Sequence[Ability], Sequence[Ability]]]:
        """Its own abilities, and its Lair's."""
        return {
            topic: (
                [each for each in self.abilities if each.topic == topic],
                [each for each in self.lair.abilities if each.topic == topic],
            )
            for topic in self.topics
        }

    def borne(self) -> Iterator[tuple[Ability, Bearer]]:
        yield from super().borne()
        yield from ((ability, Bearer.KEYSTONE) for ability in self.lair.abilities)

    @property
    def type_line(self) -> str:
        return self._typed("Hero" if self.heroic else "Adversary")

    @property
    def figures(self) -> str:
        return f"Income {self.income}, Lair strength {self.lair.strength}"

    @property
    def text(self) -> tuple[str, ...]:
        lair = (f"Lair, {self.lair.name}: {ability.text}" for ability in self.lair.abilities)
        return (*super().text, *lair)


class Resource(Printed):
    type: Literal["resource"]
    cost: PrintedCost
    output: PositiveInt = 1

    @cached_property
    def currencies(self) -> tuple[Currency, ...]:
        return tuple(aspect.currency for aspect in self.aspects)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics_of(self.abilities).union([PREFERENCE] if self.currencies[1:] else [])

    def currency(self, preference: Currency) -> Currency:
        return preference if preference in self.currencies else self.currencies[0]

    @property
    def type_line(self) -> str:
        return self._typed("Resource")

    @property
    def figures(self) -> str:
        return f"Cost {self.cost}"

    @property
    def text(self) -> tuple[str, ...]:
        kinds = series((currency.label for currency in self.currencies), "or")
        return (f"Produces {self.output} {kinds} each turn.", *super().text)


class Keystone(Printed):
    """Its abilities serve whoever holds it."""

    type: Literal["keystone"]
    guard: NonNegativeInt
    token: bool = False
    """A token is what is left of a Keystone that has been destroyed, and is in no deck."""

    @property
    def bearer(self) -> Bearer:
        return Bearer.KEYSTONE

    @property
    def type_line(self) -> str:
        return "Token Keystone" if self.token else "Keystone"

    @property
    def figures(self) -> str:
        return f"Guard {self.guard}"


class Device(Printed):
    type: Literal["device"]
    cost: PrintedCost
    attaches: bool = False
    """Whether it goes on a minion, rather than standing alone."""

    @property
    def bearer(self) -> Bearer:
        return Bearer.MINION if self.attaches else Bearer.PLAYER

    @cached_property
    def needs_target(self) -> bool:
        return self.attaches

    @property
    def type_line(self) -> str:
        return self._typed("Device")

    @property
    def figures(self) -> str:
        return f"Cost {self.cost}"

    @property
    def text(self) -> tuple[str, ...]:
        return ("Attach to a minion of yours.", *super().text) if self.attaches else super().text


class Enhancer(Printed):
    type: Literal["enhancer"]
    cost: PrintedCost

    @property
    def bearer(self) -> Bearer:
        return Bearer.KEYSTONE

    @cached_property
    def goes_on_a_keystone(self) -> bool:
        return True

    @cached_property
    def needs_target(self) -> bool:
        return True

    @property
    def type_line(self) -> str:
        return self._typed("Lair Enhancer")

    @property
    def figures(self) -> str:
        return f"Cost {self.cost}"

    @property
    def text(self) -> tuple[str, ...]:
        return ("Play on a Keystone that you hold.", *super().text)


class EventCard(Printed):
    type: Literal["event"]
    cost: PrintedCost
    effects: tuple[Effect, ...] = Field(min_length=1)
    """After the effect for which a minion is chosen, "it" is that minion."""
    abilities: Annotated[tuple[Ability, ...], NO_COLUMN] = ()

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        whom = [effect.whom for effect in self.effects if isinstance(effect, OnMinions)]
        razings = sum(isinstance(effect, Raze) for effect in self.effects)
        if sum(each.chosen for each in whom) + razings > 1:
            raise ValueError("an Event chooses one minion or Keystone at most")
        if Whom.IT in whom and not any(each.chosen for each in whom[: whom.index(Whom.IT)]):
            raise ValueError("“it” must follow the choice of a minion")
        if self.abilities:
            raise ValueError("an Event never stays in play, so it has effects and no abilities")
        return self

    @cached_property
    def choice(self) -> OnMinions | None:
        """The effect for which its player chooses a minion."""
        on_minions = (effect for effect in self.effects if isinstance(effect, OnMinions))
        return next((effect for effect in on_minions if effect.whom.chosen), None)

    @cached_property
    def goes_on_a_keystone(self) -> bool:
        return any(isinstance(effect, Raze) for effect in self.effects)

    @cached_property
    def needs_target(self) -> bool:
        return self.choice is not None or self.goes_on_a_keystone

    def every_effect(self) -> Iterator[Effect]:
        return iter(self.effects)

    @property
    def type_line(self) -> str:
        return self._typed("Event")

    @property
    def figures(self) -> str:
        return f"Cost {self.cost}"

    @property
    def text(self) -> tuple[str, ...]:
        return (sentence(clause(self.effects)),)


Playable = MinionCard | Device | Enhancer | EventCard
AnyCard = Annotated[Playable | Adversary | Resource | Keystone, Field(discriminator="type")]
