"""The Intrigue action: move emissaries, seek an alliance, collect gold or recruit."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, Self

from games.conan import events
from games.conan.components import Marker, Piece, Province
from games.conan.model import odds, roll_options
from games.conan.model.board import Board, add
from games.conan.model.dice import ContestKind
from games.conan.model.expansion_hooks import Moment
from games.conan.model.records import Contest, Levy
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.conan.rules.ask_steps import Ask
from games.conan.rules.contests import steps
from games.conan.rules.pieces import Recruit, has_recruited
from games.conan.verbs import (
    Destination,
    Done,
    Origin,
    Verb,
    Where,
    not_contestable,
    province_caption,
)
from games.conan.view import ConanView
from games.engine import Caption, Seat, player
from games.engine.wording import percent

_NO_EMISSARY = "You have no emissary on the map."


def begin(play: ConanPlay, seat: Seat) -> None:
    board = play.state.board
    board.turn.levy = Levy(Piece.EMISSARY, board.box.actions.emissaries, at_home=True)
    play.then(IntrigueStep(seat))


def reach(board: Board, seat: Seat, origin: str) -> list[str]:
    """Where an emissary can go. It steps on from friendly provinces and from its fellows."""
    return _reach(board.box.provinces, _stepping_stones(board, seat), origin)


def _stepping_stones(board: Board, seat: Seat) -> set[str]:
    return {*board.realms[seat].emissaries, *board.friendly(seat)}


def _reach(provinces: Mapping[str, Province], stepping_stones: set[str], origin: str) -> list[str]:
    reached = set(provinces[origin].adjacent)
    while onward := stepping_stones & reached:
        stepping_stones = stepping_stones - onward
        for here in onward:
            reached.update(provinces[here].adjacent)
    reached.discard(origin)
    return sorted(reached)


def closed_to_intrigue(board: Board, seat: Seat, province: str) -> str | None:
    if reason := not_contestable(board, seat, province):
        return reason
    if (marker := board.marker(province)) and marker is not Marker.TOWER:
        return f"{province} has a {marker}, which is immune to intrigue."
    if (campaigner := board.campaigner(province)) is not None:
        return f"There is no intrigue in {province} while {player(campaigner)} campaigns there."
    if garrison := board.garrison(province):
        return f"There is no intrigue in {province} while {garrison.name} holds it."
    return None


def _cannot_act(board: Board, seat: Seat, province: str) -> str | None:
    """Why no emissary in this province can do anything more with this action."""
    if board.turn.moves >= board.box.actions.journeys:
        return "You have used this action up by moving emissaries."
    if province not in board.realms[seat].emissaries:
        return f"You have no emissary in {province}."
    return has_recruited(board)


def _posts(state: ConanState, seat: Seat) -> list[str]:
    return sorted(state.board.realms[seat].emissaries)


def _free_posts(state: ConanState, seat: Seat) -> list[str]:
    """Its posts, unless the action is used up."""
    board = state.board
    spent = board.turn.moves >= board.box.actions.journeys or has_recruited(board)
    return [] if spent else _posts(state, seat)


def _why_no_post(actions: Iterable[Verb], state: ConanState, seat: Seat) -> str:
    """What stands in the way in each province that has an emissary."""
    if {state.board.holder(each) for each in _posts(state, seat)} == {seat}:
        return "You have no emissary outside your own provinces."
    reasons = dict.fromkeys(action.objection(state, seat) for action in actions)
    return " ".join(filter(None, reasons)) or _NO_EMISSARY


@dataclass(frozen=True, slots=True)
class Send(Verb):
    """Move an emissary."""

    verb = "send"
    title = "Send an emissary"
    settles = False

    origin: Origin
    destination: Destination

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        if origins := cls.origins(state, seat):
            provinces, stones = board.box.provinces, _stepping_stones(board, seat)
            for origin in origins:
                yield from map(partial(cls.of, origin), _reach(provinces, stones, origin))

    @classmethod
    def origins(cls, state: ConanState, seat: Seat) -> list[str]:
        posts = _free_posts(state, seat)
        return [each for each in posts if not cls._cannot_leave(state.board, seat, each)]

    @staticmethod
    def _cannot_leave(board: Board, seat: Seat, origin: str) -> str | None:
        if reason := _cannot_act(board, seat, origin):
            return reason
        if board.realms[seat].emissaries[origin] <= board.turn.moved.count(origin):
            return f"Your emissary in {origin} has already moved."
        return None

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        if reason := self._cannot_leave(state.board, seat, self.origin):
            return reason
        if self.destination == self.origin:
            return f"That emissary is already in {self.origin}."
        if self.destination not in reach(state.board, seat, self.origin):
            return (
                f"{self.destination} is out of reach from {self.origin}. An emissary goes on "
                "only from a friendly province, or one that holds another of yours."
            )
        return None

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        reasons = (cls._cannot_leave(state.board, seat, each) for each in _posts(state, seat))
        return next(filter(None, reasons), _NO_EMISSARY)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        turn, emissaries = board.turn, board.realms[seat].emissaries
        add(emissaries, self.origin, -1)
        add(emissaries, self.destination, 1)
        turn.moves += 1
        turn.moved += (self.destination,)
        turn.levy = None
        play.tell(events.Moved(seat, Piece.EMISSARY, 1, self.origin, self.destination))

    def chance_on_arrival(self, board: Board, seat: Seat) -> float:
        """The chance of an intrigue at the destination, without cards."""
        after = board.copy()
        add(after.realms[seat].emissaries, self.origin, -1)
        return odds.roll_chance(after, odds.approach(after, seat, self.destination))

    def caption(self, view: ConanView) -> Caption:
        detail = province_caption(view, self.destination).detail
        if not closed_to_intrigue(view.board, view.seat, self.destination):
            detail += f"; {percent(self.chance_on_arrival(view.board, view.seat))} to win there"
        return Caption(f"Emissary: {self.origin} → {self.destination}", detail)


@dataclass(frozen=True, slots=True)
class Intrigue(Verb):
    """Have an emissary seek an alliance, or break a rival's."""

    verb = "intrigue"
    title = "Start an intrigue"

    province: Where

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board, posts = state.board, _free_posts(state, seat)
        return map(cls.of, [each for each in posts if not closed_to_intrigue(board, seat, each)])

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        return _cannot_act(board, seat, self.province) or closed_to_intrigue(
            board, seat, self.province
        )

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return _why_no_post(map(cls, _posts(state, seat)), state, seat)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        defender = play.state.board.holder(self.province)
        play.tell(events.Attacked(seat, ContestKind.INTRIGUE, self.province, defender, units=0))
        steps.begin(play, Contest(ContestKind.INTRIGUE, self.province, seat, defender))

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        matchup = odds.approach(board, view.seat, self.province)
        aim = "Ally with" if matchup.defender is None else "Break the alliance of"
        chances = roll_options.prospects(board, matchup, view.seat, view.hand)
        return Caption(
            f"{aim} {self.province} ({percent(odds.roll_chance(board, matchup))})",
            f"{chances}; pays {board[self.province].rating} gold.",
        )


