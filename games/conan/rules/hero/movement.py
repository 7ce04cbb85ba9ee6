"""Moving Conan: his step at the start of a turn, and the Conan action of a die."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import product, starmap
from typing import Annotated, Literal, Self

from games.conan import events
from games.conan.components import Piece
from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Moment
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import Ask
from games.conan.rules.hero.bid_actions import TakeToken, Use, gained_token
from games.conan.rules.hero.orders import TOKENS
from games.conan.rules.pieces import PlaceMarker
from games.conan.verbs import Verb, choice_argument, not_adjacent, province_argument
from games.conan.view import ConanView
from games.conan.view.text import control
from games.engine import Caption, Question, Seat
from games.engine.wording import count


def next_token(board: Board) -> str | None:
    """Lift the leftmost token from the track."""
    track = board.quest.track
    board.turn.conan_stepped |= board.turn.die is None
    board.quest.track = track[1:]
    return track[0] if track else None


def take_token(play: ConanPlay, seat: Seat) -> None:
    board = play.state.board
    board.turn.token = next_token(board)
    if board.turn.token:
        play.then(KeepOrTrade(seat))


def lose_token(play: ConanPlay) -> None:
    if token := next_token(play.state.board):
        play.state.bag.append(token)
        play.tell(events.TokenLost(token))


@dataclass(slots=True)
class KeepOrTrade(Ask):
    awaited = "the choice to keep or trade a token"
    verbs = (TakeToken,)

    kind: Literal["keep-or-trade"] = "keep-or-trade"

    def worth_asking(self, state: ConanState) -> bool:
        return True

    def question(self, state: ConanState, seat: Seat) -> Question | None:
        return TOKENS

    def unavailable(self, state: ConanState, seat: Seat) -> Iterator[str]:
        if [offer.use for offer in TakeToken.offers(state, seat)] == [Use.KEEP]:
            yield f"{gained_token(state, seat).name} offers nothing in trade."

    def prompt(self, state: ConanState, seat: Seat) -> str:
        return f"You gain {gained_token(state, seat).name}. Keep it, or trade it now."


class Manner(StrEnum):
    QUIETLY = "quietly"
    RAIDING = "raiding"


def _manners(board: Board) -> tuple[Manner, ...]:
    return (Manner.QUIETLY, Manner.RAIDING) if board.turn.die else (Manner.QUIETLY,)


@dataclass(frozen=True, slots=True)
class Ride(Verb):
    """Move Conan one province, or leave him where he is."""

    verb = "ride"
    title = "Move Conan"

    province: Annotated[str, province_argument("Where Conan ends; his own province, to stay")]
    manner: Annotated[Manner, choice_argument("manner", "Whether he leaves a raider", Manner)]

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        neighbours = () if board.conan_confined else board[board.conan].adjacent
        places = [board.conan, *neighbours]
        places.sort(key=partial(board.box.distance, board.destination))
        return starmap(cls.of, product(places, _manners(board)))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if self.manner not in _manners(board):
            return "Conan leaves a raider only with a Court + Conan die."
        if self.province == board.conan:
            return None
        return board.conan_confined or not_adjacent(board, board.conan, self.province)

    def earns_token(self, board: Board) -> bool:
        """Whether Conan gets nearer to his destination, or stays there."""
        distance = board.box.distance
        left = distance(self.province, board.destination)
        return left == 0 or left < distance(board.conan, board.destination)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        earned = self.earns_token(board)
        play.tell(events.Rode(board.conan, self.province))
        board.conan = self.province
        if self.manner is Manner.RAIDING:
            play.then(PlaceMarker(seat, Piece.RAIDER, self.province))
        if board.turn.die is None:
            if earned:
                take_token(play, seat)
            else:
                lose_token(play)

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        label = f"{'Stay in' if self.province == board.conan else 'Ride to'} {self.province}"
        if self.manner is Manner.RAIDING:
            label += " and raid"
        left = board.box.distance(self.province, board.destination)
        way = f"{count(left, 'province')} from {board.destination}" if left else "His destination"
        detail = f"{way}; {control(board, self.province)}."
        if board.turn.die is None and board.quest.track:
            label += f": {'gain' if self.earns_token(board) else 'lose'} {board.quest.track[0]}"
        return Caption(label, detail)


@dataclass(slots=True)
class LeadConan(Ask):
    """The Conan step."""

    awaited = "Conan's move"
    verbs = (Ride,)
    moment = Moment.CONAN_STEP

    kind: Literal["lead-conan"] = "lead-conan"

    def worth_asking(self, state: ConanState) -> bool:
        return not state.board.conan_confined or Ask.worth_asking(self, state)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        board = state.board
        course = "stays in" if board.conan == board.destination else "gets nearer to"
        return f"Move Conan. You gain the next token if he {course} {board.destination}."

    def run(self, play: ConanPlay) -> None:
        self.take_only_answer(play)


@dataclass(slots=True)
class ConanActionStep(Ask):
    """The Conan player's Conan action."""

    awaited = "a Conan action"
    verbs = (Ride,)
    moment = Moment.CONAN_ACTION

    kind: Literal["spur-conan"] = "spur-conan"

    def prompt(self, state: ConanState, seat: Seat) -> str:
        if ban := self.untimely(state, seat, Ride):
            return f"Conan action: {ban}"
        if reason := state.board.conan_confined:
            return f"Conan action: you may leave a raider where he is. {reason}"
        return "Conan action: you may move him, and may leave a raider where he ends."

    def run(self, play: ConanPlay) -> None:
        self.take_only_answer(play)
