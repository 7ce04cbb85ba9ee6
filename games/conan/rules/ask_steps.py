"""The two shapes of a question: to one player, and to all of them at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from operator import methodcaller
from typing import Any, ClassVar

from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Expansion, Moment, Verbs
from games.conan.model.state import ConanPlay, ConanState
from games.conan.verbs import Done, Verb
from games.engine import Action, Seat, Step


class ConanStep(Step[ConanState]):
    """A step whose verbs an expansion can add to or forbid."""

    __slots__ = ()

    moment: ClassVar[Moment | None] = None

    def allowed(self, state: ConanState) -> tuple[type[Action[Any, Any]], ...]:
        return _verbs_with(self.verbs, self.moment, tuple(map(type, state.board.expansions)))

    def untimely(self, state: ConanState, seat: Seat, verb: type[Action[Any, Any]]) -> str | None:
        assert issubclass(verb, Verb)
        board = state.board
        if verb.expansion and all(each.option != verb.expansion for each in board.expansions):
            return verb.switched_off()
        if verb not in self.allowed(state):
            return f"“{verb.verb}” is not a choice now. {self.prompt(state, seat)}"
        return _ban(board, seat, verb)

    def actions(self, state: ConanState, seat: Seat) -> Iterator[Action[Any, Any]]:
        board, verbs = state.board, self.verbs
        if board.expansions:
            kinds = tuple(map(type, board.expansions))
            verbs = _verbs_with(verbs, self.moment, kinds)
            for place in _forbidding(kinds):
                forbids = board.expansions[place].forbids
                verbs = tuple([verb for verb in verbs if not forbids(board, seat, verb)])
        return chain.from_iterable(map(methodcaller("offers", state, seat), verbs))


@cache
def _verbs_with(own: Verbs, moment: Moment | None, kinds: tuple[type[Expansion], ...]) -> Verbs:
    return sum((kind.extra_verbs.get(moment, ()) for kind in kinds if moment), own)


@cache
def _forbidding(kinds: tuple[type[Expansion], ...]) -> list[int]:
    """The places of those that ever forbid a verb."""
    return [place for place, kind in enumerate(kinds) if kind.forbids is not Expansion.forbids]


def _ban(board: Board, seat: Seat, verb: type[Action[Any, Any]]) -> str | None:
    for expansion in board.expansions:
        if reason := expansion.forbids(board, seat, verb):
            return reason
    return None


@dataclass(slots=True)
class Ask(ConanStep):
    """Asks one player, until an action settles the question or none is left to take."""

    seat: Seat
    settled: bool = False

    def worth_asking(self, state: ConanState) -> bool:
        """Whether there is more than one answer. Override it if the answers depend on a secret."""
        return any(islice(self.actions(state, self.seat), 1, None))

    def waiting(self, state: ConanState) -> Sequence[Seat]:
        if self.settled or self.seat in state.out or not self.worth_asking(state):
            return ()
        return (self.seat,)

    def is_open(self, state: ConanState) -> bool:
        return not self.settled and self.seat not in state.out

    def answer(self, play: ConanPlay, seat: Seat, action: Action[Any, Any]) -> None:
        assert isinstance(action, Verb)
        self.settled = action.settles
        action.perform(play, seat)

    def take_only_answer(self, play: ConanPlay) -> None:
        """For `run`: if the question was skipped for having one answer, give that answer."""
        if self.is_open(play.state):
            only = next(self.actions(play.state, self.seat), Done())
            self.answer(play, self.seat, only)


@dataclass(slots=True)
class AskAll(ConanStep):
    """Asks every player at once. Their drafts are in their hands until `run`."""

    finished: tuple[Seat, ...] = ()

    def worth_asking(self, state: ConanState, seat: Seat) -> bool:
        return True

    def waiting(self, state: ConanState) -> Sequence[Seat]:
        gone = (*self.finished, *state.out)
        return [seat for seat in state.order if seat not in gone and self.worth_asking(state, seat)]

    def answer(self, play: ConanPlay, seat: Seat, action: Action[Any, Any]) -> None:
        assert isinstance(action, Verb)
        if action.settles:
            self.finished = tuple(sorted((*self.finished, seat)))
        action.perform(play, seat)
