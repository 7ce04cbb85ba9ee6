"""The answer to one interaction. It is private unless a method says otherwise."""

import asyncio
import io
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import ParamSpec

import discord

from bot.client import Interaction
from bot.controls.help import Help
from bot.ui.message import MessageLayout, button

P = ParamSpec("P")

_log = logging.getLogger(__name__)

_SILENCE = discord.InteractionResponseType.deferred_message_update
"""Acknowledges a click, and makes no message to answer in."""


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction, self._response = interaction, interaction.response

    @property
    def in_place(self) -> bool:
        """Only a private layout is ever edited, or a hand could be shown to the channel."""
        message = self._interaction.message
        return message is not None and message.flags.ephemeral and message.flags.components_v2

    async def acknowledge(self) -> None:
        """Promise a layout that takes time to draw, so that Discord's three seconds are met."""
        if not self._response.is_done():
            await self._response.defer(ephemeral=True, thinking=not self.in_place)

    @asynccontextmanager
    async def acknowledging(self) -> AsyncIterator[None]:
        """Acknowledge while the block runs. That shows nothing, so need not wait for a commit."""
        promise = asyncio.create_task(self.acknowledge())
        try:
            yield
        finally:
            await promise

    async def nothing(self) -> None:
        """For a click whose effect shows in the channel."""
        await self._response.defer()

    async def say(
        self,
        text: str,
        file: discord.File | None = None,
        view: discord.ui.View = discord.utils.MISSING,
    ) -> None:
        """Answer with Markdown. It never replaces a panel."""
        interaction, files = self._interaction, [file] if file else []
        if not self._response.is_done():
            await self._response.send_message(text, files=files, view=view, ephemeral=True)
        elif self._response.type is discord.InteractionResponseType.deferred_channel_message:
            await interaction.edit_original_response(content=text, attachments=files, view=view)
        else:
            await interaction.followup.send(text, files=files, view=view, ephemeral=True)

    async def say_error(self, text: str) -> None:
        """Say a last word, with a way on from it, if Discord will still take one."""
        way_on = discord.ui.View(timeout=None).add_item(button("What can I do?", Help()))
        way_on.stop()
        try:
            await self.say(text, view=way_on)
        except discord.HTTPException as error:
            _log.warning("Could not answer in channel %s: %s", self._interaction.channel_id, error)

    async def add(self, text: str) -> None:
        """Say one more thing after the answer."""
        with suppress(discord.HTTPException):
            await self._interaction.followup.send(text, ephemeral=True)

    async def send_file(self, text: str, name: str, content: str) -> None:
        await self.say(text, discord.File(io.BytesIO(content.encode()), name))

    async def ask(self, form: discord.ui.Modal) -> None:
        await self._response.send_modal(form)

    async def say_in_public(self, text: str) -> None:
        await self._response.send_message(text)

    async def show_in_public(self, layout: MessageLayout) -> int | None:
        """Returns the id of the message."""
        return (await self._response.send_message(view=layout.view())).message_id

    async def show(self, layout: MessageLayout) -> None:
        """Replace the private message that was clicked, or else send a new one."""
        response, view, files = self._response, layout.view(), layout.files()
        if response.type is _SILENCE and not self.in_place:
            await self._interaction.followup.send(view=view, files=files, ephemeral=True)
        elif response.is_done():
            await self._edit(layout)
        elif self.in_place:
            await response.edit_message(view=view, attachments=files)
        else:
            await response.send_message(view=view, files=files, ephemeral=True)

    async def draw(
        self, build: Callable[P, MessageLayout], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Show a layout that has pictures."""
        await self.acknowledge()
        await self.show(await self._interaction.client.render_pool.draw(build, *args, **kwargs))

    async def _edit(self, layout: MessageLayout) -> None:
        """Upload only the pictures that the message does not have already."""
        interaction, view = self._interaction, layout.view()
        there = interaction.message.attachments if interaction.message and self.in_place else []
        kept = {attachment.filename: attachment for attachment in there}
        attachments = [kept.get(upload.filename) or upload.file() for upload in layout.uploads]
        try:
            await interaction.edit_original_response(view=view, attachments=attachments)
        except discord.HTTPException:
            if not kept:
                raise
            # Another click has changed the message since this one was made.
            await interaction.edit_original_response(view=view, attachments=layout.files())
