"""What a combat's blows come to. There are no dice, so forecast and result are one calculation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from games.adversaries.cards import CardSet, Stance, Trait
from games.adversaries.model.board import Board, Place, seat_at
from games.adversaries.model.unit_stats import Figure, Stronghold, figures_on, strongholds_on
from games.engine import Seat

DAMAGE_PER_COIN = 2


class Killing(StrEnum):
    """Whether attackers go on to kill interceptors that their player has not picked."""

    FORCED = "forced"
    OPTIONAL = "optional"
    """Their player is yet to say, so it is assumed."""
    DECLINED = "declined"


@dataclass(slots=True)
class Outcome:
    reached: dict[Place, list[Place]] = field(default_factory=dict)
    """Each target, with the attackers that nobody intercepts."""
    overflow: dict[Place, int] = field(default_factory=dict)
    """Each crushing attacker that gets damage past its interceptors, with how much."""
    stormed: dict[Place, list[Place]] = field(default_factory=dict)
    """Each Keystone, with the attackers that reach it or get damage through to it."""
    wounds: dict[Place, int] = field(default_factory=dict)
    """The damage dealt to each minion and Keystone."""
    deaths: dict[Place, list[Place]] = field(default_factory=dict)
    """Each minion that dies, with all that damaged it."""
    captures: list[Place] = field(default_factory=list)
    turned_up: list[Place] = field(default_factory=list)
    """The face-down Keystones that are stormed, any of which may fall."""
    loot: dict[Seat, int] = field(default_factory=dict)
    """What is stolen from each raided player."""
    dilemmas: dict[Place, dict[Place, int]] = field(default_factory=dict)
    """Each attacker that has a choice of whom to kill, with the damage that each would take."""


@dataclass(slots=True)
class Battle:
    """A combat, real or imagined. It is never changed, but freezing it would slow the computer."""

    figures: Mapping[Place, Figure]
    strongholds: Mapping[Place, Stronghold]
    wealth: Sequence[int]
    attacks: Mapping[Place, Place] = field(default_factory=dict)
    """Each attacker's target."""
    interceptions: Mapping[Place, Place] = field(default_factory=dict)
    """Each interceptor's attacker."""
    victims: Sequence[Place] = ()
    """The interceptors picked to die. Where there is no pick, the strongest is assumed."""
    further_kills: Killing = Killing.FORCED

    @classmethod
    def on(cls, cards: CardSet, board: Board) -> Self:
        wealth = [camp.purse.total() for camp in board.camps]
        return cls(figures_on(cards, board), strongholds_on(cards, board), wealth)

    def attacking(self, attacks: Mapping[Place, Place]) -> Self:
        return replace(self, attacks={**self.attacks, **attacks})

    def intercepting(self, interceptions: Mapping[Place, Place]) -> Self:
        pieces, met = (
            (self.figures, self.strongholds, self.wealth),
            {**self.interceptions, **interceptions},
        )
        return type(self)(*pieces, self.attacks, met, self.victims, self.further_kills)

    def killing(self, *victims: Place) -> Self:
        return replace(self, victims=(*self.victims, *victims))

    def sparing(self) -> Self:
        return replace(self, further_kills=Killing.DECLINED)

    def stances(self, minion: Place) -> tuple[Stance, ...]:
        if minion not in self.attacks:
            return (Stance.INTERCEPTING,) if minion in self.interceptions else ()
        if self.attacks[minion] in self.strongholds:
            return (Stance.ATTACKING, Stance.STORMING)
        if self.attacks[minion] in self.figures:
            return (Stance.ATTACKING, Stance.HUNTING)
        return (Stance.ATTACKING,)

    def strength(self, minion: Place) -> int:
        figure = self.figures[minion]
        return figure.strength_in(*self.stances(minion)) if figure.edges else max(figure.total, 0)

    def interceptors_of(self, attacker: Place) -> list[Place]:
        return [minion for minion, met in self.interceptions.items() if met == attacker]

    def outcome(self) -> Outcome:
        return _OutcomeBuilder(self).finish()


