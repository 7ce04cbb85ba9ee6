"""A position in numbers. None of them names a card.

Once Prep is over, a position is judged as if its player fired and ended the turn there. So a move
can be compared with ending the turn, by the position straight after each.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log, prod
from statistics import fmean
from typing import NamedTuple

from games.conquest.cards import Advisor, BlackOp, CardSet, Stack
from games.conquest.cards.operations import Assassinate
from games.conquest.evaluation.units import Recruit, best_recruits, deployable, recruit
from games.conquest.evaluation.volleys import Battle
from games.conquest.field import COLUMNS, GROUND
from games.conquest.model.modifiers import UnitModifiers
from games.conquest.model.state import ConquestState, Nation, Phase
from games.conquest.model.unit_stats import FieldStats
from games.conquest.rules.endings import LAST_ROUND, army_needed
from games.conquest.rules.population import income
from games.conquest.verbs import HAND_SIZE
from games.engine import Seat

SMALL_ARMY, SMALL_CENTER = 15.0, 2.0
"""Added to a strength, and to a Population, before its logarithm is taken."""
AMPLE = 6
"""More units than this still to come make no difference."""
LATE_ROUND = 10
EVERY_COLUMN = 2.0
PLOT_LAID = 0.03
SUCCESSORS_SHARE = 0.3
"""Of the danger of an assassination, what is left for each Advisor who could take office."""


class Features(NamedTuple):
    """Of one nation. The one that plays next counts the cards that it can then play."""

    plays_next: float
    plays_next_late: float
    strength: float
    log_strength: float
    units: float
    deadliness: float
    toughness: float
    ranged_units: float
    standing_pieces: float
    lost_soon: float
    """The strength that it can expect to lose in the next turn, whoever's that is."""
    lost_later: float
    """And in the rest of that round."""
    invaders: float
    occupation: float
    """Grows with the columns that it can expect to hold when its turn comes, most with the last."""
    buying_power: float
    buying_power_early: float
    unit_quality: float
    units_to_come: float
    log_citizens: float
    raided_soon: float
    raided_later: float
    citizens_to_come: float
    depopulation: float
    advisors: float
    plots: float
    assassination: float
    short_of_an_army: float
    last_chance_for_an_army: float
    invaders_at_the_limit: float


_DEFEATED = (0.0,) * len(Features._fields)


def features(state: ConquestState) -> list[Sequence[float]]:
    outlook = _Outlook(state)
    return [
        _DEFEATED if seat in state.out else outlook.of(seat) for seat in range(len(state.order))
    ]


