"""Putting pieces on the map from a limited supply, and taking them off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal, Self

from games.conan import events
from games.conan.components import Marker, Piece
from games.conan.model.board import Board, add
from games.conan.model.records import Holding, Removal
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import Ask, ConanStep
from games.conan.verbs import (
    Done,
    Verb,
    Where,
    choice_argument,
    no_room,
    not_friendly,
    province_caption,
)
from games.conan.view import ConanView
from games.engine import Caption, Seat

_RECRUITS = (Piece.UNIT, Piece.EMISSARY)


@dataclass(frozen=True, slots=True)
class Recruit(Verb):
    """Place a unit or an emissary from your reserve."""

    verb = "recruit"
    title = "Recruit"
    several = True
    settles = False

    piece: Annotated[Piece, choice_argument("piece to recruit", "What to recruit", _RECRUITS)]
    province: Where

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        if not (levy := board.turn.levy) or not levy.left:
            return iter(())
        places = [board.realms[seat].home] if levy.at_home else board.friendly(seat)
        return map(partial(cls.of, levy.piece), places)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        levy = board.turn.levy
        if levy is None:
            return "You have used this action to move, so you cannot also recruit."
        if levy.piece is not self.piece:
            return f"This action recruits {levy.piece.plural}, not {self.piece.plural}."
        if not levy.left:
            return "You have recruited all that this action allows."
        if not board.reserve(seat, self.piece):
            return f"All your {self.piece.plural} are already on the map."
        if levy.at_home and self.province != board.realms[seat].home:
            return f"New {self.piece.plural} start at home, in {board.realms[seat].home}."
        if levy.spread and self.province in levy.placed:
            return f"You have just recruited in {self.province}. Choose a different province."
        crowded = no_room(board, seat, self.province, 1) if self.piece is Piece.UNIT else None
        return not_friendly(board, seat, self.province) or crowded

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        levy = state.board.turn.levy
        at_home = cls(levy.piece if levy else Piece.UNIT, state.board.realms[seat].home)
        return at_home.objection(state, seat) or ""

    @classmethod
    def most_at_once(cls, state: ConanState, seat: Seat) -> int:
        return levy.left if (levy := state.board.turn.levy) else 0

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        levy = board.turn.levy
        assert levy
        board.turn.levy = levy.after_placing(self.province)
        add(board.realms[seat].pieces(self.piece), self.province, 1)
        play.tell(events.Placed(seat, self.piece, (self.province,)))

    def caption(self, view: ConanView) -> Caption:
        detail = province_caption(view, self.province).detail
        return Caption(f"New {self.piece} in {self.province}", detail)


def has_recruited(board: Board) -> str | None:
    levy = board.turn.levy
    return "You are using this action to recruit." if levy and levy.placed else None


@dataclass(slots=True)
class PlaceLevy(Ask):
    """Place the pieces that an event has granted."""

    awaited = "the placing of new pieces"
    verbs = (Recruit, Done)

    kind: Literal["place-levy"] = "place-levy"

    def prompt(self, state: ConanState, seat: Seat) -> str:
        levy = state.board.turn.levy
        assert levy
        return f"Place up to {levy.piece.times(levy.left)} in your provinces."

    def run(self, play: ConanPlay) -> None:
        play.state.board.turn.levy = None


@dataclass(frozen=True, slots=True)
class Remove(Verb):
    """Take a raider, or one of your forts or towers, off the map."""

    verb = "remove"
    title = "Remove"
    settles = False

    province: Where

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, _removable(state.board, seat))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        removal = state.board.turn.removal
        assert removal
        if self.province not in _removable(state.board, seat):
            return f"There is no {removal.piece} that you can take from {self.province}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        removal = board.turn.removal
        assert removal
        board.turn.removal = replace(removal, left=removal.left - 1)
        if removal.piece is Piece.RAIDER:
            add(board.raiders, self.province, -1)
        elif board.holdings.pop(self.province).marker is Marker.CITY:
            board.holdings[self.province] = Holding(seat, _rest_of_city(removal.piece))
        play.tell(events.Removed(seat, removal.piece, self.province))

    def caption(self, view: ConanView) -> Caption:
        removal = view.board.turn.removal
        assert removal
        detail = province_caption(view, self.province).detail
        if removal.piece is not Piece.RAIDER:
            is_city = view.board.marker(self.province) is Marker.CITY
            detail += f"; becomes {f'a {_rest_of_city(removal.piece)}' if is_city else 'neutral'}"
        return Caption(f"The {removal.piece} in {self.province}", detail)


def _rest_of_city(taken: Piece) -> Marker:
    """A city is a fort and a tower, so taking one leaves the other."""
    return Marker.FORT if taken is Piece.TOWER else Marker.TOWER


def _removable(board: Board, seat: Seat) -> list[str]:
    removal = board.turn.removal
    if not removal or not removal.left:
        return []
    if removal.piece is Piece.RAIDER:
        return sorted(board.raiders)
    return board.marked(seat, Marker(removal.piece), Marker.CITY)


@dataclass(slots=True)
class RemovePieces(Ask):
    """Choose the pieces of the turn's `Removal`."""

    awaited = "the choice of pieces to lose"
    verbs = (Remove, Done)

    kind: Literal["take-off"] = "take-off"

    def prompt(self, state: ConanState, seat: Seat) -> str:
        removal = state.board.turn.removal
        assert removal
        if removal.needed_in:
            return f"No {removal.piece} is in reserve. Choose one to move to {removal.needed_in}."
        return f"Remove up to {removal.piece.times(removal.left)}."

    def run(self, play: ConanPlay) -> None:
        self.take_only_answer(play)
        play.state.board.turn.removal = None


@dataclass(slots=True)
class PlaceMarker(ConanStep):
    """Place a fort, tower or raider. With none in reserve, one is first taken from the map."""

    seat: Seat
    piece: Piece
    province: str
    kind: Literal["plant"] = "plant"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        if self.seat in play.state.out:
            return
        if not board.reserve(self.seat, self.piece):
            board.turn.removal = Removal(self.piece, needed_in=self.province)
            play.then(RemovePieces(self.seat), self)
        elif self.piece is Piece.RAIDER:
            add(board.raiders, self.province, 1)
            play.tell(events.Placed(self.seat, self.piece, (self.province,)))
        else:
            board.holdings[self.province] = Holding(self.seat, Marker(self.piece))
