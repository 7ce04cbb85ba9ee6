"""The course of a combat, once the attackers are declared."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from games.adversaries import orders
from games.adversaries.model.forecast import Killing
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Combat, Phase
from games.adversaries.resolution import triggers
from games.adversaries.resolution.combat import deal, heal
from games.adversaries.rules import endings, interception
from games.adversaries.rules.attacks import Fight
from games.adversaries.rules.damage import Kill, Spare
from games.adversaries.rules.fusing import Fuse
from games.adversaries.rules.interception import Intercept, Stand
from games.adversaries.verbs import Verb
from games.engine import Action, Question, Seat, Step, player
from games.engine.wording import series


@dataclass(slots=True)
class DeclareInterceptors(Step[AdversariesState]):
    """Every opponent who may intercept answers at the same time, unseen by the others."""

    awaited = "interceptors"
    verbs = (Intercept, Stand)

    kind: Literal["declare-interceptors"] = "declare-interceptors"

    def waiting(self, state: AdversariesState) -> Sequence[Seat]:
        combat = state.turn.combat
        return (
            [seat for seat in combat.drafts if seat not in combat.sealed] if combat.drafts else ()
        )

    def question(self, state: AdversariesState, seat: Seat) -> Question:
        return orders.INTERCEPTION

    def named(self, state: AdversariesState, seat: Seat) -> Iterable[type[Verb]]:
        return (Intercept,)

    def prompt(self, state: AdversariesState, seat: Seat) -> str:
        prompt = f"{player(state.turn.seat)} attacks. Choose any interceptors, then confirm."
        if others := [player(each) for each in state.turn.combat.drafts if each != seat]:
            return f"{prompt} {series(others)} may intercept too, unseen by you."
        return prompt

    def untimely(
        self, state: AdversariesState, seat: Seat, verb: type[Action[Any, Any]]
    ) -> str | None:
        if verb in self.verbs:
            return None
        return f"It is {player(state.turn.seat)}'s combat, so you can only intercept or stand."

    def run(self, play: AdversariesPlay) -> None:
        state = play.state
        if not state.turn.combat.drafts:
            return
        if not (state.options.locked_combat or state.turn.ended):
            play.then(FuseInCombat())
        interception.open_drafts(play)


@dataclass(slots=True)
class FuseInCombat(Step[AdversariesState]):
    """Having seen the interceptors, the attacker may fuse minions that are in play."""

    awaited = "fusions before the damage"
    verbs = (Fuse, Fight)

    begun: bool = False
    """Once its player has fused, only they end it, so that the fusion can be undone."""
    finished: bool = False
    kind: Literal["fuse-in-combat"] = "fuse-in-combat"

    def waiting(self, state: AdversariesState) -> Sequence[Seat]:
        seat = state.turn.seat
        if self.finished or seat in state.out:
            return []
        return [seat] if self.begun or any(Fuse.on_the_field(state, seat)) else []

    def prompt(self, state: AdversariesState, seat: Seat) -> str:
        return "The interceptors are declared. Fuse minions in play if you wish, then fight."

    def answer(self, play: AdversariesPlay, seat: Seat, action: Action[Any, Any]) -> None:
        if isinstance(action, Fight):
            self.finished = True
        else:
            self.begun = True
            action.perform(play, seat)

    def run(self, play: AdversariesPlay) -> None:
        play.state.list_candidates()


@dataclass(slots=True)
class DealDamage(Step[AdversariesState]):
    """The attacker divides damage where that decides who dies. Then it lands, and Rally opens."""

    awaited = "the dividing of damage"
    verbs = (Kill, Spare)

    kind: Literal["deal-damage"] = "deal-damage"

    def waiting(self, state: AdversariesState) -> Sequence[Seat]:
        return [state.turn.seat] if state.turn.combat.candidates else []

    def question(self, state: AdversariesState, seat: Seat) -> Question:
        return orders.DIVISION

    def prompt(self, state: AdversariesState, seat: Seat) -> str:
        if state.further_kills is Killing.OPTIONAL:
            return "Divide your attacker's damage: choose an interceptor to kill, or spare them."
        return "Your attacker cannot kill all its interceptors. Choose which dies."

    def run(self, play: AdversariesPlay) -> None:
        state = play.state
        triggered = deal(play) if state.turn.combat.attacks else []
        if state.turn.combat.joined:
            state.turn.combat = Combat()
        state.turn.phase = Phase.RALLY
        heal(play)
        endings.judge_keystones(play, state.turn.seat)
        if triggered and not state.result:
            triggers.fire(play, triggered)
