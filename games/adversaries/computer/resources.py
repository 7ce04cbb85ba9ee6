"""Which Resources to buy, and what to have them produce."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.adversaries.cards import Resource
from games.adversaries.rules.acquisition import Buy, Prefer
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

LAST_ROUND_TO_INVEST = 7
RESOURCES_BEFORE_AN_ARMY = 2
ALARMING_ARMY = 4
"""How far a rival's strength may exceed the viewer's before all money goes to catching up."""


def buy(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    """Invest early, unless there is an army to meet and the price would cost a card."""
    offers = _sparing_a_first_minion(view, [each for each in actions if type(each) is Buy])
    owned = len(view.camp.resources)
    if not offers or (owned and view.round > LAST_ROUND_TO_INVEST):
        return None
    supply = Counter(currency for each in _resources(view) for currency in each.currencies)
    unmet = [symbol for held in view.hand for symbol in held.cost.symbols if not supply[symbol]]

    def priority(offer: Buy) -> tuple[float, float, int, int]:
        """First a currency that the hand lacks, then yield, then the currency in least supply."""
        card = view.cards.get(offer.resource, Resource)
        unlocked = sum(symbol in card.currencies for symbol in unmet)
        gives = card.output + len(card.abilities)
        least_supply = min(supply[currency] for currency in card.currencies)
        return unlocked / card.cost.total, gives / card.cost.total, gives, -least_supply

    best = max(offers, key=priority)
    spare = view.camp.purse.total() - sum(held.cost.total for held in view.hand)
    needed = spare < view.cards.get(best.resource, Resource).cost.total
    return None if owned >= RESOURCES_BEFORE_AN_ARMY and needed and _outmatched(view) else best


def prefer(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    """Switch to the first currency that the hand needs and nothing else will supply."""
    offers = {each.currency: each for each in actions if type(each) is Prefer}
    if not offers:
        return None
    certain = {each.currencies[0] for each in _resources(view) if len(each.currencies) == 1}
    needed = (symbol for held in view.hand for symbol in held.cost.symbols)
    wanted = next((each for each in needed if each not in certain), None)
    return offers.get(wanted) if wanted else None


def _sparing_a_first_minion(view: AdversariesView, offers: list[Buy]) -> list[Buy]:
    """With nothing in play, the purchases that leave enough for a minion, if there are any."""
    if not offers or view.board.minions_of(view.seat):
        return offers
    prices = [held.cost.total for held in view.hand if view.cards.is_minion(held.name)]
    spare = view.camp.purse.total() - min(prices, default=0)
    costs = {each: view.cards.get(each.resource, Resource).cost.total for each in offers}
    return [each for each in offers if costs[each] <= spare] or offers


def _resources(view: AdversariesView) -> list[Resource]:
    return [view.cards.get(each.card, Resource) for each in view.camp.resources]


def _outmatched(view: AdversariesView) -> bool:
    armies = [0] * len(view.players)
    for figure in view.figures.values():
        armies[figure.seat] += figure.strength
    return max(armies) - armies[view.seat] >= ALARMING_ARMY
