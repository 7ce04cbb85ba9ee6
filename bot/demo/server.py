"""The demo's server: one channel, four people to view it as, and the bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord

from bot.app import create_bot
from bot.delivery.welcome import greet
from bot.demo.clock import Clock
from bot.demo.long_work import run_unwatched
from bot.demo.markdown_cache import parsing_each_text_once
from bot.demo.page import DemoPage
from bot.demo.styles import with_added_styles
from bot.settings import Settings

_PATIENCE = 60
"""Seconds for one click's work. Computers left to themselves play on to the end of the game."""
_TOPIC = "Type /skip to move on a day"


@asynccontextmanager
async def serving(database: Path, port: int | None) -> AsyncIterator[simcord.Preview]:
    """Serve the page on 127.0.0.1, at `port` or else at any free one."""
    bot, clock = create_bot(Settings.model_construct(database=database)), Clock()
    bot.shard_count = 1
    bot.tree.add_command(clock.skip_command())
    try:
        async with simcord.run(bot, check_errors=False, settle_timeout=_PATIENCE) as env:
            env.backend.bot_user.name = "Unjinxed"
            guild = env.create_guild("Unjinxed demo")
            # The page shows one channel, so a game must not go off into a thread.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                "games", topic=_TOPIC, overwrites={guild.default_role: no_threads}
            )
            role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
            viewers = [
                guild.add_member(env.create_user(name), roles=[role] if name == "Moderator" else [])
                for name in ("Host", "Guest", "Spectator", "Moderator")
            ]
            await env.settle()
            await greet(bot.guilds[0], bot.links)
            page = DemoPage(env, channel, viewers, clock, port)
            run_unwatched(bot.workshop_worker, env, page)
            with parsing_each_text_once(), with_added_styles():
                async with page:
                    yield page
    finally:
        await bot.close()
