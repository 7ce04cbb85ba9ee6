"""The controls of a player's panel."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from bot.controls.base import Control, ForDecision, Matchless, Number
from bot.referee import Refusal
from bot.referee.caller import Decision
from bot.referee.match.change import MatchChange
from bot.referee.play import moves, standing_orders
from bot.referee.play.undo import undo

if TYPE_CHECKING:
    from bot.interactions.components import Click

_FIRST_PLACE = 0x4E00
"""Begins a run of some 20,000 letters, none of which is ever normalised to another."""


class Play(Control, tag="play"):
    """Shows the clicker's panel as it is now, so it never goes stale."""

    async def handle(self, click: "Click") -> None:
        await click.panel.show()


class Cancel(Matchless, tag="cancel"):
    """Declines any question. Its match is only one to go back to."""

    async def handle(self, click: "Click") -> None:
        await click.screens.note("Cancelled. Nothing has changed.", self.match)


class Act(ForDecision, tag="act"):
    """A button's action or, for a select whose values are actions, something to tell it by."""

    action: str

    async def handle(self, click: "Click") -> None:
        await click.panel.move(self.drawn_for, click.values or [self.action], sure=False)


class ActAnyway(ForDecision, tag="insist"):
    """Actions that are taken with no question asked."""

    actions: str
    """Split by semicolons."""

    async def handle(self, click: "Click") -> None:
        await click.panel.move(self.drawn_for, self.actions.split(";"), sure=True)


class ActOnPicks(ForDecision, tag="picks"):
    """As `ActAnyway`, for as many picks as a select allows, whose words would not fit in an id."""

    picks: str
    """A character for each, which gives its place among the seat's legal actions."""

    @classmethod
    def of(cls, match: int, decision: Decision, places: Iterable[int]) -> Self:
        picks = "".join(chr(_FIRST_PLACE + place) for place in places)
        return cls(match=match, seat=decision.seat, decision=decision.number, picks=picks)

    async def handle(self, click: "Click") -> None:
        def take(change: MatchChange) -> str:
            seat = moves.seat_in_play(change, click.caller, self.drawn_for)
            legal = dict(enumerate(change.table.actions(seat), start=_FIRST_PLACE))
            actions = [str(legal.get(ord(each), "")) for each in self.picks]
            if not actions or not all(actions):
                raise Refusal(moves.STALE)
            return moves.apply_panel_moves(
                change, click.caller, actions, self.drawn_for, sure=True
            ).stopped

        await click.panel.change(take)


class Hint(ForDecision, tag="hint"):
    async def handle(self, click: "Click") -> None:
        await click.panel.show_hint(self.drawn_for)


class Narrow(ForDecision, tag="narrow"):
    """Opens the actions that begin with some words. A select's value takes the place of `words`."""

    page: Number = 0
    words: str

    async def handle(self, click: "Click") -> None:
        words = click.value or self.words
        await click.panel.show_choices(self.drawn_for, words=words, page=self.page)


class More(ForDecision, tag="more"):
    """Opens the seldom used verbs."""

    async def handle(self, click: "Click") -> None:
        await click.panel.show_choices(self.drawn_for, rare=True)


class ReadOn(Control, tag="read"):
    """Turns to another line of the hand and the board in words, and keeps the choices on show."""

    line: Number
    rare: bool
    page: Number
    words: str

    async def handle(self, click: "Click") -> None:
        await click.panel.read_from(self.line, words=self.words, page=self.page, rare=self.rare)


class Undo(ForDecision, tag="undo"):
    async def handle(self, click: "Click") -> None:
        def take_back(change: MatchChange) -> str:
            return f"You took back “{undo(change, click.caller, self.drawn_for)}”."

        await click.panel.change(take_back)


class ShowBoard(Control, tag="board"):
    page: Number = 0
    """Of the board in words, from 0."""

    async def handle(self, click: "Click") -> None:
        await click.screens.board(self.page)


class ShowOrders(Control, tag="orders"):
    async def handle(self, click: "Click") -> None:
        await click.screens.orders()


class GiveOrder(Control, tag="order"):
    """A select whose values are policies. It is answered with the panel, or else the orders."""

    question: str
    from_panel: bool = False
    fight: str = ""

    async def handle(self, click: "Click") -> None:
        def give(change: MatchChange) -> None:
            standing_orders.give(
                change, click.caller, self.question, click.value, self.fight or None
            )

        if self.from_panel:
            await click.panel.change(give)
        else:
            await click.referee.update(click.caller.channel_id, self.match, give)
            await click.screens.orders()
