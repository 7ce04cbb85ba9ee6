"""A position in numbers. None of them names a card.

Once Prep is over, a position is judged as if its player fired and ended the turn there. So a move
can be compared with ending the turn, by the position straight after each.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log, prod, sqrt
from statistics import fmean
from typing import NamedTuple

from games.conquest.cards import Advisor, BlackOp, CardSet, Keyword, Stack
from games.conquest.cards.operations import Assassinate
from games.conquest.evaluation.volleys import Battle, worth
from games.conquest.field import COLUMNS, PLACES, RANKS, Rank
from games.conquest.model.modifiers import UnitModifiers
from games.conquest.model.state import ConquestState, Figure, Phase
from games.conquest.model.unit_stats import FieldStats
from games.conquest.rules.endings import LAST_ROUND, army_needed
from games.conquest.rules.population import income
from games.engine import Seat

SMALL_ARMY = 10.0
"""Added to a strength before its logarithm is taken."""
AMPLE = 6
"""More units than this still to come make no difference."""
LATE_ROUND = 10
SUCCESSORS_SHARE = 0.3
"""Of the danger of an assassination, what is left for each Advisor who could take office."""


class Features(NamedTuple):
    plays_next: float
    plays_next_late: float
    strength: float
    log_strength: float
    units: float
    firepower: float
    resistance: float
    ranged_units: float
    fast_units: float
    standing_pieces: float
    recruits: float
    """What the nation that plays next can deploy."""
    lost_soon: float
    """The strength that it can expect to lose in the next turn, whoever's that is."""
    lost_later: float
    """And in the rest of that round."""
    log_strength_after: float
    at_home_in_front: float
    invaders: float
    columns_held: float
    columns_squared: float
    occupation: float
    """The chance of still holding every column when its turn comes."""
    buying_power: float
    buying_power_early: float
    unit_quality: float
    units_to_come: float
    citizens: float
    log_citizens: float
    citizens_to_come: float
    depopulation: float
    advisors: float
    powers: float
    plots: float
    assassination: float
    no_successor: float
    short_of_an_army: float
    last_chance_for_an_army: float
    invaders_at_the_limit: float


