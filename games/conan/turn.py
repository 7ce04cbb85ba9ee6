"""The course of a turn: Conan's step, table cards, a fate die and its action."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, Self

from games.conan import events
from games.conan.components import DieAction, Fate
from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Moment, Steps
from games.conan.model.records import Turn
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.actions import intrigue, military
from games.conan.rules.actions.court import CourtStep, Ready, TrimHand, might_ready
from games.conan.rules.ask_steps import Ask, ConanStep
from games.conan.rules.hero import movement
from games.conan.rules.hero.adventures import EndAdventure
from games.conan.verbs import Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Caption, Seat

_PLAINEST_FIRST = tuple(Fate)


@dataclass(slots=True)
class PassTurn(ConanStep):
    """Play goes clockwise. A round ends when it comes back to the first player."""

    kind: Literal["pass-turn"] = "pass-turn"

    def run(self, play: ConanPlay) -> None:
        state = play.state
        board = state.board
        position = state.order.index(board.turn.seat) if state.turns else -1
        later = [seat for seat in state.order[position + 1 :] if seat not in state.out]
        if not later:
            state.round += 1
        seat = (later or state.playing)[0]
        state.turns += 1
        board.turn = Turn(seat, state.turns)
        play.tell(events.TurnBegan(seat, board.realms[seat].home))
        play.then(*_start(board, seat), RollFate(), ChooseDie(seat), TrimHand(seat), EndTurn())


def _start(board: Board, seat: Seat) -> Steps:
    steps: Steps = []
    if board.conan_player == seat:
        substitutes = (each.conan_step(board, seat) for each in board.expansions)
        steps = [next(filter(None, substitutes), movement.LeadConan(seat))]
    for expansion in board.expansions:
        steps = expansion.turn_start(board, seat, steps)
    return steps


@dataclass(slots=True)
class RollFate(ConanStep):
    """An empty pool is rolled afresh."""

    kind: Literal["roll-fate"] = "roll-fate"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        if not board.fate:
            dice = board.box.fate
            rolled = [play.dice.choose(dice.faces) for _ in range(dice.dice)]
            board.fate, board.fate_spent = sorted(rolled, key=_PLAINEST_FIRST.index), []
            play.tell(events.FateRolled(tuple(board.fate)))


def _begin_court(play: ConanPlay, seat: Seat) -> None:
    board = play.state.board
    play.then(CourtStep(seat))
    if board.turn.die is not Fate.COURT:
        return
    if board.conan_player == seat:
        play.then(movement.ConanActionStep(seat))
    else:
        movement.take_token(play, seat)


_BEGINNINGS: dict[DieAction, Callable[[ConanPlay, Seat], None]] = {
    DieAction.MILITARY: military.begin,
    DieAction.INTRIGUE: intrigue.begin,
    DieAction.COURT: _begin_court,
}
_USES = {
    DieAction.MILITARY: "Attack, march or recruit.",
    DieAction.INTRIGUE: "Send emissaries, seek an alliance or collect gold.",
    DieAction.COURT: "Draw two cards or play an event.",
}


@cache
def _allowed_by(*dice: Fate) -> tuple[DieAction, ...]:
    return tuple(action for action in DieAction if any(die.allows(action) for die in dice))


@dataclass(frozen=True, slots=True)
class TakeDie(Verb):
    """Take a fate die for a Military, Intrigue or Court action."""

    verb = "take"
    title = "Take a fate die"

    action: Annotated[DieAction, choice_argument("kind of action", "The action to take", DieAction)]

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, _allowed_by(*state.board.fate))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        if state.board.die_for(self.action) is None:
            return f"No fate die that is left allows {self.action.title()}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        die = board.die_for(self.action)
        assert die
        board.fate.remove(die)
        board.fate_spent.append(die)
        board.turn.die, board.turn.deed = die, self.action
        play.tell(events.TookDie(seat, die, self.action))
        _BEGINNINGS[self.action](play, seat)

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        die, label = board.die_for(self.action), self.action.title()
        if die is Fate.COURT and board.conan_player == view.seat:
            label += ", and a Conan action" if board.conan_confined else ", and move Conan"
        elif die is Fate.COURT and board.quest.track:
            label += f", and gain {board.quest.track[0]}"
        elif die in (Fate.EITHER, Fate.WILD):
            label += " (wild die)" if die is Fate.WILD else " (dual die)"
        return Caption(label, _USES[self.action])


@dataclass(slots=True)
class ChooseDie(Ask):
    """Table cards are paid for here, since taking the die is what ends the chance."""

    awaited = "the choice of a fate die"
    verbs = (Ready, TakeDie)
    moment = Moment.FATE

    kind: Literal["choose-die"] = "choose-die"

    def worth_asking(self, state: ConanState) -> bool:
        if _allowed_by(*state.board.fate)[1:]:
            return True
        return might_ready(state, self.seat) or Ask.worth_asking(self, state)

    def unavailable(self, state: ConanState, seat: Seat) -> Iterator[str]:
        yield from filter(None, (TakeDie(each).objection(state, seat) for each in DieAction))

    def prompt(self, state: ConanState, seat: Seat) -> str:
        if any(Ready.offers(state, seat)):
            gold = state.board.realms[seat].gold
            return f"Pay for any table cards with your {gold} gold, then take a fate die."
        return "Take a fate die."

    def run(self, play: ConanPlay) -> None:
        self.take_only_answer(play)


@dataclass(slots=True)
class EndTurn(ConanStep):
    """An adventure whose track is empty ends with the turn."""

    kind: Literal["end-turn"] = "end-turn"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        for expansion in board.expansions:
            expansion.turn_end(play)
        play.then(PassTurn())
        if not board.quest.track:
            play.then(EndAdventure())
