"""The moderators' controls. Each checks again that its user is one."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, Matchless, Number
from bot.referee.moderation.requests import Moderation
from bot.referee.seating.seats import AskAgain

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ConfirmRuling(Control, tag="confirm"):
    ruling: Number
    seen: str = ""
    """The match's fingerprint when the question was put."""

    async def handle(self, click: "Click") -> None:
        tools = Moderation(click.referee, click.caller)
        try:
            ruling = await tools.confirm(self.ruling, self.seen)
        except AskAgain:
            await click.screens.ask_moderator(await tools.propose_again(self.ruling), again=True)
        else:
            await click.screens.ruling(ruling)


class ConfirmVoid(Matchless, tag="void"):
    ruling: Number

    async def handle(self, click: "Click") -> None:
        await click.screens.ruling(
            await Moderation(click.referee, click.caller).confirm_void(self.ruling)
        )


class ShowAudit(Matchless, tag="audit"):
    page: Number

    async def handle(self, click: "Click") -> None:
        await click.screens.audit(self.page)
