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
from games.conquest.evaluation.armies import chance_of_too_few
from games.conquest.evaluation.units import Recruit, best_recruits, deployable, recruit
from games.conquest.evaluation.volleys import Battle
from games.conquest.field import COLUMNS, GROUND
from games.conquest.model.modifiers import UnitModifiers
from games.conquest.model.state import ConquestState, Nation, Phase
from games.conquest.model.unit_stats import FieldStats
from games.conquest.rules.endings import LAST_ROUND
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
    reinforcements: float
    """The strength that its hand will add in its next turn, if another nation plays before it."""
    reinforcements_early: float
    log_strength_later: float
    """With those, after a round of fighting."""
    lost_soon: float
    """The strength that it can expect to lose in the next turn, whoever's that is."""
    lost_later: float
    """And in the rest of that round."""
    invaders: float
    occupation: float
    """Grows with the columns that it can expect to hold when its turn comes, most with the last."""
    buying_power: float
    buying_power_early: float
    tax_in_hand: float
    people_in_hand: float
    unit_quality: float
    quality_in_hand: float
    """What the Advisors that it can soon elect will add to that."""
    units_to_come: float
    log_citizens: float
    raided_soon: float
    raided_later: float
    citizens_to_come: float
    depopulation: float
    advisors: float
    advisors_in_hand: float
    has_a_power: float
    plots: float
    assassination: float
    short_of_an_army: float
    """The chance that it is, when its next turn begins."""
    last_chance_for_an_army: float
    """And that this is the second turn running, which loses."""
    invaders_at_the_limit: float
    lateness: float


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
        self._newcomers = {
            seat: self._to_settle(seat, preparing=not ending and seat == self._next)
            for seat in coming
        }
        self._warned = {seat: float(state.nations[seat].unarmed_turns > 0) for seat in coming}
        self._routed = dict.fromkeys(coming, 0.0)
        if ending:
            too_few = self._too_few(self._next, self._round)
            self._routed[self._next] = self._warned[self._next] * too_few
            self._warned[self._next] = too_few
        self._short: dict[Seat, float] = {}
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
            if seat != self._next:
                wrapped = order.index(seat) < order.index(self._next)
                self._short[seat] = self._too_few(seat, self._round + wrapped)
            battle.take_turn(seat)
            if seat == self._next:
                self._strength_soon = [battle.strength(each) for each in range(len(order))]
                self._raided.append(battle.citizens_lost.copy())
        self._raided.append(battle.citizens_lost)
        self._short[self._next] = self._too_few(self._next, self._round + 1)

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
        center = nation.center + self._newcomers[seat] if plays_next else nation.center
        citizens, soon, later = (max(len(center) - it[seat], 0) for it in self._raided)
        tax = modifiers.tax_of(center) - self._raided[0][seat] * modifiers.population_worth
        hidden = tuple(nation.hand + nation.stacks[Stack.MILITARY])
        to_come, quality, price = _market(cards, modifiers.units, hidden)
        bought = min(tax / price, modifiers.military_plays + 1)
        in_hand = sum(map(cards.people.__contains__, _hand(nation)))
        people = sum(map(cards.people.__contains__, nation.hand + nation.stacks[Stack.POPULATION]))
        to_settle = people - (len(center) - len(nation.center))
        reinforcements = 0.0 if plays_next else self._reinforcements(seat, bought * quality)
        electable = self._electable(seat)
        promised = modifiers.units
        if not cards.unit_changers.isdisjoint(electable):
            promised = modifiers.with_cards(electable).units
        columns, short = self._columns[seat], self._short[seat]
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
            reinforcements=reinforcements,
            reinforcements_early=reinforcements * (1 - late),
            log_strength_later=log(SMALL_ARMY + self._battle.strength(seat) + reinforcements),
            lost_soon=strength - self._strength_soon[seat],
            lost_later=self._strength_soon[seat] - self._battle.strength(seat),
            invaders=abroad,
            occupation=self._occupation(columns),
            buying_power=bought * quality,
            buying_power_early=bought * quality * (1 - late),
            tax_in_hand=0 if plays_next else sum(map(modifiers.tax_from, self._newcomers[seat])),
            people_in_hand=min(in_hand - (len(center) - len(nation.center)), 2),
            unit_quality=quality,
            quality_in_hand=_market(cards, promised, hidden)[1] - quality,
            units_to_come=min(to_come, AMPLE),
            log_citizens=log(SMALL_CENTER + citizens),
            raided_soon=log((SMALL_CENTER + citizens) / (SMALL_CENTER + soon)),
            raided_later=log((SMALL_CENTER + soon) / (SMALL_CENTER + later)),
            citizens_to_come=min(to_settle, AMPLE / 2),
            depopulation=nation.settled * max(2 - soon, 0) / (1 + to_settle),
            advisors=len(nation.cabinet),
            advisors_in_hand=len(electable),
            has_a_power=bool(modifiers.powers),
            plots=len(nation.plots),
            assassination=self._assassination(seat),
            short_of_an_army=short,
            last_chance_for_an_army=max(short * self._warned[seat], self._routed[seat]),
            invaders_at_the_limit=abroad * (self._round >= LAST_ROUND - 1),
            lateness=late,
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
        tax += sum(map(modifiers.tax_from, self._newcomers[seat]))
        return best_recruits(state.cards, modifiers.units, seat, _hand(nation), tax, plays)

    def _reinforcements(self, seat: Seat, typical: float) -> float:
        """A hand that is about to be refilled is taken to be no worse than a typical one."""
        turn = self._state.turn
        held = sum([each.value for each in self._recruits(seat, preparing=False)])
        return max(held, typical) if seat == turn.seat and not turn.refilled else held

    def _electable(self, seat: Seat) -> list[str]:
        """The Advisors in a nation's hand whom one more Population card would seat."""
        nation, cards = self._state.nations[seat], self._state.cards
        modifiers = self._field.modifiers[seat]
        held = [card for name in _hand(nation) if isinstance(card := cards[name], Advisor)]
        if not held:
            return []
        votes = modifiers.votes_of(nation.center) + modifiers.population_worth
        return [each.name for each in held if each.votes <= votes]

    def _too_few(self, seat: Seat, this_round: int) -> float:
        """If it began a turn at this point of the fighting."""
        state, army = self._state, self._battle.army
        rivals = [army(rival) for rival in state.playing if rival != seat]
        return chance_of_too_few(state.house, this_round, army(seat), rivals)

    def _assassination(self, seat: Seat) -> float:
        """1 if the leader is dead with no successor, and far less for a face-down plot."""
        state, nation = self._state, self._state.nations[seat]
        if nation.leaderless and not (nation.cabinet or self._electable(seat)):
            return 1
        plots = (
            it for rival in state.playing if rival != seat for it in state.nations[rival].plots
        )
        if _lethal(state.cards).isdisjoint(plots):
            return 0
        return PLOT_LAID * SUCCESSORS_SHARE ** len(nation.cabinet)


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
