"""One scale for everything, on which a point of a minion's strength is worth 1."""

from games.adversaries.board import Place
from games.adversaries.cards import effects as fx
from games.adversaries.figures import Figure
from games.adversaries.forecast import Outcome
from games.adversaries.powers import abilities_of
from games.adversaries.targeting import befallen
from games.adversaries.view import AdversariesView
from games.engine import Seat

BODY = 1.0
ABILITY = 0.8
COIN = 0.6
CARD = 1.3
KEYSTONE = 3.0
VICTORY = 100.0
FLEETING = 0.35
"""The share of its worth that strength has when it lasts, or is denied, for one turn."""


def of_minion(view: AdversariesView, figure: Figure) -> float:
    abilities = abilities_of(view.cards, view.board.minions[figure.place])
    return BODY + figure.strength + ABILITY * len(abilities)


def of_outcome(view: AdversariesView, outcome: Outcome) -> float:
    """A combat's result, to the viewer."""
    worth = sum(
        -_stake(view, view.figures[place].seat) * of_minion(view, view.figures[place])
        for place in outcome.deaths
    )
    attacker = _stake(view, view.active)
    for place in outcome.captures:
        holder = view.strongholds[place].holder
        worth += KEYSTONE * (attacker - (0 if holder is None else _stake(view, holder)))
    for seat, loot in outcome.loot.items():
        worth += COIN * loot * (attacker - _stake(view, seat))
    unseen = [place for place in outcome.reached if _is_face_down(view, place)]
    worth += attacker * KEYSTONE * len(unseen) / 2
    if view.players[view.active].keystones + len(outcome.captures) + len(unseen) >= view.goal:
        worth += VICTORY if view.seat == view.active else -VICTORY
    return worth


def of_effect(view: AdversariesView, effect: fx.Effect, it: Place | None = None) -> float:
    """An effect of the viewer's, were it to happen now."""
    if isinstance(effect, fx.MinionEffect):
        struck = befallen(effect, view.seat, it, view.figures.values())
        return sum(_stake(view, each.seat) * _change(view, effect, each) for each in struck)
    rivals = [each for each in view.players if each.seat != view.seat and not each.out]
    match effect:
        case fx.Gain(amount=amount):
            return amount
        case fx.Give(amount=amount):
            return -COIN * amount
        case fx.Steal(amount=amount):
            richest = max(view.board.camps[each.seat].purse.total() for each in rivals)
            return 2 * COIN * min(amount, richest)
        case fx.Draw(amount=amount):
            return CARD * min(amount, view.players[view.seat].deck)
        case fx.Discard():
            return CARD * any(each.hand for each in rivals)
        case fx.Recover():
            return CARD * any(map(view.cards.is_minion, view.camp.discard))
        case fx.Summon(token=token, amount=amount):
            return amount * (BODY + view.cards.minion(token).strength)
        case fx.Wreck():
            return 2.0 * sum(_devices(view, each.seat) for each in rivals)


def _change(view: AdversariesView, effect: fx.MinionEffect, figure: Figure) -> float:
    """What an effect is worth to the owner of the minion that it befalls."""
    fighting = any(each.seat == view.seat and not each.expended for each in view.figures.values())
    match effect:
        case fx.Damage(amount=amount):
            return -of_minion(view, figure) if amount >= figure.to_kill() else -FLEETING * fighting
        case fx.Destroy():
            return -of_minion(view, figure)
        case fx.Banish():
            return CARD - of_minion(view, figure)
        case fx.Expend():
            return -FLEETING * figure.strength * fighting
        case fx.Ready():
            return FLEETING * figure.strength
        case fx.Boost(amount=amount):
            return FLEETING * max(amount, -figure.strength) * fighting
        case fx.Grow(amount=amount):
            return max(amount, -figure.strength)


def _stake(view: AdversariesView, seat: Seat) -> float:
    """How much a seat's gain is the viewer's. A rival's loss is shared with the other rivals."""
    if seat == view.seat:
        return 1
    return -2 / sum(not each.out for each in view.players)


def _is_face_down(view: AdversariesView, place: Place) -> bool:
    return place in view.strongholds and view.strongholds[place].strength is None


def _devices(view: AdversariesView, seat: Seat) -> int:
    board = view.board
    carried = sum(len(minion.devices) for minion in board.minions_of(seat))
    enhancers = sum(site.enhancer is not None for site in board.sites_of(seat))
    return len(board.camps[seat].devices) + carried + enhancers
