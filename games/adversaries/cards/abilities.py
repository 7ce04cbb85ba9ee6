"""What a card does while it is in play. "It" is the minion or Keystone that bears the ability."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from games.adversaries.cards.effects import Effect, OnMinions, Raze, Whom, clause, sentence
from games.engine import Term

RICH_FROM = 4
ARMOUR = 2


class Bearer(StrEnum):
    MINION = "minion"
    KEYSTONE = "Keystone"
    PLAYER = "player"


class Trait(StrEnum):
    ARMOURED = "armoured"
    CRUSHING = "crushing"
    DEADLY = "deadly"
    ELUSIVE = "elusive"
    FEARSOME = "fearsome"
    PLUNDERING = "plundering"
    RECKLESS = "reckless"
    ROOTED = "rooted"
    VEILED = "veiled"
    VIGILANT = "vigilant"


class Stance(StrEnum):
    """What a minion is doing in a combat."""

    ATTACKING = "attacking"
    STORMING = "storming"
    HUNTING = "hunting"
    INTERCEPTING = "intercepting"


class Condition(StrEnum):
    RICH = "rich"
    BEHIND = "behind"
    OUTNUMBERED = "outnumbered"
    FUSED = "fused"


class Trigger(StrEnum):
    ENTERS = "enters"
    DIES = "dies"
    KILLS = "kills"
    CAPTURES = "captures"
    RAIDS = "raids"
    GRAFTED = "grafted"
    FITTED = "fitted"
    """A part's alone, which goes off once, as that part is fused."""
    TAKEN = "taken"
    LOST = "lost"
    TURN = "turn"
    YOU_FUSE = "you-fuse"
    YOU_PLAY_EVENT = "you-play-event"
    ALLY_DIES = "ally-dies"
    ENEMY_DIES = "enemy-dies"


class Purchase(StrEnum):
    MINIONS = "minions"
    FUSIONS = "fusions"
    DEVICES = "devices"
    EVENTS = "events"


_TRAITS = {
    Trait.ARMOURED: f"killing it takes {ARMOUR} more damage",
    Trait.CRUSHING: "damage left after killing all interceptors hits the Keystone",
    Trait.DEADLY: "any damage that it deals to a minion kills",
    Trait.ELUSIVE: "stronger minions cannot intercept it",
    Trait.FEARSOME: "weaker minions cannot intercept it",
    Trait.PLUNDERING: "its damage counts double in a raid",
    Trait.RECKLESS: "it cannot intercept",
    Trait.ROOTED: "it cannot attack",
    Trait.VEILED: "opponents cannot attack it or choose it",
    Trait.VIGILANT: "attacking does not expend it",
}
_STANCES = {
    Stance.ATTACKING: "while attacking",
    Stance.STORMING: "while attacking a Keystone",
    Stance.HUNTING: "while attacking a minion",
    Stance.INTERCEPTING: "while intercepting",
}
_CONDITIONS = {
    Condition.RICH: f"if you hold {RICH_FROM} or more currency",
    Condition.BEHIND: "if an opponent holds more Keystones",
    Condition.OUTNUMBERED: "if an opponent has more minions",
    Condition.FUSED: "if it is fused",
}
_TRIGGERS: dict[Trigger, tuple[str, Bearer | None]] = {
    Trigger.ENTERS: ("when you play it", Bearer.MINION),
    Trigger.DIES: ("when it dies", Bearer.MINION),
    Trigger.KILLS: ("when it kills in combat", Bearer.MINION),
    Trigger.CAPTURES: ("when it captures a Keystone", Bearer.MINION),
    Trigger.RAIDS: ("when it raids", Bearer.MINION),
    Trigger.GRAFTED: ("when you fuse onto it", Bearer.MINION),
    Trigger.FITTED: ("as you fuse this", Bearer.MINION),
    Trigger.TAKEN: ("when you capture it", Bearer.KEYSTONE),
    Trigger.LOST: ("when you lose it", Bearer.KEYSTONE),
    Trigger.TURN: ("as your turn starts", None),
    Trigger.YOU_FUSE: ("when you fuse", None),
    Trigger.YOU_PLAY_EVENT: ("when you play an Event", None),
    Trigger.ALLY_DIES: ("when a non-token minion of yours dies", None),
    Trigger.ENEMY_DIES: ("when a non-token enemy minion dies", None),
}


