"""Seats that are given up, taken, or late."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, ForDecision, Number
from bot.referee.moderation.requests import Moderation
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
    told: str = ""
    """What its question said would come of it."""

    async def handle(self, click: "Click") -> None:
        if not self.confirmed:
            await click.screens.ask_to_concede()
            return
        try:
            await click.change(seats.concede_as_told, self.told)
        except seats.AskAgain:
            await click.screens.ask_to_concede(again=True)
        else:
            await click.panel.show()


class AnswerOverdue(ForDecision, tag="late"):
    """What to do about a late seat. The decision is that seat's."""

    choice: overdue.OverdueChoice

    async def handle(self, click: "Click") -> None:
        if (await click.referee.match(click.caller)).seat_of(click.user_id) is not None:
            await click.change(overdue.answer, self.drawn_for, self.choice)
        else:
            await Moderation(click.referee, click.caller).answer_overdue(
                self.choice, self.drawn_for
            )
        await click.reply.nothing()


class DeleteNote(Control, tag="delete-note"):
    async def handle(self, click: "Click") -> None:
        await click.change(seats.keep_note, "")
        await click.screens.note("Your note is deleted.", self.match)