@dataclass(frozen=True, slots=True)
class Collect(Verb):
    """Recall an emissary, for its province's rating in gold."""

    verb = "collect"
    title = "Collect gold"

    province: Where

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board, posts = state.board, _free_posts(state, seat)
        return map(cls.of, [each for each in posts if not not_contestable(board, seat, each)])

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        return _cannot_act(board, seat, self.province) or not_contestable(
            board, seat, self.province
        )

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return _why_no_post(map(cls, _posts(state, seat)), state, seat)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        add(board.realms[seat].emissaries, self.province, -1)
        source = f"an emissary recalled from {self.province}"
        supply.gain(play, seat, gold=board[self.province].rating, source=source)

    def caption(self, view: ConanView) -> Caption:
        label = f"Collect {view.board[self.province].rating} gold in {self.province}"
        return Caption(label, "The emissary returns to your reserve.")


@dataclass(slots=True)
class IntrigueStep(Ask):
    """Two journeys, or a contest or a collection after at most one, or a new emissary."""

    awaited = "an Intrigue action"
    verbs = (Intrigue, Send, Collect, Recruit, Done)
    moment = Moment.INTRIGUE

    kind: Literal["scheme"] = "scheme"

    def worth_asking(self, state: ConanState) -> bool:
        """An emissary that is free to move always has somewhere to go."""
        return bool(Send.origins(state, self.seat)) or Ask.worth_asking(self, state)

    def named(self, state: ConanState, seat: Seat) -> Iterable[type[Verb]]:
        ways = (Send, Intrigue, Collect)
        return ways if state.board.turn.moves else (*ways, Recruit)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        if state.board.turn.moves:
            return "Intrigue: start an intrigue, collect gold, or send another emissary."
        return "Intrigue: send emissaries, start an intrigue, collect gold, or recruit at home."

    def run(self, play: ConanPlay) -> None:
        play.state.board.turn.levy = None
