"""Crowning Conan, which ends the game one way or the other."""

from dataclasses import dataclass
from typing import Annotated, Literal

from games.conan import events
from games.conan.components import Category
from games.conan.model.board import Board
from games.conan.model.objectives import sole_leader
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.conan.rules.ages import final_scoring
from games.conan.rules.ages.age_change import EndAge
from games.conan.rules.ask_steps import Ask
from games.conan.verbs import Done, Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Caption, Seat
from games.engine.wording import count


def may_crown(board: Board, seat: Seat) -> bool:
    return (
        board.age == board.ages
        and board.quest.number >= board.box.ages.earliest_crowning
        and board.conan == board.realms[seat].home
    )


@dataclass(frozen=True, slots=True)
class Crown(Verb):
    """Try to crown Conan. You must lead one category of tokens, or you are out."""

    verb = "crown"
    title = "Crown Conan"

    category: Annotated[Category, choice_argument("category", "The tokens to compare", Category)]

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        succeeded = sole_leader(final_scoring.show_tokens(play, self.category)) == seat
        play.tell(events.Crowned(seat, succeeded))
        if succeeded:
            board.king = seat
            supply.score(play, seat, board.box.scoring.crowning, "crowning Conan")
        else:
            final_scoring.eliminate(play.state, seat)
        board.pretender = None
        play.then(EndAge(final=True, beheading=not succeeded))

    def caption(self, view: ConanView) -> Caption:
        rivals = [seat for seat in view.board.seats if seat != view.seat]
        best = max(view.total(seat, self.category) for seat in rivals)
        hidden = count(sum(view.backs[seat].tokens for seat in rivals), "face-down token")
        own = view.total(view.seat, self.category)
        return Caption(
            f"Crown him on {self.category} tokens: your {own} against a known {best}",
            f"Rivals have {hidden}. Without a clear lead, you are out of the game.",
        )


@dataclass(slots=True)
class OfferCrown(Ask):
    awaited = "the choice to crown Conan"
    verbs = (Crown, Done)

    kind: Literal["offer-crown"] = "offer-crown"

    def prompt(self, state: ConanState, seat: Seat) -> str:
        return "Conan is in your home. Crown him and end the game? If you fail, you are out."

    def run(self, play: ConanPlay) -> None:
        play.state.board.pretender = None