class _OutcomeBuilder:
    """Adds up the blows of one battle. They all land at once, so the dead strike too."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._outcome = Outcome()
        self._wounds: defaultdict[Place, int] = defaultdict(int)
        self._strikers: defaultdict[Place, list[Place]] = defaultdict(list)

    def finish(self) -> Outcome:
        battle, outcome = self._battle, self._outcome
        intercepted = dict.fromkeys(battle.interceptions.values())
        for attacker, target in battle.attacks.items():
            if attacker not in intercepted:
                outcome.reached.setdefault(target, []).append(attacker)
        for target, attackers in outcome.reached.items():
            if (seat := seat_at(target)) is not None:
                self._raid(seat, attackers)
            elif target in battle.strongholds:
                self._storm(battle.strongholds[target], attackers)
            else:
                self._hunt(target, attackers)
        for attacker in intercepted:
            self._meet(attacker, battle.interceptors_of(attacker))
        for place in outcome.stormed:
            if (to_take := battle.strongholds[place].to_take) is None:
                outcome.turned_up.append(place)
            elif self._wounds.get(place, 0) >= to_take:
                outcome.captures.append(place)
        outcome.wounds = dict(self._wounds)
        for place, strikers in self._strikers.items():
            if place in battle.figures and not self._life(place):
                outcome.deaths[place] = strikers
        return outcome

    def _raid(self, seat: Seat, attackers: Sequence[Place]) -> None:
        plunderers = [each for each in attackers if self._is(each, Trait.PLUNDERING)]
        damage = sum(map(self._battle.strength, [*attackers, *plunderers]))
        self._outcome.loot[seat] = min(damage // DAMAGE_PER_COIN, self._battle.wealth[seat])

    def _storm(self, keystone: Stronghold, attackers: Sequence[Place]) -> None:
        for attacker in attackers:
            self._strike(attacker, keystone.place, self._battle.strength(attacker))
            if keystone.trap:
                self._strike(keystone.place, attacker, keystone.trap)
        self._outcome.stormed[keystone.place] = list(attackers)

    def _hunt(self, prey: Place, attackers: Sequence[Place]) -> None:
        """The prey hits back at the strongest attacker that it can kill."""
        for attacker in attackers:
            self._strike(attacker, prey, self._battle.strength(attacker))
        strength = self._battle.strength(prey)
        mortal = [each for each in attackers if self._price(prey, each) <= strength]
        self._strike(prey, max(mortal or attackers, key=self._battle.strength), strength)

    def _meet(self, attacker: Place, interceptors: Sequence[Place]) -> None:
        """The attacker kills interceptors until its damage can kill no more, or it spares them."""
        battle = self._battle
        for interceptor in interceptors:
            self._strike(interceptor, attacker, battle.strength(interceptor))
        left = battle.strength(attacker)
        while mortal := [each for each in interceptors if 0 < self._price(attacker, each) <= left]:
            picked = [each for each in battle.victims if each in mortal]
            prices = {each: self._price(attacker, each) for each in mortal}
            if not picked:
                if self._spares(attacker, interceptors, left):
                    return
                if self._has_a_choice(attacker, interceptors, prices, left):
                    self._outcome.dilemmas.setdefault(attacker, prices)
            victim = picked[0] if picked else max(mortal, key=battle.strength)
            self._strike(attacker, victim, prices[victim])
            left -= prices[victim]
        sturdiest, target = max(interceptors, key=self._life), battle.attacks[attacker]
        crushes = self._is(attacker, Trait.CRUSHING) and target in battle.strongholds
        if crushes and left and not self._life(sturdiest):
            self._outcome.overflow[attacker] = left
            self._outcome.stormed.setdefault(target, []).append(attacker)
            self._strike(attacker, target, left)
        else:
            self._strike(attacker, sturdiest, left)

    def _spares(self, attacker: Place, interceptors: Sequence[Place], damage: int) -> bool:
        declined = self._battle.further_kills is Killing.DECLINED
        return declined and self._can_waste(attacker, interceptors, damage)

    def _has_a_choice(
        self,
        attacker: Place,
        interceptors: Sequence[Place],
        prices: Mapping[Place, int],
        damage: int,
    ) -> bool:
        if self._battle.further_kills is Killing.FORCED:
            return sum(prices.values()) > damage
        return len(prices) > 1 or self._can_waste(attacker, interceptors, damage)

    def _can_waste(self, attacker: Place, interceptors: Sequence[Place], damage: int) -> bool:
        """Whether damage can kill nobody more: heaped on one who is dying, or spread thinly."""
        prices = [self._price(attacker, each) for each in interceptors]
        return 0 in prices or damage <= sum(price - 1 for price in prices)

    def _strike(self, striker: Place, struck: Place, damage: int) -> None:
        if damage:
            self._wounds[struck] += damage
            self._strikers[struck].append(striker)

    def _is(self, place: Place, trait: Trait) -> bool:
        return place in self._battle.figures and trait in self._battle.figures[place].traits

    def _life(self, minion: Place) -> int:
        """How much more damage kills a minion: 0 if it is already dying."""
        figures = self._battle.figures
        for striker in self._strikers.get(minion, ()):
            if striker in figures and Trait.DEADLY in figures[striker].traits:
                return 0
        figure = figures[minion]
        to_kill = (
            figure.to_kill(*self._battle.stances(minion)) if figure.edges else figure.to_kill()
        )
        return max(max(to_kill, 1) - self._wounds.get(minion, 0), 0)

    def _price(self, striker: Place, minion: Place) -> int:
        """How much of one minion's damage it takes to kill another."""
        life = self._life(minion)
        return min(life, 1) if self._is(striker, Trait.DEADLY) else life
