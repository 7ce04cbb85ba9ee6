"""Fusing: one minion's parts go onto another, from the field or straight from hand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Any

from games.adversaries.cards import Ability, CardSet, Cost, MinionCard, Purchase, Slot, Trigger
from games.adversaries.cards.abilities import Has, Triggered
from games.adversaries.cards.effects import Boost, Effect, Grow, Whom, clause, sentence
from games.adversaries.cards.minions import SLOT_CHOICES, Choices, slots_in_words
from games.adversaries.events.cards import Fused
from games.adversaries.model.active_abilities import (
    ActiveAbility,
    Source,
    abilities_of,
    active_for_seat,
    active_on_minion,
    discounts_of,
    holds,
)
from games.adversaries.model.board import Board, Minion, Place
from games.adversaries.model.kits import Graft
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Phase
from games.adversaries.model.unit_stats import figure_of
from games.adversaries.resolution import money, piles, triggers
from games.adversaries.verbs import (
    Donor,
    OwnMinion,
    Parts,
    Verb,
    not_in_hand,
    not_your_minion,
    out_of_plays,
)
from games.adversaries.view import AdversariesView, forecast_text, preview
from games.engine import Caption, Seat
from games.engine.wording import tally

_ON_FUSING = frozenset({Trigger.GRAFTED, Trigger.YOU_FUSE})
_FUSIONS = Purchase.FUSIONS


@dataclass(frozen=True, slots=True)
class Fuse(Verb):
    """Pay for parts of one minion, in hand or in play, and put them on another."""

    verb = "fuse"
    title = "Fuse"

    donor: Donor
    base: OwnMinion
    parts: Parts

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator["Fuse"]:
        hand = () if state.turn.phase is Phase.COMBAT else state.piles[seat].hand
        return iter(add_fusions([], state, seat, hand))

    @classmethod
    def on_the_field(cls, state: AdversariesState, seat: Seat) -> Iterator["Fuse"]:
        """The fusions that everyone can see are possible."""
        return iter(add_fusions([], state, seat, hand=()))

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        cards, board = state.cards, state.board
        if reason := out_of_plays(state) or self._bad_donor(state, seat):
            return reason
        if reason := not_your_minion(state, seat, self.base):
            return self._no_base(state, seat) or reason
        if self.donor == self.base:
            return "A minion cannot be fused onto itself."
        giver, host = self.giver(cards, board), cards.minion(board.minions[self.base].card)
        for card, purpose in ((giver, "give"), (host, "replace")):
            if missing := [slot for slot in self.parts if slot not in card.parts]:
                lack = f"{card.name} has no {slots_in_words(missing)} to {purpose}."
                chosen = slots_in_words(self.parts)
                return f"You cannot fuse the {chosen}: {lack}" if self.parts[1:] else lack
        what = f"Fusing the {slots_in_words(self.parts)} of {giver.name}"
        return money.too_dear(what, self.price(cards, board), board.camps[seat].purse)

    def _bad_donor(self, state: AdversariesState, seat: Seat) -> str | None:
        if self.donor in state.board.minions:
            return not_your_minion(state, seat, self.donor)
        if not state.cards.is_minion(self.donor):
            return f"{self.donor} is not a minion, so it has no parts."
        if state.turn.phase is Phase.COMBAT:
            return "You have declared attacks, so you cannot fuse from hand until after the fight."
        return not_in_hand(state, seat, self.donor)

    def _no_base(self, state: AdversariesState, seat: Seat) -> str | None:
        """Why the donor can go onto no minion at all, for a player who named the donor alone."""
        cards, board = state.cards, state.board
        giver = self.giver(cards, board)
        bases = [each for each in board.minions_of(seat) if each.place != self.donor]
        if not giver.parts:
            return f"{giver.name} has no parts to give."
        if not bases:
            return f"You have no minion in play to fuse {self._donor_name(board)} onto."
        room = {slot for base in bases for slot in cards.minion(base.card).parts}
        discount = discounts_of(cards, board, seat)[Purchase.FUSIONS]
        prices = [part.cost.less(discount) for slot, part in giver.parts.items() if slot in room]
        if not prices:
            return f"No minion of yours has a part that {giver.name} could replace."
        purse = board.camps[seat].purse
        if any(price.within(purse) for price in prices):
            return None
        cheapest = min(prices, key=lambda price: price.total)
        return money.too_dear(f"The cheapest part of {giver.name} that fits", cheapest, purse)

    @classmethod
    def why_none(cls, state: AdversariesState, seat: Seat) -> str:
        if reason := out_of_plays(state):
            return reason
        minions = [each.place for each in state.board.minions_of(seat)]
        if not minions:
            return "You have no minion in play to fuse onto."
        if state.turn.phase is Phase.COMBAT and not minions[1:]:
            return "In Combat you can fuse only two minions that are in play."
        donors = [*filter(state.cards.is_minion, state.piles[seat].hand), *minions[1:]]
        if not donors:
            return "You have no other minion, in hand or in play, to give its parts."
        return "You cannot pay for any part that would fit a minion of yours."

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        state, board = play.state, play.state.board
        donor, base = self._donor_name(board), board.minions[self.base]
        giver, combat = self.giver(state.cards, board), state.turn.combat
        present = list(board.minions.values()) if combat.attacks else ()
        if self.donor not in board.minions:
            state.piles[seat].give_up(self.donor)
        state.turn.plays += 1
        shed = self.graft(state)
        if shed:
            piles.discard(state, seat, shed)
        strength = figure_of(state.cards, board, base).strength
        play.tell(Fused(seat, donor, slots_in_words(self.parts), str(base), strength, shed))
        if triggered := self._triggered(state.cards, board, giver):
            triggers.fire(play, triggered)
        triggers.settle(play)
        if present:
            combat.withdraw({each.place for each in present if not board.has(each)})

    def giver(self, cards: CardSet, board: Board) -> MinionCard:
        minion = board.minions.get(self.donor)
        return cards.minions[minion.card if minion else self.donor]

    def price(self, cards: CardSet, board: Board) -> Cost:
        discount = discounts_of(cards, board, board.minions[self.base].seat)[Purchase.FUSIONS]
        return self.giver(cards, board).cost_of(self.parts).less(discount)

    def graft(self, state: AdversariesState) -> tuple[str, ...]:
        """Pay and fuse, in the real game or an imagined one, and return the cards that are shed."""
        cards, board = state.cards, state.board
        base, giver = board.minions[self.base], self.giver(cards, board)
        discount = discounts_of(cards, board, base.seat)[_FUSIONS]
        money.pay(board.camps[base.seat], giver.part_choices[self.parts].less(discount))
        for slot in self.parts:
            if (part := giver.parts[slot]).lasting:
                board.note(base.seat, part)
        showing: list[Graft] = []
        shed: tuple[str, ...] = ()
        for graft in base.grafts:
            if slots := tuple(filterfalse(self.parts.__contains__, graft.slots)):
                showing.append(graft if slots == graft.slots else Graft(graft.card, slots))
            else:
                shed += (graft.card,)
        base.grafts = (*showing, Graft(giver.name, self.parts))
        if not state.options.added_parts:
            base.replaced = tuple(slot for slot in Slot if slot in base.replaced + self.parts)
        if donor := board.minions.pop(self.donor, None):
            base.expended |= donor.expended
            shed += donor.attachments
        return shed

    def caption(self, view: AdversariesView) -> Caption:
        """The label holds the price and the result, since a button shows no detail."""
        play = preview.imagine(view)
        cards, before, after = view.cards, view.board, play.state.board
        shed = self.graft(play.state)
        old, new = before.minions[self.base], after.minions[self.base]
        had, has = _copies(abilities_of(cards, old)), _copies(abilities_of(cards, new))
        facts = [f"{old.card}{' becomes expended' if new.expended > old.expended else ''}."]
        triggered = self._triggered(cards, after, self.giver(cards, before))
        effects = preview.effects_of(play, partial(triggers.fire, play, triggered))
        was, now = view.figures[self.base].strength, figure_of(cards, after, new).strength
        label = (
            f"{self.base} + {self._donor_name(before)}'s {slots_in_words(self.parts)}: "
            f"strength {was} → {now}, for {self.price(cards, before)}"
        )
        facts += [f"{self.donor} no longer attacks."] if self.donor in view.attacks else []
        facts += ["It dies of its damage."] if self.base in effects.dead else []
        facts += [forecast_text.of_a_play(effects)] if set(effects.dead) - {self.base} else []
        facts += [f"Discards {tally(shed)}."] if shed else []
        for change, abilities in (("Gains", has - had), ("Loses", had - has)):
            for text, copies in abilities.items():
                facts.append(f"{change}{f' ×{copies}' if copies > 1 else ''}: {text}")
        if follow_ups := list(_follow_ups(triggered, new)):
            facts.append(sentence(f"then {clause(follow_ups)}"))
        return Caption(label, " ".join(facts))

    def _donor_name(self, board: Board) -> str:
        return str(board.minions.get(self.donor, self.donor))

    def _triggered(self, cards: CardSet, board: Board, giver: MinionCard) -> list[ActiveAbility]:
        """The abilities that it sets off, once the parts are on: theirs, the base's and others."""
        base = board.minions[self.base]
        fitted = []
        for slot in self.parts:
            for ability in giver.parts[slot].on_fitting:
                if holds(ability.given, board, base.seat, base):
                    source = Source(base.seat, f"{giver.name}'s {slot.label}", base)
                    fitted.append(ActiveAbility(ability, source))
        if not board.topics(cards)[base.seat].isdisjoint(_ON_FUSING):
            fitted += active_on_minion(cards, board, base, Trigger.GRAFTED)
            fitted += active_for_seat(cards, board, base.seat, Trigger.YOU_FUSE)
        return fitted


