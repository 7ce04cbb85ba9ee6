"""`unjinxed run`: the bot."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord
from pydantic import ValidationError

from bot import Settings, create_bot
from bot.cli.failure import fail
from storage import UnusableDatabase

_TOKEN_ADVICE = (
    "Copy it from your application's Bot page in Discord's developer portal into .env, "
    "as .env.example shows."
)


def run() -> None:
    """Run the bot. It needs DISCORD_TOKEN, from the environment or from .env."""
    settings = read_settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        fail(f"DISCORD_TOKEN is not set. {_TOKEN_ADVICE} To play without one, run: unjinxed demo")
    start_logging(settings.log_level)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        fail(f"Discord rejected DISCORD_TOKEN. {_TOKEN_ADVICE}")
    except (aiohttp.ClientError, discord.HTTPException, OSError) as error:
        fail(f"Could not connect to Discord: {error}")
    except UnusableDatabase as error:
        fail(f"{error} Check UNJINXED_DATABASE.")


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        fail(".env is not UTF-8 text. Save it again as UTF-8.")
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"UNJINXED_{str(problem['loc'][0]).upper()} is wrong. {problem['msg']}.")


def start_logging(level: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[level])
    # At DEBUG these would write out every payload and query, with hands and seeds in them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.root.level, logging.INFO))


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        await bot.start(token)
