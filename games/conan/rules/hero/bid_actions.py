"""What a player can offer for Conan, and do with the tokens that he finds."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product, starmap
from typing import Annotated, Self

from games.conan import events
from games.conan.components import Token
from games.conan.components.effects import riches
from games.conan.model.board import Board
from games.conan.model.state import ConanPlay, ConanState, Offer
from games.conan.verbs import Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Argument, Caption, Seat
from games.engine.wording import series, slug


def favour(board: Board, seat: Seat) -> int:
    """What the Conan bonus card adds to a player's bid."""
    favoured = board.auction is not None and board.auction.favours
    return sum(artifact.bid for artifact in board.artifacts_of(seat)) if favoured else 0


def _token_caption(view: ConanView, token: int) -> Caption:
    numbers = view.board.box.bidding
    notes = {
        numbers.never_lost: "You keep it.",
        numbers.recalls_all: "It brings back all your tokens.",
    }
    return Caption(f"The {token} token", notes.get(token, "It is spent, win or lose."))


_BID_TOKEN = Argument(
    "bid token",
    "The number on the token",
    values=lambda state: state.board.box.bidding.tokens,
    caption=_token_caption,
)
_BID_CARD = Argument(
    "strategy card",
    "A strategy card, or none if you hold none",
    values=lambda state: [None, *state.board.box.strategy],
    spell=lambda name: slug(name or "none"),
    caption=lambda view, name: Caption(name, view.summary_of(name)) if name else Caption("No card"),
)


@dataclass(frozen=True, slots=True)
class Bid(Verb):
    """Make your sealed bid: a token and a strategy card."""

    verb = "bid"
    title = "Bid"

    token: Annotated[int, _BID_TOKEN]
    card: Annotated[str | None, _BID_CARD]

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        cards = state.hands[seat].strategy or (None,)
        return starmap(cls.of, product(state.board.realms[seat].bid_tokens, cards))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        tokens, held = state.board.realms[seat].bid_tokens, state.hands[seat].strategy
        if self.token not in tokens:
            return f"Your {self.token} token is spent. You have {series(map(str, tokens))}."
        if self.card is None:
            return "You hold a strategy card, so you must bid one." if held else None
        return None if self.card in held else f"You do not hold {self.card}."

    def total(self, board: Board, seat: Seat) -> int:
        card = board.box.strategy[self.card].bid if self.card else 0
        return self.token + card + favour(board, seat)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        play.state.hands[seat].offer = Offer(self.token, self.card)

    def caption(self, view: ConanView) -> Caption:
        label = f"Bid {self.total(view.board, view.seat)}: the {self.token} token"
        if self.card is None:
            return Caption(label, _token_caption(view, self.token).detail)
        card = view.board.box.strategy[self.card]
        return Caption(f"{label} and {self.card}", f"The card adds {card.bid}. {card.summary}")


class Use(StrEnum):
    KEEP = "keep"
    GOLD = "gold"
    SORCERY = "sorcery"


@dataclass(frozen=True, slots=True)
class TakeToken(Verb):
    """Keep the adventure token that you have gained, or trade it."""

    verb = "token"
    title = "Keep or trade the token"

    use: Annotated[Use, choice_argument("use for a token", "Keep, gold or sorcery", Use)]

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        token = gained_token(state, seat)
        if self.use is not Use.KEEP and not any(self._price(token)):
            return f"{token.name} cannot be traded for {self.use}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        state = play.state
        realm, hand, turn = state.board.realms[seat], state.hands[seat], state.board.turn
        token = gained_token(state, seat)
        gold, sorcery = self._price(token)
        realm.gold += gold
        realm.sorcery += sorcery
        if self.use is not Use.KEEP:
            state.bag.append(token.name)
        elif hand.bonus:
            hand.tokens += (token.name,)
        else:
            realm.tokens += (token.name,)
        if hand.bonus and self.use is not Use.KEEP:
            play.tell(events.BonusTraded(seat, gold, sorcery))
        else:
            play.tell(events.TokenTaken(seat, turn.token, gold, sorcery))
        hand.bonus = turn.token = None

    def caption(self, view: ConanView) -> Caption:
        token = view.token
        if self.use is Use.KEEP:
            total = view.total(view.seat, token.category) + token.value
            return Caption(f"Keep it: {token.category} total {total}")
        return Caption(f"Trade it for {riches(*self._price(token))}")

    def _price(self, token: Token) -> tuple[int, int]:
        """The gold and the sorcery that this use brings."""
        return (
            token.gold if self.use is Use.GOLD else 0,
            token.sorcery if self.use is Use.SORCERY else 0,
        )


def gained_token(state: ConanState, seat: Seat) -> Token:
    name = state.hands[seat].bonus or state.board.turn.token
    assert name
    return state.board.box.tokens[name]
