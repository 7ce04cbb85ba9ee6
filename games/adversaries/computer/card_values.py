"""What a card or a fusion would add to the viewer's side, its price aside."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TypeAlias, TypeGuard

from games.adversaries.cards import Ability, CardSet, Condition, MinionCard, Slot, Trait, Trigger
from games.adversaries.cards.abilities import Aura, Has, Strength, Triggered
from games.adversaries.computer import values
from games.adversaries.model.active_abilities import abilities_of, active_for_seat
from games.adversaries.model.board import Place
from games.adversaries.model.kits import Kit
from games.adversaries.model.unit_stats import Figure
from games.adversaries.rules.fusing import Fuse
from games.adversaries.view import AdversariesView

ENGINE = 2.5
"""How much more an ability is worth on a Device that stands alone, and so is seldom lost."""
WALL = 0.6
"""For each point of a Keystone's strength."""
OVERGROWN = 8
SURPLUS = 0.5
"""The worth of each point of strength beyond `OVERGROWN`: one Event can still undo it all."""
OUTGROWN = 0.7
"""For each enemy minion that a minion becomes stronger than."""
READY = 0.7
"""For strengthening a minion that can still attack or intercept."""
FORGONE = 0.4
"""The share of its worth as a minion that a card gives up by being fused from hand."""


def of_card(view: AdversariesView, name: str, target: Place | None) -> float:
    card = view.cards.playable(name)
    if card.type == "event":
        effects = sum(values.of_effect(view, effect, target) for effect in card.effects)
        return effects + _trigger_value(view, Trigger.YOU_PLAY_EVENT)
    if card.type == "minion":
        lasting = values.of_printed(view.cards, name)
        arrival = _triggered(view, card.abilities, Trigger.ENTERS)
        return values.BODY + card.strength + lasting + arrival
    if target is None:
        return ENGINE * values.of_printed(view.cards, name)
    strength = sum(each.amount for each in card.abilities if _is_plain_strength(each))
    others = [each for each in card.abilities if not _is_plain_strength(each)]
    if figure := view.figures.get(target):
        return _growth(view, figure, strength) + _granted(view, figure, others)
    return WALL * strength + values.ABILITY * len(others) + values.of_site(view, target)


Fitting: TypeAlias = tuple[int, float]
"""What one part changes on one base, in strength and in abilities, less whatever it covers."""


class Fusions:
    """Weighs fusions. There are many on offer, and they share donors, bases and sums."""

    def __init__(self, view: AdversariesView) -> None:
        self._view = view
        self._forgone: dict[str, float] = {}
        self._bases: dict[Place, tuple[float, dict[Slot, Fitting]]] = {}
        self._growth: dict[tuple[Place, int], float] = {}

    def fittings(self, giver: MinionCard, base: Place) -> dict[Slot, Fitting]:
        view, (_rewards, worn) = self._view, self._base(base)
        figure = view.figures[base]
        fittings = {}
        for slot, part in giver.parts.items():
            if slot in worn:
                strength, abilities = worn[slot]
                granted = _granted(view, figure, part.abilities) if part.abilities else 0
                fittings[slot] = part.strength - strength, granted - abilities
        return fittings

    def value(self, fusion: Fuse, fittings: Mapping[Slot, Fitting]) -> float:
        """What the parts add, less the minion that is given up for them."""
        view, base = self._view, fusion.base
        if fusion.donor not in self._forgone:
            self._forgone[fusion.donor] = self._donor(fusion.donor)
        (value, _worn), strength = self._base(base), 0
        for slot in fusion.parts:
            added, abilities = fittings[slot]
            strength += added
            value += abilities
        if (base, strength) not in self._growth:
            self._growth[base, strength] = _growth(view, view.figures[base], strength)
        return value + self._growth[base, strength] - self._forgone[fusion.donor]

    def _base(self, base: Place) -> tuple[float, dict[Slot, Fitting]]:
        if base not in self._bases:
            view = self._view
            kit = view.board.minions[base].kit(view.cards)
            worn = _worn(view.cards, kit, view.options.added_parts)
            self._bases[base] = self._rewards(base), worn
        return self._bases[base]

    def _donor(self, donor: str) -> float:
        view = self._view
        if figure := view.figures.get(donor):
            return values.of_minion(view, figure) + READY
        return FORGONE * (values.BODY + view.cards.minion(donor).strength)

    def _rewards(self, base: Place) -> float:
        """What any fusion onto this minion sets off or switches on."""
        view = self._view
        minion = view.board.minions[base]
        own = abilities_of(view.cards, minion)
        dormant = [] if minion.grafts else [each for each in own if each.given is Condition.FUSED]
        triggered = _triggered(view, own, Trigger.GRAFTED, base)
        auras = 0 if minion.grafts else self._fused_bonus
        return sum(map(values.of_ability, dormant)) + auras + triggered + self._on_any

    @cached_property
    def _fused_bonus(self) -> float:
        """What the viewer's auras add to a minion for being fused."""
        view = self._view
        auras = (
            each.ability for each in active_for_seat(view.cards, view.board, view.seat, "aura")
        )
        return sum(
            each.amount * (values.SITUATIONAL if each.during else 1)
            for each in auras
            if type(each) is Aura and each.only_fused and each.side == "allies"
        )

    @cached_property
    def _on_any(self) -> float:
        """What a fusion onto any minion sets off."""
        return _trigger_value(self._view, Trigger.YOU_FUSE)


