"""Final scoring, and leaving the game early."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.conan import events
from games.conan.components import Category
from games.conan.components.numbers import Bonus
from games.conan.model.objectives import leaders
from games.conan.model.state import ConanPlay, ConanState, Hand
from games.conan.rules import supply
from games.conan.rules.ask_steps import ConanStep
from games.conan.rules.contests import steps
from games.engine import Result, Seat


class Ending(StrEnum):
    LAST_AGE = "last-age"
    CROWNING = "crowning"
    BEHEADING = "beheading"
    CONCESSION = "concession"


def token_totals(state: ConanState, category: Category) -> dict[Seat, int]:
    """Everyone's tokens of a category, the face-down ones included."""
    board = state.board
    return {
        seat: board.total(board.realms[seat].tokens + state.hands[seat].tokens, category)
        for seat in state.playing
    }


def show_tokens(play: ConanPlay, category: Category) -> dict[Seat, int]:
    totals = token_totals(play.state, category)
    play.tell(events.TokensShown(category, tuple(totals.items())))
    return totals


@dataclass(slots=True)
class ScoreGame(ConanStep):
    """The bonuses that follow the last raids, income and objectives."""

    beheading: bool
    kind: Literal["score-game"] = "score-game"

    def run(self, play: ConanPlay) -> None:
        state = play.state
        board = state.board
        numbers, realms = board.box.scoring, {seat: board.realms[seat] for seat in state.playing}
        _reward(play, {seat: it.gold for seat, it in realms.items()}, numbers.gold, "gold")
        _reward(play, {seat: it.crom for seat, it in realms.items()}, numbers.crom, "Crom tokens")
        for category in Category:
            totals = show_tokens(play, category)
            _reward(play, totals, numbers.tokens, f"{category} tokens", only=board.king)
        for seat, realm in realms.items():
            realm.tokens += state.hands[seat].tokens
            state.hands[seat].tokens = ()
            for expansion in board.expansions:
                for award in expansion.final_awards(board, seat):
                    supply.score(play, seat, *award)

        rank_by = {seat: score(state, seat) for seat in realms}
        ranked = sorted(rank_by, key=rank_by.__getitem__, reverse=True)
        play.tell(events.Ranked(tuple((seat, realms[seat].points) for seat in ranked)))
        ending = Ending.LAST_AGE if board.king is None else Ending.CROWNING
        state.result = Result(
            tuple(seat for seat in ranked if rank_by[seat] == rank_by[ranked[0]]),
            (Ending.BEHEADING if self.beheading else ending).value,
        )


def score(state: ConanState, seat: Seat) -> tuple[int, int, int]:
    """Empire points, then provinces, then gold."""
    realm = state.board.realms[seat]
    return realm.points, len(state.board.marked(seat)), realm.gold


def _reward(
    play: ConanPlay, amounts: Mapping[Seat, int], bonus: Bonus, what: str, only: Seat | None = None
) -> None:
    ahead = leaders(amounts)
    points, lead = (bonus.tied, "a shared lead") if ahead[1:] else (bonus.sole, "the lead")
    for seat in ahead:
        if only is None or only == seat:
            supply.score(play, seat, points, f"{lead} in {what}")
        elif play.state.board.box.scoring.tell_unscored_leads:
            play.tell(events.LeadUnscored(seat, f"{lead} in {what}", only))


def eliminate(state: ConanState, seat: Seat) -> None:
    """A fallen player counts in no comparison."""
    board = state.board
    state.out.append(seat)
    board.realms[seat].fallen = True
    board.artifacts = {name: held for name, held in board.artifacts.items() if held != seat}
    if board.conan_player == seat:
        board.conan_player = None


def concede(play: ConanPlay, seat: Seat) -> None:
    """A kingdom leaves the map. If it led Conan, nobody does until the next bid."""
    state = play.state
    board = state.board
    eliminate(state, seat)
    play.tell(events.Conceded(seat, game_goes_on=len(state.playing) > 1))
    if len(state.playing) <= 1:
        state.result = Result(tuple(state.playing), Ending.CONCESSION.value)
        return
    realm, hand = board.realms[seat], state.hands[seat]
    for province, units in list(realm.armies.items()):
        board.add_units(seat, province, -units)
    realm.emissaries.clear()
    for province in board.marked(seat):
        del board.holdings[province]
    if board.contest and seat in board.contest.sides:
        steps.abandon(play)
    for name in hand.cards:
        supply.discard(state, seat, name)
    state.bag += filter(None, [hand.bonus])
    state.hands[seat] = Hand(tokens=hand.tokens)
    if board.turn.seat == seat and board.turn.token:
        state.bag.append(board.turn.token)
        board.turn.token = None
    for expansion in board.expansions:
        expansion.withdraw(play, seat)
