"""Abilities going off, and the deaths that follow from them and set off more."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from games.adversaries.cards import Trigger
from games.adversaries.cards.abilities import Triggered
from games.adversaries.cards.effects import Effect
from games.adversaries.events.cards import CutOff, Died
from games.adversaries.model.active_abilities import (
    ActiveAbility,
    Source,
    active_for_seat,
    active_on_minion,
)
from games.adversaries.model.board import Minion
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import piles
from games.adversaries.resolution.effects import carry_out
from games.engine import Seat

LONGEST_CHAIN = 100
_DAMAGE = attrgetter("damage")


def triggered_in(state: AdversariesState, minion: Minion, trigger: Trigger) -> list[ActiveAbility]:
    return active_on_minion(state.cards, state.board, minion, trigger)


def triggered_for(state: AdversariesState, seat: Seat, trigger: Trigger) -> list[ActiveAbility]:
    return active_for_seat(state.cards, state.board, seat, trigger)


class Chain:
    """All that follows from one cause. It is cut off, since cards could trigger for ever."""

    __slots__ = ("_left", "_play")

    def __init__(self, play: AdversariesPlay) -> None:
        self._play, self._left = play, LONGEST_CHAIN

    def fire(self, active_abilities: Iterable[ActiveAbility]) -> None:
        """Once triggered, abilities resolve even if their source is gone."""
        for ability, source in active_abilities:
            assert type(ability) is Triggered
            self._left -= 1
            if self._left < 0:
                if self._left == -1:
                    self._play.tell(CutOff(LONGEST_CHAIN))
                return
            self.resolve(ability.effects, source)

    def resolve(self, effects: Iterable[Effect], source: Source) -> None:
        play = self._play
        for effect in effects:
            if destroyed := carry_out(play, effect, source):
                self.fire(discard_dead(play, destroyed))
            self.settle()

    def settle(self) -> None:
        state = self._play.state
        while any(map(_DAMAGE, state.board.minions.values())) and (doomed := _overwhelmed(state)):
            self.fire(discard_dead(self._play, doomed))


def fire(play: AdversariesPlay, active_abilities: Sequence[ActiveAbility]) -> None:
    if active_abilities:
        Chain(play).fire(active_abilities)


def settle(play: AdversariesPlay) -> None:
    """Kill every minion whose damage exceeds its strength, however that came about."""
    for minion in play.state.board.minions.values():
        if minion.damage:
            Chain(play).settle()
            return


def discard_dead(play: AdversariesPlay, dead: Sequence[Minion]) -> list[ActiveAbility]:
    """Discard minions that die together, and return the abilities that their deaths trigger."""
    state = play.state
    cards, board = state.cards, state.board
    active_abilities = []
    for minion in dead:
        active_abilities += active_on_minion(cards, board, minion, Trigger.DIES)
    for minion in dead:
        del board.minions[minion.place]
        attachments = minion.attachments
        piles.discard(state, minion.seat, (*attachments, minion.card))
        play.tell(Died(minion.seat, str(minion), attachments))
    for minion in dead:
        # Tokens go unmourned, or two cards would summon and kill them over and over.
        for seat in () if minion.card in cards.tokens else state.playing:
            trigger = Trigger.ALLY_DIES if seat == minion.seat else Trigger.ENEMY_DIES
            active_abilities += active_for_seat(cards, board, seat, trigger)
    return active_abilities


def _overwhelmed(state: AdversariesState) -> list[Minion]:
    wounded = [minion for minion in state.board.minions.values() if minion.damage]
    figures = figures_on(state.cards, state.board, {minion.place for minion in wounded})
    return [minion for minion in wounded if figures[minion.place].to_kill() <= 0]
