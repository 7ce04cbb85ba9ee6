"""Whatever goes wrong with a request, the person gets a plain answer and no traceback."""

import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec

import discord

from bot.client import Interaction
from bot.interactions import permissions
from bot.interactions.request import Request
from bot.referee import MatchFault, Refusal
from bot.ui.base import limits
from bot.ui.base.limits import clip
from bot.ui.base.text import channel, plain
from storage import Outage

P = ParamSpec("P")

_log = logging.getLogger(__name__)

_LONGEST_REFUSAL = limits.PLAIN_TEXT // 4
"""Escaping can triple a text."""
_MOST_PLACES = 15


def answered(
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command's callback from a function that takes a `Request`."""

    @functools.wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        request = Request(interaction)
        await answer(request, functools.partial(handler, request, *args, **kwargs))

    return callback


async def answer(request: Request, handle: Callable[[], Awaitable[None]]) -> None:
    bot, channel_id = request.bot, request.interaction.channel_id or 0
    with bot.gate.in_flight(), request.reply.in_time():
        try:
            bot.gate.admit(request.user_id)
            async with bot.gate.turn_of(request.user_id):
                await handle()
        except Exception as error:
            await request.reply.say_error(explain(error, channel_id))
        if await bot.outbox_worker.is_blocked_in(channel_id):
            cause = await permissions.why_it_cannot_post(request.interaction)
            await request.reply.add(
                f"The bot cannot post here, so the table is not told. {cause}".strip()
            )


def explain(error: Exception, channel_id: int) -> str:
    """The words for an error, which is logged if the host should know of it."""
    match error:
        case Refusal():
            places = map(channel, error.channels[:_MOST_PLACES])
            return " ".join([plain(clip(str(error), _LONGEST_REFUSAL)), *places])
        case MatchFault():
            return str(error)
        case Outage():
            _log.error("A request in channel %s was refused, as %s", channel_id, error)
            return (
                f"Nothing changed, because {error}. "
                "Tell whoever hosts the bot, and try again later."
            )
        case discord.HTTPException():
            _log.warning("Discord refused a reply in channel %s: %s", channel_id, error)
            return "Discord refused the reply. /play shows how things stand."
    _log.error("An interaction in channel %s failed", channel_id, exc_info=error)
    return "Something went wrong on our side, and has been logged. /play shows how things stand."
