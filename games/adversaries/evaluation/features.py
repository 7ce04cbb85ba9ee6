"""A position as numbers for each seat, from which its chance of winning is learned.

None of them names a card. Seats are compared, so a number is the seat's own and never a difference.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from games.adversaries.cards import CardSet, Trait, Trigger
from games.adversaries.cards.abilities import Triggered
from games.adversaries.computer import values
from games.adversaries.computer.fast_board import ATTACKING, INTERCEPTING, LIKELY_TO_TAKE
from games.adversaries.model.active_abilities import at_work, discounts_of
from games.adversaries.model.state import AdversariesState, Phase
from games.adversaries.model.unit_stats import Stronghold, figures_on, strongholds_on
from games.adversaries.resolution import money
from games.adversaries.rules import endings, starting_currency
from games.engine import Seat

TRAITS = (Trait.CRUSHING, Trait.ELUSIVE, Trait.FEARSOME, Trait.VEILED, Trait.VIGILANT)
_THREATS = (
    *(
        "worth it could kill",
        "worth it could kill past guards",
        "worth it could kill with its hand",
    ),
    *("Keystones it could take", "Keystones it could take past guards"),
    *("could win unless stopped", "could win past guards", "worth it could remove", "loot"),
)
NAMES = (
    *("strikes next", "is to move", "turns until it strikes"),
    *("minions", "root of minions", "strength", "root of strength", "roots of strengths"),
    *("greatest strength", "second strength", "worth of abilities", "edges", "deadly minions"),
    *("armoured minions", "tokens", "empty slots", "cards in its greatest pile"),
    *(f"{trait} strength" for trait in TRAITS),
    *("guards", "guards' strength", "strongest guard", "guards, if struck first"),
    *("hand", "root of hand", "minions in hand", "strength in hand", "removal in hand"),
    *(
        "strength it can afford",
        "purse",
        "funds",
        "income",
        "income, early",
        "can invest",
        "can invest, early",
        "leader's income, early",
        "discounts",
    ),
    *("cards a turn", "coins a turn", "strength a turn", "harm a turn", "worth of Devices"),
    *("Keystones", "Keystones, late", "Keystones in a crowd", "nearness to the goal"),
    *("strength of Lairs", "worth of Keystones", "minions, near the goal"),
    *(f"{name}, next" for name in _THREATS),
    *(f"{name}, later" for name in _THREATS),
    "round",
    "rivals",
)
_NO_THREATS = (0.0,) * len(_THREATS)
_EARLY_ROUNDS, _LATE_ROUND = 8, 12
_MOST_USEFUL_COINS = 12
_TOWERING = 16
"""Strength beyond this counts for no more."""


class _Prey(NamedTuple):
    worth: float
    life: int
    veiled: bool


@dataclass(slots=True)
class _Army:
    strengths: list[int] = field(default_factory=list)
    blows: list[int] = field(default_factory=list)
    """Of those that can attack at their next chance."""
    guards: list[int] = field(default_factory=list)
    prey: list[_Prey] = field(default_factory=list)
    traits: dict[Trait, int] = field(default_factory=dict)
    """The strength that has each."""
    abilities: float = 0
    edges: int = 0
    deadly: int = 0
    armoured: int = 0
    tokens: int = 0
    slots: int = 0
    pile: int = 0


class _Hand(NamedTuple):
    minions: int
    strength: int
    removal: int
    affordable: float
    """The strength that its funds would add, spent on the best bargains."""
    removals: int
    """Those that it can afford."""


def features(state: AdversariesState) -> list[list[float]]:
    turn, playing = state.turn, state.playing
    acting = turn.phase is not Phase.RALLY and turn.seat in playing
    strikers = [turn.seat] * acting + state.rivals_of(turn.seat) + [turn.seat] * (not acting)
    armies = _armies(state, acting)
    strongholds = list(strongholds_on(state.cards, state.board).values())
    return [
        _row(state, seat, strikers.index(seat), armies, strongholds)
        if seat in playing
        else [0.0] * len(NAMES)
        for seat in range(len(armies))
    ]


def _row(
    state: AdversariesState,
    seat: Seat,
    wait: int,
    armies: Sequence[_Army],
    strongholds: Sequence[Stronghold],
) -> list[float]:
    cards, board, army = state.cards, state.board, armies[seat]
    camp, held_cards = board.camps[seat], state.piles[seat].hand
    moving, rivals = seat == state.turn.seat, len(state.order) - len(state.out) - 1
    income = cards.leaders[camp.adversary].income + sum(money.output_of(cards, camp).values())
    purse = sum(camp.purse.values()) + starting_currency.still_due(state, seat)
    funds = purse if moving and not wait else purse + income
    early, invests = max(1 - state.round / _EARLY_ROUNDS, 0), _can_invest(state, seat, purse)
    hand = _hand(cards, held_cards, funds, bool(army.slots))
    lairs = [each.strength or 0 for each in strongholds if each.holder == seat]
    held, wanted = len(lairs), max(endings.goal(state) - len(lairs), 1)
    minions, strength = len(army.strengths), sum(army.strengths)
    greatest, second, *_ = *sorted(army.strengths, reverse=True), 0, 0
    threats = _threats(state, seat, armies, strongholds, hand, wanted)
    sites = [each.card for each in board.sites.values() if each.card and each.holder == seat]
    return [
        *(not wait, moving, wait),
        *(minions, sqrt(minions), strength, sqrt(strength), sum(map(sqrt, army.strengths))),
        *(greatest, second, army.abilities, army.edges, army.deadly),
        *(army.armoured, army.tokens, army.slots, army.pile),
        *[army.traits.get(trait, 0) for trait in TRAITS],
        *(len(army.guards), sum(army.guards), max(army.guards, default=0)),
        len(army.guards) if wait else 0,
        *(len(held_cards), sqrt(len(held_cards)), hand.minions, hand.strength, hand.removal),
        *(hand.affordable, min(purse, _MOST_USEFUL_COINS), min(funds, _MOST_USEFUL_COINS), income),
        *(income * early, invests, invests * early, cards.leaders[camp.adversary].income * early),
        sum(discounts_of(cards, board, seat).values()),
        *_yields(state, seat),
        sum([values.of_printed(cards, name) for name in camp.devices]),
        *(held, held * min(state.round / _LATE_ROUND, 1), held * (rivals > 1), 1 / wanted),
        *(sum(lairs), sum([values.of_printed(cards, name) for name in sites]), minions / wanted),
        *((*_NO_THREATS, *threats) if wait else (*threats, *_NO_THREATS)),
        state.round,
        rivals,
    ]


def _can_invest(state: AdversariesState, seat: Seat, purse: int) -> bool:
    """Whether its savings will buy a Resource at its next chance."""
    turn, camp, savings = state.turn, state.board.camps[seat], purse
    if seat == turn.seat and turn.phase is Phase.ACQUISITION:
        savings -= sum(turn.produce.values())
    else:
        savings += state.cards.leaders[camp.adversary].income
    printed = state.cards.resources
    return any(printed[name].cost.total <= savings for name in set(state.piles[seat].reserve))


def _armies(state: AdversariesState, acting: bool) -> list[_Army]:
    """`acting` is whether the player whose turn it is has their Combat still to come."""
    cards, board, turn = state.cards, state.board, state.turn
    armies = [_Army() for _ in state.order]
    for place, figure in figures_on(cards, board).items():
        minion, army, traits = board.minions[place], armies[figure.seat], figure.traits
        kit, strength = minion.kit(cards), min(max(figure.total - minion.boost, 0), _TOWERING)
        abilities = values.of_kit(kit)
        spent = acting and figure.seat == turn.seat and figure.expended
        if Trait.ROOTED not in traits and (not spent or place in turn.combat.attacks):
            army.blows.append(figure.strength_in(ATTACKING))
        if not figure.expended and Trait.RECKLESS not in traits:
            army.guards.append(min(figure.strength_in(INTERCEPTING), _TOWERING))
        worth = values.BODY + strength + abilities
        army.prey.append(_Prey(worth, figure.to_kill(), Trait.VEILED in traits))
        army.strengths.append(strength)
        army.abilities += abilities
        army.edges += sum(figure.edges.values())
        army.tokens += kit.card.token
        army.slots += len(kit.card.parts) - sum([len(graft.slots) for graft in kit.grafts])
        army.pile = max(army.pile, 1 + len(kit.grafts) + len(kit.devices))
        for trait in traits:
            army.traits[trait] = army.traits.get(trait, 0) + strength
            army.deadly += trait is Trait.DEADLY
            army.armoured += trait is Trait.ARMOURED
    return armies


def _threats(
    state: AdversariesState,
    seat: Seat,
    armies: Sequence[_Army],
    strongholds: Sequence[Stronghold],
    hand: _Hand,
    wanted: int,
) -> tuple[float, ...]:
    """Roughly what a seat could do in its next Combat. Each guard stops one of its strongest."""
    rivals = state.rivals_of(seat)
    prey = sorted([each for rival in rivals for each in armies[rival].prey], reverse=True)
    exposed = [(each.worth, each.life) for each in prey if not each.veiled]
    needs = [each.to_take or LIKELY_TO_TAKE for each in strongholds if each.holder != seat]
    keystones = [(1.0, need) for need in sorted(needs)]
    guards = max([len(armies[rival].guards) for rival in rivals], default=0)
    blows = sorted(armies[seat].blows)
    helped = sorted([*blows, round(hand.affordable)]) if hand.affordable else blows
    unstopped = helped[: max(len(helped) - guards, 0)]
    taken, surely_taken = _spoils(helped, keystones), _spoils(unstopped, keystones)
    purses = [sum(state.board.camps[rival].purse.values()) for rival in rivals]
    return (
        *(_spoils(blows, exposed), _spoils(unstopped, exposed), _spoils(helped, exposed)),
        *(taken, surely_taken, taken >= wanted, surely_taken >= wanted),
        sum([worth for worth, _life in exposed[: hand.removals]]),
        min(max(purses, default=0), sum(unstopped) / 2),
    )


def _spoils(blows: Sequence[int], prizes: Sequence[tuple[float, int]]) -> float:
    """The prizes, each with the damage that it needs, that these blows win if taken in order.

    `blows` has the weakest first. Each prize takes the weakest that will do, or else a band.
    """
    free, won = list(blows), 0.0
    for worth, need in prizes:
        if not free:
            break
        if sum(free) >= need:
            left = need
            while free[-1] < left:
                left -= free.pop()
            del free[bisect_left(free, left)]
            won += worth
    return won


def _hand(cards: CardSet, names: Sequence[str], funds: int, can_fuse: bool) -> _Hand:
    minions = strength = removal = removals = 0
    affordable, left = 0.0, funds
    for _bargain, adds, price, is_minion, removes in sorted(
        [_use_of(cards, name, can_fuse) for name in names], reverse=True
    ):
        minions += is_minion
        strength += adds
        removal += removes
        removals += removes and price * (removals + 1) <= funds
        if left and adds:
            paid = min(left, price)
            affordable, left = affordable + adds * paid / price, left - paid
    return _Hand(minions, strength, removal, affordable, removals)


@lru_cache(maxsize=2048)
def _use_of(cards: CardSet, name: str, can_fuse: bool) -> tuple[float, int, int, bool, bool]:
    """Strength for each coin, strength, price, and whether it is a minion and whether removal."""
    card = cards.playable(name)
    adds, price, removes = 0, card.cost.total, False
    if card.type == "minion":
        adds = card.strength
        from_parts = sum(part.strength for part in card.parts.values())
        if can_fuse and from_parts > adds:
            adds, price = from_parts, card.cost_of(tuple(card.parts)).total
    elif card.type == "event":
        for effect in card.effects:
            if effect.do == "summon":
                adds += effect.amount * cards.minion(effect.token).strength
            elif effect.do in ("grow", "boost") and effect.amount > 0:
                adds += effect.amount
            elif effect.do in ("destroy", "banish", "damage", "sever", "grow"):
                removes = removes or effect.whom.hostile
    elif card.type == "device":
        adds = sum(max(each.amount, 0) for each in card.abilities if each.do == "strength")
    return adds / price, adds, price, card.type == "minion", removes


def _yields(state: AdversariesState, seat: Seat) -> tuple[float, float, float, float]:
    """The cards, coins, strength and harm that its abilities bring as each of its turns starts."""
    drawn = coins = strength = harm = 0
    for ability, *_ in at_work(state.cards, state.board, seat, Trigger.TURN):
        assert type(ability) is Triggered
        for effect in ability.effects:
            if effect.do in ("draw", "recover", "discard"):
                drawn += effect.amount if effect.do == "draw" else 1
            elif effect.do in ("gain", "steal"):
                coins += effect.amount
            elif effect.do in ("lose", "give"):
                coins -= effect.amount
            elif effect.do == "summon":
                strength += effect.amount * (1 + state.cards.minion(effect.token).strength)
            elif effect.do == "grow" and effect.amount > 0:
                strength += effect.amount
            else:
                harm += 1
    return drawn, coins, strength, harm
