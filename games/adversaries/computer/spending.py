"""What to play and fuse, and whether to come back for a Rally."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import NamedTuple

from games.adversaries.cards import CardSet, Condition, Purchase, Slot
from games.adversaries.cards.abilities import RICH_FROM
from games.adversaries.computer import card_values, values
from games.adversaries.model.active_abilities import abilities_of
from games.adversaries.model.state import Phase
from games.adversaries.rules.attacks import End, Fight
from games.adversaries.rules.deploy import PlayCard, UseCard
from games.adversaries.rules.fusing import Fuse
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

SCARCE_COIN = 0.6
SPARE_COIN = 0.25
"""What a play must return for each coin: less when next turn's income will pay for the hand."""
HOARD_IN_COMBAT = 1.5
HOARD_AT_REST = 0.9
"""For each ability that is lost by ceasing to be rich, before the viewer's Combat and after."""


_DONOR_AND_BASE = attrgetter("donor", "base")


class Option(NamedTuple):
    action: Verb
    source: str
    """The card or minion that it uses up."""
    price: int
    value: float


def spend(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    """Make the better play of the best pair that the purse allows, unless attacks are begun."""
    options = [] if view.phase is Phase.COMBAT else _options(view, actions)
    if not options:
        return None
    purse, coin, saving_value = view.camp.purse.total(), _coin(view), _saving_value(view)
    gains = [(each, each.value - coin * each.price) for each in options]
    gains = sorted((each for each in gains if each[1] > 0), key=lambda each: -each[1])
    names = [held.name for held in view.hand]
    best, best_gain = None, 0.0
    for index, (first, gain) in enumerate(gains):
        follow_ups = [
            (each.price, more)
            for each, more in gains[index:]
            if first.price + each.price <= purse
            and (each.source != first.source or names.count(each.source) > 1)
        ]
        for price, more in [(0, 0.0), *follow_ups]:
            total = gain + more - saving_value * (purse - first.price - price < RICH_FROM)
            if total > best_gain:
                best, best_gain = first.action, total
    return best


def ranked(view: AdversariesView, actions: Sequence[Verb]) -> list[Option]:
    """Every option, even one that is not worth its price, the best first."""
    coin = _coin(view)
    return sorted(_options(view, actions), key=lambda each: coin * each.price - each.value)


def finish(view: AdversariesView, actions: Sequence[Verb]) -> Verb:
    """Come back for a Rally only if a card is being kept for it, or the combat may allow one."""
    if Fight not in map(type, actions) or not view.hand:
        return End.of()
    outcome = view.battle.outcome()
    purse, takings = view.camp.purse.total(), sum(outcome.loot.values())
    for held in view.hand:
        awaits_a_lair = view.cards[held.name].type == "enhancer" and bool(outcome.captures)
        kept = not held.obstacle and bool(_saving_value(view))
        if purse + takings >= held.cost.total and (
            awaits_a_lair or kept or purse < held.cost.total
        ):
            return Fight.of()
    return End.of()


def _options(view: AdversariesView, actions: Sequence[Verb]) -> list[Option]:
    """The best use of each card or minion at each price."""
    options = (*_plays(view, actions), *_fusions(view, actions))
    ranked = sorted(options, key=attrgetter("value"))
    return list({(each.source, each.price): each for each in ranked}.values())


def _plays(view: AdversariesView, actions: Sequence[Verb]) -> Iterator[Option]:
    for action in actions:
        if type(action) is Fuse:
            break  # Cards are offered first.
        if type(action) is PlayCard or type(action) is UseCard:
            target = action.target if type(action) is UseCard else None
            value = card_values.of_card(view, action.card, target) - values.IN_HAND
            yield Option(action, action.card, view.held(action.card).cost.total, value)


def _fusions(view: AdversariesView, actions: Sequence[Verb]) -> Iterator[Option]:
    """A donor is used up however little it gives, so only its fullest useful gifts are weighed."""
    if not (fusions := [each for each in actions if type(each) is Fuse]):
        return
    scales = card_values.Fusions(view)
    discount = view.players[view.seat].discounts[Purchase.FUSIONS]
    for (donor, base), gifts in groupby(fusions, _DONOR_AND_BASE):
        offers = list(gifts)
        giver = offers[0].giver(view.cards, view.board)
        fittings = scales.fittings(giver, base)
        useful, prices = set(), _prices(view.cards, giver.name, discount)
        for slot, (strength, abilities) in fittings.items():
            if strength + abilities > SPARE_COIN * prices[slot]:
                useful.add(slot)
        fullest: list[Fuse] = []
        for fusion in reversed(offers):  # They are offered with the fewest parts first.
            if fullest and len(fusion.parts) < len(fullest[0].parts):
                break
            if useful.issuperset(fusion.parts):
                fullest.insert(0, fusion)
        for fusion in fullest:
            yield Option(fusion, donor, prices[fusion.parts], scales.value(fusion, fittings))


@lru_cache(maxsize=1024)
def _prices(cards: CardSet, donor: str, discount: int) -> dict[Slot | tuple[Slot, ...], int]:
    """Of each part as it is printed, and of each choice of parts as it would be paid."""
    card = cards.minion(donor)
    printed = {slot: part.cost.total for slot, part in card.parts.items()}
    paid = {slots: cost.less(discount).total for slots, cost in card.part_choices.items()}
    return dict([*printed.items(), *paid.items()])


def _coin(view: AdversariesView) -> float:
    spendable = view.camp.purse.total() + sum(view.players[view.seat].income.values())
    wants = sum(held.cost.total for held in view.hand)
    return SPARE_COIN if spendable >= 2 * wants else SCARCE_COIN


def _saving_value(view: AdversariesView) -> float:
    """What it is worth to stay rich."""
    if view.camp.purse.total() < RICH_FROM:
        return 0
    minions = view.board.minions_of(view.seat)
    abilities = [each for minion in minions for each in abilities_of(view.cards, minion)]
    each_worth = HOARD_AT_REST if view.phase is Phase.RALLY else HOARD_IN_COMBAT
    return each_worth * sum(each.given is Condition.RICH for each in abilities)
