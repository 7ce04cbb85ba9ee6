"""One scale for everything, on which a point of a minion's strength is worth 1."""

from functools import lru_cache
from operator import attrgetter, countOf

from games.adversaries.cards import Ability, CardSet, Part, Trait, Trigger
from games.adversaries.cards import effects as fx
from games.adversaries.cards.abilities import Aura, Has, Strength, Triggered
from games.adversaries.model.board import Place
from games.adversaries.model.forecast import Outcome
from games.adversaries.model.kits import Kit
from games.adversaries.model.state import Phase
from games.adversaries.model.targeting import affected_by
from games.adversaries.model.unit_stats import Figure
from games.adversaries.view import AdversariesView
from games.engine import Seat

_OUT = attrgetter("out")

BODY = 1.0
ABILITY = 0.8
TRAITS = {Trait.CRUSHING: 1.2, Trait.VIGILANT: 1.2, Trait.RECKLESS: -1.2, Trait.ROOTED: -4.0}
"""Those that are not worth one `ABILITY`."""
SITUATIONAL = 0.4
"""For each point of strength that depends on a stance or a condition."""
CONSTANT = 2.0
"""An ability that works every turn, or for a whole side, whatever happens."""
COIN = 0.45
CARD = 1.6
IN_HAND = 0.35
"""What a card must do beyond repaying its price, or it is kept for a better moment."""
KEYSTONE = 1.0
URGENCY = 0.22
"""What each round adds to a Keystone's worth, for each rival, lest crowded tables stand off."""
SITE_ABILITY = 0.6
"""The share of their worth that a Keystone's abilities have, since it may soon change hands."""
RUINED = 1.5
"""What a Lair is worth beyond its Keystone: whoever comes next takes the remains with ease."""
LEADER = 1.5
"""For taking a Keystone from a rival who holds all that win, and in proportion for fewer."""
VICTORY = 100.0
FLEETING = 0.35
"""The share of its worth that strength has when it lasts, or is denied, for one turn."""
DEVICE = 2.0
REPLAYED = 0.45
"""The share of its printed strength that is not lost with a minion that returns to hand."""


def stake(view: AdversariesView, seat: Seat) -> float:
    """How much a seat's gain is the viewer's. A rival's loss is shared with the other rivals."""
    if seat == view.viewer:
        return 1
    return -2 / countOf(map(_OUT, view.players), False)


def of_ability(ability: Ability) -> float:
    """What it adds to a card that is in play. A death sets its ability off, so loses nothing."""
    if type(ability) is Has:
        return TRAITS.get(ability.trait, ABILITY)
    if type(ability) is Strength:
        return SITUATIONAL * ability.amount
    if type(ability) is Triggered:
        if ability.when in (Trigger.ENTERS, Trigger.DIES, Trigger.FITTED):
            return 0
        if is_burden(ability):
            return -ABILITY
        return CONSTANT if ability.when is Trigger.TURN and not ability.given else ABILITY
    if type(ability) is Aura:
        worth = ABILITY if ability.during or ability.given or ability.only_fused else CONSTANT
        return worth * (ability.amount if ability.side == "allies" else -ability.amount)
    return ABILITY


def is_burden(ability: Triggered) -> bool:
    return all(effect.do in ("lose", "give") for effect in ability.effects)


def of_minion(view: AdversariesView, figure: Figure) -> float:
    minion = view.board.minions[figure.place]
    return BODY + max(figure.total - minion.boost, 0) + of_kit(minion.kit(view.cards))


@lru_cache(maxsize=1024)
def of_kit(kit: Kit) -> float:
    """A minion's abilities."""
    return sum(map(of_ability, kit.abilities))


@lru_cache(maxsize=1024)
def of_printed(cards: CardSet, name: str) -> float:
    """A card's own abilities."""
    return sum(map(of_ability, cards[name].abilities))


def of_part(part: Part) -> float:
    return part.strength + sum(map(of_ability, part.lasting))


def of_site(view: AdversariesView, place: Place) -> float:
    """What a Keystone's own abilities add to its worth."""
    card = view.board.sites[place].card
    return SITE_ABILITY * of_printed(view.cards, card) if card else 0


