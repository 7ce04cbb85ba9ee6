"""The course of a turn. Nobody is asked to end a phase: a later phase's action closes it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from games.adversaries.cards import amounts
from games.adversaries.combat_steps import DealDamage, DeclareInterceptors
from games.adversaries.model.active_abilities import discounts_of
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Phase, Turn
from games.adversaries.resolution import triggers
from games.adversaries.resolution.combat import heal
from games.adversaries.rules import acquisition, endings, interception
from games.adversaries.rules.acquisition import Buy, Prefer, preferences
from games.adversaries.rules.attacks import Attack, End, Fight, add_attacks
from games.adversaries.rules.deploy import PlayCard, UseCard, plays, why_no_card
from games.adversaries.rules.fusing import Fuse, add_fusions
from games.adversaries.verbs import Verb
from games.engine import Action, Seat, Step
from games.engine.events import TurnBegan

_SPENDING = (PlayCard, UseCard, Fuse)
_FIGHT, _END = Fight.of(), End.of()
_ACQUISITION, _COMBAT = Phase.ACQUISITION, Phase.COMBAT
_turn_began = cache(TurnBegan)
_NOT_DEFENDING = "Nobody is attacking you: it is your own turn."
_NOT_DIVIDING = "There is no damage to divide now."


@dataclass(slots=True)
class BeginTurn(Step[AdversariesState]):
    seat: Seat
    kind: Literal["begin-turn"] = "begin-turn"

    def run(self, play: AdversariesPlay) -> None:
        state = play.state
        state.turn = Turn(self.seat)
        play.then(*rest_of_turn())
        if self.seat not in state.out:
            state.turns += 1
            play.tell(_turn_began(self.seat, state.round))
            acquisition.open_turn(play, self.seat)


def rest_of_turn() -> list[Step[AdversariesState]]:
    return [TakeTurn(), DeclareInterceptors(), DealDamage(), Rally(), EndTurn()]


@dataclass(slots=True)
class TakeTurn(Step[AdversariesState]):
    """Acquisition, Deploy, and declaring attackers."""

    awaited = "a turn"
    verbs = (Buy, *_SPENDING, Attack, Prefer, Fight, End)

    kind: Literal["take-turn"] = "take-turn"

    def waiting(self, state: AdversariesState) -> Sequence[Seat]:
        turn = state.turn
        return () if turn.ended or turn.combat.joined or turn.seat in state.out else (turn.seat,)

    def actions(self, state: AdversariesState, seat: Seat) -> list[Verb]:
        """The offers of each verb that is not `untimely`, without asking that of each."""
        phase = state.turn.phase
        offers: list[Verb] = []
        if phase is _ACQUISITION:
            offers += Buy.offers(state, seat)
        if phase is not _COMBAT:
            _add_spending(offers, state, seat)
        elif state.cards.edition.fuses_in_any_phase:
            add_fusions(offers, state, seat, hand=())
        add_attacks(offers, state, seat)
        offers += preferences(state, seat)
        offers += (_FIGHT, _END) if phase is _COMBAT else (_END,)
        return offers

    def untimely(
        self, state: AdversariesState, seat: Seat, verb: type[Action[Any, Any]]
    ) -> str | None:
        turn = state.turn
        if verb not in self.verbs:
            return _NOT_DIVIDING if verb in DealDamage.verbs else _NOT_DEFENDING
        if verb is Buy and turn.bought:
            return "You may buy one Resource a turn, and you have."
        if verb is Buy and turn.phase > Phase.ACQUISITION:
            return "Acquisition is over for this turn: a Resource is bought before anything else."
        if verb is Fuse and state.cards.edition.fuses_in_any_phase:
            return None
        if verb in _SPENDING and turn.phase is Phase.COMBAT:
            return f"You have declared attacks, so you cannot {verb.verb} until after the fight."
        if verb is Fight and turn.phase < Phase.COMBAT:
            return "You have declared no attack."
        return None

    def answer(self, play: AdversariesPlay, seat: Seat, action: Action[Any, Any]) -> None:
        if type(action) in _SPENDING and not _belongs_to_no_phase(play.state, action):
            play.state.turn.phase = Phase.DEPLOY
        action.perform(play, seat)
        if not play.state.turn.combat.attacks:
            triggers.settle(play)

    def named(self, state: AdversariesState, seat: Seat) -> Iterable[type[Verb]]:
        return (Attack,) if state.turn.phase is Phase.COMBAT else (Fuse, Attack)

    def unavailable(self, state: AdversariesState, seat: Seat) -> Iterator[str]:
        phase = state.turn.phase
        if phase is Phase.ACQUISITION and (reason := acquisition.why_not_bought(state, seat)):
            yield f"{Buy.title}: {reason}"
        if phase is not Phase.COMBAT:
            yield from _no_card(state, seat)
        yield from Step.unavailable(self, state, seat)

    def prompt(self, state: AdversariesState, seat: Seat) -> str:
        if state.turn.phase is Phase.COMBAT:
            return "Combat: declare more attackers, or fight."
        if state.turn.phase is Phase.ACQUISITION and any(Buy.offers(state, seat)):
            return (
                f"{_means(state, seat)} Buy a Resource first or not at all, then play and attack."
            )
        return f"{_means(state, seat)} Play cards and fuse, then attack or end your turn."

    def run(self, play: AdversariesPlay) -> None:
        if play.state.turn.combat.attacks:
            interception.ask_defenders(play.state)


@dataclass(slots=True)
class Rally(Step[AdversariesState]):
    """A second chance to play cards, skipped when anyone can see that there is nothing to play."""

    awaited = "the Rally"
    verbs = (*_SPENDING, Prefer, End)

    begun: bool = False
    """Once its player has acted, only they end it, so that their last play can be undone."""
    kind: Literal["rally"] = "rally"

    def waiting(self, state: AdversariesState) -> Sequence[Seat]:
        if state.turn.ended or not (self.begun or _might_spend(state, state.turn.seat)):
            return []
        return _active(state)

    def actions(self, state: AdversariesState, seat: Seat) -> list[Verb]:
        offers: list[Verb] = []
        _add_spending(offers, state, seat)
        offers += (*preferences(state, seat), _END)
        return offers

    def untimely(
        self, state: AdversariesState, seat: Seat, verb: type[Action[Any, Any]]
    ) -> str | None:
        if verb in self.verbs:
            return None
        over = Phase.ACQUISITION if verb is Buy else Phase.COMBAT
        return f"{over.label} is over for this turn, so it is too late to {verb.verb}."

    def answer(self, play: AdversariesPlay, seat: Seat, action: Action[Any, Any]) -> None:
        self.begun = True
        action.perform(play, seat)
        triggers.settle(play)

    def named(self, state: AdversariesState, seat: Seat) -> Iterable[type[Verb]]:
        return (Fuse,)

    def unavailable(self, state: AdversariesState, seat: Seat) -> Iterator[str]:
        yield from _no_card(state, seat)
        yield from Step.unavailable(self, state, seat)

    def prompt(self, state: AdversariesState, seat: Seat) -> str:
        return f"Rally. {_means(state, seat)} Play cards and fuse, or end your turn."


@dataclass(slots=True)
class EndTurn(Step[AdversariesState]):
    """All heal, and play passes on. A round ends when it comes back to the start of the order."""

    kind: Literal["end-turn"] = "end-turn"

    def run(self, play: AdversariesPlay) -> None:
        state = play.state
        heal(play)
        for minion in state.board.minions.values():
            minion.boost = 0
        position = (state.order.index(state.turn.seat) + 1) % len(state.order)
        if position == 0:
            endings.close_round(play)
        play.then(BeginTurn(state.order[position]))


def _add_spending(offers: list[Verb], state: AdversariesState, seat: Seat) -> None:
    if state.board.camps[seat].purse:
        discounts = discounts_of(state.cards, state.board, seat)
        offers += plays(state, seat, discounts)
        add_fusions(offers, state, seat, state.piles[seat].hand, discounts)


def _belongs_to_no_phase(state: AdversariesState, action: Action[Any, Any]) -> bool:
    """Fusing two minions that are in play closes no phase."""
    on_the_field = type(action) is Fuse and action.donor in state.board.minions
    return on_the_field and state.cards.edition.fuses_in_any_phase


def _active(state: AdversariesState) -> list[Seat]:
    return [] if state.turn.seat in state.out else [state.turn.seat]


def _might_spend(state: AdversariesState, seat: Seat) -> bool:
    """No card or part is free, so an empty purse rules out every play."""
    if not state.board.camps[seat].purse.total():
        return False
    return bool(state.piles[seat].hand) or any(Fuse.on_the_field(state, seat))


def _no_card(state: AdversariesState, seat: Seat) -> Iterator[str]:
    if reason := why_no_card(state, seat):
        yield f"{PlayCard.title}: {reason}"


def _means(state: AdversariesState, seat: Seat) -> str:
    return f"You have {amounts(state.board.camps[seat].purse) or 'no currency'}."
