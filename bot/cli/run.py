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
import loky
import typer
from discord.backoff import ExponentialBackoff
from pydantic import ValidationError

from bot import Settings, create_bot
from bot.cli.failure import fail
from bot.cli.game_data import check_every_game
from bot.settings import UnusableSetting, misspelt_settings
from bot.startup.log_setup import start_logging
from bot.startup.process_tuning import tune_for_a_small_host
from storage import Database, Outage, Shards, UnusableDatabase, claim
from storage.backends.base import AlreadyClaimed, DividedOtherwise

_log = logging.getLogger(__name__)

_TIME_TO_FINISH = 20
"""Seconds. Whatever takes longer is in the database, and is taken up at the next start."""
_MOST_WORKERS_UNASKED = 4
_FINAL_CLOSE_CODES = (4004, 4010, 4012, 4013, 4014)
"""The gateway rejects the token, the shards, the API's version or the intents."""
_NO_CERTIFICATES = (
    "Could not check Discord's certificate. With python.org's Python on a Mac, run "
    "“Install Certificates.command” in its folder under Applications. Elsewhere, install the "
    "system's CA certificates, and check its date."
)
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
    if settings.workers is None:
        settings.workers = min(loky.cpu_count(), _MOST_WORKERS_UNASKED)
    if not settings.workers:
        tune_for_a_small_host()
    start_logging(settings.log_level)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        fail(f"Discord rejected DISCORD_TOKEN. {_TOKEN_ADVICE}")
    except aiohttp.ClientConnectorCertificateError:
        fail(_NO_CERTIFICATES)
    except (aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed, OSError) as error:
        fail(f"Could not connect to Discord: {error}")
    except (UnusableSetting, DividedOtherwise) as error:
        fail(str(error))
    except AlreadyClaimed as error:
        fail(f"{error} Stop it, or give each process its own UNJINXED_SHARDS.")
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
    async with _only_bot_on(settings.database, settings.own_shards):
        await _stay_connected(settings, token)
    _log.info("Stopped")


@asynccontextmanager
async def _only_bot_on(location: Path | str, shards: Shards | None) -> AsyncIterator[None]:
    def stop() -> None:
        _log.error("Another bot took the database over while its server was away")
        signal.raise_signal(signal.SIGTERM)

    if isinstance(location, Path):
        with claim(location):
            yield
    else:
        names = [f"shard {each}" for each in shards.ids] if shards else ["every shard"]
        count = shards.count if shards else 0
        async with await Database.open(location) as database, database.claim(names, stop, count):
            yield


async def _stay_connected(settings: Settings, token: str) -> None:
    """discord.py gives up on some outages of the gateway. Then a new client takes over."""
    backoff, has_connected = ExponentialBackoff(), False
    while True:
        async with create_bot(settings) as bot:
            try:
                if await _until_told_to_stop(bot.start(token)):
                    _log.info("Stopping, once what is under way is done")
                    await _until_told_to_stop(bot.wind_down(), _TIME_TO_FINISH)
                    break
            except Exception as error:
                has_connected |= bot.has_connected
                if not _will_pass(error, has_connected):
                    raise
                _log.warning("Lost Discord, with %s. Connecting afresh", type(error).__name__)
        if await _until_told_to_stop(asyncio.sleep(backoff.delay())):
            break


def _will_pass(error: Exception, has_connected: bool) -> bool:
    """Whatever stops the very first connection is more likely a slip of the host's."""
    if isinstance(error, discord.ConnectionClosed):
        return error.code not in _FINAL_CLOSE_CODES
    if isinstance(
        error, discord.LoginFailure | discord.PrivilegedIntentsRequired | UnusableDatabase
    ):
        return False
    return has_connected or isinstance(error, discord.DiscordServerError)


async def _until_told_to_stop(work: Coroutine[Any, Any, None], at_most: int | None = None) -> bool:
    """Give up on the work at SIGTERM or Ctrl-C, and return whether one came.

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
        return told.is_set()
