"""What to buy, play and fuse."""

from collections.abc import Sequence
from random import Random

from games.adversaries.acquisition import Buy, Prefer
from games.adversaries.cards import EventCard, MinionCard, Purchase, Resource, Trigger
from games.adversaries.cards.abilities import Strength, Triggered
from games.adversaries.computer import worth
from games.adversaries.deploy import PlayCard, UseCard
from games.adversaries.fusing import Fuse
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

LAST_ROUND_TO_INVEST = 8
RESOURCES_BEFORE_AN_ARMY = 2
PRICE_OF_A_COIN = 0.55
"""What a play must return for each coin, or the coin is kept."""
BULK = 0.1
"""Strength is worth this much more on a minion that is already strong, since it is safer there."""


def buy(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    """Invest early, unless the enemy has an army and there is none to meet it."""
    offers = [each for each in actions if isinstance(each, Buy)]
    if not offers or view.round > LAST_ROUND_TO_INVEST:
        return None
    undefended = view.figures and not view.board.minions_of(view.seat)
    if undefended and len(view.camp.resources) >= RESOURCES_BEFORE_AN_ARMY:
        return None

    def appeal(offer: Buy) -> tuple[float, int]:
        card = view.cards.get(offer.resource, Resource)
        return card.output / card.cost.total, len(card.currencies) * len(view.camp.resources)

    return max(offers, key=appeal)


def prefer(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    """Switch to the first currency that the hand needs and nothing else will supply."""
    resources = [view.cards.get(each.card, Resource) for each in view.camp.resources]
    certain = {each.currencies[0] for each in resources if len(each.currencies) == 1}
    needed = (symbol for held in view.hand for symbol in held.cost.symbols)
    wanted = next((each for each in needed if each not in certain), None)
    return Prefer(wanted) if wanted and Prefer(wanted) in actions else None


def spend(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    gains: dict[Verb, float] = {}
    for action in actions:
        if isinstance(action, PlayCard | UseCard):
            price = view.held(action.card).cost.total
            gains[action] = _card(view, action) - PRICE_OF_A_COIN * price
        elif isinstance(action, Fuse):
            gains[action] = _fusion(view, action)
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else None


def _card(view: AdversariesView, action: PlayCard | UseCard) -> float:
    card = view.cards.playable(action.card)
    target = action.target if isinstance(action, UseCard) else None
    if isinstance(card, EventCard):
        return sum(worth.of_effect(view, effect, target) for effect in card.effects)
    value = worth.BODY + card.strength if isinstance(card, MinionCard) else worth.BODY
    if target in view.figures:
        value += BULK * view.figures[target].strength
    for ability in card.abilities:
        if isinstance(ability, Triggered) and ability.when is Trigger.ENTERS:
            value += sum(worth.of_effect(view, effect) for effect in ability.effects)
        elif isinstance(ability, Strength) and not ability.during:
            value += ability.amount * worth.COIN
        else:
            value += worth.ABILITY * (1 if isinstance(card, MinionCard) else 2)
    return value


def _fusion(view: AdversariesView, fusion: Fuse) -> float:
    """What the parts add, less their price, what they cover and the minion given up for them."""
    cards, board = view.cards, view.board
    giver, base = fusion.giver(cards, board), board.minions[fusion.base]
    added = [giver.parts[slot] for slot in fusion.parts]
    covered = [
        cards.minion(graft.card).parts[slot]
        for graft in base.grafts
        for slot in graft.slots
        if slot in fusion.parts
    ]
    gained, lost = (
        sum(part.strength + worth.ABILITY * len(part.abilities) for part in parts)
        for parts in (added, covered)
    )
    donor = view.figures.get(fusion.donor)
    forgone = (
        worth.of_minion(view, donor) if donor else worth.CARD * giver.strength / len(view.hand)
    )
    discount = view.players[view.seat].discounts[Purchase.FUSIONS]
    price = PRICE_OF_A_COIN * giver.cost_of(fusion.parts).less(discount).total
    return (gained - lost) * (1 + BULK * view.figures[base.place].strength / 2) - forgone - price
