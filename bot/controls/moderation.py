"""The moderators' controls. Each checks again that its user is one."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, Matchless, Number
from bot.referee.moderation.requests import Moderation

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ConfirmRuling(Control, tag="confirm"):
    ruling: Number

    async def handle(self, click: "Click") -> None:
        tools = Moderation(click.referee, click.caller)
        await click.screens.ruling(await tools.confirm(self.ruling))


class ShowAudit(Matchless, tag="audit"):
    page: Number

    async def handle(self, click: "Click") -> None:
        await click.screens.audit(self.page)
