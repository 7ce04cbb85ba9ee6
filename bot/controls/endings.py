"""Ending a match by a draw, or by a claim."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, ForDecision, Number
from bot.referee.play import draws
from bot.referee.timing import overdue

if TYPE_CHECKING:
    from bot.interactions.components import Click


class AnswerDraw(Control, tag="draw"):
    turn: Number
    """In which it was offered."""
    agree: bool

    async def handle(self, click: "Click") -> None:
        if self.agree:
            await click.screens.offer_draw(self.turn)
        else:
            await click.change(draws.decline, self.turn)
            await click.reply.nothing()


class ConfirmClaim(ForDecision, tag="claim"):
    """The decision is that of the late seat."""

    async def handle(self, click: "Click") -> None:
        await click.change(overdue.answer, self.drawn_for, overdue.OverdueChoice.CLAIM)
        await click.panel.show()
