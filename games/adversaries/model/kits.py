"""A minion's kit: what its card, its fused parts and its Devices add up to, wherever it stands."""

from dataclasses import dataclass
from functools import lru_cache

from games.adversaries.cards import Ability, CardSet, Condition, MinionCard, Slot, Stance, Trait
from games.adversaries.cards.abilities import Has, Strength


@dataclass(frozen=True, slots=True)
class Graft:
    """A card tucked under a minion, and which of its parts still show."""

    card: str
    slots: tuple[Slot, ...]


@dataclass(slots=True, eq=False)
class Kit:
    """It is shared among copies of a minion, so nothing in it is ever changed."""

    card: MinionCard
    grafts: tuple[Graft, ...]
    devices: tuple[str, ...]
    replaced: tuple[Slot, ...]
    abilities: tuple[Ability, ...]
    """The minion's own, and those granted by its parts and Devices."""
    by_topic: dict[str, list[Ability]]
    strength: int
    edges: dict[Stance, int]
    traits: tuple[Trait, ...]
    conditional: list[Has | Strength]
    """What the last three leave out, because it depends on the board."""


def kit_of(
    cards: CardSet,
    name: str,
    grafts: tuple[Graft, ...],
    devices: tuple[str, ...],
    replaced: tuple[Slot, ...],
) -> Kit:
    if grafts or devices or replaced:
        return _add_up(cards, name, grafts, devices, replaced)
    return _bare_kit(cards, name)


@lru_cache(maxsize=1024)
def _bare_kit(cards: CardSet, name: str) -> Kit:
    return _add_up(cards, name, (), (), ())


def _add_up(
    cards: CardSet,
    name: str,
    grafts: tuple[Graft, ...],
    devices: tuple[str, ...],
    replaced: tuple[Slot, ...],
) -> Kit:
    printed = cards.minions
    card = printed[name]
    strength, abilities = card.strength, card.abilities
    for graft in grafts:
        parts = printed[graft.card].parts
        for slot in graft.slots:
            part = parts[slot]
            strength += part.strength
            abilities += part.lasting
    for slot in replaced:
        strength -= card.parts[slot].strength
    for device in devices:
        abilities += cards.cards[device].abilities

    kit = Kit(card, grafts, devices, replaced, abilities, {}, strength, {}, (), [])
    for ability in abilities:
        kit.by_topic.setdefault(ability.topic, []).append(ability)
        if type(ability) is not Has and type(ability) is not Strength:
            continue
        if (given := ability.given) and given is not Condition.FUSED:
            kit.conditional.append(ability)
        elif given and not grafts:
            continue
        elif type(ability) is Has:
            kit.traits = tuple(sorted({*kit.traits, ability.trait}))
        elif type(ability) is Strength and (during := ability.during):
            kit.edges[during] = kit.edges.get(during, 0) + ability.amount
        elif type(ability) is Strength:
            kit.strength += ability.amount
    return kit
