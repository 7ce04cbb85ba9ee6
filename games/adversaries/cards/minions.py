"""Minions, and the parts printed on their edges."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import Any, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, model_validator

from games.adversaries.cards.abilities import Ability, Bearer, Trigger, topics_of
from games.adversaries.cards.base import Printed
from games.adversaries.cards.currency import Cost, PrintedCost, Purse
from games.engine import Term
from games.engine.wording import series


class Slot(StrEnum):
    HEAD = "head"
    LEFT = "left"
    RIGHT = "right"
    LEGS = "legs"

    @property
    def label(self) -> str:
        return f"{self} arm" if self in ARMS else self.value


ARMS = (Slot.LEFT, Slot.RIGHT)
SLOT_CHOICES = tuple(
    slots for size in range(1, len(Slot) + 1) for slots in combinations(Slot, size)
)


Choices: TypeAlias = frozenset[tuple[Slot, ...]]


def _with_arms_paired(slots: Sequence[Slot], words: Sequence[str]) -> list[str]:
    paired = all(arm in slots for arm in ARMS)
    named = zip(slots, words, strict=True)
    return list(dict.fromkeys("arms" if paired and slot in ARMS else word for slot, word in named))


def slots_in_words(slots: Sequence[Slot]) -> str:
    """Say "head, left arm and legs"."""
    return _in_words(tuple(slots))


@cache
def _in_words(slots: tuple[Slot, ...]) -> str:
    return series(_with_arms_paired(slots, [slot.label for slot in slots]))


def slots_as_typed(slots: Sequence[Slot]) -> str:
    """Spell "head-arms"."""
    return "-".join(_with_arms_paired(slots, slots))


class Part(Term):
    cost: PrintedCost
    strength: int
    abilities: tuple[Ability, ...] = ()
    """Granted to its host. They do nothing for the card that prints them."""

    @cached_property
    def on_fitting(self) -> tuple[Ability, ...]:
        return tuple(each for each in self.abilities if each.topic == Trigger.FITTED)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics_of(self.lasting)

    @cached_property
    def lasting(self) -> tuple[Ability, ...]:
        return tuple(each for each in self.abilities if each.topic != Trigger.FITTED)


class MinionCard(Printed):
    type: Literal["minion"]
    cost: PrintedCost = Cost(1)
    strength: NonNegativeInt
    token: bool = False
    """A token is summoned by an effect, is in no deck, and vanishes when it leaves play."""
    head: Part | None = None
    left: Part | None = Field(default=None, title="left arm")
    right: Part | None = Field(default=None, title="right arm")
    legs: Part | None = None

    @model_validator(mode="before")
    @classmethod
    def _arms_are_left_and_right(cls, entry: Any) -> Any:
        if not isinstance(entry, dict) or "arms" not in entry:
            return entry
        rest = {key: value for key, value in entry.items() if key != "arms"}
        return {"left": entry["arms"], "right": entry["arms"], **rest}

    @cached_property
    def parts(self) -> dict[Slot, Part]:
        edges = zip(Slot, (self.head, self.left, self.right, self.legs), strict=True)
        return {slot: part for slot, part in edges if part}

    @cached_property
    def part_choices(self) -> dict[tuple[Slot, ...], Cost]:
        """Every choice among the parts that it prints, with what those parts cost together."""
        return {
            slots: sum((self.parts[slot].cost for slot in slots), Cost())
            for slots in filter(set(self.parts).issuperset, SLOT_CHOICES)
        }

    @cached_property
    def topics(self) -> frozenset[str]:
        """Not those of its parts, which do nothing for it."""
        return topics_of(self.abilities)

    @cached_property
    def room(self) -> Choices:
        """The choices of parts that can be fused onto it."""
        return _shared(frozenset(self.part_choices))

    @cached_property
    def affordable(self) -> "AffordableParts":
        return AffordableParts(self.part_choices)

    def parts_within(self, purse: Purse, discount: int) -> list[tuple[Slot, ...]]:
        """The choices that a purse can pay for."""
        affordable = self.affordable.within(purse, sum(purse.values()), discount)
        return [slots for slots in self.part_choices if slots in affordable]

    def cost_of(self, slots: tuple[Slot, ...]) -> Cost:
        return self.part_choices[slots]

    @property
    def bearer(self) -> Bearer:
        return Bearer.MINION

    def borne(self) -> Iterator[tuple[Ability, Bearer]]:
        yield from super().borne()
        for part in self.parts.values():
            yield from ((ability, Bearer.MINION) for ability in part.abilities)

    @property
    def type_line(self) -> str:
        return self._typed("Token minion" if self.token else "Minion")

    @property
    def figures(self) -> str:
        lead = "Strength" if self.token else f"Cost {self.cost}, strength"
        return f"{lead} {self.strength}. {self.anatomy}"

    @property
    def text(self) -> tuple[str, ...]:
        grants = (
            f"{edge}: {ability.text}" for edge, part in self._edges() for ability in part.abilities
        )
        return (*super().text, *grants)

    @property
    def anatomy(self) -> str:
        """Each part's modifier and cost, which a picture shows on the card's edges."""
        edges = [f"{edge} {part.strength:+d} for {part.cost}" for edge, part in self._edges()]
        return ". ".join(edges) or "It has no parts"

    def _edges(self) -> Iterator[tuple[str, Part]]:
        for slot, part in self.parts.items():
            if slot not in ARMS or self.left != self.right:
                yield slot.label.capitalize(), part
            elif slot is Slot.LEFT:
                yield "Each arm", part


class AffordableParts:
    """Which choices of one card's parts a purse can pay for. Answers are few, so they are kept."""

    __slots__ = ("_colours", "_costs", "_dearest", "_known")

    def __init__(self, costs: Mapping[tuple[Slot, ...], Cost]) -> None:
        whole = max(costs.values(), key=lambda cost: cost.total, default=Cost())
        self._costs, self._dearest = costs, whole.total
        self._colours = list(Counter(whole.symbols).items())
        self._known: dict[tuple[int, ...], Choices] = {}

    def within(self, purse: Purse, funds: int, discount: int) -> Choices:
        """`funds` is the purse's total."""
        means: tuple[int, ...] = (funds if funds < self._dearest else self._dearest, discount)
        for currency, most in self._colours:
            held = purse.get(currency, 0)
            means += (held if held < most else most,)
        if (choices := self._known.get(means)) is None:
            costs = self._costs.items()
            affordable = (each for each, cost in costs if cost.less(discount).within(purse))
            choices = self._known[means] = _shared(frozenset(affordable))
        return choices


@lru_cache(maxsize=1024)
def _shared(choices: Choices) -> Choices:
    """One object for equal choices, which are then compared at a glance."""
    return choices
