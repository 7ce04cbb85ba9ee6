"""The Military action: march, attack or recruit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, Self

from games.conan import events
from games.conan.components import DieAction, Piece
from games.conan.model import odds, roll_options
from games.conan.model.board import Board
from games.conan.model.dice import ContestKind, Matchup
from games.conan.model.expansion_hooks import Moment
from games.conan.model.records import Contest, Levy
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import Ask
from games.conan.rules.contests import steps
from games.conan.rules.pieces import Recruit, has_recruited
from games.conan.verbs import (
    Destination,
    Done,
    Origin,
    Units,
    Verb,
    no_room,
    not_adjacent,
    not_contestable,
    not_friendly,
    province_argument,
)
from games.conan.view import ConanView
from games.engine import Caption, Seat
from games.engine.wording import count, percent


def begin(play: ConanPlay, seat: Seat, extra_marches: int = 0) -> None:
    board = play.state.board
    turn = board.turn
    turn.deed, turn.moves, turn.moved = DieAction.MILITARY, -extra_marches, ()
    turn.levy = Levy(Piece.UNIT, board.box.actions.recruits, spread=True)
    play.then(MilitaryStep(seat))


def _out_of_marches(board: Board) -> bool:
    return board.turn.moves >= board.box.actions.marches


def _idle(board: Board, seat: Seat) -> str | None:
    """Why no army can march or attack, wherever it stands."""
    if _out_of_marches(board):
        return "You have made all the marches that this action allows."
    return None if board.realms[seat].armies else "You have no unit on the map."


def _too_few(board: Board, seat: Seat, province: str, units: int) -> str | None:
    present = board.units(seat, province)
    return f"You have {count(present, 'unit')} in {province}." if units > present else None


class Manoeuvre(Verb):
    """A verb whose values are two provinces and a number of units."""

    __slots__ = ()

    @classmethod
    @lru_cache(maxsize=4096)
    def detachments(cls, first: str, second: str, most: int) -> tuple[Self, ...]:
        """The largest first."""
        return tuple(cls.of(first, second, units) for units in range(most, 0, -1))


@dataclass(frozen=True, slots=True)
class March(Manoeuvre):
    """Move units to a friendly province beside them."""

    verb = "march"
    title = "March"
    settles = False

    origin: Origin
    destination: Destination
    units: Units

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        if _out_of_marches(board) or has_recruited(board):
            return
        for origin, army in sorted(board.realms[seat].armies.items()):
            fresh = min(army - board.turn.moved.count(origin), board.box.limits.army)
            for destination in roll_options.havens(board, seat, origin):
                most = min(fresh, board.room(seat, destination))
                yield from cls.detachments(origin, destination, most)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if _out_of_marches(board):
            return "You have made all the marches that this action allows."
        if reason := has_recruited(board) or _too_few(board, seat, self.origin, self.units):
            return reason
        fresh = board.units(seat, self.origin) - board.turn.moved.count(self.origin)
        if self.units > fresh:
            return f"No unit marches twice, which leaves {fresh} free to leave {self.origin}."
        return (
            not_adjacent(board, self.origin, self.destination)
            or not_friendly(board, seat, self.destination)
            or no_room(board, seat, self.destination, self.units)
        )

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return _idle(state.board, seat) or "No unit can reach another province of yours."

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        turn = board.turn
        board.move_units(seat, self.origin, self.destination, self.units)
        turn.moves += 1
        if turn.moves > 0:
            turn.moved += (self.destination,) * self.units
            turn.levy = None
        play.tell(events.Moved(seat, Piece.UNIT, self.units, self.origin, self.destination))

    def caption(self, view: ConanView) -> Caption:
        label = f"{count(self.units, 'unit')}: {self.origin} → {self.destination}"
        leaves = view.own.armies[self.origin] - self.units
        if not leaves and view.board.campaigner(self.origin) == view.seat:
            return Caption(label, f"Gives up the campaign in {self.origin}.")
        army = view.board.units(view.seat, self.destination) + self.units
        return Caption(label, f"Makes an army of {army}, and leaves {leaves} behind.")


@dataclass(frozen=True, slots=True)
class Attack(Manoeuvre):
    """Attack a province, or fight on where you are on campaign."""

    verb = "attack"
    title = "Attack"

    target: Annotated[str, province_argument("The province to attack")]
    origin: Annotated[str, province_argument("Where the units are; the target, to fight on")]
    units: Units

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        if _out_of_marches(board) or has_recruited(board):
            return
        box, armies, friendly = board.box, board.realms[seat].armies, board.friendly(seat)
        for origin, army in sorted(armies.items()):
            if origin not in friendly:
                yield cls.of(origin, origin, army)
                continue
            for target in box.prizes_beside(origin, board.regions):
                if target not in friendly:
                    most = min(army, box.limits.army - armies.get(target, 0))
                    yield from cls.detachments(target, origin, most)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if _out_of_marches(board):
            return "You have made all your marches, which leaves none for an attack."
        if reason := (
            has_recruited(board)
            or not_contestable(board, seat, self.target)
            or _too_few(board, seat, self.origin, self.units)
        ):
            return reason
        if self.origin == self.target:
            army = board.units(seat, self.origin)
            return None if self.units == army else f"All {army} units on campaign fight together."
        if board.holder(self.origin) != seat:
            return f"Your army in {self.origin} is on campaign, and cannot attack onward."
        return not_adjacent(board, self.origin, self.target) or no_room(
            board, seat, self.target, self.units
        )

    def matchup(self, board: Board, seat: Seat) -> Matchup:
        arriving = 0 if self.origin == self.target else self.units
        return odds.assault(board, seat, self.target, board.units(seat, self.target) + arriving)

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return _idle(state.board, seat) or "No army of yours borders a province that it can attack."

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        matchup = self.matchup(board, seat)
        strife, defender = matchup.strife, matchup.defender
        if self.origin != self.target:
            board.move_units(seat, self.origin, self.target, self.units)
        play.tell(events.Attacked(seat, strife, self.target, defender, matchup.attackers))
        steps.begin(play, Contest(strife, self.target, seat, defender, self.origin))

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        matchup = self.matchup(board, view.seat)
        force = f"{self.units} from {self.origin}"
        if self.origin == self.target:
            force = f"the {self.units} there"
        chance = percent(odds.roll_chance(board, matchup))
        label = f"{matchup.strife.title()} in {self.target} with {force} ({chance})"
        detail = roll_options.prospects(board, matchup, view.seat, view.hand)
        if matchup.strife is ContestKind.CAMPAIGN:
            step, track = board.progress.get(self.target, 0), board[self.target].track
            detail += f"; {track[step]}, step {step + 1} of {len(track)}"
        return Caption(label, f"{detail}.")


@dataclass(slots=True)
class MilitaryStep(Ask):
    """Two marches, or an attack after at most one, or recruits."""

    awaited = "a Military action"
    verbs = (Attack, March, Recruit, Done)
    moment = Moment.MILITARY

    kind: Literal["command"] = "command"

    def named(self, state: ConanState, seat: Seat) -> Iterable[type[Verb]]:
        if has_recruited(state.board):
            return (Recruit,)
        return (Attack, March) if state.board.turn.moves > 0 else (Attack, March, Recruit)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        board = state.board
        if has_recruited(board):
            return "Military: recruit in another province, or end your turn."
        if board.turn.moves > 0:
            return "Military: attack, march again, or end your turn."
        if board.turn.moves < 0:
            return "Military: make your extra march first, or go on to attack or recruit."
        return "Military: attack (you may march first), make two marches, or recruit."

    def run(self, play: ConanPlay) -> None:
        play.state.board.turn.levy = None
