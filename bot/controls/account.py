"""A person's own settings and data."""

import asyncio
from datetime import date
from typing import TYPE_CHECKING

from bot.controls.base import Matchless
from bot.referee.lookup.time_zones import local_time, read_time_zone, zone_name

if TYPE_CHECKING:
    from bot.interactions.components import Click


class AwayUntil(Matchless, tag="away"):
    day: date

    async def handle(self, click: "Click") -> None:
        await click.screens.go_away(self.day)


class SetTimeZone(Matchless, tag="zone"):
    zone: str

    async def handle(self, click: "Click") -> None:
        now = click.referee.clock()
        place, *_ = await asyncio.to_thread(read_time_zone, self.zone, now)
        await click.account.set(time_zone=place.zone)
        name, time = zone_name(place.zone), local_time(place.zone, now)
        await click.screens.note(f"Your time zone is `{name}`, where it is now {time}.")


class Forget(Matchless, tag="forget"):
    async def handle(self, click: "Click") -> None:
        user = click.interaction.user
        await click.account.forget(user.display_name, user.global_name or "", user.name)
        await click.screens.note("The bot has forgotten you.")
