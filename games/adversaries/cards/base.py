"""What every type of card prints."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from games.adversaries.cards.abilities import Ability, Bearer, Trigger, Triggered, topics_of
from games.adversaries.cards.currency import Aspect
from games.adversaries.cards.effects import Effect
from games.engine import Card
from games.engine.sheets.markers import Icon
from games.engine.wording import series

LONGEST_NAME = 20
"""Two names and a price must fit in the label of one choice."""


class Printed(Card):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    icon: Icon
    """The name of its picture in the icon font."""
    aspects: tuple[Aspect, ...] = Field(min_length=1)
    abilities: tuple[Ability, ...] = ()

    @model_validator(mode="after")
    def _abilities_suit_their_bearers(self) -> Self:
        for ability, bearer in self.borne():
            if not ability.suits(bearer):
                raise ValueError(f"“{ability.text}” means nothing on a {bearer}")
        if any(ability.topic == Trigger.FITTED for ability in self.abilities):
            raise ValueError("only a part can have an ability that goes off as it is fused")
        return self

    @property
    def bearer(self) -> Bearer:
        """What its abilities belong to once it is in play."""
        return Bearer.PLAYER

    @cached_property
    def needs_target(self) -> bool:
        """Whether it is played on a minion or a Keystone."""
        return False

    @cached_property
    def goes_on_a_keystone(self) -> bool:
        return False

    def borne(self) -> Iterator[tuple[Ability, Bearer]]:
        """Every ability anywhere on the card."""
        return ((ability, self.bearer) for ability in self.abilities)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics_of(ability for ability, _bearer in self.borne())

    def every_effect(self) -> Iterator[Effect]:
        for ability, _bearer in self.borne():
            if isinstance(ability, Triggered):
                yield from ability.effects

    @property
    def text(self) -> tuple[str, ...]:
        return tuple(ability.text for ability in self.abilities)

    @property
    def summary(self) -> str:
        """Its numbers and its text, in one line."""
        return " ".join([f"{self.figures}.", *self.text])

    def _typed(self, noun: str) -> str:
        return f"{noun} of {series(aspect.title() for aspect in self.aspects)}"
