"""`unjinxed demo`: the same bot, inside a stand-in for Discord that runs on this computer."""

import asyncio
import sys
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
from bot.logs import start_logging
from games import GAMES

_PATIENCE = 60
"""Seconds for one click's work. Computers left to themselves play on to the end of the game."""

_WELCOME = """\
The demo is at {url}

Press Start in the lobby to play the computer. The page's viewer menu switches between
two players, a spectator and a moderator. Nothing is kept when you stop with Ctrl-C."""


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
    bot = create_bot(Settings.model_construct(database=database, actions_per_second=sys.maxsize))
    bot.shard_count = 1
    try:
        async with simcord.run(bot, check_errors=False, settle_timeout=_PATIENCE) as env:
            env.backend.bot_user.name = "Unjinxed"
            guild = env.create_guild("Unjinxed demo")
            channel = guild.create_text_channel("games")
            role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
            host, *others = (
                guild.add_member(env.create_user(name), roles=[role] if name == "Moderator" else [])
                for name in ("Host", "Guest", "Spectator", "Moderator")
            )
            lobby = await host.slash(channel, "match new", game=next(iter(GAMES)))
            assert lobby.response
            await host.click(lobby.response, label="Add computer")
            viewers = [host, *others]
            async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
                typer.echo(_WELCOME.format(url=page.url))
                if browser:
                    webbrowser.open(page.url)
                await page.wait_closed()
    except simcord.SetupError as error:
        fail(f"The demo could not start: {error}.")
    finally:
        await bot.close()
