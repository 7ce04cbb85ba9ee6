"""Seats that are given up, taken, or late."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, ForDecision, Number
from bot.referee.seating import seats
from bot.referee.timing import overdue

if TYPE_CHECKING:
    from bot.interactions.components import Click


class TakeSeat(Control, tag="take"):
    seat: Number

    async def handle(self, click: "Click") -> None:
        await click.change(seats.take, self.seat)
        await click.panel.show()


class Concede(Control, tag="concede"):
    confirmed: bool = False

    async def handle(self, click: "Click") -> None:
        if self.confirmed:
            await click.change(seats.concede)
            await click.panel.show()
        else:
            await click.screens.ask_to_concede()


class AnswerOverdue(ForDecision, tag="late"):
    """What to do about a late seat. The decision is that seat's."""

    choice: overdue.OverdueChoice

    async def handle(self, click: "Click") -> None:
        await click.change(overdue.answer, self.drawn_for, self.choice)
        await click.reply.nothing()
