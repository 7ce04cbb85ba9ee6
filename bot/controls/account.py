"""A person's own settings and data."""

from datetime import date
from typing import TYPE_CHECKING

from bot.controls.base import Matchless

if TYPE_CHECKING:
    from bot.interactions.components import Click


class AwayUntil(Matchless, tag="away"):
    day: date

    async def handle(self, click: "Click") -> None:
        await click.screens.go_away(self.day)


class Forget(Matchless, tag="forget"):
    async def handle(self, click: "Click") -> None:
        await click.reply.acknowledge()
        await click.account.forget()
        await click.screens.note("The bot has forgotten you.")