class _Outlook:
    """The position, and what a round of fighting is expected to make of it."""

    def __init__(self, state: ConquestState) -> None:
        self._state, self._field = state, FieldStats(state)
        turn, order = state.turn, state.order
        ending = turn.phase > Phase.PREP
        start = order.index(turn.seat) + ending
        coming = [seat for seat in order[start:] + order[:start] if seat not in state.out]
        self._next = coming[0]
        self._round = state.round + (order.index(self._next) < start)
        self._battle = battle = Battle(state, self._field, self._round <= state.house.closed_rounds)
        if ending:
            battle.finish_turn(turn.seat, may_fire=turn.phase is Phase.COMBAT and not turn.fired)
        self._newcomer = self._to_settle(self._next, preparing=not ending)
        battle.reinforce(self._next, self._recruits(self._next, preparing=not ending))
        self._standing = [[(each, each.alive) for each in side] for side in battle.sides]
        self._raided = [battle.citizens_lost.copy()]
        self._columns: dict[Seat, list[float]] = {}
        self._strength_soon: list[float] = []
        for seat in coming:
            held = (
                1 - prod([1 - each.alive for each in column]) for column in battle.columns(seat)
            )
            self._columns[seat] = list(held)
            battle.take_turn(seat)
            if seat == self._next:
                self._strength_soon = [battle.strength(each) for each in range(len(order))]
                self._raided.append(battle.citizens_lost.copy())
        self._raided.append(battle.citizens_lost)

    def of(self, seat: Seat) -> Features:
        state, cards = self._state, self._state.cards
        nation, modifiers = state.nations[seat], self._field.modifiers[seat]
        strength = units = deadliness = toughness = ranged = standing = abroad = 0.0
        for fighter, alive in self._standing[seat]:
            stats = fighter.figure.stats
            strength += alive * fighter.value
            if not stats.move:
                standing += alive
                continue
            units += alive
            deadliness += alive * fighter.worth.deadliness
            toughness += alive * fighter.worth.toughness
            ranged += alive * (stats.range > 1)
            abroad += alive * (GROUND[fighter.figure.square] != seat)

        plays_next, late = seat == self._next, min(self._round / LATE_ROUND, 1)
        center = nation.center + self._newcomer if plays_next else nation.center
        citizens, soon, later = (max(len(center) - it[seat], 0) for it in self._raided)
        tax = modifiers.tax_of(center) - self._raided[0][seat] * modifiers.population_worth
        hidden = tuple(nation.hand + nation.stacks[Stack.MILITARY])
        to_come, quality, price = _market(cards, modifiers.units, hidden)
        bought = min(tax / price, modifiers.military_plays + 1)
        people = sum(map(cards.people.__contains__, nation.hand + nation.stacks[Stack.POPULATION]))
        to_settle = people - (len(center) - len(nation.center))
        columns, short = self._columns[seat], max(self._army_needed(seat) - units, 0)
        return Features(
            plays_next=plays_next,
            plays_next_late=plays_next * late,
            strength=strength,
            log_strength=log(SMALL_ARMY + strength),
            units=units,
            deadliness=deadliness,
            toughness=toughness,
            ranged_units=ranged,
            standing_pieces=standing,
            lost_soon=strength - self._strength_soon[seat],
            lost_later=self._strength_soon[seat] - self._battle.strength(seat),
            invaders=abroad,
            occupation=self._occupation(columns),
            buying_power=bought * quality,
            buying_power_early=bought * quality * (1 - late),
            unit_quality=quality,
            units_to_come=min(to_come, AMPLE),
            log_citizens=log(SMALL_CENTER + citizens),
            raided_soon=log((SMALL_CENTER + citizens) / (SMALL_CENTER + soon)),
            raided_later=log((SMALL_CENTER + soon) / (SMALL_CENTER + later)),
            citizens_to_come=min(to_settle, AMPLE / 2),
            depopulation=nation.settled * max(2 - soon, 0) / (1 + to_settle),
            advisors=len(nation.cabinet),
            plots=len(nation.plots),
            assassination=self._assassination(seat),
            short_of_an_army=min(short, 2),
            last_chance_for_an_army=min(short, 1) * self._warned(seat),
            invaders_at_the_limit=abroad * (self._round >= LAST_ROUND - 1),
        )

    def _occupation(self, columns: list[float]) -> float:
        if self._state.house.occupy_every_square:
            return 0
        complete = prod(columns) if len(columns) == len(COLUMNS) else 0
        return (sum(columns) / len(COLUMNS)) ** 2 + EVERY_COLUMN * complete

    def _to_settle(self, seat: Seat, *, preparing: bool) -> list[str]:
        """The Population card that a nation is about to play, if it has one."""
        state, taxes = self._state, self._state.cards.taxes
        held = [name for name in _hand(state.nations[seat]) if name in taxes]
        if not held or (preparing and state.turn.population_plays):
            return []
        return [max(held, key=taxes.__getitem__)]

    def _recruits(self, seat: Seat, *, preparing: bool) -> tuple[Recruit, ...]:
        """The best units in a nation's hand that its tax and plays allow."""
        state, modifiers = self._state, self._field.modifiers[seat]
        nation, turn = state.nations[seat], state.turn
        tax, plays = income(state, seat, modifiers), modifiers.military_plays
        if preparing:
            tax, plays = tax - nation.spent, plays - turn.military_plays
        tax += sum(map(modifiers.tax_from, self._newcomer))
        return best_recruits(state.cards, modifiers.units, seat, _hand(nation), tax, plays)

    def _army_needed(self, seat: Seat) -> int:
        state = self._state
        rivals = (len(state.army_of(rival)) for rival in state.playing if rival != seat)
        return army_needed(state.house, self._round + 1, rivals)

    def _warned(self, seat: Seat) -> bool:
        """Whether it has begun, or is about to begin, a turn without an army."""
        state = self._state
        if seat == self._next and state.turn.phase > Phase.PREP:
            rivals = (len(state.army_of(rival)) for rival in state.playing if rival != seat)
            return len(state.army_of(seat)) < army_needed(state.house, self._round, rivals)
        return state.nations[seat].unarmed_turns > 0

    def _assassination(self, seat: Seat) -> float:
        """1 if the leader is dead with no successor, and far less for a face-down plot."""
        state = self._state
        if state.nations[seat].leaderless and not self._has_successor(seat):
            return 1
        plots = (
            it for rival in state.playing if rival != seat for it in state.nations[rival].plots
        )
        if _lethal(state.cards).isdisjoint(plots):
            return 0
        return PLOT_LAID * SUCCESSORS_SHARE ** len(state.nations[seat].cabinet)

    def _has_successor(self, seat: Seat) -> bool:
        nation, cards = self._state.nations[seat], self._state.cards
        modifiers = self._field.modifiers[seat]
        votes = modifiers.votes_of(nation.center) + modifiers.population_worth
        held = (cards[name] for name in nation.hand)
        return bool(nation.cabinet) or any(
            isinstance(it, Advisor) and it.votes <= votes for it in held
        )


def _hand(nation: Nation) -> list[str]:
    """Before its first turn, the hand that an even split would give it."""
    if nation.opened:
        return nation.hand
    return [name for pile in nation.stacks.values() for name in pile[-HAND_SIZE // 2 :]]


@lru_cache(maxsize=256)
def _market(
    cards: CardSet, modifiers: UnitModifiers, names: tuple[str, ...]
) -> tuple[int, float, float]:
    """How many of some cards are mobile units, and their mean worth and cost."""
    units = [
        recruit(cards, modifiers, 0, name) for name in filter(deployable(cards).__contains__, names)
    ]
    if not units:
        return 0, 0, 1
    return len(units), fmean([it.value for it in units]), fmean([it.cost for it in units])


@lru_cache(maxsize=32)
def _lethal(cards: CardSet) -> frozenset[str]:
    plots = (card for card in cards.cards.values() if isinstance(card, BlackOp))
    return frozenset(it.name for it in plots if Assassinate in map(type, it.success))
