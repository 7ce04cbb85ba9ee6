"""Abilities going off, and the deaths that follow from them and set off more."""

from collections.abc import Iterable, Sequence

from games.adversaries.cards import Trigger
from games.adversaries.cards.abilities import Triggered
from games.adversaries.cards.effects import Effect
from games.adversaries.events.cards import Died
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


def triggered_in(state: AdversariesState, minion: Minion, trigger: Trigger) -> list[ActiveAbility]:
    return active_on_minion(state.cards, state.board, minion, trigger)


def triggered_for(state: AdversariesState, seat: Seat, trigger: Trigger) -> list[ActiveAbility]:
    return active_for_seat(state.cards, state.board, seat, trigger)


def fire(play: AdversariesPlay, active_abilities: Iterable[ActiveAbility]) -> None:
    """Once triggered, abilities resolve even if their source is gone."""
    for ability, source in active_abilities:
        assert isinstance(ability, Triggered)
        resolve(play, ability.effects, source)


def resolve(play: AdversariesPlay, effects: Iterable[Effect], source: Source) -> None:
    for effect in effects:
        fire(play, discard_dead(play, carry_out(play, effect, source)))
        settle(play)


def settle(play: AdversariesPlay) -> None:
    """Kill every minion whose damage exceeds its strength, however that came about."""
    while doomed := _overwhelmed(play.state):
        fire(play, discard_dead(play, doomed))


def discard_dead(play: AdversariesPlay, dead: Sequence[Minion]) -> list[ActiveAbility]:
    """Discard minions that die together, and return the abilities that their deaths trigger."""
    state = play.state
    active_abilities = [
        active_ability
        for minion in dead
        for active_ability in triggered_in(state, minion, Trigger.DIES)
    ]
    for minion in dead:
        del state.board.minions[minion.place]
        piles.discard(state, minion.seat, [*minion.attachments, minion.card])
        play.tell(Died(minion.seat, str(minion), minion.attachments))
    # Tokens go unmourned, or two cards could summon and kill them for ever.
    for minion in (each for each in dead if not state.cards.is_token(each.card)):
        for seat in state.playing:
            trigger = Trigger.ALLY_DIES if seat == minion.seat else Trigger.ENEMY_DIES
            active_abilities += triggered_for(state, seat, trigger)
    return active_abilities


def _overwhelmed(state: AdversariesState) -> list[Minion]:
    wounded = [minion for minion in state.board.minions.values() if minion.damage]
    if not wounded:
        return []
    figures = figures_on(state.cards, state.board, {minion.place for minion in wounded})
    return [minion for minion in wounded if figures[minion.place].to_kill() <= 0]
