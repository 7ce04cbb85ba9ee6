"""The demo's clock, which stands still until the visitor moves it on."""

from datetime import timedelta
from typing import Any

import simcord
from discord import app_commands

from bot.client import Interaction
from games.engine.wording import count

_MOST_DAYS = 30


class Clock:
    """simcord does not let a bot move the time, so `/skip` only notes what `advance` then does."""

    def __init__(self) -> None:
        self._asked_for = timedelta()

    def skip_command(self) -> app_commands.Command[Any, ..., None]:
        @app_commands.command(description="Move the demo's clock on, to see reminders.")
        @app_commands.describe(days="By default, one.")
        async def skip(
            interaction: Interaction, days: app_commands.Range[int, 1, _MOST_DAYS] = 1
        ) -> None:
            self._asked_for += timedelta(days=days)
            await interaction.response.send_message(f"*{count(days, 'day')} later…*")

        return skip

    async def advance(self, env: simcord.Env) -> None:
        skipped, self._asked_for = self._asked_for, timedelta()
        if skipped:
            await env.advance_time(skipped.total_seconds())