class _Ability(Term):
    do: str
    given: Condition | None = None

    @cached_property
    def topic(self) -> str:
        """What the rules look it up by: its kind, or for a triggered ability its occasion."""
        return self.do

    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def text(self) -> str:
        return sentence(f"{self.words} {_CONDITIONS[self.given]}" if self.given else self.words)

    def suits(self, bearer: Bearer) -> bool:
        """Whether it means anything on such a bearer."""
        return bearer is Bearer.MINION or self.given is not Condition.FUSED


class Has(_Ability):
    do: Literal["trait"]
    trait: Trait

    @property
    def words(self) -> str:
        return f"{self.trait} ({_TRAITS[self.trait]})"

    def suits(self, bearer: Bearer) -> bool:
        return bearer is Bearer.MINION


class Strength(_Ability):
    do: Literal["strength"]
    amount: int
    during: Stance | None = None

    @property
    def words(self) -> str:
        change = f"{self.amount:+d} strength"
        return f"{change} {_STANCES[self.during]}" if self.during else change

    def suits(self, bearer: Bearer) -> bool:
        on_keystone = bearer is Bearer.KEYSTONE and not self.during
        return super().suits(bearer) and (bearer is Bearer.MINION or on_keystone)


class Aura(_Ability):
    """Changes the strength of a whole side. A minion's aura passes over the minion itself."""

    do: Literal["aura"]
    amount: int
    side: Literal["allies", "enemies"] = "allies"
    during: Stance | None = None
    only_fused: bool = False

    @property
    def words(self) -> str:
        whom = "allied" if self.side == "allies" else "enemy"
        whom = f"fused {whom}" if self.only_fused else whom
        change = f"{whom} minions have {self.amount:+d} strength"
        return f"{change} {_STANCES[self.during]}" if self.during else change


class Trap(_Ability):
    do: Literal["trap"]
    amount: PositiveInt

    @property
    def words(self) -> str:
        return f"deals {self.amount} damage to each attacker that reaches it"

    def suits(self, bearer: Bearer) -> bool:
        return super().suits(bearer) and bearer is Bearer.KEYSTONE


class Discount(_Ability):
    do: Literal["discount"]
    on: Purchase
    amount: PositiveInt = 1

    @property
    def words(self) -> str:
        printed_type = self.on in (Purchase.DEVICES, Purchase.EVENTS)
        return f"your {self.on.title() if printed_type else self.on} cost {self.amount} less"


class Triggered(_Ability):
    """It asks nothing of anyone, so it can go off in another player's turn."""

    do: Literal["trigger"]
    when: Trigger
    effects: tuple[Effect, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _needs_no_choice(self) -> Self:
        if any(whom.chosen for whom in self._whom):
            raise ValueError("only an Event can have its player choose a minion")
        if any(isinstance(effect, Raze) for effect in self.effects):
            raise ValueError("only an Event can have its player choose a Keystone")
        return self

    @cached_property
    def topic(self) -> str:
        return self.when

    @property
    def _whom(self) -> list[Whom]:
        return [effect.whom for effect in self.effects if isinstance(effect, OnMinions)]

    @property
    def text(self) -> str:
        """Where the occasion does not name the bearer, "it" would point at something else."""
        occasion, bearer = _TRIGGERS[self.when]
        effects = clause(self.effects)
        if bearer is None:
            effects = re.sub(r"\bit\b", "this minion", effects)
        condition = [_CONDITIONS[self.given]] if self.given else []
        return sentence(", ".join([occasion, *condition, effects]))

    def suits(self, bearer: Bearer) -> bool:
        _occasion, needed = _TRIGGERS[self.when]
        has_object = bearer is Bearer.MINION or Whom.IT not in self._whom
        return super().suits(bearer) and needed in (None, bearer) and has_object


Ability = Annotated[Has | Strength | Aura | Trap | Discount | Triggered, Field(discriminator="do")]


def topics_of(abilities: Iterable[Ability]) -> frozenset[str]:
    """What the rules may look for among them, in which each trait is a topic too."""
    return frozenset(each.trait if isinstance(each, Has) else each.topic for each in abilities)
