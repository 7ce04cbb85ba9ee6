"""The course of a turn: Prep, Combat and Resolve."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, cast

from games.conquest import events
from games.conquest.cards import Advisor, AnyCard, BlackOp, Military, Population
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Marks, Phase, Turn
from games.conquest.opening import DrawOpeningHand
from games.conquest.rules.combat import Attack, Fire
from games.conquest.rules.costs import Budget, BudgetedVerb
from games.conquest.rules.deployment import Deploy, Entrench, Fortify, Muster
from games.conquest.rules.endings import LAST_ROUND, judge_round_limit, judge_start_of_turn
from games.conquest.rules.movement import Move
from games.conquest.rules.population import income
from games.conquest.rules.powers import Use
from games.conquest.rules.prep import Appoint, Dismiss, Elect, PlayPopulation, Plot
from games.conquest.rules.resolve import Cycle, End, UseAbilities
from games.conquest.verbs import Verb
from games.engine import Action, Seat, Step
from games.engine.wording import count

_PLAYED_BY: dict[type[AnyCard], type[Verb]] = {
    Population: PlayPopulation,
    Advisor: Elect,
    Military: Deploy,
    BlackOp: Plot,
}


@dataclass(slots=True)
class BeginTurn(Step[ConquestState]):
    """A turn starts with the check for endings, and then Population is straightened."""

    seat: Seat
    kind: Literal["begin-turn"] = "begin-turn"

    def run(self, play: ConquestPlay) -> None:
        state = play.state
        state.turn = Turn(self.seat)
        play.then(DrawOpeningHand(), TakeTurn(), UseAbilities(), PassTurn())
        if self.seat in state.out:
            return
        state.turns += 1
        nation = state.nations[self.seat]
        nation.spent = nation.spent_on_plots = 0
        for piece in state.pieces.values():
            piece.moved = 0
            if piece.owner == self.seat and state.house.powers_in_prep:
                piece.bonus = None
        play.tell(events.TurnBegan(self.seat, state.round))
        judge_start_of_turn(play, self.seat)


@dataclass(slots=True)
class TakeTurn(Step[ConquestState]):
    """All that a player does before refilling.

    Nobody is asked to end a phase: the first action of a later one closes those before it.
    """

    awaited = "a turn"
    verbs = (
        *(PlayPopulation, Elect, Plot, Deploy, Use, Muster, Fortify, Entrench, Dismiss, Appoint),
        *(Move, Attack, Fire, Cycle, End),
    )

    kind: Literal["take-turn"] = "take-turn"

    def waiting(self, state: ConquestState) -> Sequence[Seat]:
        turn = state.turn
        return [] if turn.refilled or turn.seat in state.out else [turn.seat]

    def untimely(
        self, state: ConquestState, seat: Seat, verb: type[Action[Any, Any]]
    ) -> str | None:
        if verb is Use and not state.house.powers_in_prep:
            return "In this match a power is used after you end your turn and refill your hand."
        if issubclass(verb, Verb) and verb in self.verbs:
            return _untimely(verb, *_moment(state, seat))
        if verb in UseAbilities.verbs:
            return f"You can {verb.verb} only after you end your turn and refill your hand."
        if verb in DrawOpeningHand.verbs:
            return "You have drawn your opening hand. To draw again, end your turn."
        return "The direction is chosen only before the first turn."

    def actions(self, state: ConquestState, seat: Seat) -> list[Verb]:
        budgeted, others = _timely(*_moment(state, seat))
        offers: list[Verb] = []
        if budgeted:
            budget = Budget(state, seat)
            for verb in budgeted:
                if verb is not Use or state.house.powers_in_prep:
                    offers += verb.within(budget)
        for other in others:
            offers += other.offers(state, seat)
        return offers

    def answer(self, play: ConquestPlay, seat: Seat, action: Action[Any, Any]) -> None:
        state = play.state
        phase = Phase.COMBAT if type(action) is Appoint else cast(Verb, action).phase
        if phase > state.turn.phase is Phase.PREP:
            state.turn.income = income(state, seat, modifiers_of(state, seat))
            state.nations[seat].tax_cut = 0
            state.marks = Marks(seat, state.round)
        state.turn.phase = phase
        action.perform(play, seat)

    def named(self, state: ConquestState, seat: Seat) -> Iterable[type[Verb]]:
        turn, nation = state.turn, state.nations[seat]
        if turn.phase is Phase.PREP and nation.leaderless:
            return () if nation.cabinet else (Elect,)
        if turn.phase is Phase.PREP:
            budget = Budget(state, seat)
            in_hand = [verb for kind, verb in _PLAYED_BY.items() if budget.held(kind)]
            return (*in_hand, Move, Attack) if state.pieces_of(seat) else in_hand
        if turn.phase is Phase.RESOLVE:
            return ()
        if turn.declared:
            return (Attack,)
        return (Move,) if turn.fired or _opens_the_game(state, seat) else (Move, Attack)

    def prompt(self, state: ConquestState, seat: Seat) -> str:
        turn = state.turn
        if turn.phase is Phase.PREP:
            left = Budget(state, seat)
            plays = count(left.military_plays, "Military play")
            summary = f"Prep: you have {left.tax} tax and {plays} left."
            if left.modifiers.powers and not state.house.powers_in_prep:
                summary += " Tax that you leave can pay for a power in Resolve."
            if state.nations[seat].leaderless:
                return f"{summary} Your leader is dead: end Prep with an Advisor in your Cabinet."
            return f"{summary} Play cards first, since moving or attacking ends Prep."
        if turn.declared:
            return "Combat: declare more attacks, or fire."
        if turn.phase is Phase.RESOLVE:
            return "Resolve: end your turn and choose what to draw."
        if turn.fired:
            return "Combat: spend any movement that is left, or end your turn."
        if _opens_the_game(state, seat):
            return "Combat: move, or end your turn. You start, so you may not attack yet."
        return "Combat: move, then declare attacks, or end your turn."


def _moment(state: ConquestState, seat: Seat) -> tuple[Phase, bool, bool, bool, bool]:
    """All that decides which verbs are in order."""
    turn, leaderless = state.turn, state.nations[seat].leaderless
    return turn.phase, leaderless, bool(turn.declared), turn.fired, _opens_the_game(state, seat)


@cache
def _timely(*moment: Any) -> tuple[list[type[BudgetedVerb]], list[type[Verb]]]:
    """The verbs that are in order: those that need a budget, and the rest, which come after."""
    verbs: list[type[Verb]] = [verb for verb in TakeTurn.verbs if not _untimely(verb, *moment)]
    budgeted = [verb for verb in verbs if issubclass(verb, BudgetedVerb)]
    return budgeted, [verb for verb in verbs if verb not in budgeted]


def _untimely(
    verb: type[Verb], phase: Phase, leaderless: bool, declared: bool, fired: bool, opening: bool
) -> str | None:
    if verb.phase < phase:
        return f"{verb.phase.label} is over for this turn, so it is too late to {verb.verb}."
    if verb.phase > phase is Phase.PREP and leaderless:
        return "Your leader is dead. Finish Prep, and then appoint a successor."
    if declared and verb not in (Attack, Fire):
        return "You have declared attacks. Fire them first."
    if verb in (Attack, Fire) and fired:
        return "All attacks are declared before any roll, and you have fired this turn."
    if verb is Attack and opening:
        return "The starting player may not attack on the first turn."
    return None


def _opens_the_game(state: ConquestState, seat: Seat) -> bool:
    return state.round == 1 and seat == state.order[0]


@dataclass(slots=True)
class PassTurn(Step[ConquestState]):
    """Play passes on. A round ends when it comes back to the start of the order."""

    kind: Literal["pass-turn"] = "pass-turn"

    def run(self, play: ConquestPlay) -> None:
        state = play.state
        for piece in state.pieces_of(state.turn.seat).values():
            piece.pinned = False
        position = state.order.index(state.turn.seat) + 1
        if position < len(state.order):
            play.then(BeginTurn(state.order[position]))
        elif state.round < LAST_ROUND:
            state.round += 1
            play.then(BeginTurn(state.order[0]))
        else:
            judge_round_limit(play)
