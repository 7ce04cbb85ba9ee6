"""`unjinxed run`: the bot."""

import asyncio
import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import aiohttp
import discord
from pydantic import ValidationError

from bot import Settings, create_bot
from bot.cli.failure import fail
from bot.logs import start_logging
from storage import Outage, UnusableDatabase, claim

_log = logging.getLogger(__name__)

_TIME_TO_FINISH = 20
"""Seconds. Whatever takes longer is in the database, and is taken up at the next start."""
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
        with claim(settings.database), suppress(KeyboardInterrupt):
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
        return Settings()
    except UnicodeDecodeError:
        fail(".env is not UTF-8 text. Save it again as UTF-8.")
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"UNJINXED_{str(problem['loc'][0]).upper()} is wrong. {problem['msg']}.")


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        connection = asyncio.create_task(bot.start(token))
        with _when_told_to_stop(connection.cancel), suppress(asyncio.CancelledError):
            await connection
        _log.info("Stopping, once what is under way is done")
        winding_down = asyncio.create_task(bot.wind_down())
        with (
            _when_told_to_stop(winding_down.cancel),
            suppress(asyncio.CancelledError, TimeoutError),
        ):
            await asyncio.wait_for(winding_down, _TIME_TO_FINISH)
    _log.info("Stopped")


@contextmanager
def _when_told_to_stop(then: Callable[[], object]) -> Iterator[None]:
    """Not `loop.add_signal_handler`, which Windows lacks."""
    loop = asyncio.get_running_loop()
    with ExitStack() as restoring:
        for number in (signal.SIGINT, signal.SIGTERM):
            before = signal.signal(number, lambda *_: loop.call_soon_threadsafe(then))
            restoring.callback(signal.signal, number, before)
        yield
