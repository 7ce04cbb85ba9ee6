"""Dividing damage, and dealing it: deaths, captures and raids."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.adversaries.cards import Keystone, Trigger
from games.adversaries.events.combat import Captured, RaidFailed, Revealed, Withstood
from games.adversaries.model.active_abilities import ActiveAbility, active_on_site
from games.adversaries.model.board import Board, Place, Site
from games.adversaries.model.forecast import Outcome
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Aftermath
from games.adversaries.rules import money, piles, triggers
from games.adversaries.verbs import EnemyMinion, Verb
from games.adversaries.view import AdversariesView, forecast_text
from games.engine import Caption, Seat
from games.engine.state import seat_tag


@dataclass(frozen=True, slots=True)
class Kill(Verb):
    """Divide an attacker's damage: give one of its interceptors enough to kill it."""

    verb = "kill"
    title = "Choose an interceptor to kill"

    interceptor: EnemyMinion

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator[Self]:
        return map(cls, state.turn.combat.candidates)

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if self.interceptor in state.turn.combat.candidates:
            return None
        if self.interceptor not in state.turn.combat.interceptions:
            return f"{self.interceptor} is not intercepting."
        name = state.board.name(self.interceptor)
        if self.interceptor in state.battle().outcome().deaths:
            return f"{name} is already sure to die."
        return f"The attacker has too little damage left to kill {name}."

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        play.state.turn.combat.victims.append(self.interceptor)
        play.state.list_candidates()

    def caption(self, view: AdversariesView) -> Caption:
        attacker = view.figures[view.interceptions[self.interceptor]]
        result = forecast_text.in_all(view.board, view.battle.killing(self.interceptor).outcome())
        return Caption(f"{attacker} kills {view.figures[self.interceptor]}", result)


def deal(play: AdversariesPlay) -> list[ActiveAbility]:
    """Land every blow at once, and return the abilities that this triggers."""
    state, board, seat = play.state, play.state.board, play.state.turn.seat
    combat = state.turn.combat
    for attacker, target in combat.attacks.items():
        if target in state.face_down and attacker not in combat.interceptions.values():
            _turn_up(play, board.sites[target])
    battle = state.battle()
    outcome = battle.outcome()
    triggered = _combat_triggers(state, outcome)

    gone = {*outcome.deaths, *outcome.captures}
    survivors = {place: wound for place, wound in outcome.wounds.items() if place not in gone}
    if survivors:
        play.tell(Withstood(tuple((board.name(each), wound) for each, wound in survivors.items())))
    for place, wound in survivors.items():
        (board.minions.get(place) or board.sites[place]).damage += wound
    triggered += triggers.discard_dead(play, [board.minions[place] for place in outcome.deaths])
    for place in outcome.captures:
        triggered += _capture(play, seat, board.sites[place])
    for victim, loot in outcome.loot.items():
        money.steal(play, seat, victim, loot, "Raid")
        if not loot:
            play.tell(RaidFailed(victim))
    fallen = tuple(battle.figures[place] for place in outcome.deaths)
    state.aftermath = Aftermath(seat, state.round, fallen, tuple(outcome.captures))
    return triggered


def heal(board: Board) -> None:
    """A Keystone that nobody holds keeps its damage."""
    for minion in board.minions.values():
        minion.damage = 0
    for site in board.sites.values():
        if site.holder is not None:
            site.damage = 0


def _turn_up(play: AdversariesPlay, site: Site) -> None:
    site.card = play.state.face_down.pop(site.place)
    play.tell(Revealed(site.place, site.card, play.state.cards.get(site.card, Keystone).guard))


def _combat_triggers(state: AdversariesState, outcome: Outcome) -> list[ActiveAbility]:
    """The abilities triggered by minions' kills, captures and raids, once for each trigger."""
    parties_by_trigger = {
        Trigger.KILLS: outcome.deaths.values(),
        Trigger.CAPTURES: [outcome.reached[place] for place in outcome.captures],
        Trigger.RAIDS: [outcome.reached[seat_tag(seat)] for seat in outcome.loot],
    }
    triggered = []
    for trigger, parties in parties_by_trigger.items():
        involved = set[Place]().union(*parties)
        for place, minion in state.board.minions.items():
            if place in involved:
                triggered += triggers.triggered_in(state, minion, trigger)
    return triggered


def _capture(play: AdversariesPlay, seat: Seat, site: Site) -> list[ActiveAbility]:
    state = play.state
    lost = active_on_site(state.cards, state.board, site, Trigger.LOST)
    play.tell(Captured(seat, str(site), site.holder, site.enhancer))
    if site.holder is not None and site.enhancer:
        piles.discard(state, site.holder, [site.enhancer])
    site.holder, site.enhancer, site.damage = seat, None, 0
    return lost + active_on_site(state.cards, state.board, site, Trigger.TAKEN)