def of_capture(view: AdversariesView, place: Place) -> float:
    """The active player's taking a Keystone, to the viewer."""
    return stake(view, view.active) * _of_keystone(view, place) + _of_loss(view, place)


def _of_keystone(view: AdversariesView, place: Place) -> float:
    return KEYSTONE + URGENCY * view.round * (len(view.players) - 1) + of_site(view, place)


def _of_loss(view: AdversariesView, place: Place, beyond: float = 0) -> float:
    """Its holder's losing a Keystone, and so much beyond that, to the viewer."""
    site = view.board.sites[place]
    if site.holder is None:
        return 0
    lead = LEADER * view.players[site.holder].keystones / view.goal
    lost = _of_keystone(view, place) / 2 + lead + DEVICE * bool(site.enhancer)
    return -stake(view, site.holder) * (lost + beyond)


def of_outcome(view: AdversariesView, outcome: Outcome) -> float:
    """A combat's result, to the viewer."""
    fallen = [view.figures[place] for place in outcome.deaths]
    worth = -sum(stake(view, each.seat) * of_minion(view, each) for each in fallen)
    for seat, loot in outcome.loot.items():
        worth += COIN * loot * (stake(view, view.active) - stake(view, seat))
    unseen = outcome.turned_up
    worth += sum(of_capture(view, place) for place in outcome.captures)
    worth += sum(of_capture(view, place) for place in unseen) / 2
    excess = view.players[view.active].keystones + len(outcome.captures) + len(unseen) - view.goal
    if excess >= 0:
        worth += VICTORY * (1 + excess) * (1 if view.seat == view.active else -1)
    return worth


def of_effect(view: AdversariesView, effect: fx.Effect, it: Place | None = None) -> float:
    """An effect of the viewer's, were it to happen now."""
    if fx.is_on_minions(effect):
        struck = affected_by(effect, view.seat, it, view.figures.values())
        return sum(stake(view, each.seat) * _change(view, effect, each) for each in struck)
    rivals = [each for each in view.players if each.seat != view.seat and not each.out]
    match effect.do:
        case "gain":
            return COIN * effect.amount
        case "lose" | "give":
            return -COIN * effect.amount
        case "steal":
            richest = max(view.board.camps[each.seat].purse.total() for each in rivals)
            return 2 * COIN * min(effect.amount, richest)
        case "draw":
            return CARD * min(effect.amount, view.players[view.seat].deck)
        case "discard":
            return CARD * any(each.hand for each in rivals)
        case "recover":
            return CARD * any(map(view.cards.is_minion, view.camp.discard))
        case "summon":
            return effect.amount * (BODY + view.cards.minion(effect.token).strength)
        case "wreck":
            return DEVICE * sum(_devices(view, each.seat) for each in rivals)
        case "raze":
            assert it
            return _of_loss(view, it, RUINED)


def _change(view: AdversariesView, effect: fx.MinionEffect, figure: Figure) -> float:
    """What an effect is worth to the owner of the minion that it affects."""
    ready = (each for each in view.figures.values() if not each.expended)
    fighting = view.phase is not Phase.RALLY and any(each.seat == view.seat for each in ready)
    match effect.do:
        case "damage":
            return (
                -of_minion(view, figure)
                if effect.amount >= figure.to_kill()
                else -FLEETING * fighting
            )
        case "destroy":
            return -of_minion(view, figure)
        case "banish":
            card = view.cards.minion(figure.card)
            return (0 if card.token else BODY + REPLAYED * card.strength) - of_minion(view, figure)
        case "sever":
            grafts = view.board.minions[figure.place].grafts
            return -sum(
                of_part(view.cards.minion(graft.card).parts[slot])
                for graft in grafts
                for slot in graft.slots
            )
        case "expend":
            return -FLEETING * figure.strength * fighting
        case "ready":
            return FLEETING * figure.strength
        case "boost":
            return FLEETING * max(effect.amount, -figure.strength) * fighting
        case "grow":
            return max(effect.amount, -figure.strength)


def _devices(view: AdversariesView, seat: Seat) -> int:
    board = view.board
    carried = sum(len(minion.devices) for minion in board.minions_of(seat))
    enhancers = sum(site.enhancer is not None for site in board.sites_of(seat))
    return len(board.camps[seat].devices) + carried + enhancers