@lru_cache(maxsize=1024)
def _worn(cards: CardSet, base: Kit, added_parts: bool) -> dict[Slot, Fitting]:
    """What a new part would cover, in each slot that the base has."""
    worn = {
        slot: (0 if added_parts else part.strength, 0.0) for slot, part in base.card.parts.items()
    }
    for graft in base.grafts:
        for slot in graft.slots:
            part = cards.minion(graft.card).parts[slot]
            worn[slot] = part.strength, values.of_part(part) - part.strength
    return worn


def _growth(view: AdversariesView, figure: Figure, amount: int) -> float:
    before, after = figure.strength, figure.strength + amount
    surplus = max(after, OVERGROWN) - max(before, OVERGROWN)
    outgrown = 0
    for each in view.figures.values():
        if each.seat != figure.seat and before <= max(each.total, 0) < after:
            outgrown += 1
    ready = READY * (not figure.expended)
    return amount - (1 - SURPLUS) * surplus + OUTGROWN * min(outgrown, amount) + ready


def _granted(view: AdversariesView, figure: Figure, abilities: Iterable[Ability]) -> float:
    value = 0.0
    for ability in abilities:
        if type(ability) is Triggered and ability.when is Trigger.FITTED:
            value += _triggered(view, [ability], Trigger.FITTED, figure.place)
        elif type(ability) is Triggered and ability.when is Trigger.DIES:
            value += -values.ABILITY if values.is_burden(ability) else values.ABILITY
        elif not _repeats(ability, figure.traits):
            value += values.of_ability(ability)
    return value


def _repeats(ability: Ability, traits: Iterable[Trait]) -> bool:
    return type(ability) is Has and ability.trait in traits


def _is_plain_strength(ability: Ability) -> TypeGuard[Strength]:
    return type(ability) is Strength and not ability.during and not ability.given


def _trigger_value(view: AdversariesView, when: Trigger) -> float:
    """What an occasion sets off among all that serves the viewer."""
    active_abilities = active_for_seat(view.cards, view.board, view.seat, when)
    return _triggered(view, [active_ability.ability for active_ability in active_abilities], when)


def _triggered(
    view: AdversariesView, abilities: Iterable[Ability], when: Trigger, it: Place | None = None
) -> float:
    value = 0.0
    for ability in abilities:
        if type(ability) is Triggered and ability.when is when:
            for effect in ability.effects:
                value += values.of_effect(view, effect, it)
    return value
