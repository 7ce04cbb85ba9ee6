"""The fields of a view of Age of Conan."""

from dataclasses import dataclass
from typing import Any, Self

from games.conan.components import Category, Token
from games.conan.model.board import Board
from games.conan.model.dice import RolledContest, rolled_contests
from games.conan.model.records import Realm
from games.conan.model.state import ConanState, Hand
from games.engine import Seat, View
from games.engine.copying import copy_of


@dataclass(frozen=True, slots=True)
class Backs:
    """How many face-down things a player has."""

    kingdom: int
    strategy: int
    deck: int
    tokens: int

    @property
    def cards(self) -> int:
        return self.kingdom + self.strategy


class ConanFacts(View):
    """The fields of a `ConanView`, and what follows from them."""

    board: Board
    order: tuple[Seat, ...]
    backs: tuple[Backs, ...]
    """By seat."""
    strategy_deck: int
    hand: Hand
    """The viewer's own secrets. A spectator's is empty."""

    @classmethod
    def of(cls, state: ConanState, viewer: Seat | None, **shared: Any) -> Self:
        backs = (
            Backs(len(hand.kingdom), len(hand.strategy), len(deck), len(hand.tokens))
            for hand, deck in zip(state.hands, state.kingdom_decks, strict=True)
        )
        return cls(
            viewer=viewer,
            board=state.board.copy(),
            order=tuple(state.order),
            backs=tuple(backs),
            strategy_deck=len(state.strategy_deck),
            hand=Hand() if viewer is None else copy_of(state.hands[viewer]),
            **shared,
        )

    @property
    def seat(self) -> Seat:
        """The viewer, who is no spectator."""
        assert self.viewer is not None
        return self.viewer

    @property
    def own(self) -> Realm:
        return self.board.realms[self.seat]

    @property
    def focus(self) -> str | None:
        """The province of the contest under way, or else of the latest of `contests`."""
        if contest := self.board.contest:
            return contest.province
        return self.contests[-1].last.province if self.contests else None

    @property
    def contests(self) -> tuple[RolledContest, ...]:
        """Every contest rolled in this turn and in the round before it, the latest last."""
        return rolled_contests(self.board.recent_rolls)

    @property
    def token(self) -> Token:
        """The adventure token that the viewer is to keep or trade."""
        name = self.hand.bonus or self.board.turn.token
        assert name
        return self.board.box.tokens[name]

    def total(self, seat: Seat, category: Category) -> int:
        """A player's tokens of a category, as far as the viewer knows them."""
        hidden = self.hand.tokens if seat == self.viewer else ()
        return self.board.total(self.board.realms[seat].tokens + hidden, category)
