"""`unjinxed demo`: the same bot, inside a stand-in for Discord that runs on this computer."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import discord
import typer

from bot import Settings, create_bot
from bot.cli.failure import fail
from bot.delivery.welcome import greet
from bot.startup.log_setup import start_logging

_PATIENCE = 60
"""Seconds for one click's work. Computers left to themselves play on to the end of the game."""

_WELCOME = """\
The demo is at {url}

Press a Learn button for a guided game against the computer, or open a lobby. The page's viewer
menu switches between two players, a spectator and a moderator. Nothing is kept after Ctrl-C."""


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, with no Discord account or token."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra. In the project\'s folder, run: pip install ".[demo]"')
    start_logging("ERROR")
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder) / "demo.db", port, browser))


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    import simcord

    # The stand-in's clock stands still, so every click would fall within one second.
    bot = create_bot(Settings.model_construct(database=database))
    bot.shard_count = 1
    try:
        async with simcord.run(bot, check_errors=False, settle_timeout=_PATIENCE) as env:
            env.backend.bot_user.name = "Unjinxed"
            guild = env.create_guild("Unjinxed demo")
            # The page shows one channel, so a game must not go off into a thread.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                "games", overwrites={guild.default_role: no_threads}
            )
            role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
            viewers = [
                guild.add_member(env.create_user(name), roles=[role] if name == "Moderator" else [])
                for name in ("Host", "Guest", "Spectator", "Moderator")
            ]
            await env.settle()
            await greet(bot.guilds[0])
            async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
                typer.echo(_WELCOME.format(url=page.url))
                if browser:
                    webbrowser.open(page.url)
                await page.wait_closed()
    except simcord.SetupError as error:
        fail(f"The demo could not start: {error}.")
    finally:
        await bot.close()
