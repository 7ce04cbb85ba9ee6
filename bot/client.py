"""The Discord client, and the lifetime of everything that it needs."""

from typing import TypeAlias

import discord
from discord import app_commands

from bot.courier import Courier
from bot.referee import Referee
from bot.settings import Settings
from bot.studio import Studio
from storage import Database


class Unjinxed(discord.Client):
    referee: Referee
    courier: Courier

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.studio = Studio()
        self.tree = app_commands.CommandTree(
            self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False)
        )

    async def setup_hook(self) -> None:
        self.referee = Referee(
            await Database.open(self.settings.database),
            clock=lambda: discord.utils.utcnow().timestamp(),
            on_mail=lambda channel_id: self.courier.rounds.request(channel_id),
        )
        self.courier = Courier(self, self.referee, self.studio)
        await self.tree.sync()
        await self.referee.resume()

    async def close(self) -> None:
        if hasattr(self, "courier"):
            await self.courier.rounds.close()
            await self.referee.close()
        await super().close()


Interaction: TypeAlias = discord.Interaction[Unjinxed]
