"""`unjinxed run`: the bot."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiohttp
import discord
import typer
from pydantic import ValidationError

from bot import Settings, create_bot
from bot.cli.failure import fail
from bot.cli.game_data import check_every_game
from bot.settings import misspelt_settings
from bot.startup.log_setup import start_logging
from storage import Database, Outage, UnusableDatabase, claim

_log = logging.getLogger(__name__)

_TIME_TO_FINISH = 20
"""Seconds. Whatever takes longer is in the database, and is taken up at the next start."""
_TOKEN_ADVICE = (
    "Copy it from your application's Bot page in Discord's developer portal into .env, "
    "as .env.example shows."
)


def run() -> None:
    """Run the bot. It needs DISCORD_TOKEN, from the environment or from .env."""
    check_every_game()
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
    except (aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed, OSError) as error:
        fail(f"Could not connect to Discord: {error}")
    except UnusableDatabase as error:
        fail(f"{error} Check UNJINXED_DATABASE.")
    except Outage as outage:
        fail(f"Could not start, as {outage}. Check UNJINXED_DATABASE.")


def read_settings() -> Settings:
    try:
        for warning in misspelt_settings():
            typer.echo(warning, err=True)
        return Settings()
    except UnicodeDecodeError:
        fail(".env is not UTF-8 text. Save it again as UTF-8.")
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"UNJINXED_{str(problem['loc'][0]).upper()} is wrong. {problem['msg']}.")


async def _serve(settings: Settings, token: str) -> None:
    async with _only_bot_on(settings.database), create_bot(settings) as bot:
        await _until_told_to_stop(bot.start(token))
        _log.info("Stopping, once what is under way is done")
        await _until_told_to_stop(bot.wind_down(), _TIME_TO_FINISH)
    _log.info("Stopped")


@asynccontextmanager
async def _only_bot_on(location: Path | str) -> AsyncIterator[None]:
    def stop() -> None:
        _log.error("Another bot took the database over while its server was away")
        signal.raise_signal(signal.SIGTERM)

    if isinstance(location, Path):
        with claim(location):
            yield
    else:
        async with await Database.open(location) as database, database.claim(["every shard"], stop):
            yield


async def _until_told_to_stop(work: Coroutine[Any, Any, None], at_most: int | None = None) -> None:
    """Give up on the work at SIGTERM or Ctrl-C.

    It is cancelled but not waited for: while it connects, discord.py can swallow a cancellation.
    """
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    task, signalled = loop.create_task(work), loop.create_task(told.wait())
    with ExitStack() as afterwards:
        afterwards.callback(task.cancel)
        afterwards.callback(signalled.cancel)
        for number in (signal.SIGINT, signal.SIGTERM):
            # Not `loop.add_signal_handler`, which Windows lacks.
            before = signal.signal(number, lambda *_: loop.call_soon_threadsafe(told.set))
            afterwards.callback(signal.signal, number, before)
        await asyncio.wait([task, signalled], timeout=at_most, return_when=asyncio.FIRST_COMPLETED)
        if task.done():
            task.result()
