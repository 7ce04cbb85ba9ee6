"""What a player or spectator knows of a game of Age of Conan."""

from dataclasses import dataclass, replace
from typing import Any, Self

from games.conan.components import Category, Token
from games.conan.model.board import Board
from games.conan.model.dice import Bout, bouts
from games.conan.model.records import Realm
from games.conan.model.state import ConanState, Hand
from games.conan.view import text
from games.engine import Seat, View, player
from games.engine.wording import count, tally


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


class ConanView(View):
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
            hand=Hand() if viewer is None else replace(state.hands[viewer]),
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
    def contests(self) -> tuple[Bout, ...]:
        """Every contest rolled in this turn and in the round before it, the latest last."""
        return bouts(self.board.recent_rolls)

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

    def summary_of(self, name: str) -> str:
        """One line on a card: its kind or number, and its text."""
        card = self.board.box.catalogue()[name]
        return f"{card.figures or card.type_line}. {card.summary}"

    def standings(self) -> list[str]:
        return [f"{player(seat)}: {self._standing(seat)}" for seat in range(len(self.backs))]

    def holdings(self) -> list[str]:
        hand = self.hand
        lines = [f"{name}: {self.summary_of(name)}" for name in hand.cards]
        if hand.tokens:
            lines.append(f"Bonus tokens, face down: {tally(hand.tokens)}.")
        return lines

    def description(self) -> list[str]:
        return list(text.describe(self))

    def about(self, province: str) -> str:
        """All that is known of one province, in a line."""
        return text.province_line(self.board, province)

    def places(self) -> dict[str, str]:
        return {province: self.about(province) for province in self.board.box.provinces}

    def pending(self) -> list[str]:
        return list(text.under_way(self))

    def _standing(self, seat: Seat) -> str:
        board = self.board
        realm = board.realms[seat]
        if realm.fallen:
            return f"{realm.home}, out of the game"
        facts = [
            realm.home,
            count(realm.points, "empire point"),
            f"{realm.gold} gold",
            f"{realm.sorcery} sorcery",
            count(len(board.marked(seat)), "province"),
            count(self.backs[seat].cards, "card"),
        ]
        if board.conan_player == seat:
            facts.append("leads Conan")
        facts += (artifact.name for artifact in board.artifacts_of(seat))
        facts += (fact for each in board.expansions for fact in each.standing(board, seat))
        return ", ".join(facts)
