"""Conan in Action Contests: what an attack costs him, and how he stands up after a defeat."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, Self

from games.conan.expansions.action_contests import contest, events
from games.conan.expansions.action_contests.contest import FoeName
from games.conan.expansions.action_contests.state import (
    CONAN,
    ContestRecord,
    Party,
    foes_in,
    quarry_named,
)
from games.conan.model.board import Board
from games.conan.model.dice import Edge
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import ConanStep
from games.conan.rules.hero import movement
from games.conan.verbs import Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Caption, Seat

OPTION = "action-contests"
NEUTRALISED = "Conan is neutralised, and cannot move, raid or attack until he stands up."
RECOVERING = "Conan has only just stood up, and cannot leave his province in this turn."


def conan_alone(board: Board, seat: Seat) -> Party:
    return Party(seat, (CONAN,), board.box.action_contests.conan_dice, (Edge(CONAN, doubles=True),))


def _stand_up(play: ConanPlay) -> None:
    ContestRecord.of(play.state.board).conan_neutralised = False
    play.tell(events.StoodUp((CONAN,)))


class ContestVerb(Verb):
    __slots__ = ()

    expansion = OPTION

    @classmethod
    def switched_off(cls) -> str:
        return "Action Contests are off in this match. They need the ravenloft or creatures option."


@dataclass(frozen=True, slots=True)
class Fight(ContestVerb):
    """Have Conan attack a Villain or a Creature, in place of moving."""

    verb = "fight"
    title = "Attack with Conan"

    foe: FoeName

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, foes_in(state.board, [state.board.conan]))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if ContestRecord.of(board).conan_neutralised:
            return NEUTRALISED
        if reason := contest.unassailable(board, self.foe):
            return reason
        foe = quarry_named(board, self.foe).foe
        if foe.province != board.conan:
            return f"Conan attacks only where he stands, and {foe.title} is in {foe.province}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        """At the start of a turn it costs the next token, and later the rest of the die."""
        board = play.state.board
        if not contest.fight(play, conan_alone(board, seat), self.foe):
            ContestRecord.of(board).conan_neutralised = True
        if board.turn.die is None:
            movement.lose_token(play)
        else:
            board.turn.deed = None

    def caption(self, view: ConanView) -> Caption:
        board, price = view.board, ""
        if board.turn.die is not None:
            price = ", with no Court action"
        elif board.quest.track:
            price = f", giving up {board.quest.track[0]}"
        return contest.caption(board, conan_alone(board, view.seat), self.foe, price)


class When(StrEnum):
    NOW = "now"
    LATER = "later"


@dataclass(frozen=True, slots=True)
class Rouse(ContestVerb):
    """Stand a neutralised Conan up with a Conan action, or leave him down."""

    verb = "rouse"
    title = "Stand Conan up"

    when: Annotated[When, choice_argument("time", "Now, or later to leave him down", When)]

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        if not ContestRecord.of(state.board).conan_neutralised:
            return "Conan is not neutralised."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        if self.when is When.NOW:
            _stand_up(play)

    def caption(self, view: ConanView) -> Caption:
        if self.when is When.NOW:
            return Caption("Stand Conan up", "He does not move or raid. Your Court action follows.")
        return Caption("Leave Conan down", "His player's next turn stands him up, for a token.")


@dataclass(slots=True)
class Recover(ConanStep):
    """A neutralised Conan's step: he stands up where he is, and the next token is lost."""

    kind: Literal["recover"] = "recover"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        _stand_up(play)
        if board.box.action_contests.conan_stays_after_standing:
            ContestRecord.of(board).conan_recovering = True
        movement.lose_token(play)