_MIDDLE = len(COLUMNS) // 2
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
        self._standing = [[(each, each.alive) for each in side] for side in battle.sides]
        self._citizens = [
            len(nation.center) - lost
            for nation, lost in zip(state.nations, battle.citizens_lost, strict=True)
        ]
        recruits = self._recruits(self._next, preparing=not ending)
        self._recruited = sum(map(worth, recruits))
        self._occupation: dict[Seat, list[float]] = {}
        self._raided: dict[Seat, float] = {}
        self._soon: dict[Seat, float] = {}
        for seat in coming:
            columns = battle.columns(seat)
            held = (1 - prod([1 - each.alive for each in column]) for column in columns)
            self._occupation[seat] = list(held)
            self._raided[seat] = battle.citizens_lost[seat]
            battle.take_turn(seat, recruits if seat == self._next else [])
            self._soon = self._soon or {each: battle.strength(each) for each in coming}

    def of(self, seat: Seat) -> Features:
        state, cards = self._state, self._state.cards
        nation, modifiers = state.nations[seat], self._field.modifiers[seat]
        strength = units = firepower = resistance = ranged = fast = standing = front = abroad = 0.0
        for fighter, alive in self._standing[seat]:
            stats, place = fighter.figure.stats, PLACES[fighter.figure.square]
            strength += alive * fighter.value
            if not stats.move:
                standing += alive
                continue
            units += alive
            firepower += alive * stats.firepower
            resistance += alive * stats.resistance
            ranged += alive * (stats.range > 1)
            fast += alive * (stats.move > 1)
            if place.nation != seat:
                abroad += alive
            elif place.rank is Rank.FRONT:
                front += alive

        plays_next = seat == self._next
        recruited = self._recruited if plays_next else 0
        after, columns = self._battle.strength(seat), self._occupation[seat]
        late = min(self._round / LATE_ROUND, 1)
        hidden = tuple(nation.hand + nation.stacks[Stack.MILITARY])
        to_come, quality, price = _market(cards, modifiers.units, hidden)
        bought = min(modifiers.tax_of(nation.center) / price, modifiers.military_plays + 1)
        people = sum(map(cards.people.__contains__, nation.hand + nation.stacks[Stack.POPULATION]))
        citizens = max(self._citizens[seat], 0)
        left = max(len(nation.center) - self._raided[seat], 0)
        short = max(self._army_needed(seat) - units, 0)
        return Features(
            plays_next=plays_next,
            plays_next_late=plays_next * late,
            strength=strength,
            log_strength=log(SMALL_ARMY + strength + recruited),
            units=units,
            firepower=firepower,
            resistance=resistance,
            ranged_units=ranged,
            fast_units=fast,
            standing_pieces=standing,
            recruits=recruited,
            lost_soon=strength + recruited - self._soon[seat],
            lost_later=self._soon[seat] - after,
            log_strength_after=log(SMALL_ARMY + after),
            at_home_in_front=front,
            invaders=abroad,
            columns_held=sum(columns),
            columns_squared=sum(columns) ** 2,
            occupation=prod(columns) if self._could_occupy(columns) else 0,
            buying_power=bought * quality,
            buying_power_early=bought * quality * (1 - late),
            unit_quality=quality,
            units_to_come=min(to_come, AMPLE),
            citizens=citizens,
            log_citizens=log(1 + left),
            citizens_to_come=min(people, AMPLE / 2),
            depopulation=nation.settled * max(2 - left, 0) / (1 + people),
            advisors=len(nation.cabinet),
            powers=bool(modifiers.powers),
            plots=len(nation.plots),
            assassination=self._assassination(seat),
            no_successor=nation.leaderless and not self._has_successor(seat),
            short_of_an_army=min(short, 2),
            last_chance_for_an_army=min(short, 1) * self._warned(seat),
            invaders_at_the_limit=abroad * (self._round >= LAST_ROUND - 1),
        )

    def _could_occupy(self, columns: list[float]) -> bool:
        return len(columns) == len(COLUMNS) and not self._state.house.occupy_every_square

    def _recruits(self, seat: Seat, *, preparing: bool) -> list[Figure]:
        """The best units in a nation's hand that its tax and plays allow."""
        state, modifiers = self._state, self._field.modifiers[seat]
        nation, turn = state.nations[seat], state.turn
        tax, plays = income(state, seat, modifiers), modifiers.military_plays
        if preparing:
            tax, plays = tax - nation.spent, plays - turn.military_plays
        if not (preparing and turn.population_plays):
            tax += modifiers.population_worth * any(map(state.cards.people.get, nation.hand))
        names = filter(_deployable(state.cards).__contains__, nation.hand)
        held = [_recruit(state.cards, modifiers.units, seat, name) for name in names]
        recruits = []
        for each in sorted(held, key=lambda it: -it.value / sqrt(it.cost)):
            if each.cost <= tax and (plays > 0 or each.swarms):
                tax, plays = tax - each.cost, plays - (not each.swarms)
                recruits.append(each.figure)
        return recruits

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
        """The danger to a leader from the plots that lie face down."""
        state = self._state
        plots = (
            it for rival in state.playing if rival != seat for it in state.nations[rival].plots
        )
        if _lethal(state.cards).isdisjoint(plots):
            return 0
        return SUCCESSORS_SHARE ** len(state.nations[seat].cabinet)

    def _has_successor(self, seat: Seat) -> bool:
        nation, cards = self._state.nations[seat], self._state.cards
        modifiers = self._field.modifiers[seat]
        votes = modifiers.votes_of(nation.center) + modifiers.population_worth
        held = (cards[name] for name in nation.hand)
        return bool(nation.cabinet) or any(
            isinstance(it, Advisor) and it.votes <= votes for it in held
        )


@lru_cache(maxsize=256)
def _market(
    cards: CardSet, modifiers: UnitModifiers, names: tuple[str, ...]
) -> tuple[int, float, float]:
    """How many of some cards are mobile units, and their mean worth and cost."""
    units = [_recruit(cards, modifiers, 0, name) for name in names if name in _deployable(cards)]
    if not units:
        return 0, 0, 1
    return len(units), fmean([it.value for it in units]), fmean([it.cost for it in units])


class _Recruit(NamedTuple):
    figure: Figure
    """As it enters the field."""
    value: float
    cost: int
    swarms: bool


@lru_cache(maxsize=1024)
def _recruit(cards: CardSet, modifiers: UnitModifiers, seat: Seat, name: str) -> _Recruit:
    unit, stats = modifiers.unit(name), modifiers.stats(name)
    figure = Figure(RANKS[seat, unit.rank][_MIDDLE], seat, name, name, unit.category, stats)
    return _Recruit(figure, worth(figure), stats.cost, Keyword.SWARM in stats.keywords)


@lru_cache(maxsize=32)
def _deployable(cards: CardSet) -> frozenset[str]:
    return cards.mobile.difference(cards.people)


@lru_cache(maxsize=32)
def _lethal(cards: CardSet) -> frozenset[str]:
    plots = (card for card in cards.cards.values() if isinstance(card, BlackOp))
    return frozenset(it.name for it in plots if Assassinate in map(type, it.success))
