"""Dividing an attacker's damage among its interceptors."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.adversaries.model.forecast import Killing
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.verbs import EnemyMinion, Verb
from games.adversaries.view import AdversariesView, forecast_text
from games.engine import Caption, Prominence, Seat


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
        result = forecast_text.whole(view.forecast(view.battle.killing(self.interceptor)))
        return Caption(f"{attacker} kills {view.figures[self.interceptor]}", result)


@dataclass(frozen=True, slots=True)
class Spare(Verb):
    """Divide the rest of your attackers' damage so that it kills as few as it can."""

    verb = "spare"
    title = "Spare the interceptors"
    prominence = Prominence.CLOSING

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        if state.further_kills is Killing.FORCED:
            return "Under the house rule forced_kills, an attacker kills for as long as it can."
        if state.further_kills is Killing.DECLINED:
            return "However its damage is divided, your attacker kills one of them."
        return None

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        play.state.turn.combat.sparing = True
        play.state.list_candidates()

    def caption(self, view: AdversariesView) -> Caption:
        result = forecast_text.whole(view.forecast(view.battle.sparing()))
        return Caption("Kill no more than you must", result)