def add_fusions(
    offers: list[Any],
    state: AdversariesState,
    seat: Seat,
    hand: Sequence[str],
    discounts: Mapping[Purchase, int] | None = None,
) -> list[Any]:
    """From these cards and from the field. A caller who has the seat's discounts may pass them."""
    cards, board = state.cards, state.board
    purse, printed = board.camps[seat].purse, cards.minions
    if not purse or state.turn.plays >= cards.edition.most_plays:
        return offers
    donors: dict[str, MinionCard] = {}
    for name in hand:
        if name in printed:
            donors[name] = printed[name]
    rooms: list[tuple[Place, Choices]] = []
    for place, minion in board.minions.items():
        if minion.seat == seat and (card := printed[minion.card]).room:
            donors[place] = card
            rooms.append((place, card.room))
    if not rooms or len(donors) == 1:
        return offers
    discount = (discounts or discounts_of(cards, board, seat))[_FUSIONS]
    funds = sum(purse.values())
    for donor, giver in donors.items():
        if affordable := giver.affordable.within(purse, funds, discount):
            for base, room in rooms:
                if base != donor:
                    offers += _between(donor, base, affordable, room)
    return offers


@lru_cache(maxsize=8192)
def _between(donor: str, base: Place, affordable: Choices, room: Choices) -> tuple[Fuse, ...]:
    return tuple(map(partial(Fuse.of, donor, base), _in_order(affordable & room)))


@lru_cache(maxsize=1024)
def _in_order(choices: Choices) -> list[tuple[Slot, ...]]:
    return [each for each in SLOT_CHOICES if each in choices]


def _follow_ups(triggered: Sequence[ActiveAbility], base: Minion) -> Iterator[Effect]:
    """The effects that a fusion sets off, but for those that the base's new strength shows."""
    for ability, source in triggered:
        assert isinstance(ability, Triggered)
        for effect in ability.effects:
            on_itself = isinstance(effect, Grow | Boost) and effect.whom is Whom.IT
            if not (on_itself and source.minion is base):
                yield effect


def _copies(abilities: Sequence[Ability]) -> Counter[str]:
    """By their words. A trait counts once, and copies of anything else add up."""
    traits = dict.fromkeys((_brief(each) for each in abilities if isinstance(each, Has)), 1)
    return Counter({**Counter(map(_brief, abilities)), **traits})


def _brief(ability: Ability) -> str:
    return f"{ability.trait}." if isinstance(ability, Has) and not ability.given else ability.text
