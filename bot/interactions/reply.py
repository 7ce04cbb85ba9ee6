"""Answering an interaction. Every answer here is private."""

import asyncio
import functools
import io
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

import discord

from bot.client import Interaction
from bot.interactions import permissions
from bot.referee import Caller, MatchFault, Refusal
from bot.referee.caller import tidy_name
from bot.ui import controls, limits
from bot.ui.limits import clip
from bot.ui.message import Sheet, button
from bot.ui.text import channel, plain
from storage import Outage

P = ParamSpec("P")

_log = logging.getLogger(__name__)

_LONGEST_REFUSAL = limits.PLAIN_TEXT // 4
"""Escaping can triple a text."""
_MOST_PLACES = 15
_SILENCE = discord.InteractionResponseType.deferred_message_update
"""Acknowledges a click, and makes no message to answer in."""
_APOLOGY = "Something went wrong on our side, and has been logged. /play shows how things stand."
_OUTAGE = "Nothing changed, because {cause}. Tell whoever hosts the bot, and try again later."


def caller_of(interaction: Interaction) -> Caller:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("Matches are played in a server's channels, so this does not work in a DM.")
    user, granted = interaction.user, interaction.permissions
    control = controls.decode(interaction.custom_id or "")
    return Caller(
        user_id=user.id,
        name=tidy_name(user.display_name),
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        request_id=interaction.id,
        match_id=(control and control.match) or None,
        parent_id=getattr(interaction.channel, "parent_id", None),
        manages=granted.manage_guild or granted.manage_channels or granted.administrator,
        roles=frozenset(role.id for role in getattr(user, "roles", ())),
    )


def answered(
    handler: Callable[Concatenate[Interaction, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Whatever goes wrong in the handler, the person gets a plain answer and no traceback."""

    @functools.wraps(handler)
    async def guarded(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with interaction.client.door.visit():
            await attempt(interaction, *args, **kwargs)

    async def attempt(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            interaction.client.door.admit(interaction.user.id)
            await handler(interaction, *args, **kwargs)
        except Refusal as refusal:
            places = map(channel, refusal.channels[:_MOST_PLACES])
            reason = plain(clip(str(refusal), _LONGEST_REFUSAL))
            await apologise(interaction, " ".join([reason, *places]))
        except MatchFault as fault:
            await apologise(interaction, str(fault))
        except Outage as outage:
            _log.error("A request in channel %s was refused, as %s", interaction.channel_id, outage)
            await apologise(interaction, _OUTAGE.format(cause=outage))
        except discord.HTTPException as error:
            _log.warning("Discord refused a reply in channel %s: %s", interaction.channel_id, error)
            await apologise(interaction, "Discord refused the reply. /play shows how things stand.")
        except Exception:
            _log.exception("An interaction in channel %s failed", interaction.channel_id)
            await apologise(interaction)
        if await interaction.client.courier.is_shut_out_of(interaction.channel_id or 0):
            cause = permissions.lacking(interaction) or "It may be a locked thread."
            await _add(interaction, f"The bot cannot post here, so the table is not told. {cause}")

    return guarded


async def apologise(interaction: Interaction, text: str = _APOLOGY) -> None:
    """Say a last word, with a way on from it, if Discord will still take one."""
    way_on = discord.ui.View(timeout=None).add_item(button("What can I do?", controls.Help()))
    way_on.stop()
    try:
        await say(interaction, text, view=way_on)
    except discord.HTTPException as error:
        _log.warning("Could not answer in channel %s: %s", interaction.channel_id, error)


async def _add(interaction: Interaction, text: str) -> None:
    """Say one more thing after the answer."""
    with suppress(discord.HTTPException):
        await interaction.followup.send(text, ephemeral=True)


async def say(
    interaction: Interaction,
    text: str,
    file: discord.File | None = None,
    view: discord.ui.View = discord.utils.MISSING,
) -> None:
    """Answer with Markdown. It never replaces a panel."""
    response, files = interaction.response, [file] if file else []
    if not response.is_done():
        await response.send_message(text, files=files, view=view, ephemeral=True)
    elif response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(content=text, attachments=files, view=view)
    else:
        await interaction.followup.send(text, files=files, view=view, ephemeral=True)


async def acknowledge(interaction: Interaction) -> None:
    """Promise a sheet that takes time to draw, so that Discord's three seconds are met."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True, thinking=not in_place(interaction))


@asynccontextmanager
async def acknowledging(interaction: Interaction) -> AsyncIterator[None]:
    """Acknowledge while the block runs. That shows nothing, so it need not wait for a commit."""
    promise = asyncio.create_task(acknowledge(interaction))
    try:
        yield
    finally:
        await promise


async def send_file(interaction: Interaction, text: str, name: str, content: str) -> None:
    await say(interaction, text, discord.File(io.BytesIO(content.encode()), name))


async def show(interaction: Interaction, sheet: Sheet) -> None:
    """Replace the private message that was clicked, or else send a new one."""
    response = interaction.response
    if response.type is _SILENCE and not in_place(interaction):
        await interaction.followup.send(view=sheet.layout(), files=sheet.files(), ephemeral=True)
    elif response.is_done():
        await _edit(interaction, sheet)
    elif in_place(interaction):
        await response.edit_message(view=sheet.layout(), attachments=sheet.files())
    else:
        await response.send_message(view=sheet.layout(), files=sheet.files(), ephemeral=True)


async def draw(
    interaction: Interaction, build: Callable[P, Sheet], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Show a sheet that has pictures."""
    await acknowledge(interaction)
    await show(interaction, await interaction.client.studio.draw(build, *args, **kwargs))


def in_place(interaction: Interaction) -> bool:
    """Only a private sheet is ever edited, or a hand could be shown to the channel."""
    message = interaction.message
    return message is not None and message.flags.ephemeral and message.flags.components_v2


async def _edit(interaction: Interaction, sheet: Sheet) -> None:
    """Upload only the pictures that the message does not have already."""
    message, view = interaction.message, sheet.layout()
    there = message.attachments if message and in_place(interaction) else []
    kept = {attachment.filename: attachment for attachment in there}
    attachments = [kept.get(upload.filename) or upload.file() for upload in sheet.uploads]
    try:
        await interaction.edit_original_response(view=view, attachments=attachments)
    except discord.HTTPException:
        if not kept:
            raise
        # Another click has changed the message since this one was made.
        await interaction.edit_original_response(view=view, attachments=sheet.files())
