"""The answer to one interaction. It is private unless a method says otherwise.

Discord must hear of every interaction within three seconds. `Reply.in_time` sees to that, whatever
the handler is waiting for, and each way of answering works before and after it has.
"""

import asyncio
import io
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.client import Interaction
from bot.controls.help import Help
from bot.delivery.error_codes import TOO_LATE, why_no_picture
from bot.late_pictures import Edit
from bot.referee import PlayerSnapshot, Refusal
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, Ping, button, button_row

_log = logging.getLogger(__name__)

_PATIENCE = 1.0
"""Seconds. The rest of the three is for the network, and for a busy event loop."""
_THINKING = discord.InteractionResponseType.deferred_channel_message
"""Makes a private message to answer in."""


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._bot, self._links = interaction.client, interaction.client.links
        self._shown_id = 0
        """Of the message that has the answer."""
        self._leaves_clicked = False
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None

    @property
    def in_place(self) -> bool:
        """Only a private layout is ever edited, or a hand could be shown to the channel."""
        message = self._interaction.message
        if message is None or self._leaves_clicked:
            return False
        return message.flags.ephemeral and message.flags.components_v2

    def leave_clicked_message(self) -> None:
        """Answer in a message of its own, even to a click on a private one."""
        self._leaves_clicked = True

    @contextmanager
    def in_time(self) -> Iterator[None]:
        """Acknowledge the interaction, if the block is slow to answer it."""
        timer = asyncio.get_running_loop().call_later(_PATIENCE, self._start_deferring, False)
        self._timer = timer
        try:
            yield
        finally:
            timer.cancel()

    def expect_pictures(self) -> None:
        """Acknowledge now, beside the work. It shows nothing, so need not wait for a commit."""
        self._start_deferring(thinking=True)

    async def nothing(self) -> None:
        """For a click whose effect shows in the channel."""
        self._start_deferring(thinking=False)
        await self._is_acknowledged()

    async def say(
        self,
        text: str,
        file: discord.File | None = None,
        view: discord.ui.View = discord.utils.MISSING,
    ) -> None:
        """Answer with Markdown. It never replaces a panel."""
        interaction, files = self._interaction, [file] if file else []
        text = self._links.in_markdown(text, limits.PLAIN_TEXT)
        if not await self._is_acknowledged():
            await self._response.send_message(text, files=files, view=view, ephemeral=True)
        elif self._response.type is _THINKING:
            await interaction.edit_original_response(content=text, attachments=files, view=view)
        else:
            await interaction.followup.send(text, files=files, view=view, ephemeral=True)

    async def say_error(self, text: str) -> None:
        """Say a last word, with a way on from it, if Discord will still take one."""
        text = self._links.in_sentence(text, limits.PLAIN_TEXT)
        try:
            await self.say(text, view=button_row([button("What can I do?", Help())]))
        except discord.HTTPException as error:
            _log.warning("Could not answer in channel %s: %s", self._interaction.channel_id, error)

    async def add(self, text: str) -> None:
        """Say one more thing after the answer."""
        with suppress(discord.HTTPException):
            await self._interaction.followup.send(text, ephemeral=True)

    async def send_file(self, text: str, name: str, content: str | bytes) -> None:
        """An upload can take longer than Discord waits, so it is never the first answer."""
        self._start_deferring(thinking=True)
        data = content.encode() if isinstance(content, str) else content
        try:
            await self.say(text, discord.File(io.BytesIO(data), name))
        except discord.HTTPException as error:
            if reason := why_no_picture(error):
                raise Refusal(f"The file could not be sent, as {reason}.") from None
            raise

    async def ask(self, form: discord.ui.Modal) -> None:
        if await self._is_acknowledged():
            raise Refusal("The bot was too busy to open the form in time. Try again.")
        await self._response.send_modal(form)

    async def say_in_public(self, text: str) -> None:
        if await self._is_acknowledged():
            await self.say("Done.")
            await self._interaction.followup.send(text)
        else:
            await self._response.send_message(text)

    async def ping_in_public(self, ping: Ping) -> int | None:
        """Returns the id of the message."""
        view, mentions = ping.view(), ping.mentions()
        if not await self._is_acknowledged():
            made = await self._response.send_message(
                ping.text, view=view, allowed_mentions=mentions
            )
            return made.message_id
        if self._response.type is _THINKING:
            await self.say("Done.")
        sent = await self._interaction.followup.send(
            ping.text, view=view, allowed_mentions=mentions, wait=True
        )
        return sent.id

    async def rewrite_in_public(self, text: str) -> None:
        """Put a line with no buttons in place of the ordinary message that was clicked."""
        if await self._is_acknowledged():
            await self._interaction.edit_original_response(content=text, view=None)
        else:
            await self._response.edit_message(content=text, view=None)

    async def show_in_public(self, layout: MessageLayout) -> int | None:
        """Returns the id of the message, or None if it is too late to answer in public."""
        if await self._is_acknowledged():
            return None
        return (await self._response.send_message(view=layout.view(self._links))).message_id

    async def show(self, layout: MessageLayout) -> None:
        """Replace the private message that was clicked, or else send a new one."""
        if self._interaction.message and self.in_place:
            await self._bot.late_pictures.give_way(self._interaction.message.id)
        await self._put(layout)

    async def show_below(self, layout: MessageLayout) -> None:
        """A new private message, which leaves the one that was clicked as it is."""
        await self.nothing()
        view, files = layout.view(self._links), layout.files()
        await self._interaction.followup.send(view=view, files=files, ephemeral=True)

    async def draw(self, build: Callable[[bool], MessageLayout], *, in_words: bool = False) -> None:
        """Show a layout with its pictures or, if they are unwanted, late or fail, `build(True)`."""
        self.expect_pictures()
        if in_words:
            await self.show(build(True))
        elif self._bot.pictures.would_be_late():
            await self.show(build(True).footnote("The pictures will follow."))
            self._bot.late_pictures.add(self._shown_id, partial(self._draw_for_later, build))
        elif reason := await self._show_with_pictures(build):
            await self.show(build(True).footnote(f"No picture, as {reason}."))

    async def draw_match(
        self, snapshot: PlayerSnapshot, build: Callable[[PlayerSnapshot], MessageLayout]
    ) -> None:
        await self.draw(lambda words: build(snapshot.worded(words)), in_words=snapshot.in_words)

    async def with_pictures(self, layout: MessageLayout) -> MessageLayout:
        user_id = self._interaction.user.id
        return layout.with_pictures(await self._bot.pictures.draw(layout.requests, user_id))

    async def _show_with_pictures(self, build: Callable[[bool], MessageLayout]) -> str:
        """Returns the reason, if that cannot be done."""
        channel_id = self._interaction.channel_id
        try:
            layout = await self.with_pictures(build(False))
        except Exception:
            _log.exception("Could not draw a picture in channel %s", channel_id)
            return "it could not be drawn"
        try:
            await self.show(layout)
        except discord.HTTPException as error:
            if not layout.uploads or error.code in TOO_LATE:
                raise
            _log.warning("Discord refused a picture in channel %s: %s", channel_id, error)
            return why_no_picture(error) or "Discord did not take it"
        return ""

    async def _draw_for_later(self, build: Callable[[bool], MessageLayout]) -> Edit:
        return partial(self._put, await self.with_pictures(build(False)))

    async def _put(self, layout: MessageLayout) -> None:
        interaction, view, files = self._interaction, layout.view(self._links), layout.files()
        if not await self._is_acknowledged():
            if self.in_place:
                made = await self._response.edit_message(view=view, attachments=files)
            else:
                made = await self._response.send_message(view=view, files=files, ephemeral=True)
            self._shown_id = (made and made.message_id) or 0
        elif self.in_place or self._response.type is _THINKING:
            shown = await interaction.edit_original_response(view=view, attachments=files)
            self._shown_id = shown.id
        elif self._shown_id:
            await interaction.followup.edit_message(self._shown_id, view=view, attachments=files)
        else:
            sent = await interaction.followup.send(
                view=view, files=files, ephemeral=True, wait=True
            )
            self._shown_id = sent.id

    def _start_deferring(self, thinking: bool) -> None:
        if self._deferral is None and not self._response.is_done():
            self._deferral = asyncio.create_task(self._defer(thinking and not self.in_place))

    async def _defer(self, thinking: bool) -> None:
        """If this fails, the answer itself is still worth a try."""
        needs_a_message = thinking or self._interaction.message is None
        try:
            await self._response.defer(ephemeral=True, thinking=needs_a_message)
        except discord.HTTPException as error:
            _log.warning(
                "Could not acknowledge in channel %s: %s", self._interaction.channel_id, error
            )

    async def _is_acknowledged(self) -> bool:
        """If it is not, nothing else will do so, and the caller must answer at once."""
        if self._timer:
            self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._response.is_done()
